//! Every macro has its type at once: in a `let`, a `for` and a chain of methods, with no annotation.

use queens_board::{
    DynBoard, DynPuzzle, ValidBoard, all_boards, include_board, include_boards, include_puzzles,
    invalid_board, queens_board, queens_puzzle,
};

/// Runs `check` on an item of `items`, which it comes by in each of the three ways.
macro_rules! assert_each {
    ($items:expr, |$item:pat_param| $check:expr) => {
        let items = $items;
        let $item = &items[0];
        assert!($check);
        for $item in $items {
            assert!($check);
        }
        assert!($items.iter().all(|$item| $check));
    };
}

#[test]
fn arrays_and_packs() {
    assert_each!(all_boards![5], |board| board.size() == 5);
    assert_each!(all_boards![5, distinct], |board| board.size() == 5);
    assert_each!(invalid_board![columns = [0, 1]], |row| row[0].pow(2) + row[1] == 1);
    assert_each!(include_boards!("boards/titled.txt"), |board| board.size() < 6);
    assert_each!(include_boards!("boards/titled.txt", strict), |board| board.size() < 6);
    assert_each!(include_puzzles!("boards/titled.txt", strict), |level| level.size() < 6);
    assert_each!(include_boards!("boards/titled.txt", strict, titled), |(title, board)| {
        board.size() < title.len()
    });
    assert_each!(include_puzzles!("boards/titled.txt", strict, titled), |(title, level)| {
        level.givens().count() < title.len()
    });
}

#[test]
fn one_board_or_puzzle() {
    let (board, puzzle) = (queens_board![[1]], queens_puzzle![columns = [_]]);
    let included = include_board!("../../docs/boards/four.txt");
    assert_eq!((board.size(), puzzle.size(), included.size()), (1, 1, 4));

    assert_each!([queens_board![[1]]], |board| board.size() == 1);
    assert_each!([queens_puzzle![columns = [_]]], |puzzle| puzzle.size() == 1);
    assert_eq!(queens_board![columns = [1, 3, 0, 2]].queens().last(), Some((3, 2)));
    assert_eq!(queens_puzzle![columns = [1, _, _, _]].solution().columns(), [1, 3, 0, 2]);
    assert_eq!(include_board!("../../docs/boards/four.txt").columns(), [1, 3, 0, 2]);
}

#[test]
fn boards_and_levels_of_different_sizes_share_a_slice() {
    const FOUR: ValidBoard<4> = queens_board![columns = [2, 0, 3, 1]];
    static BOARDS: &[DynBoard] = &[queens_board![[1]].as_dyn(), FOUR.as_dyn()];
    static LEVELS: &[(&str, DynPuzzle)] =
        &[("Corner", queens_puzzle![squares = [(0, 0)], size = 5, blocked = [(1, 2)]].as_dyn())];

    assert!(BOARDS.iter().map(DynBoard::columns).eq([vec![0], vec![2, 0, 3, 1]]));
    let level = DynPuzzle::from_givens(5, [(0, 0)]).unwrap().with_blocked([(1, 2)]).unwrap();
    assert_eq!((&LEVELS[0].1, level.solution().columns()), (&level, vec![0, 3, 1, 4, 2]));

    let sizes = [
        queens_board![[1]].as_dyn().size(),
        queens_puzzle![squares = [], size = 5].as_dyn().size(),
        include_board!("../../docs/boards/four.txt").as_dyn().size(),
        all_boards![6][3].as_dyn().size(),
    ];
    assert_eq!(sizes, [1, 5, 4, 6]);
}
