//! Converting and comparing the two puzzle types.

use alloc::borrow::Cow;
use core::array;

use super::{dynamic::DynPuzzle, fixed::Puzzle};
use crate::check::violation::Violation;

impl<const N: usize> Puzzle<N> {
    /// The same puzzle as a [`DynPuzzle`], so that one `static` can hold levels of different sizes.
    /// Needs the `alloc` feature, but allocates nothing.
    ///
    /// It borrows a constant. For a puzzle in a variable, use `into`.
    ///
    /// ```
    /// use queens_board::{DynPuzzle, queens_puzzle};
    ///
    /// static LEVELS: &[(&str, DynPuzzle)] = &[
    ///     ("Edge", queens_puzzle![squares = [(0, 1)], size = 4].as_dyn()),
    ///     ("Corner", queens_puzzle![squares = [(0, 0)], size = 5].as_dyn()),
    /// ];
    ///
    /// assert_eq!(LEVELS[1].1.size(), 5);
    /// ```
    #[cfg_attr(docsrs, doc(cfg(feature = "alloc")))]
    #[must_use]
    pub const fn as_dyn(&'static self) -> DynPuzzle {
        DynPuzzle {
            given_rows: self.given_rows,
            blocked: Cow::Borrowed(&self.blocked),
            solution: self.solution.as_dyn(),
        }
    }
}

impl<const N: usize> From<Puzzle<N>> for DynPuzzle {
    fn from(Puzzle { given_rows, blocked, solution }: Puzzle<N>) -> Self {
        Self { given_rows, blocked: blocked.to_vec().into(), solution: solution.into() }
    }
}

/// Fails only if the size is not `N`.
impl<const N: usize> TryFrom<&DynPuzzle> for Puzzle<N> {
    type Error = Violation;

    fn try_from(puzzle: &DynPuzzle) -> Result<Self, Violation> {
        Ok(Self {
            solution: (&puzzle.solution).try_into()?,
            given_rows: puzzle.given_rows,
            blocked: array::from_fn(|row| puzzle.blocked[row]),
        })
    }
}

/// Fails only if the size is not `N`.
impl<const N: usize> TryFrom<DynPuzzle> for Puzzle<N> {
    type Error = Violation;

    fn try_from(puzzle: DynPuzzle) -> Result<Self, Violation> {
        Self::try_from(&puzzle)
    }
}

impl<const N: usize> PartialEq<DynPuzzle> for Puzzle<N> {
    fn eq(&self, other: &DynPuzzle) -> bool {
        Self::try_from(other).is_ok_and(|other| *self == other)
    }
}

impl<const N: usize> PartialEq<Puzzle<N>> for DynPuzzle {
    fn eq(&self, other: &Puzzle<N>) -> bool {
        other == self
    }
}
