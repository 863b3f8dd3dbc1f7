use queens_board::include_board;

fn main() {
    let _ = include_board!("boards/stray_line.txt");
}
