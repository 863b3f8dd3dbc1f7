use queens_board::queens_board;

fn main() {
    let _ = queens_board![1, 3, 0, 2];
    let _ = queens_board![[1, 3, 0, 2]];
}
