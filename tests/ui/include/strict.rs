use queens_board::{include_board, include_boards, include_puzzles};

fn main() {
    let _ = include_boards!("boards/strict.txt", strict);
    let _ = include_board!("boards/strict_one.txt", strict);
    let _ = include_boards!("boards/strict_lists.txt", strict, columns);
    let _ = include_puzzles!("boards/hashes.txt", strict);
    let _ = include_boards!("boards/pairs.txt", squares, strict);
}
