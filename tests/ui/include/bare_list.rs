use queens_board::include_board;

fn main() {
    let _ = include_board!("boards/list.txt");
    let _ = include_board!("boards/list.txt", rows);
    let _ = include_board!("boards/list.txt", rows, columns);
}
