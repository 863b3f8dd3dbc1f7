use queens_board::queens_board;

fn main() {
    let _ = queens_board![[2, 4, 1, 3]];
    let _ = queens_board![1, 3, 5, 7, 9, 11, 13, 2, 4, 6, 8, 10, 12];
}
