//! Squares, and the four lines of attack through each.

/// A row and a column, counted from the top left.
pub type Square = (usize, usize);

/// The way in which a line of attack runs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Direction {
    Row,
    Column,
    /// ↘
    Diagonal,
    /// ↙
    AntiDiagonal,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Diagonal, Self::AntiDiagonal];

    /// The line through a square, as a number below `2 * size`. Two queens attack each other when
    /// they have the same number in any direction.
    #[inline]
    pub(crate) const fn line_through(self, (row, column): Square, size: usize) -> usize {
        match self {
            Self::Row => row,
            Self::Column => column,
            Self::Diagonal => size + row - column,
            Self::AntiDiagonal => row + column,
        }
    }

    /// The direction in which two different squares share a line.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) const fn between(one: Square, other: Square) -> Option<Self> {
        if one.0 == other.0 {
            Some(Self::Row)
        } else if one.1 == other.1 {
            Some(Self::Column)
        } else if one.0 + other.1 == other.0 + one.1 {
            Some(Self::Diagonal)
        } else if one.0 + one.1 == other.0 + other.1 {
            Some(Self::AntiDiagonal)
        } else {
            None
        }
    }
}

/// Whether a queen on one square attacks a different square.
#[cfg(feature = "alloc")]
#[inline]
pub(crate) fn attacks(queen: Square, square: Square) -> bool {
    queen != square && Direction::between(queen, square).is_some()
}
