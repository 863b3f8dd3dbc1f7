use queens_board::include_puzzles;

fn main() {
    let _ = include_puzzles!("boards/ambiguous_level.txt", strict, solutions = 1);
}
