use queens_board::include_puzzles;

fn main() {
    let _ = include_puzzles!("boards/hashes.txt");
    let _ = include_puzzles!("boards/hashes.txt", blocked = [a1]);
}
