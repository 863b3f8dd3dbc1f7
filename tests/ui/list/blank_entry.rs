use queens_board::queens_board;

fn main() {
    let _ = queens_board![columns = [1, _, 0, 2]];
}
