use queens_board::{include_board, include_boards};

fn main() {
    let _ = include_board!(concat!(env!("QUEENS_BOARD_UNSET"), "/four.txt"));
    let _ = include_boards!(concat!("boards/", NAME));
    let _ = include_boards!(concat!());
    let _ = include_board!(env!(HOME));
}
