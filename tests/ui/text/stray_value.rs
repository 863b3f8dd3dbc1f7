use queens_board::queens_board;

fn main() {
    let _ = queens_board!["Solutions found\n1"];
}
