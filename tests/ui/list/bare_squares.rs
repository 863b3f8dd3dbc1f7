use queens_board::queens_board;

fn main() {
    let _ = queens_board![b4, d3, a2, c1];
    let _ = queens_board![(0, 1), (1, 0)];
    let _ = queens_board![[0, 1], [1, 3], [2, 0], [3, 2]];
}
