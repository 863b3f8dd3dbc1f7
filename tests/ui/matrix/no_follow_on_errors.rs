use queens_board::{ValidBoard, queens_board};

const WRONG: ValidBoard<1> = queens_board![[0]];
const COLUMN: usize = WRONG.columns()[0];

fn main() {
    let board = queens_board![[2]];
    println!("{board} {} {COLUMN}", board.size());
}
