use queens_board::{include_board, include_boards};

fn main() {
    let _ = include_boards!("boards/inert.txt");
    let _ = include_board!("boards/long_line.json");
}
