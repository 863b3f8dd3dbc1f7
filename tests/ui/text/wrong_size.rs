use queens_board::queens_board;

fn main() {
    let _ = queens_board!["1Q2/3Q/Q3/2Q1", size = 5];
}
