use queens_board::{include_boards, include_puzzles};

fn main() {
    let _ = include_boards!("boards/untitled.txt", strict, titled);
    let _ = include_puzzles!("boards/untitled.txt", titled);
    let _ = include_boards!("boards/latin_1.txt", strict, titled);
    let _ = include_boards!("boards/two_titles.txt", strict, titled);
}
