//! Turning a trimmed table into rows of marks.

use alloc::vec::Vec;

use super::{kind::SAMPLE, records::Record, tokens::Field, too_large};
use crate::{
    draft::GridRow,
    fault::Fault,
    marks::{self, Mark},
    rules::MAX_SIZE,
};

pub(super) fn rows(table: &[Record<'_>]) -> Result<Vec<GridRow>, Fault> {
    let size_of = |r: &Record<'_>| if has_row_strings(r) { r.filled_fields().count() } else { 1 };
    let size = table.iter().map(size_of).sum();
    if size > MAX_SIZE {
        return Err(too_large(table[0].origin));
    }
    let mut rows = Vec::with_capacity(size);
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
    let sample = record.filled_fields().take(SAMPLE);
    let strings = sample.clone().filter(|field| Mark::of_word(field.text).is_none());
    2 * strings.count() > sample.count()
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
        row.push(Mark::of_word(text).ok_or_else(|| Fault::unknown_mark(origin, text))?, origin);
    }
    Ok(row)
}
