use queens_board::include_puzzles;

fn main() {
    let _ = include_puzzles!("boards/run_together.txt", strict);
}
