use queens_board::queens_board;

fn main() {
    let _ = queens_board![columns = [0, 4, 7, 5, 2, 6, 3, 1]];
}
