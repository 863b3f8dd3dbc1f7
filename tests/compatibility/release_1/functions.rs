//! Every type, function, method and trait implementation.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    panic::{RefUnwindSafe, UnwindSafe},
};

// A glob, so that a new name which would clash with the prelude's shows here.
use queens_board::*;

use crate::{COLUMNS, FIVE, MATRIX, ROWS};

const SQUARES: [(usize, usize); 5] = [(0, 0), (1, 2), (2, 4), (3, 1), (4, 3)];
const ROTATED: [usize; 5] = [4, 1, 3, 0, 2];
const REFLECTED: [usize; 5] = [4, 2, 0, 3, 1];
const TRANSPOSED: [usize; 5] = [0, 3, 1, 4, 2];

const _: () = {
    const fn value<T>()
    where
        T: Clone
            + Debug
            + Display
            + Eq
            + Send
            + Sync
            + Unpin
            + UnwindSafe
            + RefUnwindSafe
            + 'static,
    {
    }
    const fn copy<T: Copy + Hash>() {}
    const fn key<T: Ord + Hash>() {}
    const fn error<T: Error>() {}
    value::<ValidBoard<5>>();
    value::<DynBoard>();
    value::<Puzzle<5>>();
    value::<Violation>();
    value::<PuzzleError>();
    value::<ParseBoardError>();
    copy::<(ValidBoard<5>, Puzzle<5>, Violation, PuzzleError)>();
    key::<(ValidBoard<5>, DynBoard)>();
    error::<Violation>();
    error::<PuzzleError>();
    error::<ParseBoardError>();
};

/// What both board types do under the same names.
macro_rules! assert_is_five {
    ($board:expr) => {
        let board = $board;
        assert_eq!(board.size(), 5);
        assert_eq!(board.columns(), COLUMNS);
        assert!(board.has_queen(1, 2) && !board.has_queen(2, 1) && !board.has_queen(9, 9));
        assert!(board.queens().clone().eq(SQUARES));
        assert_eq!((board.queens().len(), board.queens().next_back()), (5, Some((4, 3))));
        assert_eq!(board.to_matrix(), MATRIX);
        assert_eq!(board.to_rows(), ROWS);
        assert_eq!(board.to_string().lines().nth(1), Some(". . Q . ."));
        assert_eq!(board.rotated().columns(), ROTATED);
        assert_eq!(board.reflected().columns(), REFLECTED);
        assert_eq!(board.transposed().columns(), TRANSPOSED);
        assert_eq!(board.rotated().canonical(), board);
        assert_eq!(board.near_misses().clone().filter(|miss| !is_valid(miss)).count(), 45);
    };
}

#[test]
fn a_valid_board() {
    const IN_A_CONSTANT: ([usize; 5], [[u8; 5]; 5]) = {
        assert!(FIVE.size() == 5 && FIVE.has_queen(0, 0));
        assert!(ValidBoard::from_matrix(&MATRIX).is_ok());
        assert!(ValidBoard::from_columns(COLUMNS).is_ok());
        assert!(ValidBoard::<3>::construct().is_none());
        (FIVE.rotated().reflected().transposed().canonical().columns(), FIVE.to_matrix())
    };
    assert_eq!(IN_A_CONSTANT, (COLUMNS, MATRIX));
    assert_is_five!(FIVE);
    assert_eq!(ValidBoard::all().clone().next(), Some(FIVE));
    assert_eq!(ValidBoard::construct().unwrap().columns(), [3, 5, 7, 1, 6, 0, 2, 4]);
}

#[test]
fn a_dyn_board() {
    assert_is_five!(DynBoard::from_matrix(&ROWS).unwrap());
    assert_is_five!(DynBoard::from_columns(vec![0_i64, 2, 4, 1, 3]).unwrap());
    assert_eq!(DynBoard::all(5).unwrap().clone().count(), 10);
    assert_eq!(DynBoard::construct(9).unwrap().columns(), [3, 5, 7, 1, 6, 0, 2, 4, 8]);
}

