//! Telling a grid's cells from the margins and labels around them.

use alloc::vec::Vec;

use super::row_labels::are_labels;
use crate::{
    check::mark::Mark,
    notation::{
        fault::Fault,
        settings::Settings,
        text::{
            field::{Class, Field, TELLING_LENGTH},
            label::out_of_step,
            record::{Frame, NonBlank, Record},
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
    pub settings: Settings,
}

/// A record, and those of its fields that may still be cells.
pub(super) struct Row<'r, 'a> {
    pub record: &'r Record<'a>,
    pub cells: &'r [Field<'a>],
}

struct Grid<'r, 'a> {
    rows: Vec<Row<'r, 'a>>,
    around: Surroundings,
}

pub(super) fn trim<'r, 'a>(
    block: &'r [Record<'a>],
    around: Surroundings,
) -> Result<Vec<Row<'r, 'a>>, Fault> {
    let mut grid = Grid { rows: Vec::with_capacity(block.len()), around };
    for record in block {
        grid.rows.push(Row { record, cells: record.value() });
    }
    let all_are = |frame| block.iter().all(|record| record.frame == frame);
    if block.iter().any(writes_empty_cells) || block.iter().all(is_full) {
        grid.drop_every_margin()?;
    } else if all_are(Frame::Walls) {
        grid.drop_outside_walls();
        grid.drop_labels()?;
    } else {
        grid.drop_labels()?;
        if all_are(Frame::Line) {
            grid.square_up(block);
        }
    }
    Ok(grid.rows)
}

fn writes_empty_cells(record: &Record<'_>) -> bool {
    match record.value() {
        [] => false,
        [string] => string.length() > 1,
        // The first field may be the label `0`.
        [_, rest @ ..] => rest.any(|field| field.class == Class::Cell(Mark::Empty)),
    }
}

/// Whether a row has a mark in every cell, as when `x` stands for empty.
fn is_full(record: &Record<'_>) -> bool {
    let cells = record.value().trimmed();
    cells.len() >= TELLING_LENGTH && cells.iter().all(Field::is_cell)
}

impl Grid<'_, '_> {
    /// If a board writes its empty cells as `.` or `0`, any blank ones at its edges are a margin.
    fn drop_every_margin(&mut self) -> Result<(), Fault> {
        self.drop_blank_rows();
        let (left, right) = self.blank_columns();
        self.cut(left, right);
        self.drop_labels()?;
        let size = self.rows.len();
        for row in &mut self.rows {
            while let [cells @ .., Field { class: Class::Blank, .. }] = row.cells
                && cells.len() >= size
            {
                row.cells = cells;
            }
        }
        Ok(())
    }

    fn drop_outside_walls(&mut self) {
        let (left, right) = self.blank_columns();
        // With a wall on one side only, a space beyond it may be a column whose queen is lost.
        let is_one_sided =
            (left == 0 || right == 0) && self.rows[0].cells.len() == self.rows.len() + 1;
        let is_flush = |row: &Row<'_, '_>| {
            row.cells[if left > 0 { 0 } else { row.cells.len() - 1 }].text.is_empty()
        };
        if !is_one_sided || self.is_height_confirmed() || self.rows.iter().all(is_flush) {
            self.cut(left.min(1), right.min(1));
        }
    }

    /// In a table of blank cells, blank rows or columns are a margin only if the rest is square.
    fn square_up(&mut self, block: &[Record<'_>]) {
        let (height, width) =
            (block.len(), self.rows.iter().fold(0, |width, row| row.cells.len().max(width)));
        let (left, right) = self.blank_columns();
        let blank_rows = block.iter().filter(|record| record.is_blank()).count();
        let is_at_edge = block[0].is_blank() || block[height - 1].is_blank();
        let is_spacing = if self.around.settings.is_puzzle {
            // Any row of a level may be blank, unless the rows have labels.
            self.rows.iter().any(|row| row.cells.len() < row.record.fields.len())
        } else {
            // One blank row among the others is a row with no queen.
            blank_rows > 1 || is_at_edge
        };
        if self.is_height_confirmed() && height + left + right == width {
            self.cut(left, right);
        } else if is_spacing && height - blank_rows == width {
            self.drop_blank_rows();
        }
    }

    /// Whether something else confirms the number of rows. A solution that has lost the row of a
    /// queen in an edge column looks just like a smaller solution with a blank margin. So
    /// does a puzzle that has lost any row, since its edge columns are often blank.
    fn is_height_confirmed(&self) -> bool {
        self.around.is_alone && !self.around.settings.is_puzzle
            || self.around.header == Some(self.rows.len())
    }

    /// Removes a column of labels or of bullets from the left, and one of labels from the right.
    fn drop_labels(&mut self) -> Result<(), Fault> {
        for (left, right) in [(1, 0), (0, 1)] {
            if left == 0 && self.rows.iter().all(|row| row.cells.len() < 2) {
                break;
            }
            let (mut ends, mut width) = (Vec::with_capacity(self.rows.len()), usize::MAX);
            for row in &self.rows {
                width = width.min(row.cells.len());
                if !row.record.is_blank() && !row.cells.is_empty() {
                    ends.push(row.cells[right * (row.cells.len() - 1)]);
                }
            }
            let is_wide = width > ends.len();
            let is_on_each_row = ends.len() == self.rows.len();
            // A square table needs all its columns, unless it has a row too many and labels.
            let is_in_step =
                |pair: &&[Field<'_>]| out_of_step(pair, 1).and(out_of_step(pair, -1)).is_none();
            if width == ends.len()
                && (self.rows.iter().all(|row| row.record.frame == Frame::Brackets)
                    || 2 * ends.windows(2).filter(is_in_step).count() + 1 < ends.len())
            {
                continue;
            }
            if are_labels(&ends, is_wide && is_on_each_row && self.around.header.is_some())?
                || left == 1 && is_wide && self.are_bullets(&ends)
            {
                self.cut(left, right);
            }
        }
        Ok(())
    }

    /// Whether every row starts with a bullet or a `>` that is no cell anywhere else.
    fn are_bullets(&self, firsts: &[Field<'_>]) -> bool {
        let [Field { fill: bullet @ Some('-' | '*' | '+' | '>'), .. }, _, _, ..] = *firsts else {
            return false;
        };
        let is_item = |row: &Row<'_, '_>| {
            row.cells[0].fill == bullet
                && row.cells[1..].iter().all(|cell| !cell.is_blank() && cell.fill != bullet)
        };
        self.rows.iter().all(is_item)
    }

    fn drop_blank_rows(&mut self) {
        self.rows.retain(|row| row.record.frame == Frame::Brackets || !row.record.is_blank());
    }

    /// How many columns are blank in every row, on the left and on the right.
    fn blank_columns(&self) -> (usize, usize) {
        let (mut left, mut right) = (usize::MAX, usize::MAX);
        for Row { cells, .. } in &self.rows {
            let start = cells.iter().position(|field| !field.is_blank());
            left = left.min(start.unwrap_or(cells.len()));
            right = right.min(cells.len() - start.unwrap_or(0) - cells.trimmed().len());
        }
        if self.rows.is_empty() { (0, 0) } else { (left, right) }
    }

    /// Takes fields off both ends of every row, as far as it has them.
    fn cut(&mut self, left: usize, right: usize) {
        for row in &mut self.rows {
            row.cells = row.cells.get(left..row.cells.len().saturating_sub(right)).unwrap_or(&[]);
        }
    }
}
