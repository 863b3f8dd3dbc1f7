//! All solutions, constructed ones, symmetries and near misses.

use std::collections::BTreeSet;

use queens_board::{DynBoard, ValidBoard, Violation, all_boards};

use crate::oracle::{self, Square};

#[test]
fn all_boards_number_as_published() {
    // OEIS A000170 and A002562.
    let totals = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200];
    let classes = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787];
    for size in 1..=12 {
        let boards: Vec<_> = DynBoard::all(size).unwrap().collect();
        let distinct: BTreeSet<_> = boards.iter().map(DynBoard::canonical).collect();
        assert_eq!((boards.len(), distinct.len()), (totals[size - 1], classes[size - 1]));
    }
}

#[test]
fn all_boards_come_in_order() {
    for size in 0..=8 {
        let mut boards = DynBoard::all(size).unwrap();
        assert!(boards.by_ref().map(|board| board.columns()).eq(oracle::solutions(size)));
        assert_eq!(boards.next(), None);
    }
    assert!(ValidBoard::<7>::all().map(|board| board.columns().to_vec()).eq(oracle::solutions(7)));
}

#[test]
fn all_has_a_limit() {
    assert!(DynBoard::all(32).is_ok());
    assert_eq!(DynBoard::all(33).err(), Some(Violation::TooLarge { size: 33, limit: 32 }));
}

#[test]
#[ignore = "takes 87 million steps; CI runs it"]
fn all_is_right_at_its_limit() {
    let first = ValidBoard::<32>::all().next().unwrap();
    assert!(oracle::is_solution(32, &oracle::squares(&first.columns())));
}

/// The pairwise oracle is too slow for these sizes.
pub fn is_large_solution(columns: &[usize]) -> bool {
    let size = columns.len();
    let mut seen = vec![[false; 3]; 2 * size];
    let mut is_new = |line: usize, kind: usize| !std::mem::replace(&mut seen[line][kind], true);
    (columns.iter().enumerate()).all(|(row, &column)| {
        column < size
            && is_new(column, 0)
            && is_new(row + column, 1)
            && is_new(size + column - row, 2)
    })
}

#[test]
fn construct_solves_every_size_that_has_a_solution() {
    for size in (0..=2000).chain([65_534, 65_535]).filter(|size| ![2, 3].contains(size)) {
        let columns = DynBoard::construct(size).unwrap().columns();
        assert!(columns.len() == size && is_large_solution(&columns), "{size}");
    }
    assert_eq!([2, 3, 65_536, usize::MAX].map(DynBoard::construct), [None, None, None, None]);
    assert_eq!(ValidBoard::<20>::construct().map(DynBoard::from), DynBoard::construct(20));
    assert_eq!(ValidBoard::<2>::construct(), None);
}

#[test]
fn construct_gives_the_same_boards_in_every_version() {
    let columns = |size| DynBoard::construct(size).unwrap().columns();
    assert_eq!(columns(7), [1, 3, 5, 0, 2, 4, 6]);
    assert_eq!(columns(8), [3, 5, 7, 1, 6, 0, 2, 4]);
}

#[test]
fn symmetries_move_each_queen() {
    let moved = |columns: &[usize], by: fn(Square) -> Square| -> Vec<usize> {
        let queens: BTreeSet<_> = oracle::squares(columns).into_iter().map(by).collect();
        queens.into_iter().map(|queen| queen.1).collect()
    };
    let (rotate, reflect): (fn(_) -> _, fn(_) -> _) = (|(r, c)| (c, 7 - r), |(r, c)| (r, 7 - c));
    for columns in oracle::solutions(8) {
        let turns = std::iter::successors(Some(columns.clone()), |last| Some(moved(last, rotate)));
        let smallest = turns.take(4).flat_map(|turn| [moved(&turn, reflect), turn]).min().unwrap();
        let transposed = moved(&columns, |(r, c)| (c, r));
        let expected = [moved(&columns, rotate), moved(&columns, reflect), transposed, smallest];

        let board = DynBoard::from_columns(columns).unwrap();
        let images = [board.rotated(), board.reflected(), board.transposed(), board.canonical()];
        assert_eq!(images.map(|image| image.columns()), expected);
        let board = ValidBoard::<8>::try_from(board).unwrap();
        let images = [board.rotated(), board.reflected(), board.transposed(), board.canonical()];
        assert_eq!(images.map(|image| image.columns().to_vec()), expected);
    }
}

#[test]
fn near_misses_are_the_wrong_boards_one_edit_away() {
    for board in ValidBoard::<8>::all().step_by(7) {
        let misses: Vec<_> = board.near_misses().map(|matrix| oracle::queens(&matrix)).collect();
        assert_eq!((misses.len(), BTreeSet::from_iter(&misses).len()), (120, 120));
        for queens in &misses {
            assert!(!oracle::is_solution(8, queens));
            let gone: Vec<_> = board.queens().filter(|queen| !queens.contains(queen)).collect();
            let new: Vec<_> = queens.iter().filter(|&&(r, c)| !board.has_queen(r, c)).collect();
            match (&gone[..], &new[..]) {
                ([_], []) | ([], [_]) => {}
                ([from], [to]) => assert_eq!(from.0, to.0),
                edit => panic!("{edit:?} is not one edit"),
            }
        }
        assert!(DynBoard::from(board).near_misses().map(|m| oracle::queens(&m)).eq(misses));
    }
}

/// The forms that the docs give for large boards, in a quarter of a test thread's usual stack.
#[test]
fn large_fixtures_can_stay_off_the_stack() {
    static ALL: &[ValidBoard<12>] = &all_boards![12];
    let run = || {
        assert!(ALL.iter().copied().eq(ValidBoard::all()));

        let board = ValidBoard::<1024>::construct().unwrap();
        assert!(board.queens().eq(oracle::queens(&Vec::<Vec<u8>>::from(board))));
        let miss = DynBoard::from(board).near_misses().next().unwrap();
        assert_eq!(oracle::queens(&miss).len(), 1025);
    };
    std::thread::Builder::new().stack_size(512 << 10).spawn(run).unwrap().join().unwrap();
}
