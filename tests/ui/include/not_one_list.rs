use queens_board::include_board;

fn main() {
    let _ = include_board!("boards/two_lists.txt", columns);
    let _ = include_board!("boards/title.txt", columns);
}
