//! The strict format, seeded puzzles, what a game asks, and the assertions for parts of a solver.

use std::{fmt::Debug, hash::Hash};

// Globs, so that a new name which would clash with another shows here.
use queens_board::{testing::*, *};

use crate::{FIVE, LEVEL, MATRIX};

#[test]
fn the_strict_format() {
    assert_eq!(include_board!("data/strict.txt", strict, queen = 'X'), FIVE);
    assert_eq!(include_boards!("data/strict_rows.txt", strict, rows, base = 1, size = 5), [FIVE]);
    assert_eq!(
        include_puzzles!(
            "data/strict_levels.txt",
            strict,
            queen = 'X',
            blocked = '#',
            solutions = 1
        ),
        [LEVEL]
    );
    assert_eq!(Reader::new().strict().columns().read_board("0 2 4 1 3").unwrap(), FIVE);
}

#[test]
fn a_string_with_a_size() {
    assert_eq!(queens_board!["Q4/2Q2/4Q/1Q3/3Q1", size = 5], FIVE);
}

#[test]
fn seeded_puzzles() {
    let givens = queens_puzzle![columns = [_, 2, _, 5, _, _, 3, _]];
    let blocked = queens_puzzle![squares = [], size = 6, blocked = [(0, 4), (2, 4), (4, 2)]];
    assert_eq!(Puzzle::random_with_givens(1), Some(givens));
    assert_eq!(Puzzle::random_with_blocked(1), Some(blocked));
    assert_eq!(DynPuzzle::random_with_givens(8, 1).unwrap(), givens);
    assert_eq!(DynPuzzle::random_with_blocked(6, 1).unwrap(), blocked);
}

#[test]
fn what_a_game_asks() {
    const { assert!(LEVEL.is_given(0, 0) && LEVEL.is_blocked(1, 3)) };
    let level = DynPuzzle::from(LEVEL);
    assert!(level.is_given(0, 0) && level.is_blocked(1, 3));
    assert!(Placement::from(FIVE).is_attacked(0, 1));
    let error = "..\n..".parse::<DynPuzzle>().unwrap_err();
    assert_eq!(error.puzzle_error(), Some(PuzzleError::Unsolvable));
}

#[test]
fn conversions() {
    assert_eq!(Vec::<Vec<u8>>::from(&FIVE), MATRIX);
    assert_eq!(Placement::from(FIVE).to_cells(1, 0), MATRIX);
    assert_eq!(Placement::from(FIVE).transposed(), Placement::from(FIVE.transposed()));
}

#[test]
fn the_assertions_take_every_form() {
    const fn order<T: Copy + Debug + Eq + Hash + Send + Sync>(order: T) -> T {
        order
    }
    fn counts<C: ConflictVerdict>(conflicts: fn(&Placement) -> C) {
        assert_conflicts(3, conflicts);
    }
    for order in [MoveOrder::RowByRow, MoveOrder::ColumnByColumn, order(MoveOrder::Any)] {
        assert_is_safe(4, order, |placed, row, column| !placed.is_attacked(row, column));
        assert_is_safe(4, order, |placed, row, column| Some(!placed.is_attacked(row, column)));
    }
    counts(|board| board.attacks().next().is_some());
    counts(|board| board.attacks().count());
    counts(|board| i8::try_from(board.attacks().count()).ok());
    assert_count(8, 92_u8);
    assert_count(&LEVEL, 1_i64);
    assert_solution(5, Ok::<_, String>(FIVE));
    assert_solution(3, Err::<Vec<usize>, _>("none"));
    assert!(test_boards(5).clone().any(|board: Placement| board == FIVE.into()));
}
