//! Telling a grid's cells from the margins and labels around them.

use alloc::vec::Vec;

use super::row_labels::are_labels;
use crate::{
    check::mark::Mark,
    notation::{
        fault::Fault,
        text::{
            field::{Class, Field},
            record::{Frame, Record},
        },
    },
};

/// What the rest of the text says about a grid.
#[derive(Clone, Copy)]
pub(in crate::notation::text) struct Surroundings {
    /// How many labels there are in the header just above it.
    pub header: Option<usize>,
    /// Whether the text holds nothing else, so that no row can have gone astray.
    pub is_alone: bool,
}

/// What is left of a record.
pub(super) struct Row<'r, 'a> {
    pub record: &'r Record<'a>,
    pub cells: &'r [Field<'a>],
}

pub(super) fn trim<'r, 'a>(
    block: &'r [Record<'a>],
    around: Surroundings,
) -> Result<Vec<Row<'r, 'a>>, Fault> {
    let mut rows: Vec<_> =
        block.iter().map(|record| Row { record, cells: &record.fields }).collect();
    let all_are = |frame| block.iter().all(|record| record.frame == frame);
    if block.iter().any(spells_empties) {
        // A board that writes its empty cells out has no use for blank ones at its edge.
        rows.retain(|row| row.record.frame == Frame::Brackets || !row.record.is_blank());
        let (left, right) = blank_columns(&rows);
        cut(&mut rows, left, right);
        strip_labels(&mut rows, around)?;
        let size = rows.len();
        for row in &mut rows {
            let length = row.cells.len() - blank_ends(row.cells).1;
            row.cells = &row.cells[..length.max(size).min(row.cells.len())];
        }
    } else if all_are(Frame::Walls) {
        strip_outside(&mut rows, around)?;
    } else {
        strip_labels(&mut rows, around)?;
        if all_are(Frame::Line) {
            square_up(&mut rows, around);
        }
    }
    Ok(rows)
}

fn spells_empties(record: &Record<'_>) -> bool {
    match &record.fields[..] {
        [] => false,
        [_row_string] => true,
        // The first field may be the label `0`.
        [_, rest @ ..] => rest.iter().any(|field| field.class == Class::Cell(Mark::Empty)),
    }
}

/// Drops what lies outside the outer walls.
fn strip_outside(rows: &mut [Row<'_, '_>], around: Surroundings) -> Result<(), Fault> {
    let (left, right) = blank_columns(rows);
    let width = rows[0].cells.len();
    let is_flush = |end: fn(&[Field<'_>]) -> usize| {
        rows.iter().all(|row| row.cells[end(row.cells)].text.is_empty())
    };
    let is_flush = left > 0 && is_flush(|_| 0) || right > 0 && is_flush(|cells| cells.len() - 1);
    // With a wall on one side only, the space beyond it may be a column whose queen is lost.
    let is_one_sided = (left == 0 || right == 0) && width == rows.len() + 1;
    if !is_one_sided || is_flush || around.is_alone || around.header == Some(rows.len()) {
        cut(rows, left.min(1), right.min(1));
    }
    strip_labels(rows, around)
}

/// Where blanks are cells, a blank line is margin only if dropping all such makes a square.
fn square_up(rows: &mut Vec<Row<'_, '_>>, around: Surroundings) {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let is_blank = |row: &Row<'_, '_>| row.record.is_blank();
    let (left, right) = blank_columns(rows);
    let blank_rows = rows.iter().filter(|row| is_blank(row)).count();
    let is_at_edge = [rows.first(), rows.last()].into_iter().flatten().any(is_blank);
    // A solution less its edge row looks just like a smaller one with a blank margin.
    let is_vouched_for = around.is_alone || around.header == Some(rows.len());
    if is_vouched_for && rows.len() + left + right == width {
        cut(rows, left, right);
    } else if rows.len() - blank_rows == width && (is_at_edge || blank_rows > 1) {
        rows.retain(|row| !is_blank(row));
    }
}

/// Removes a column of labels or of bullets from the left, and one of labels from the right.
fn strip_labels(rows: &mut [Row<'_, '_>], around: Surroundings) -> Result<(), Fault> {
    for (left, right) in [(1, 0), (0, 1)] {
        let drawn = || rows.iter().filter(|row| !row.record.is_blank());
        let ends: Vec<_> = drawn()
            .filter_map(|row| if left == 1 { row.cells.first() } else { row.cells.last() })
            .collect();
        let is_wide = rows.iter().all(|row| row.cells.len() > ends.len());
        if are_labels(&ends, is_wide && around.header.is_some())?
            || left == 1 && is_wide && are_bullets(rows)
        {
            cut(rows, left, right);
        }
    }
    Ok(())
}

/// Whether every row starts with a `-` or `>` that is no cell anywhere else.
fn are_bullets(rows: &[Row<'_, '_>]) -> bool {
    let Some(bullet) =
        rows.first().and_then(|row| row.cells.first()).filter(|first| first.is_any(&["-", ">"]))
    else {
        return false;
    };
    let is_bullet = |field: &Field<'_>| field.text == bullet.text;
    let is_item = |row: &Row<'_, '_>| {
        is_bullet(&row.cells[0])
            && !row.cells[1..].iter().any(|field| is_bullet(field) || field.is_blank())
    };
    rows.len() > 2 && rows.iter().all(is_item)
}

/// How many fields are blank on the left and on the right.
fn blank_ends(fields: &[Field<'_>]) -> (usize, usize) {
    let is_blank = |field: &&Field<'_>| field.is_blank();
    (fields.iter().take_while(is_blank).count(), fields.iter().rev().take_while(is_blank).count())
}

/// How many columns are blank in every row, on the left and on the right.
fn blank_columns(rows: &[Row<'_, '_>]) -> (usize, usize) {
    let ends = rows.iter().map(|row| blank_ends(row.cells));
    ends.reduce(|least, ends| (least.0.min(ends.0), least.1.min(ends.1))).unwrap_or_default()
}

/// Takes fields off both ends of every row, as far as it has them.
fn cut(rows: &mut [Row<'_, '_>], left: usize, right: usize) {
    for row in rows {
        row.cells = row.cells.get(left..row.cells.len().saturating_sub(right)).unwrap_or_default();
    }
}
