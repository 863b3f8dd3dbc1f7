//! A board that the compiler has checked. Move a queen, and this stops compiling.

use queens_board::{ValidBoard, queens_board};

const EIGHT: ValidBoard<8> = queens_board![
    [1, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 1, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 1],
    [0, 0, 0, 0, 0, 1, 0, 0],
    [0, 0, 1, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 1, 0],
    [0, 1, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 1, 0, 0, 0, 0],
];

fn main() {
    println!("{EIGHT}");
    println!("columns = {:?}", EIGHT.columns());
}
