use queens_board::include_puzzles;

fn main() {
    let _ = include_puzzles!("boards/wrong_levels.txt", blocked = '#');
}
