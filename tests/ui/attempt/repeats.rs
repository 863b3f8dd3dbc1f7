use queens_board::queens_board;

fn main() {
    let _ = queens_board![[0, 1, 0, 0], [0; 4], [1, 0, 0, 0], [0, 0, 1, 0]];
    let _ = queens_board![[0, 1], [0; N]];
    let _ = queens_board![vec![vec![1; 64]; 65]];
}
