//! The values that the macros give.

use queens_board::{
    DynBoard, ValidBoard, all_boards, include_board, include_boards, invalid_board, queens_board,
};

use crate::oracle;

#[test]
#[rustfmt::skip]
fn every_notation_gives_the_same_board() {
    let boards = [
        queens_board![[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]],
        queens_board![[[0, 1, 0, 0,], /* two */ [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0],],],
        queens_board![[0, 1u8, 0, 0], [false, false, false, true], [0x1, 0, 0, 0], [0, 0, 1_i32, 0]],
        queens_board![[[0 1 0 0] [0 0 0 1,] [1 0 0 0] [0 0 1 0]]],
        queens_board![[. Q . .], [...Q], [Q, _, _, _], ['.', '.', 'Q', '.']],
        queens_board![[".", "Q", ".", "."], ["0", "0", "0", "1"], ['♛' ' ' '-' 'x'], [_ _ Q _]],
        queens_board![[. X . .], [. . . X], ['x' 'o' 'o' 'o'], "OOXO", queen = 'X'],
        queens_board![[. * . .], [. . . *], [* . . .], [. . * .], queen = '*'],
        queens_board![".Q..", "...Q", "Q...", "..Q."],
        queens_board![[" Q  ", r"   Q", "Q . . .", "..Q.",]],
        queens_board![columns = [1, 3, 0, 2]],
        queens_board![columns = [2, 4_usize, 1, 3,], base = 1,],
        queens_board![rows = [2, 0, 3, 1], base = 0],
        queens_board![rows = [3, 1, 4, 2], base = 1],
        queens_board![squares = [(3, 2), (0, 1), (2, 0), (1, 3)]],
        queens_board![squares = [[1, 2], [2, 4], [3, 1], [4, 3]], size = 4, base = 1],
        queens_board![squares = [b4, D3, Qa2, c1]],
        queens_board![squares = ["b4", "d3", "a2", "c1"]],
        queens_board!["1Q2/3Q/Q3/2Q1"],
        queens_board!["1R2/3R/R3/2R1", queen = 'r'],
        queens_board!["1S2/3S/S3/2S1", queen = 'S'],
        queens_board!["b4 d3 a2 c1", size = 4],
        queens_board!["O X O O\nO O O X\nX O O O\nO O X O", queen = 'X'],
        queens_board![".Q..\n...Q\nQ...\n..Q.", queen = 'Q'],
        include_board!("../../docs/boards/four.txt"),
        include_board!("boards/list.txt", rows, base = 1),
        include_board!("boards/one_a_line.txt", columns,),
        include_board!("boards/pairs.txt", squares),
        include_board!("../../docs/boards/four.txt", size = 4),
        include_board!("boards/utf16.csv", queen = 'x'),
    ];
    for (index, board) in boards.iter().enumerate() {
        assert_eq!(board.columns(), [1, 3, 0, 2], "notation {index}");
    }
}

#[test]
fn a_pack_is_static_wherever_it_stands() {
    static STATIC: &[DynBoard] = include_boards!("boards/list.txt", rows, base = 1);
    const CONSTANT: &[DynBoard] = include_boards!("boards/pairs.txt", squares, size = 4);
    fn in_a_body() -> &'static [DynBoard] {
        include_boards! { concat!(env!("CARGO_MANIFEST_DIR"), "/docs/boards/four.txt") }
    }
    for pack in [STATIC, CONSTANT, in_a_body()] {
        assert_eq!(pack, [DynBoard::from_columns([1, 3, 0, 2]).unwrap()]);
    }
}

#[test]
fn a_pack_of_mixed_sizes_keeps_its_order() {
    let pack = include_boards!("boards/mixed.txt", columns);
    let listed = include_str!("boards/mixed.txt").lines();
    assert!(pack.iter().map(|board| format!("{:?}", board.columns())).eq(listed));
}

#[test]
fn boards_of_one_square() {
    let boards =
        [queens_board![[1]], queens_board![[[Q]]], queens_board![["Q"]], queens_board!["Q"]];
    assert_eq!(boards.map(|board| board.columns()), [[0]; 4]);
}

#[test]
fn invalid_boards_are_plain_matrices() {
    const IDENTITY: &[[u8; 2]; 2] = &invalid_board![columns = [0, 1], breaks = diagonal];
    assert_eq!(*IDENTITY, [[1, 0], [0, 1]]);
    assert_eq!(invalid_board!["Q.", ".Q", breaks = diagonal], *IDENTITY);
    assert_eq!(invalid_board!["1Q/Q1", breaks = [anti_diagonal]], [[0, 1], [1, 0]]);
    assert_eq!(invalid_board![[1, 0], [1, 0], breaks = column], [[1, 0], [1, 0]]);
    assert_eq!(invalid_board![rows = [1, 1], breaks = [empty_row, row]], [[0, 0], [1, 1]]);
    assert_eq!(invalid_board![squares = [b2], size = 2], [[0, 1], [0, 0]]);
}

#[test]
fn all_boards_match_the_oracle() {
    const NONE: [ValidBoard<3>; 0] = all_boards![3];
    assert_eq!(NONE.len(), 0);
    assert_eq!(oracle::solutions(8), all_boards![8].map(|board| board.columns()));
    let smallest = ValidBoard::<8>::all().filter(|board| *board == board.canonical());
    assert!(smallest.eq::<[_; 12]>(all_boards![8, distinct]));
}
