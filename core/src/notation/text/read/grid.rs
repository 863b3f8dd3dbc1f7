//! A board drawn row by row.
//!
//! ```text
//! grid = row+
//! row  = key? margin* label? (cell+ | string of marks) label? margin*
//! ```

mod cells;
mod margins;
mod row_labels;

use alloc::vec::Vec;

pub(in crate::notation::text) use self::margins::Surroundings;
use crate::{
    check::rules::MAX_SIZE,
    notation::{
        fault::{Cause, Fault},
        text::{
            field::TELLING_LENGTH,
            record::{Gap, Record},
        },
        written::GridRow,
    },
};

pub(in crate::notation::text) fn read(
    block: &[Record<'_>],
    around: Surroundings,
) -> Result<Vec<GridRow>, Fault> {
    if block.len() > MAX_SIZE {
        return Err(Cause::OverLimit.at(block[0].origin));
    }
    let rows = cells::read(&margins::trim(block, around)?)?;
    row_labels::check_keys(block)?;
    reject_stray_border(block)?;
    reject_other_shapes(block, &rows)?;
    Ok(rows)
}

pub(in crate::notation::text) fn all_have_length(rows: &[GridRow], length: usize) -> bool {
    rows.iter().all(|row| row.length == length)
}

/// Whether there are as many lines as a row has cells, and twice as many rows or more.
pub(in crate::notation::text) fn is_side_by_side(
    block: &[Record<'_>],
    rows: usize,
    width: usize,
) -> bool {
    let lines = || 1 + block[1..].iter().filter(|record| record.gap > Gap::NONE).count();
    width > 1 && rows >= 2 * width && lines() == width
}

/// A border that is laid out like a row is one, unless it stands between all of them.
fn reject_stray_border(block: &[Record<'_>]) -> Result<(), Fault> {
    for pair in block[1..].windows(2) {
        if let (Some(origin), None) | (None, Some(origin)) =
            (pair[0].row_like_border, pair[1].row_like_border)
        {
            return Err(Cause::BorderOrRow.at(origin));
        }
    }
    Ok(())
}

/// Some shapes are not a board with a mistake in it, but something else that needs naming.
fn reject_other_shapes(block: &[Record<'_>], rows: &[GridRow]) -> Result<(), Fault> {
    let is_two_rows =
        |row: &GridRow| row.length >= rows.len() + TELLING_LENGTH && row.marks.len() > 1;

    let cause = match rows {
        [row] if row.length != 1 => Cause::OneRow { length: row.length },
        [_, _, ..] if all_have_length(rows, 1) => Cause::OneColumn,
        [_, _, _, _, ..] if rows[..TELLING_LENGTH].iter().all(is_two_rows) => Cause::SideBySide,
        [first, ..] if is_side_by_side(block, rows.len(), first.length) => Cause::SideBySide,
        _ => return Ok(()),
    };
    Err(cause.at(rows[0].origin))
}
