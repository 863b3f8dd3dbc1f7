//! Every macro, with every notation and option.

use queens_board::{
    Puzzle, ValidBoard, all_boards, include_board, invalid_board, queens_board, queens_puzzle,
};

use crate::{COLUMNS, FIVE};

#[rustfmt::skip]
static BOARDS: &[ValidBoard<5>] = &[
    queens_board![[1, 0, 0, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 0, 1], [0, 1, 0, 0, 0], [0, 0, 0, 1, 0]],
    queens_board![[[1 0 0 0 0] [0 0 1 0 0] [0 0 0 0 1] [0 1 0 0 0] [0 0 0 1 0]],],
    queens_board!([Q . . . .], [_, _, Q, _, _], [false, false, false, false, true], ['.', '♛', '.', '.', '.'], ["0", "0", "0", "1", "0"]),
    queens_board! { "Q....", "..Q..", "    Q", ". Q . . .", "xxxQx" },
    queens_board!["XOOOO", "OOXOO", "OOOOX", "OXOOO", "OOOXO", queen = 'X'],
    queens_board![columns = [1u8, 3, 5, 2, 0x4], base = 1],
    queens_board![rows = [0, 3, 1, 4, 2], base = 0],
    queens_board![squares = [(4, 3), (0, 0), (1, 2), (2, 4), (3, 1)]],
    queens_board![squares = [[1, 1], [2, 3], [3, 5], [4, 2], [5, 4]], base = 1, size = 5],
    queens_board![squares = [a5, C4, Qe3, "b2", d1]],
    queens_board!["Q4/2Q2/4Q/1Q3/3Q1"],
    queens_board!["R4/2R2/4R/1R3/3R1", queen = 'R'],
    queens_board!["a5 c4 e3 b2 d1", size = 5],
    include_board!("../data/drawing.txt"),
    include_board!("../data/marks.csv", queen = 'x'),
    include_board!("../data/columns.txt", columns),
    include_board!("../data/rows.txt", rows, base = 1),
    include_board!("../data/names.txt", size = 5),
];

#[test]
fn every_notation_gives_the_board() {
    for (index, board) in BOARDS.iter().enumerate() {
        assert_eq!(board.columns(), COLUMNS, "notation {index}");
    }
}

#[test]
fn invalid_boards_break_each_rule() {
    const WRONG: [[[u8; 2]; 2]; 6] = [
        invalid_board!["QQ", "..", breaks = [row, empty_row]],
        invalid_board![columns = [1, 1], base = 1, breaks = column],
        invalid_board![rows = [0, 1], breaks = [diagonal]],
        invalid_board![squares = [a1, b2], breaks = anti_diagonal],
        invalid_board![columns = [_, 1], breaks = empty_row],
        invalid_board![squares = [], size = 2],
    ];
    let cells = [[1, 1, 0, 0], [1, 0, 1, 0], [1, 0, 0, 1], [0, 1, 1, 0], [0, 0, 0, 1], [0; 4]];
    assert_eq!(WRONG.map(|matrix| matrix.concat()), cells);
}

#[test]
fn all_boards_are_arrays_in_order() {
    const ALL: [ValidBoard<5>; 10] = all_boards![5];
    const DISTINCT: [ValidBoard<5>; 2] = all_boards![5, distinct];
    assert!(ALL.is_sorted() && ALL[0] == FIVE);
    assert_eq!(DISTINCT.map(|board| board.columns()), [COLUMNS, [1, 4, 2, 0, 3]]);
    assert_eq!((all_boards![0].len(), all_boards![2].len()), (1, 0));
}

#[test]
fn puzzles_are_constants_and_patterns() {
    const PUZZLE: Puzzle<5> = queens_puzzle![columns = [0, 2, _, _, _], solutions = 1];
    const SOLUTION: ValidBoard<5> = PUZZLE.solution();
    assert!(matches!(SOLUTION, FIVE));
    assert!(matches!(queens_puzzle![squares = [a5, c4], size = 5], PUZZLE));
    assert!(matches!(queens_puzzle!["Q4/2Q2/5/5/5"], PUZZLE));
    assert!(matches!(queens_puzzle!["Q....", "..Q..", ".....", ".....", "....."], PUZZLE));
    // Upgraded for 0.2.0: a mark that could be a blocked square is named, or is the only empty mark.
    assert!(matches!(
        queens_puzzle!["#....", "..#..", ".....", ".....", ".....", queen = '#'],
        PUZZLE
    ));
    assert!(matches!(queens_puzzle!["Qxxxx", "xxQxx", "xxxxx", "xxxxx", "xxxxx"], PUZZLE));
}
