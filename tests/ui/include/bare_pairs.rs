use queens_board::{include_board, include_boards};

fn main() {
    let _ = include_board!("boards/pairs.txt");
    let _ = include_boards!("boards/pairs.txt", squares);
}