#[test]
fn conversions() {
    let dynamic = DynBoard::from(FIVE);
    assert_eq!(dynamic, FIVE);
    assert_eq!(FIVE, dynamic);
    assert!(dynamic < FIVE.rotated() && FIVE.rotated() > dynamic);
    assert_eq!(Vec::<Vec<u8>>::from(dynamic.clone()), MATRIX);
    assert_eq!(Vec::<Vec<bool>>::from(FIVE)[1], [false, false, true, false, false]);
    let fixed: [Result<ValidBoard<5>, Violation>; 7] = [
        COLUMNS.try_into(),
        [0_u8, 2, 4, 1, 3].as_slice().try_into(),
        vec![0, 2, 4, 1, 3].try_into(),
        MATRIX.try_into(),
        (&MATRIX).try_into(),
        (&dynamic).try_into(),
        dynamic.try_into(),
    ];
    assert_eq!(fixed, [Ok(FIVE); 7]);
    assert_eq!((FIVE.into(), FIVE.into()), (COLUMNS, MATRIX));
}

#[test]
fn a_puzzle() {
    const PUZZLE: Puzzle<5> = queens_puzzle![squares = [(0, 0)], size = 5];
    const { assert!(PUZZLE.size() == 5 && PUZZLE.is_solved_by(&FIVE)) };
    assert_eq!(const { PUZZLE.to_matrix() }, [MATRIX[0], [0; 5], [0; 5], [0; 5], [0; 5]]);
    assert!(PUZZLE.givens().clone().eq([(0, 0)]));
    let mut solutions: Vec<_> = PUZZLE.solutions().clone().map(|board| board.columns()).collect();
    solutions.sort_unstable();
    assert_eq!(solutions, [COLUMNS, TRANSPOSED]);
    assert_eq!(Puzzle::from_givens([(0, 0)]), Ok(PUZZLE));

    let kind = |error| match error {
        PuzzleError::Invalid(Violation::SharedColumn { .. }) => "invalid",
        PuzzleError::Unsolvable => "unsolvable",
        PuzzleError::Undecided => "undecided",
        _ => "other",
    };
    assert_eq!(Puzzle::<4>::from_givens([(0, 0)]).map_err(kind), Err("unsolvable"));
    assert_eq!(Puzzle::<4>::from_givens(vec![(0, 0), (1, 0)]).map_err(kind), Err("invalid"));
    assert_eq!(kind(Violation::EmptyRow { row: 0 }.into()), "other");
}

#[test]
fn every_kind_of_row() {
    fn accepts<R: Row>(matrix: &[R]) -> bool {
        is_valid(matrix) && validate(matrix).is_ok() && violations(matrix).next().is_none()
    }
    macro_rules! cells {
        ($($cell:ty)*) => {$(
            assert!(accepts(&MATRIX.map(|row| row.map(|cell| <$cell>::from(cell == 1)))));
        )*};
    }
    cells!(bool u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
    assert!(accepts(&MATRIX.map(Vec::from)) && accepts(&MATRIX.map(Box::<[u8]>::from)));
    assert!(accepts(&MATRIX.each_ref().map(<[u8; 5]>::as_slice)));
    assert!(accepts(&ROWS) && accepts(&ROWS.map(String::from)));
    assert!(accepts(&ROWS.map(|row| row.chars().collect::<Vec<_>>())));
    // The type of an unsuffixed cell is inferred.
    assert!(is_valid(&[[1]]) && is_valid(&[vec![1]]));
}

#[test]
fn every_violation() {
    let found = [
        DynBoard::from_columns(vec![0; 65_536]).err(),
        validate(&[[0, 1]]).err(),
        validate(&[vec![0, 1], vec![1]]).err(),
        validate(&[[2]]).err(),
        ValidBoard::from_columns([1]).err(),
        validate(&["QQ", ".."]).err(),
        validate(&["Q.", "Q."]).err(),
        validate(&["Q.", ".Q"]).err(),
        validate(&[".Q", "Q."]).err(),
        validate(&[[0]]).err(),
    ];
    let expected = [
        Violation::TooLarge { size: 65_536, limit: 65_535 },
        Violation::WrongRowCount { found: 1, expected: 2 },
        Violation::WrongRowLength { row: 1, found: 1, expected: 2 },
        Violation::InvalidCell { row: 0, column: 0 },
        Violation::OutOfRange { index: 0, size: 1 },
        Violation::SharedRow { first: (0, 0), second: (0, 1) },
        Violation::SharedColumn { first: (0, 0), second: (1, 0) },
        Violation::SharedDiagonal { first: (0, 0), second: (1, 1) },
        Violation::SharedAntiDiagonal { first: (0, 1), second: (1, 0) },
        Violation::EmptyRow { row: 0 },
    ];
    assert_eq!(found, expected.map(Some));
}
