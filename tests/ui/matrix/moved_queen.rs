use queens_board::{ValidBoard, queens_board};

const FOUR: ValidBoard<4> = queens_board![
    [1, 0, 0, 0],
    [0, 0, 0, 1],
    [1, 0, 0, 0],
    [0, 0, 1, 0],
];

fn main() {
    println!("{FOUR}");
}
