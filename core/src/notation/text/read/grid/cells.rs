//! A trimmed grid as rows of marks.

use alloc::{vec, vec::Vec};

use super::margins::Row;
use crate::{
    check::{
        mark::{self, Mark},
        rules::MAX_SIZE,
    },
    notation::{
        fault::{Cause, Fault},
        text::{
            field::{Class, Field, TELLING_LENGTH},
            record::{Frame, NonBlank},
            spelling::is_shape,
        },
        written::GridRow,
    },
};

pub(super) fn read(table: &[Row<'_, '_>]) -> Result<Vec<GridRow>, Fault> {
    let mut reader = Cells {
        table,
        rows: Vec::with_capacity(table.len()),
        colours: Default::default(),
        numbered: Vec::new(),
    };
    for row in table {
        let row = match row_string(row) {
            Some(string) => reader.read_string(row, string)?,
            None => reader.read_cells(row)?,
        };
        reader.rows.push(row);
    }
    reader.check_shading()?;
    reader.check_numbers()?;
    Ok(reader.rows)
}

fn row_string<'r, 'a>(row: &Row<'r, 'a>) -> Option<&'r Field<'a>> {
    let string = row.cells.sole()?;
    let is_alone = row.cells.len() < 3;
    let is_string = match string.class {
        Class::Marks => is_alone || row.record.frame == Frame::Line,
        Class::Other | Class::Fen => is_alone,
        _ => false,
    };
    is_string.then_some(string)
}

struct Cells<'t, 'a> {
    table: &'t [Row<'t, 'a>],
    rows: Vec<GridRow>,
    colours: [Colour<'a>; 2],
    /// The queens that are written like `Q3`.
    numbered: Vec<Field<'a>>,
}

/// The shading of the light squares, or of the dark ones.
#[derive(Default)]
struct Colour<'a> {
    fill: Option<char>,
    /// Where it was first seen.
    first: Option<Field<'a>>,
    shaded_squares: usize,
    /// Whether a square is drawn with the fill more than once, as in `///`. Only then can a queen
    /// be `/Q/`.
    is_wide: bool,
    padded_queen: Option<Field<'a>>,
}

impl<'a> Cells<'_, 'a> {
    fn read_cells(&mut self, row: &Row<'_, 'a>) -> Result<GridRow, Fault> {
        let mut cells = GridRow::new(row.record.origin);
        for field in row.cells {
            match field.class {
                Class::Blank | Class::Cell(Mark::Empty) => cells.length += 1,
                Class::Cell(mark) => cells.push(mark, field.origin),
                _ => {
                    self.reject_shortening(row, field)?;
                    let Some(mark) = self.doubtful_cell(field, cells.length) else {
                        // In `..Q. old`, blame the word and not the marks.
                        let word = row
                            .cells
                            .non_blank()
                            .find(|word| !word.is_marks() && word.origin >= field.origin);
                        return Err(word.unwrap_or(field).unknown_mark());
                    };
                    cells.push(mark, field.origin);
                }
            }
        }
        Ok(cells)
    }

    fn read_string(&mut self, row: &Row<'_, 'a>, string: &Field<'a>) -> Result<GridRow, Fault> {
        self.reject_shortening(row, string)?;
        let (text, mut cells) = (string.decoded(), GridRow::new(string.origin));
        for (offset, mark) in mark::row_string(&text, self.table.len()) {
            match mark {
                _ if cells.length == MAX_SIZE => return Err(Cause::OverLimit.at(string.origin)),
                Mark::Empty => cells.length += 1,
                Mark::Other(fill) if is_shape(fill) && self.shade(fill, string, cells.length) => {
                    cells.length += 1;
                }
                _ => cells.push(mark, string.origin_of(&text, offset)),
            }
        }
        Ok(cells)
    }

    /// Array libraries print `...` in place of rows and cells.
    fn reject_shortening(&self, row: &Row<'_, 'a>, dots: &Field<'a>) -> Result<(), Fault> {
        let is_dots = dots.text == "..." && !dots.is_quoted && row.record.frame != Frame::Walls;
        let first = self.table[0].cells;
        // Among the right number of row strings, `...` is only a row that is too short.
        let is_misfit = |row: &Field<'_>| row.length() > 3 && row.length() != self.table.len();
        let is_wider = first.len() > 3 || first.iter().any(is_misfit);
        if is_dots && (is_wider || self.table.len() == 1) {
            return Err(Cause::Shortened.at(dots.origin));
        }
        Ok(())
    }

    /// The mark that a field is, if it could be a shaded square or a numbered queen.
    fn doubtful_cell(&mut self, field: &Field<'a>, column: usize) -> Option<Mark> {
        if let Some(fill) = field.fill {
            self.colour(column).is_wide |= field.length() > 1;
            return self.shade(fill, field, column).then_some(Mark::Empty);
        } else if field.queen_number().is_some() {
            self.numbered.push(*field);
            return Some(Mark::Queen);
        }
        // The fill around a queen may differ from that of the empty squares. It must be the same
        // for all the queens on one colour.
        let fill = field.fill_around_queen()?;
        let first = self.colour(column).padded_queen.get_or_insert(*field);
        (first.fill_around_queen() == Some(fill)).then_some(Mark::Queen)
    }

    fn colour(&mut self, column: usize) -> &mut Colour<'a> {
        &mut self.colours[(self.rows.len() + column) % 2]
    }

    fn shade(&mut self, fill: char, field: &Field<'a>, column: usize) -> bool {
        let colour = self.colour(column);
        (colour.first, colour.shaded_squares) =
            (colour.first.or(Some(*field)), colour.shaded_squares + 1);
        *colour.fill.get_or_insert(fill) == fill
    }

    /// Shading must fill every empty square of its colour. A small board has too few to tell it
    /// from a mistake.
    fn check_shading(&self) -> Result<(), Fault> {
        for (parity, colour) in self.colours.iter().enumerate() {
            if let (Some(queen), false) = (colour.padded_queen, colour.is_wide) {
                return Err(queen.unknown_mark());
            }
            let Some(first) = colour.first else { continue };
            let mut empty_squares = 0;
            for (index, row) in self.rows.iter().enumerate() {
                let is_of_colour = |column: usize| (index + column) % 2 == parity;
                empty_squares +=
                    if is_of_colour(0) { row.length.div_ceil(2) } else { row.length / 2 };
                for mark in &row.marks {
                    empty_squares -= usize::from(is_of_colour(mark.value.0));
                }
            }
            if colour.shaded_squares != empty_squares
                || empty_squares < self.rows.len()
                || self.rows.len() < TELLING_LENGTH
            {
                return Err(first.unknown_mark());
            }
        }
        Ok(())
    }

    /// If one queen has a number, as in `Q3`, each must have a different one.
    fn check_numbers(&self) -> Result<(), Fault> {
        let Some(first) = self.numbered.first() else { return Ok(()) };
        let mut queens = 0;
        for row in &self.rows {
            for mark in &row.marks {
                queens += usize::from(mark.value.1 == Mark::Queen);
            }
        }
        let mut is_taken = vec![false; 1 + queens.max(self.rows.len())];
        for queen in &self.numbered {
            match is_taken.get_mut(queen.queen_number().unwrap_or(0)) {
                Some(is_taken @ false) => *is_taken = true,
                _ => return Err(queen.unknown_mark()),
            }
        }
        if queens == self.numbered.len() { Ok(()) } else { Err(first.unknown_mark()) }
    }
}
