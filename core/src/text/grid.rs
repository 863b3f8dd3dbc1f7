//! Reading records as the rows of a grid.

use alloc::{format, vec::Vec};

use super::{
    kind::Kind,
    labels, lines,
    margins::{self, Surroundings},
    records::{Frame, Record},
    second_board,
    tokens::Field,
    too_large,
};
use crate::{
    draft::GridRow,
    fault::Fault,
    marks::{self, Mark},
    rules::MAX_SIZE,
};

fn is_row(record: &Record<'_>) -> bool {
    record.kind == Kind::Cells && !record.is_blank()
}

/// Drops the lines that are made of marks but are no rows: rules of dashes, and a size line.
pub(super) fn drop_decoration(records: &mut Vec<Record<'_>>) {
    let is_dashes = |record: &Record<'_>| {
        is_row(record) && record.fields.iter().all(|f| f.text.trim_matches(['-', '_']).is_empty())
    };
    // Dashes are a row only if they are laid out like the others, and those have no `.` or `0`.
    let layout = |record: &Record<'_>| {
        let first = record.filled_fields().next().map_or(0, |field| field.text.chars().count());
        (
            record.fields.len(),
            record.filled_fields().count(),
            first,
            record.fields.iter().any(|f| f.text.contains(['.', '0'])),
        )
    };
    let model = records.iter().rfind(|r| !is_dashes(r) && is_row(r));
    let model = model.or(records.iter().find(|r| matches!(r.kind, Kind::Fen | Kind::Names)));
    if records.iter().any(is_dashes)
        && let Some(model) = model.map(layout)
    {
        records.retain(|r| !is_dashes(r) || r.frame == Frame::Brackets || layout(r) == model);
    }

    // `10` or `10x10`, above ten rows.
    let mut rows = records.iter_mut().filter(|record| is_row(record));
    if let Some(first) = rows.next() {
        let size = format!("{}", rows.count());
        let is_size = |field: Field<'_>| field.text.split(['x', 'X']).all(|side| side == size);
        if size.len() > 1 && first.filled_fields().all(is_size) {
            first.kind = Kind::Prose;
        }
    }
}

pub(super) fn read(
    text: &str,
    mut above: Vec<Record<'_>>,
    queen: Option<char>,
) -> Result<Vec<GridRow>, Fault> {
    let mut table = above.split_off(first_row(&above));
    let end = table.iter().position(|record| record.kind != Kind::Cells);
    let below = table.split_off(end.unwrap_or(table.len()));

    let mut neighbours = above.last().into_iter().chain(below.first());
    if let Some(row) = neighbours.find(|record| is_damaged_row(record, &table, queen)) {
        return Err(row.not_a_row(queen));
    }
    let has_header = above.last().is_some_and(|record| labels::of_columns(record).is_some());
    let is_alone = lines::split(text).nth(table.len() + usize::from(has_header)).is_none();
    margins::trim(&mut table, Surroundings { has_header, is_alone }, queen);
    let rows = rows(&table)?;

    if let Some(more) = below.iter().find(|record| is_row(record)) {
        let is_whole = rows.iter().all(|row| row.length == rows.len());
        return Err(if is_whole { second_board(more.origin) } else { below[0].not_a_row(queen) });
    }
    let is_caption = |r: &Record<'_>| r.is_blank() || r.has_word || labels::of_columns(r).is_some();
    if let Some(stray) = below.iter().find(|record| !is_caption(record)) {
        return Err(stray.not_a_row(queen));
    }
    for record in above.iter().chain(&below) {
        let is_list = record.kind == Kind::Numbers && record.frame == Frame::Brackets;
        if is_list && record.fields.len() == rows.len() {
            return Err(second_board(record.origin.max(rows[0].origin)));
        }
        labels::refuse_disorder(record, rows.len())?;
    }
    refuse_other_shapes(&rows)?;
    Ok(rows)
}

/// Where the titles end. One made mostly of marks, such as `*** Solution ***`, still has a word.
fn first_row(records: &[Record<'_>]) -> usize {
    let starts_board = |record: &Record<'_>| is_row(record) && !record.has_word;
    let last_cells = || records.iter().rposition(|record| record.kind == Kind::Cells);
    let first = records.iter().position(starts_board).or_else(last_cells).unwrap_or(0);
    let is_blank_row = |record: &&Record<'_>| record.kind == Kind::Cells && record.is_blank();
    first - records[..first].iter().rev().take_while(is_blank_row).count()
}

/// Whether a line that passed for a title or a caption is rather a row that the table lacks.
fn is_damaged_row(record: &Record<'_>, table: &[Record<'_>], queen: Option<char>) -> bool {
    let width = record.fields.len();
    let cells = record.filled_fields().filter(|field| field.looks_like_cells(queen)).count();
    table.len() < width
        && table.iter().all(|row| row.fields.len() == width)
        && 2 * cells >= record.filled_fields().count()
        && labels::of_columns(record).is_none()
}

fn rows(table: &[Record<'_>]) -> Result<Vec<GridRow>, Fault> {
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
    let sample = record.filled_fields().take(super::kind::SAMPLE);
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

/// Some shapes are not a board with a mistake in it, but something else that needs naming.
fn refuse_other_shapes(rows: &[GridRow]) -> Result<(), Fault> {
    let starts_square = |rows: &[GridRow]| {
        let size = rows.first().map_or(0, |row| row.length);
        size > 1 && rows.get(..size).is_some_and(|rows| rows.iter().all(|row| row.length == size))
    };
    match rows {
        [row] if row.length > 1 => {
            let message = format!("found one row of {} cells, not a board", row.length);
            Err(Fault::new(row.origin, message).help("give each row a line or brackets of its own"))
        }
        [first, _, ..] if rows.iter().all(|row| row.length == 1) => {
            Err(Fault::new(first.origin, "each row has only one cell")
                .help("spaces are not cells unless the row is in quotes, so write `.` for each"))
        }
        [first, ..] if starts_square(rows) && starts_square(&rows[first.length..]) => {
            Err(second_board(rows[first.length].origin))
        }
        _ => Ok(()),
    }
}
