use queens_board::queens_board;

fn main() {
    let _ = queens_board![[0; 2], [1, 0]];
    let _ = queens_board![vec![1]];
    let _ = queens_board![columns: [0]];
    let _ = queens_board![size];
}
