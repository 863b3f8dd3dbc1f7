//! The `const fn`s that macro expansions call.
//!
//! Each checks its input again and panics on a wrong one, so none can forge a board.

use crate::{
    board::valid::ValidBoard,
    puzzle::{constraints, fixed::Puzzle},
};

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

/// The puzzle that gives the queens of `solution` in the rows whose bit is set, and blocks
/// the squares whose bit is set.
///
/// # Panics
///
/// If that is no puzzle, or `solution` does not solve it.
#[must_use]
pub const fn puzzle<const N: usize>(
    solution: ValidBoard<N>,
    given_rows: u64,
    blocked: [u64; N],
) -> Puzzle<N> {
    assert!(constraints::is_puzzle(&solution.columns, given_rows, &blocked));
    Puzzle { given_rows, blocked, solution }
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
