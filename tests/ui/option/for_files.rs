use queens_board::{queens_board, queens_puzzle};

fn main() {
    let _ = queens_board!["Q", strict];
    let _ = queens_puzzle!["Q", solutions = 1, titled];
}
