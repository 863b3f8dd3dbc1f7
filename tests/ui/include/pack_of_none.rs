use queens_board::include_boards;

fn main() {
    let _ = include_boards!("boards/title.txt");
}
