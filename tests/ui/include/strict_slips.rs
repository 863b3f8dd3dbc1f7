use queens_board::include_boards;

fn main() {
    let _ = include_boards!("boards/slips.txt", strict);
    let _ = include_boards!("boards/appended.txt", strict);
}
