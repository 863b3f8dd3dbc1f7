//! The ways in which a board can be wrong.

use super::line::Square;

/// One reason why a board is not a solution.
///
/// Squares are `(row, column)` pairs counted from 0, with row 0 at the top.
///
/// A wrong size or row length, an unknown cell and a number off the board come first. If there is
/// any of those, the rules are not checked. Attacks follow, in the reading order of their `second`
/// queen, and empty rows come last. A line of attack is one violation however many queens stand on
/// it, and names the first two.
///
/// ```
/// use queens_board::{ValidBoard, Violation};
///
/// let violation = ValidBoard::from_matrix(&[[1, 0], [1, 0]]).unwrap_err();
/// assert_eq!(violation, Violation::SharedColumn { first: (0, 0), second: (1, 0) });
/// assert_eq!(
///     violation.to_string(),
///     "queens at (row 0, column 0) and (row 1, column 0) share a column",
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Violation {
    /// The board has more rows than the operation takes.
    TooLarge {
        /// The size asked for.
        size: usize,
        /// The largest size allowed.
        limit: usize,
    },
    /// The number of rows differs from the length they all have, or from the `N` asked for.
    WrongRowCount {
        /// How many rows there are.
        found: usize,
        /// How many there should be.
        expected: usize,
    },
    /// A row's length differs from the number of rows.
    WrongRowLength {
        /// The row.
        row: usize,
        /// How many cells it has.
        found: usize,
        /// How many it should have.
        expected: usize,
    },
    /// A cell is neither a queen nor empty.
    InvalidCell {
        /// The cell's row.
        row: usize,
        /// The cell's column.
        column: usize,
    },
    /// An entry in a list of columns or squares is off the board.
    OutOfRange {
        /// The entry's index in the list.
        index: usize,
        /// The size of the board.
        size: usize,
    },
    /// Two queens share a row. A square that is given twice shares a row with itself.
    SharedRow {
        /// The leftmost queen in the row.
        first: Square,
        /// The next one.
        second: Square,
    },
    /// Two queens share a column.
    SharedColumn {
        /// The topmost queen in the column.
        first: Square,
        /// The next one.
        second: Square,
    },
    /// Two queens share a diagonal (↘).
    SharedDiagonal {
        /// The topmost queen on the diagonal.
        first: Square,
        /// The next one.
        second: Square,
    },
    /// Two queens share an anti-diagonal (↙).
    SharedAntiDiagonal {
        /// The topmost queen on the anti-diagonal.
        first: Square,
        /// The next one.
        second: Square,
    },
    /// A row has no queen.
    EmptyRow {
        /// The row.
        row: usize,
    },
    /// A puzzle gives a queen on a square that it blocks.
    BlockedSquare {
        /// The square.
        square: Square,
    },
}

#[cfg(feature = "alloc")]
impl Violation {
    /// The two queens that it names, if it is an attack.
    pub(crate) const fn attackers(self) -> Option<[Square; 2]> {
        match self {
            Self::SharedRow { first, second }
            | Self::SharedColumn { first, second }
            | Self::SharedDiagonal { first, second }
            | Self::SharedAntiDiagonal { first, second } => Some([first, second]),
            _ => None,
        }
    }
}
