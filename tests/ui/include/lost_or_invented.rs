use queens_board::{include_boards, include_puzzles};

fn main() {
    let _ = include_boards!("boards/killed.txt", columns);
    let _ = include_puzzles!("boards/level_number.txt", strict);
}
