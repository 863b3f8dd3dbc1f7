#![forbid(warnings)]

use queens_board::{ValidBoard, queens_board};

const CONSTANT: ValidBoard<1> = queens_board![[1]];
static STATIC: ValidBoard<1> = queens_board![[1]];
const ARRAY: [ValidBoard<1>; 2] = [queens_board![[1]]; 2];

fn generic<T>() -> &'static ValidBoard<1> {
    &queens_board![[1]]
}

macro_rules! forward {
    (cells $([$($cell:expr),*]),*) => { queens_board![$([$($cell),*]),*] };
    (literals $($column:literal)*) => { queens_board![columns = [$($column),*]] };
    (rows $($row:expr),*) => { queens_board![$($row),*] };
    (whole $board:expr) => { queens_board![$board] };
    (named $name:ident $list:expr, $base:expr) => { queens_board![$name = $list, base = $base] };
}

fn main() {
    assert_eq!([STATIC, ARRAY[1], *generic::<u8>()], [CONSTANT; 3]);
    queens_board![[1]].to_string();

    let boards = [
        forward![cells [0, 1, 0, 0], [0, 0, 0, 1], [true, 0, 0, 0], [0, 0, 1u8, 0]],
        forward![literals 1 3 0 2],
        forward![rows [0, 1, 0, 0], "...Q", [1, 0, 0, 0], "..Q."],
        forward![whole [[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]]],
        forward![whole "1Q2/3Q/Q3/2Q1"],
        forward![named rows [3, 1, 4, 2], 1],
    ];
    assert_eq!(boards.map(|board| board.columns()), [[1, 3, 0, 2]; 6]);
}
