use queens_board::{all_boards, include_board};

fn main() {
    let _ = all_boards![8, distinct = true];
    let _ = all_boards![8, 12];
    let _ = include_board!("four.txt", base 1);
}
