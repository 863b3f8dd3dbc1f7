//! Titles, and the assertion for fitness functions.

use std::{fmt::Debug, hash::Hash};

// Globs, so that a new name which would clash with another shows here.
use queens_board::{testing::*, *};

use crate::FIVE;

#[test]
fn titles() {
    const BOARDS: &[(&str, DynBoard)] = include_boards!("data/titled.txt", strict, titled);
    static LEVELS: &[(&str, DynPuzzle)] =
        include_puzzles!("data/titled.txt", strict, titled, solutions = 1);
    assert_eq!(BOARDS, [("Five", FIVE.into())]);
    assert_eq!((LEVELS[0].0, LEVELS[0].1.solution()), ("Five", FIVE.into()));

    // The titles outlive the reader.
    let text = String::from(include_str!("data/titled.txt"));
    let boards: Vec<(&str, DynBoard)> = Reader::new().read_titled_boards(&text).unwrap();
    let levels: Vec<(&str, DynPuzzle)> = Reader::new().read_titled_puzzles(&text).unwrap();
    assert_eq!((&boards[..], &levels[..]), (BOARDS, LEVELS));
}

#[test]
fn a_list_with_a_mark_for_queens() {
    assert_eq!(include_board!("data/strict_rows.txt", strict, rows, base = 1, queen = 'X'), FIVE);
}

#[test]
fn fitness_functions() {
    const fn measure<T: Copy + Debug + Eq + Hash + Send + Sync>(measure: T) -> T {
        measure
    }
    fn scores<F: FitnessVerdict>(measure: FitnessMeasure, fitness: fn(&Placement) -> F) {
        assert_fitness(1, measure, fitness);
    }
    scores(measure(FitnessMeasure::AttackingPairs), |_| 0_u8);
    scores(FitnessMeasure::AttackingPairsTwice, |_| 0_i64);
    scores(FitnessMeasure::PeacefulPairs, |_| Some(0_u32));
    scores(FitnessMeasure::AdjacentPairs, |_| 0_i128);
    scores(FitnessMeasure::AttackedQueens, |_| 0_isize);
    scores(FitnessMeasure::SafeQueens, |board| board.queens().len());
    assert_eq!(Placement::from(FIVE).columns_as::<u8>(), Some(vec![0, 2, 4, 1, 3]));
}
