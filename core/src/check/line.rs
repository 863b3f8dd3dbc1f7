//! Squares, and the four lines of attack through each.

/// A row and a column, counted from the top left.
pub type Square = (usize, usize);

/// Row, column, diagonal and anti-diagonal.
pub(crate) const DIRECTIONS: usize = 4;

/// The line through a square in each direction, as a number below `2 * size`.
/// Two queens attack each other when they have the same number in any direction.
#[inline]
pub(crate) const fn lines_through((row, column): Square, size: usize) -> [usize; DIRECTIONS] {
    [row, column, size + row - column, row + column]
}

/// The direction in which two different squares share a line, as an index into [`lines_through`].
#[cfg(feature = "alloc")]
#[inline]
pub(crate) const fn direction_between(one: Square, other: Square) -> Option<usize> {
    if one.0 == other.0 {
        Some(0)
    } else if one.1 == other.1 {
        Some(1)
    } else if one.0 + other.1 == other.0 + one.1 {
        Some(2)
    } else if one.0 + one.1 == other.0 + other.1 {
        Some(3)
    } else {
        None
    }
}

/// Whether a queen on one square attacks a different square.
#[cfg(feature = "alloc")]
#[inline]
pub(crate) fn attacks(queen: Square, square: Square) -> bool {
    queen != square && direction_between(queen, square).is_some()
}
