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
use crate::{draft::GridRow, fault::Fault};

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
    let rows = cells::rows(&table)?;

    if let Some(more) = below.iter().find(|record| record.is_row()) {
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
    doubt::refuse_other_shapes(&rows)?;
    doubt::refuse_stray_value(text, &rows)?;
    Ok(rows)
}

/// Where the titles end. One made mostly of marks, such as `*** Solution ***`, still has a word.
fn first_row(records: &[Record<'_>]) -> usize {
    let starts_board = |record: &Record<'_>| record.is_row() && !record.has_word;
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
