//! The `const fn`s that macro expansions call.
//!
//! Each checks its input again and panics on a wrong one, so none can forge a board.

use crate::{Puzzle, ValidBoard, rules::MAX_SEARCH_SIZE};

/// The board with these columns.
///
/// # Panics
///
/// If they are not a solution.
#[must_use]
pub const fn board<const N: usize>(columns: [usize; N]) -> ValidBoard<N> {
    match ValidBoard::from_columns(columns) {
        Ok(board) => board,
        Err(_) => rejected(),
    }
}

/// The boards whose columns stand one after another in `columns`.
///
/// # Panics
///
/// If any is missing or not a solution.
#[must_use]
pub const fn boards<const N: usize, const COUNT: usize>(columns: &[u8]) -> [ValidBoard<N>; COUNT] {
    let mut boards = [ValidBoard { columns: [0; N] }; COUNT];
    let mut index = 0;
    while index < COUNT {
        let mut next = [0; N];
        let mut row = 0;
        while row < N {
            next[row] = columns[index * N + row] as usize;
            row += 1;
        }
        boards[index] = board(next);
        index += 1;
    }
    boards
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
