//! The `const fn`s that macro expansions call.
//!
//! Each checks its input again and panics on a wrong one, so none can forge a board.

use crate::{board::valid::ValidBoard, check::rules::MAX_SEARCH_SIZE, puzzle::fixed::Puzzle};

/// The board with these columns.
///
/// # Panics
///
/// If they are not a solution.
#[must_use]
pub const fn board<const N: usize>(columns: [u16; N]) -> ValidBoard<N> {
    match ValidBoard::checked(&columns) {
        Ok(board) => board,
        Err(_) => rejected(),
    }
}

/// The puzzle that gives the queens of `solution` in the rows whose bit is set.
///
/// # Panics
///
/// If the board is too large for a puzzle.
#[must_use]
pub const fn puzzle<const N: usize>(solution: ValidBoard<N>, given_rows: u32) -> Puzzle<N> {
    assert!(N <= MAX_SEARCH_SIZE);
    Puzzle { given_rows, solution }
}

/// Stands in for a value that a macro refused to make, so that no type error follows.
///
/// # Panics
///
/// Always.
#[must_use]
pub const fn rejected<T>() -> T {
    panic!("queens-board could not check this board")
}
