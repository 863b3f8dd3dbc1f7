//! Finding a grid between its titles and captions.

use alloc::vec::Vec;

use super::{
    cells, doubt,
    kind::Kind,
    labels, lines,
    margins::{self, Surroundings},
    records::{Frame, Record},
    second_board,
};
use crate::{notation::fault::Fault, notation::written::GridRow};

pub(super) fn read(
    text: &str,
    records: &mut [Record<'_>],
    queen: Option<char>,
) -> Result<Vec<GridRow>, Fault> {
    let (above, rest) = records.split_at_mut(first_row(records));
    let end = rest.iter().position(|record| record.kind != Kind::Cells);
    let (table, below) = rest.split_at_mut(end.unwrap_or(rest.len()));

    refuse_damaged_row(above.last(), table, queen)?;
    refuse_damaged_row(below.first(), table, queen)?;
    let has_header = matches!(above, [.., last] if labels::of_columns(last).is_some());
    let is_alone = lines::count(text) <= table.len() + usize::from(has_header);
    let rows = cells::rows(margins::trim(table, Surroundings { has_header, is_alone }, queen))?;

    if let Some(more) = below.iter().find(|record| record.is_row()) {
        let is_whole = doubt::all_have_length(&rows, rows.len());
        return Err(if is_whole { second_board(more.origin) } else { below[0].not_a_row(queen) });
    }
    let is_caption = |r: &Record<'_>| r.is_blank() || r.has_word || labels::of_columns(r).is_some();
    if let Some(stray) = below.iter().find(|record| !is_caption(record)) {
        return Err(stray.not_a_row(queen));
    }
    refuse_other_readings(above, &rows)?;
    refuse_other_readings(below, &rows)?;
    doubt::refuse_other_shapes(&rows)?;
    doubt::refuse_stray_value(text, &rows)?;
    Ok(rows)
}

/// Where the titles end. One made mostly of marks, such as `*** Solution ***`, still has a word.
fn first_row(records: &[Record<'_>]) -> usize {
    let mut first = 0;
    for (index, record) in records.iter().enumerate() {
        if record.kind == Kind::Cells {
            first = index;
            if !record.is_blank() && !record.has_word {
                break;
            }
        }
    }
    while first > 0 && records[first - 1].is_blank() {
        first -= 1;
    }
    first
}

/// A neighbour that passed for a title or a caption may rather be a row that the table lacks.
fn refuse_damaged_row(
    neighbour: Option<&Record<'_>>,
    table: &[Record<'_>],
    queen: Option<char>,
) -> Result<(), Fault> {
    let Some(record) = neighbour else { return Ok(()) };
    let width = record.fields.len();
    let is_row = table.len() < width
        && table.iter().all(|row| row.fields.len() == width)
        && 2 * record.cell_count(queen) >= record.filled_count()
        && labels::of_columns(record).is_none();
    if is_row { Err(record.not_a_row(queen)) } else { Ok(()) }
}

/// A list or a line of labels beside the grid may tell of a different board.
fn refuse_other_readings(beside: &[Record<'_>], rows: &[GridRow]) -> Result<(), Fault> {
    for record in beside {
        let is_list = record.kind == Kind::Numbers && record.frame == Frame::Brackets;
        if is_list && record.fields.len() == rows.len() {
            return Err(second_board(record.origin.max(rows[0].origin)));
        }
        labels::refuse_disorder(record, rows.len())?;
    }
    Ok(())
}
