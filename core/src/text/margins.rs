//! Telling blank cells of the board from the blank margins around it.

use alloc::vec::Vec;

use super::{
    labels,
    records::{Frame, Record},
    tokens::Field,
};
use crate::marks::Mark;

/// What the lines next to a table say about it.
#[derive(Clone, Copy)]
pub(super) struct Surroundings {
    pub has_header: bool,
    /// Whether the text has no other lines, so that no row can have been skipped by mistake.
    pub is_alone: bool,
}

/// Cuts a table down to its cells.
pub(super) fn trim(rows: &mut Vec<Record<'_>>, around: Surroundings, queen: Option<char>) {
    let is_boxed = rows.iter().all(|row| row.frame == Frame::Walls);
    // The first field may be the label `0`.
    let is_empty_mark = |f: &Field<'_>| !f.is_blank() && Mark::of_word(f.text) == Some(Mark::Empty);
    let is_row_string = |row: &Record<'_>| row.fields.len() == 1;
    let spells_empties =
        rows.iter().any(|row| is_row_string(row) || row.fields.iter().skip(1).any(is_empty_mark));

    if spells_empties {
        // A board that writes its empty cells out has no use for blank ones at its edge.
        rows.retain(|row| !row.is_blank() || row.frame == Frame::Brackets);
        let (left, right) = blank_columns(rows);
        cut_columns(rows, left, right);
        labels::strip_from_rows(rows, around.has_header, queen);
        let size = rows.len();
        for row in rows {
            let filled = row.fields.len() - blank_run(row.fields.iter().rev());
            row.fields.truncate(filled.max(size));
        }
    } else if is_boxed {
        // What lies outside the outer walls.
        let (left, right) = blank_columns(rows);
        cut_columns(rows, left.min(1), right.min(1));
        labels::strip_from_rows(rows, around.has_header, queen);
    } else {
        labels::strip_from_rows(rows, around.has_header, queen);
        square_up(rows, around.is_alone);
    }
}

/// Where blanks are cells, a blank line is margin only if dropping all such makes a square.
fn square_up(rows: &mut Vec<Record<'_>>, is_alone: bool) {
    let width = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0);
    let (left, right) = blank_columns(rows);
    // A solution less its edge row looks just like a smaller one with a blank margin.
    if is_alone && rows.len() + left + right == width {
        cut_columns(rows, left, right);
    } else if rows.iter().filter(|row| !row.is_blank()).count() == width {
        rows.retain(|row| !row.is_blank());
    }
}

fn blank_run<'a>(fields: impl Iterator<Item = &'a Field<'a>>) -> usize {
    fields.take_while(|field| field.is_blank()).count()
}

/// How many columns are blank in every row, on the left and on the right.
fn blank_columns(rows: &[Record<'_>]) -> (usize, usize) {
    let left = rows.iter().map(|row| blank_run(row.fields.iter())).min();
    let right = rows.iter().map(|row| blank_run(row.fields.iter().rev())).min();
    (left.unwrap_or(0), right.unwrap_or(0))
}

fn cut_columns(rows: &mut [Record<'_>], left: usize, right: usize) {
    for row in rows {
        row.fields.drain(..left);
        row.fields.truncate(row.fields.len().saturating_sub(right));
    }
}
