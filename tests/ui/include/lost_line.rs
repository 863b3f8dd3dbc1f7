use queens_board::{include_boards, queens_board};

fn main() {
    let _ = include_boards!("boards/damaged_list.txt", columns, base = 1);
    let _ = queens_board!["2Q1/Q3/3Q/1Q2/"];
}
