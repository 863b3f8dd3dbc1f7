//! Turning a board's columns into squares, rows and drawings.

use core::fmt::{self, Formatter, Write};

#[cfg(feature = "alloc")]
use alloc::{string::String, vec::Vec};

use crate::check::line::Square;

pub(crate) const fn has_queen(columns: &[u16], row: usize, column: usize) -> bool {
    row < columns.len() && columns[row] as usize == column
}

#[cfg(feature = "alloc")]
#[inline]
fn cells(queen: u16, size: usize) -> impl Iterator<Item = bool> {
    (0..size).map(move |column| column == usize::from(queen))
}

#[inline]
pub(crate) fn mark(is_queen: bool) -> char {
    if is_queen { 'Q' } else { '.' }
}

#[cfg(feature = "alloc")]
#[inline]
pub(crate) fn to_rows(columns: &[u16]) -> Vec<String> {
    columns.iter().map(|&queen| cells(queen, columns.len()).map(mark).collect()).collect()
}

#[cfg(feature = "alloc")]
pub(crate) fn to_matrix<T: From<bool>>(columns: &[u16]) -> Vec<Vec<T>> {
    columns.iter().map(|&queen| cells(queen, columns.len()).map(T::from).collect()).collect()
}

#[inline]
pub(crate) fn draw(columns: &[u16], f: &mut Formatter<'_>) -> fmt::Result {
    draw_marks(columns.len(), f, |(row, column)| mark(has_queen(columns, row, column)))
}

/// Draws the mark of each square, asking for them in reading order.
pub(crate) fn draw_marks(
    size: usize,
    f: &mut Formatter<'_>,
    mut mark: impl FnMut(Square) -> char,
) -> fmt::Result {
    if size == 0 {
        // Empty text does not parse, so the board of size 0 needs a drawing of its own.
        return f.write_str("[]");
    }
    let mut gap = "";
    for row in 0..size {
        for column in 0..size {
            f.write_str(gap)?;
            f.write_char(mark((row, column)))?;
            gap = " ";
        }
        gap = "\n";
    }
    Ok(())
}

#[inline]
pub(crate) fn debug(name: &str, columns: &[u16], f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "{name} {{ columns: {columns:?} }}")?;
    if f.alternate() {
        f.write_char('\n')?;
        draw(columns, f)?;
    }
    Ok(())
}
