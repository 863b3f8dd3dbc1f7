use queens_board::include_boards;

fn main() {
    let _ = include_boards!("boards/two_lists.txt");
    let _ = include_boards!("boards/two_lists.txt", columns, base = 1);
}
