use queens_board::{invalid_board, queens_board, queens_puzzle};

fn main() {
    let _ = queens_board![include_str!("four.txt")];
    let _ = queens_board!["boards/four.csv", queen = 'X'];
    let _ = queens_puzzle!["level.txt"];
    let _ = invalid_board![std::include_str!(concat!("wrong", ".txt"))];
}
