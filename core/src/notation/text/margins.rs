//! Telling blank cells of the board from the blank margins around it.

use super::{
    labels,
    records::{self, Frame, Record, cut_columns},
    tokens::Field,
};
use crate::check::mark::Mark;

/// What the lines next to a table say about it.
#[derive(Clone, Copy)]
pub(super) struct Surroundings {
    pub has_header: bool,
    /// Whether the text has no other lines, so that no row can have been skipped by mistake.
    pub is_alone: bool,
}

/// Cuts a table down to its cells.
pub(super) fn trim<'r, 'a>(
    rows: &'r mut [Record<'a>],
    around: Surroundings,
    queen: Option<char>,
) -> &'r [Record<'a>] {
    let is_boxed = rows.iter().all(|row| row.frame == Frame::Walls);
    if rows.iter().any(spells_empties) {
        // A board that writes its empty cells out has no use for blank ones at its edge.
        let rows = records::without(rows, &|row| row.is_blank() && row.frame != Frame::Brackets);
        let (left, right) = blank_columns(rows);
        cut_columns(rows, left, right);
        labels::strip_from_rows(rows, around.has_header, queen);
        let size = rows.len();
        for row in &mut *rows {
            let (_, right) = blank_ends(&row.fields);
            row.fields.truncate(size.max(row.fields.len() - right));
        }
        rows
    } else if is_boxed {
        // What lies outside the outer walls.
        let (left, right) = blank_columns(rows);
        cut_columns(rows, left.min(1), right.min(1));
        labels::strip_from_rows(rows, around.has_header, queen);
        rows
    } else {
        labels::strip_from_rows(rows, around.has_header, queen);
        square_up(rows, around.is_alone)
    }
}

fn spells_empties(row: &Record<'_>) -> bool {
    let is_empty_mark = |f: &Field<'_>| !f.is_blank() && Mark::of_word(f.text) == Some(Mark::Empty);
    match &row.fields[..] {
        [] => false,
        [_row_string] => true,
        // The first field may be the label `0`.
        [_, rest @ ..] => rest.iter().any(is_empty_mark),
    }
}

/// Where blanks are cells, a blank line is margin only if dropping all such makes a square.
fn square_up<'r, 'a>(rows: &'r mut [Record<'a>], is_alone: bool) -> &'r [Record<'a>] {
    let mut width = 0;
    for row in &*rows {
        width = width.max(row.fields.len());
    }
    let (left, right) = blank_columns(rows);
    // A solution less its edge row looks just like a smaller one with a blank margin.
    if is_alone && rows.len() + left + right == width {
        cut_columns(rows, left, right);
    } else if rows.len() - records::count(rows, &Record::is_blank) == width {
        return records::without(rows, &Record::is_blank);
    }
    rows
}

/// How many fields are blank on the left and on the right.
fn blank_ends(fields: &[Field<'_>]) -> (usize, usize) {
    let (mut left, mut right) = (0, 0);
    while left < fields.len() && fields[left].is_blank() {
        left += 1;
    }
    while right < fields.len() && fields[fields.len() - 1 - right].is_blank() {
        right += 1;
    }
    (left, right)
}

/// How many columns are blank in every row, on the left and on the right.
fn blank_columns(rows: &[Record<'_>]) -> (usize, usize) {
    let [first, others @ ..] = rows else { return (0, 0) };
    let (mut left, mut right) = blank_ends(&first.fields);
    for row in others {
        let ends = blank_ends(&row.fields);
        (left, right) = (left.min(ends.0), right.min(ends.1));
    }
    (left, right)
}
