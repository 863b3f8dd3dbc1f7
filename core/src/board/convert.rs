//! Conversions between the board types, arrays, slices and vectors.

use super::valid::ValidBoard;
use crate::check::{rules::narrow_all, violation::Violation};

/// Checks the column of each row's queen, counted from 0, in any integer type.
impl<T: Copy + TryInto<usize>, const N: usize> TryFrom<&[T]> for ValidBoard<N> {
    type Error = Violation;

    fn try_from(list: &[T]) -> Result<Self, Violation> {
        let mut columns = [0; N];
        narrow_all(list, &mut columns)?;
        Self::checked(&columns)
    }
}

impl<const N: usize> TryFrom<[usize; N]> for ValidBoard<N> {
    type Error = Violation;

    fn try_from(columns: [usize; N]) -> Result<Self, Violation> {
        Self::try_from(columns.as_slice())
    }
}

impl<const N: usize> TryFrom<&[[u8; N]; N]> for ValidBoard<N> {
    type Error = Violation;

    fn try_from(matrix: &[[u8; N]; N]) -> Result<Self, Violation> {
        Self::from_matrix(matrix)
    }
}

impl<const N: usize> TryFrom<[[u8; N]; N]> for ValidBoard<N> {
    type Error = Violation;

    fn try_from(matrix: [[u8; N]; N]) -> Result<Self, Violation> {
        Self::from_matrix(&matrix)
    }
}

impl<const N: usize> From<ValidBoard<N>> for [usize; N] {
    fn from(board: ValidBoard<N>) -> Self {
        board.columns()
    }
}

impl<const N: usize> From<ValidBoard<N>> for [[u8; N]; N] {
    fn from(board: ValidBoard<N>) -> Self {
        board.to_matrix()
    }
}

#[cfg(feature = "alloc")]
mod dynamic {
    use alloc::{borrow::Cow, vec::Vec};
    use core::cmp::Ordering;

    use crate::{
        board::{dynamic::DynBoard, render, valid::ValidBoard},
        check::violation::Violation,
    };

    impl<const N: usize> ValidBoard<N> {
        /// The same board as a [`DynBoard`], so that one `static` can hold boards of different
        /// sizes. Needs the `alloc` feature, but allocates nothing.
        ///
        /// It borrows a constant. For a board in a variable, use `into`.
        ///
        /// ```
        /// use queens_board::{DynBoard, ValidBoard, queens_board};
        ///
        /// const FOUR: ValidBoard<4> = queens_board![columns = [1, 3, 0, 2]];
        /// static BOARDS: &[DynBoard] = &[queens_board![[1]].as_dyn(), FOUR.as_dyn()];
        ///
        /// assert_eq!(BOARDS[1], FOUR);
        /// ```
        #[cfg_attr(docsrs, doc(cfg(feature = "alloc")))]
        #[must_use]
        pub const fn as_dyn(&'static self) -> DynBoard {
            DynBoard { columns: Cow::Borrowed(&self.columns) }
        }
    }

    /// Checks the column of each row's queen, counted from 0, in any integer type.
    impl<T: Copy + TryInto<usize>, const N: usize> TryFrom<Vec<T>> for ValidBoard<N> {
        type Error = Violation;

        fn try_from(list: Vec<T>) -> Result<Self, Violation> {
            Self::try_from(list.as_slice())
        }
    }

    /// Gives the matrix in any integer type, or in `bool`.
    #[cfg_attr(docsrs, doc(cfg(feature = "alloc")))]
    impl<T: From<bool>, const N: usize> From<&ValidBoard<N>> for Vec<Vec<T>> {
        fn from(board: &ValidBoard<N>) -> Self {
            render::to_matrix(&board.columns)
        }
    }

    /// Gives the matrix in any integer type, or in `bool`.
    #[cfg_attr(docsrs, doc(cfg(feature = "alloc")))]
    impl<T: From<bool>, const N: usize> From<ValidBoard<N>> for Vec<Vec<T>> {
        fn from(board: ValidBoard<N>) -> Self {
            Self::from(&board)
        }
    }

    /// Gives the matrix in any integer type, or in `bool`.
    impl<T: From<bool>> From<&DynBoard> for Vec<Vec<T>> {
        fn from(board: &DynBoard) -> Self {
            render::to_matrix(&board.columns)
        }
    }

    /// Gives the matrix in any integer type, or in `bool`.
    impl<T: From<bool>> From<DynBoard> for Vec<Vec<T>> {
        fn from(board: DynBoard) -> Self {
            Self::from(&board)
        }
    }

    impl<const N: usize> From<ValidBoard<N>> for DynBoard {
        fn from(board: ValidBoard<N>) -> Self {
            Self { columns: board.columns.to_vec().into() }
        }
    }

    impl<const N: usize> TryFrom<&DynBoard> for ValidBoard<N> {
        type Error = Violation;

        fn try_from(board: &DynBoard) -> Result<Self, Violation> {
            Self::try_from(&*board.columns)
        }
    }

    impl<const N: usize> TryFrom<DynBoard> for ValidBoard<N> {
        type Error = Violation;

        fn try_from(board: DynBoard) -> Result<Self, Violation> {
            Self::try_from(&board)
        }
    }

    impl<const N: usize> PartialEq<DynBoard> for ValidBoard<N> {
        fn eq(&self, other: &DynBoard) -> bool {
            self.columns == *other.columns
        }
    }

    impl<const N: usize> PartialEq<ValidBoard<N>> for DynBoard {
        fn eq(&self, other: &ValidBoard<N>) -> bool {
            other == self
        }
    }

    impl<const N: usize> PartialOrd<DynBoard> for ValidBoard<N> {
        fn partial_cmp(&self, other: &DynBoard) -> Option<Ordering> {
            self.columns.as_slice().partial_cmp(&other.columns)
        }
    }

    impl<const N: usize> PartialOrd<ValidBoard<N>> for DynBoard {
        fn partial_cmp(&self, other: &ValidBoard<N>) -> Option<Ordering> {
            other.partial_cmp(self).map(Ordering::reverse)
        }
    }
}
