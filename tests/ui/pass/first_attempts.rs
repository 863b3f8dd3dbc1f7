#![forbid(warnings)]

use queens_board::{include_board, invalid_board, queens_board, queens_puzzle};

macro_rules! level {
    ($name:ident) => {
        include_board!(concat!("../../../docs/boards/", stringify!($name), '.', "txt"))
    };
}

fn main() {
    assert_eq!(queens_board::queens_board!["1Q2/3Q/Q3/2Q1", size = 4].columns(), [1, 3, 0, 2]);
    let boards = [
        queens_board![vec![vec![0, 1, 0, 0], vec![0, 0, 0, 1], vec![1, 0, 0, 0], vec![0, 0, 1, 0]]],
        queens_board![vec![".Q..", "...Q", "Q...", "..Q."]],
        queens_board![&[[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]]],
        queens_board![&[&[0, 1, 0, 0], &[0, 0, 0, 1], &[1, 0, 0, 0], &[0, 0, 1, 0]]],
        queens_board![0, 1, 0, 0; 0, 0, 0, 1; 1, 0, 0, 0; 0, 0, 1, 0],
        queens_board![. Q . .; . . . Q; Q . . .; . . Q .;],
        queens_board![[0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0]],
        queens_board![columns: [1, 3, 0, 2]],
        queens_board![rows: vec![3, 1, 4, 2], base: 1],
        queens_board![squares = &[&[0, 1], &[1, 3], &[2, 0], &[3, 2]]],
        queens_puzzle![[0, 1, 0, 0], [0; 4], [_; 4], vec![false; 4]].solution(),
        level!(four),
    ];
    assert_eq!(boards.map(|board| board.columns()), [[1, 3, 0, 2]; 12]);
    assert_eq!(invalid_board![[1; 2], [0; 2]], [[1, 1], [0, 0]]);
    assert_eq!(invalid_board![[[0, 1]; 2]], [[0, 1], [0, 1]]);
    assert_eq!(invalid_board![vec![vec![0; 64]; 64]], [[0; 64]; 64]);
}
