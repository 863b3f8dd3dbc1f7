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
        text::record::{Gap, Record},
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
    refuse_stray_border(block)?;
    refuse_other_shapes(block, &rows)?;
    Ok(rows)
}

pub(in crate::notation::text) fn is_square(rows: &[GridRow]) -> bool {
    rows.iter().all(|row| row.length == rows.len())
}

/// A border that is laid out like a row is one, unless it stands between all of them.
fn refuse_stray_border(block: &[Record<'_>]) -> Result<(), Fault> {
    let inner = || block[1..].iter().map(|record| record.row_like_border);
    match inner().flatten().next() {
        Some(origin) if inner().any(|border| border.is_none()) => {
            Err(Cause::BorderOrRow.at(origin))
        }
        _ => Ok(()),
    }
}

/// Some shapes are not a board with a mistake in it, but something else that needs naming.
fn refuse_other_shapes(block: &[Record<'_>], rows: &[GridRow]) -> Result<(), Fault> {
    let is_two_rows = |row: &GridRow| row.length >= rows.len() + 4 && row.marks.len() > 1;
    let lines = 1 + block[1..].iter().filter(|record| record.gap > Gap::None).count();
    let cause = match rows {
        [row] if row.length > 1 => Cause::OneRow { length: row.length },
        [_, _, ..] if rows.iter().all(|row| row.length == 1) => Cause::OneColumn,
        [_, _, _, _, ..] if rows[..4].iter().all(is_two_rows) => Cause::SideBySide,
        [first, ..] if lines == first.length && rows.len() >= 2 * lines && lines > 1 => {
            Cause::SideBySide
        }
        _ => return Ok(()),
    };
    Err(cause.at(rows[0].origin))
}
