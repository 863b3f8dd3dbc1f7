//! A trimmed grid as rows of marks.

use alloc::vec::Vec;

use super::margins::Row;
use crate::{
    check::{
        mark::{self, Mark},
        rules::MAX_SIZE,
    },
    notation::{
        fault::{Cause, Fault},
        text::{
            field::{Class, Field, is_shape},
            record::Frame,
        },
        written::GridRow,
    },
};

/// Smaller boards have too few squares of a colour to tell shading from a slip.
const MIN_SHADED: usize = 4;

/// Cells that are right only if the rest of the board bears them out.
#[derive(Default)]
struct Doubts<'a> {
    /// The fill of the squares of each colour, where it was first seen, and how many have it.
    shades: [Option<(char, Field<'a>, usize)>; 2],
    /// The colour and fill of each queen that has shading around it.
    padded: Vec<(usize, char, Field<'a>)>,
    numbered: Vec<(usize, Field<'a>)>,
}

pub(super) fn read(table: &[Row<'_, '_>]) -> Result<Vec<GridRow>, Fault> {
    let (mut rows, mut doubts) = (Vec::with_capacity(table.len()), Doubts::default());
    for (index, row) in table.iter().enumerate() {
        let mut cells = GridRow::new(row.record.origin);
        if let Some(dots) = shortening(row, table) {
            return Err(Cause::Shortened.at(dots.origin));
        } else if let Some(string) = row_string(row) {
            cells.origin = string.origin;
            doubts.read_string(string, index, table.len(), &mut cells)?;
        } else {
            for field in row.cells {
                match field.class {
                    Class::Blank | Class::Cell(Mark::Empty) => cells.length += 1,
                    Class::Cell(mark) => cells.push(mark, field.origin),
                    _ => {
                        let mark = doubts.add(field, index + cells.length);
                        cells.push(mark.ok_or_else(|| stray(field, row))?, field.origin);
                    }
                }
            }
        }
        rows.push(cells);
    }
    doubts.settle(&rows)?;
    Ok(rows)
}

/// The `...` that array libraries print in place of rows and cells.
fn shortening<'r, 'a>(row: &Row<'r, 'a>, table: &[Row<'_, '_>]) -> Option<&'r Field<'a>> {
    let dots = row.cells.iter().find(|field| matches!(field.class, Class::Marks))?;
    let is_wider = |first: &Row<'_, '_>| {
        first.cells.len() > 3 || first.cells.iter().any(|string| string.text.len() > 3)
    };
    let is_shading = row.record.frame == Frame::Walls;
    (dots.text == "..." && !dots.is_quoted && !is_shading && is_wider(&table[0])).then_some(dots)
}

fn row_string<'r, 'a>(row: &Row<'r, 'a>) -> Option<&'r Field<'a>> {
    let mut filled = row.cells.iter().filter(|field| !field.is_blank());
    let string =
        filled.next().filter(|first| !first.is_cell() && first.queen_number().is_none())?;
    let is_string = string.class == Class::Marks || !string.is_word() && row.cells.len() < 3;
    let is_shaded_cell = row.cells.len() > 2 && row.record.frame != Frame::Line;
    (is_string && !is_shaded_cell && filled.next().is_none()).then_some(string)
}

/// Where a string of marks stands among cells, the word after it is the likelier mistake.
fn stray(field: &Field<'_>, row: &Row<'_, '_>) -> Fault {
    let word =
        row.cells.iter().find(|word| word.class == Class::Other && word.origin >= field.origin);
    word.unwrap_or(field).unknown_mark()
}

impl<'a> Doubts<'a> {
    fn read_string(
        &mut self,
        string: &Field<'a>,
        row: usize,
        size: usize,
        cells: &mut GridRow,
    ) -> Result<(), Fault> {
        let text = string.decoded();
        for (offset, mark) in mark::row_string(&text, size) {
            // An escape has moved what follows it, so the string as a whole is the place.
            let offset = if text.len() == string.text.len() { offset } else { 0 };
            let origin = string.origin + offset;
            match mark {
                _ if cells.length == MAX_SIZE => return Err(Cause::OverLimit.at(string.origin)),
                Mark::Other(fill)
                    if is_shape(fill)
                        && string.class == Class::Marks
                        && self.shade(fill, string, row + cells.length) =>
                {
                    cells.length += 1;
                }
                _ => cells.push(mark, origin),
            }
        }
        Ok(())
    }

    /// The mark that a field is, if it could be a shaded square or a numbered queen.
    fn add(&mut self, field: &Field<'a>, diagonal: usize) -> Option<Mark> {
        if let Some(fill) = field.fill() {
            return self.shade(fill, field, diagonal).then_some(Mark::Empty);
        } else if let Some(number) = field.queen_number() {
            self.numbered.push((number, *field));
        } else {
            self.padded.push((diagonal % 2, field.fill_around_queen()?, *field));
        }
        Some(Mark::Queen)
    }

    fn shade(&mut self, fill: char, field: &Field<'a>, diagonal: usize) -> bool {
        let (shade, _, count) = self.shades[diagonal % 2].get_or_insert((fill, *field, 0));
        *count += 1;
        *shade == fill
    }

    fn settle(mut self, rows: &[GridRow]) -> Result<(), Fault> {
        // Shading fills every empty square of its colour.
        for (colour, shade) in self.shades.iter().enumerate() {
            let Some((fill, first, count)) = shade else { continue };
            let empty_squares = rows.iter().enumerate().map(|(index, row)| {
                let is_of_colour = |column: usize| (index + column) % 2 == colour;
                let squares = usize::midpoint(row.length, usize::from(is_of_colour(0)));
                squares - row.marks.iter().filter(|mark| is_of_colour(mark.value.0)).count()
            });
            if rows.len() < MIN_SHADED
                || empty_squares.sum::<usize>() != *count
                || *count < rows.len()
            {
                let text = if first.fill().is_some() { first.text.into() } else { (*fill).into() };
                return Err(Cause::UnknownMark(text).at(first.origin));
            }
        }
        let is_unshaded = |(colour, fill, _): &&(usize, char, Field<'_>)| {
            !self.shades[*colour]
                .is_some_and(|(shade, first, _)| shade == *fill && first.text.chars().count() > 1)
        };
        if let Some((_, _, queen)) = self.padded.iter().find(is_unshaded) {
            return Err(queen.unknown_mark());
        }
        // If one queen has a number, each has one of its own.
        self.numbered.sort_by_key(|(number, _)| *number);
        let queens =
            rows.iter().flat_map(|row| &row.marks).filter(|mark| mark.value.1 == Mark::Queen);
        let repeated =
            self.numbered.windows(2).find(|pair| pair[0].0 == pair[1].0).map(|pair| &pair[1]);
        let is_stray = |last: &&(usize, Field<'_>)| {
            let count = queens.count();
            count != self.numbered.len() || last.0 > count.max(rows.len())
        };
        match repeated.or(self.numbered.last().filter(is_stray)) {
            Some((_, queen)) => Err(queen.unknown_mark()),
            None => Ok(()),
        }
    }
}
