//! Conversions to and from a [`Placement`].

use alloc::vec::Vec;

use super::Placement;
use crate::{
    board::{dynamic::DynBoard, valid::ValidBoard},
    check::{rules, violation::Violation},
};

impl<const N: usize> TryFrom<&[[u8; N]; N]> for Placement {
    type Error = Violation;

    fn try_from(matrix: &[[u8; N]; N]) -> Result<Self, Violation> {
        Self::from_matrix(matrix)
    }
}

impl<const N: usize> TryFrom<[[u8; N]; N]> for Placement {
    type Error = Violation;

    fn try_from(matrix: [[u8; N]; N]) -> Result<Self, Violation> {
        Self::from_matrix(&matrix)
    }
}

/// Gives the matrix in any integer type, or in `bool`.
impl<T: From<bool> + Clone> From<&Placement> for Vec<Vec<T>> {
    fn from(placement: &Placement) -> Self {
        placement.to_cells(true.into(), false.into())
    }
}

/// Gives the matrix in any integer type, or in `bool`.
impl<T: From<bool> + Clone> From<Placement> for Vec<Vec<T>> {
    fn from(placement: Placement) -> Self {
        Self::from(&placement)
    }
}

impl<const N: usize> From<&ValidBoard<N>> for Placement {
    fn from(board: &ValidBoard<N>) -> Self {
        Self { size: N, queens: board.queens().collect() }
    }
}

impl<const N: usize> From<ValidBoard<N>> for Placement {
    fn from(board: ValidBoard<N>) -> Self {
        Self::from(&board)
    }
}

impl From<&DynBoard> for Placement {
    #[inline]
    fn from(board: &DynBoard) -> Self {
        Self { size: board.size(), queens: board.queens().collect() }
    }
}

impl From<DynBoard> for Placement {
    #[inline]
    fn from(board: DynBoard) -> Self {
        Self::from(&board)
    }
}

impl TryFrom<&Placement> for DynBoard {
    type Error = Violation;

    #[inline]
    fn try_from(placement: &Placement) -> Result<Self, Violation> {
        let columns = rules::check_squares(placement.size, &placement.queens)?;
        Ok(Self { columns: columns.into() })
    }
}

impl TryFrom<Placement> for DynBoard {
    type Error = Violation;

    #[inline]
    fn try_from(placement: Placement) -> Result<Self, Violation> {
        Self::try_from(&placement)
    }
}

impl<const N: usize> TryFrom<&Placement> for ValidBoard<N> {
    type Error = Violation;

    fn try_from(placement: &Placement) -> Result<Self, Violation> {
        Self::try_from(DynBoard::try_from(placement)?)
    }
}

impl<const N: usize> TryFrom<Placement> for ValidBoard<N> {
    type Error = Violation;

    fn try_from(placement: Placement) -> Result<Self, Violation> {
        Self::try_from(&placement)
    }
}
