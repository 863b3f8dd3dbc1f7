use queens_board::queens_board;

fn main() {
    let _ = queens_board!["Q.\n.Q\n\nQ.\n.Q"];
    let _ = queens_board!["0 1 0 0"];
    let _ = queens_board!["  Q\nQ"];
    let _ = queens_board!["nothing to see"];
}
