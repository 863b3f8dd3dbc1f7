use queens_board::{include_boards, queens_puzzle};

fn main() {
    let _ = include_boards!("levels.txt", strict titled);
    let _ = include_boards!("levels.txt" strict);
    let _ = queens_puzzle![squares = [], size = 4 solutions = 2];
}
