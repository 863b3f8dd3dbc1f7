use queens_board::include_boards;

fn main() {
    let _ = include_boards!("boards/scores.txt", columns, base = 1);
    let _ = include_boards!("boards/mixed_marks.txt");
    let _ = include_boards!("boards/own_queen.txt");
    let _ = include_boards!("boards/own_queen.txt", queen = 'D');
}
