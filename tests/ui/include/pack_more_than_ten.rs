use queens_board::include_boards;

fn main() {
    let _ = include_boards!("boards/eleven_wrong.txt", columns);
}
