//! Turning a trimmed table into rows of marks.

use alloc::vec::Vec;

use super::{kind, records::Record, tokens::Field, too_large};
use crate::{
    check::mark::{self as marks, Mark},
    check::rules::MAX_SIZE,
    notation::fault::Fault,
    notation::written::GridRow,
};

pub(super) fn rows(table: &[Record<'_>]) -> Result<Vec<GridRow>, Fault> {
    let mut size = 0;
    for record in table {
        size += if has_row_strings(record) { record.filled_count() } else { 1 };
    }
    if size > MAX_SIZE {
        return Err(too_large(table[0].origin));
    }
    let mut rows = Vec::new();
    for record in table {
        if has_row_strings(record) {
            for field in record.filled_fields() {
                rows.push(row_of_string(field, size)?);
            }
        } else {
            rows.push(row_of_cells(record)?);
        }
    }
    Ok(rows)
}

fn has_row_strings(record: &Record<'_>) -> bool {
    let is_string = |field: &Field<'_>| Mark::of_word(field.text).is_none();
    kind::most_are(&kind::sample(&record.fields), is_string)
}

fn row_of_string(field: Field<'_>, size: usize) -> Result<GridRow, Fault> {
    let mut row = GridRow::new(field.origin);
    for (offset, mark) in marks::row_string(field.text, size) {
        if row.length == MAX_SIZE {
            return Err(too_large(field.origin));
        }
        row.push(mark, field.origin + offset);
    }
    Ok(row)
}

fn row_of_cells(record: &Record<'_>) -> Result<GridRow, Fault> {
    let mut row = GridRow::new(record.origin);
    for &Field { origin, text } in &record.fields {
        let Some(mark) = Mark::of_word(text) else { return Err(Fault::unknown_mark(origin, text)) };
        row.push(mark, origin);
    }
    Ok(row)
}
