//! Why there is no puzzle.

use core::{error::Error, fmt};

use crate::{check::violation::Violation, search::complete::MAX_STEPS};

/// Why some given queens and blocked squares do not make a [`Puzzle`](crate::Puzzle).
///
/// ```
/// use queens_board::{Puzzle, PuzzleError, Violation};
///
/// let error = Puzzle::<8>::from_givens([(0, 0), (1, 1)]).unwrap_err();
/// assert!(matches!(error, PuzzleError::Invalid(Violation::SharedDiagonal { .. })));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The board is too large, a square is off it, the givens attack each other, or one stands on
    /// a blocked square. A square given twice shares a row with itself.
    Invalid(Violation),
    /// No solution keeps all the givens and avoids the blocked squares.
    Unsolvable,
    /// The search reached its bound, so there may or may not be a solution.
    Undecided,
}

impl From<Violation> for PuzzleError {
    fn from(violation: Violation) -> Self {
        Self::Invalid(violation)
    }
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            // The message cannot name the square. Users match on the fields of `OutOfRange`, so it
            // cannot gain another.
            &Self::Invalid(Violation::OutOfRange { index, size: size @ 1.. }) => write!(
                f,
                "the square at index {index} is off the {size}×{size} board, whose rows and columns run from 0 to {}",
                size - 1
            ),
            Self::Invalid(violation) => violation.fmt(f),
            Self::Unsolvable => f.write_str("the puzzle has no solution"),
            Self::Undecided => {
                write!(f, "the puzzle is undecided after {MAX_STEPS} steps of search")
            }
        }
    }
}

impl Error for PuzzleError {}
