use queens_board::queens_board;

fn main() {
    let _ = queens_board![columns = [1, 3, 5, 7, 9, 11, 13, 15, 17, 0, 2, 4, 6, 8, 10, 12, 14, 1]];
}
