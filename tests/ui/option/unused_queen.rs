use queens_board::queens_board;

fn main() {
    let _ = queens_board!["Q", queen = 'X'];
}
