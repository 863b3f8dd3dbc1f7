//! Boards written row by row: arrays of cells, row strings, or cells with `;` between the rows.

use std::{mem, slice};

use proc_macro2::{Group, Span, TokenTree};
use queens_board_core::__private::{Entry, GridRow, Mark, Settings, row_string};

use super::{
    cell::{self, MATRIX_FUNCTION},
    lookalike,
    source::Origins,
    tokens::{self, expected_literal, is_semicolon},
};
use crate::error::{Error, Errors, Result, Underline};

/// The largest `n` of `[item; n]`, so that a few tokens cannot stand for billions of queens.
const MAX_REPEATS: usize = 64;

#[derive(Clone)]
enum Row<'a> {
    Array(&'a Group),
    String(String, Span),
    Cells(&'a [TokenTree]),
}

/// Reads the rows. Bad cells go into `bad_cells`, and leave the other rows to be checked.
pub fn read(
    input: &[TokenTree],
    settings: Settings,
    origins: &mut Origins,
    bad_cells: &mut Errors,
) -> Result<Vec<GridRow>> {
    let inside = inside_outer_brackets(input);
    let input = inside.as_deref().unwrap_or(input);
    let mut bad_rows = Errors::default();
    let (written, mut rows) = (split_rows(input, &mut bad_rows), Vec::new());
    let mut reader = RowReader { size: written.len(), settings, origins, errors: bad_cells };
    for row in &written {
        rows.push(reader.read(row));
    }
    if bad_rows.is_empty() && bad_cells.is_empty() {
        return Ok(rows);
    }
    if let Some(error) = lookalike::of_rows(input, settings) {
        return Err(error.into());
    }
    if bad_rows.is_empty() {
        return Ok(rows);
    }
    // Stop here: with one row missing, every other row would seem to have the wrong length.
    bad_rows.append(mem::take(bad_cells));
    Err(bad_rows)
}

/// The rows, if the input is one array that holds rows rather than cells.
fn inside_outer_brackets(input: &[TokenTree]) -> Option<Vec<TokenTree>> {
    let inside = tokens::inside_array(input)?;
    let has_rows = inside.iter().any(|token| first_row(slice::from_ref(token)).is_some())
        || matches!(&inside[..], [_, _, rest @ ..] if rest.iter().any(is_semicolon));
    (inside.is_empty() || has_rows).then_some(inside)
}

/// The array or string that the tokens start with, and what follows it.
fn first_row(input: &[TokenTree]) -> Option<(Row<'_>, &[TokenTree])> {
    if let Some((array, rest)) = tokens::first_array(input) {
        return Some((Row::Array(array), rest));
    }
    let (token, rest) = input.split_first()?;
    Some((Row::String(tokens::string(token)?, token.span()), rest))
}

fn split_rows<'a>(input: &'a [TokenTree], errors: &mut Errors) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    match first_row(input) {
        Some((row, [semicolon, count])) if is_semicolon(semicolon) => {
            match repeats(slice::from_ref(count)) {
                Ok(count) => rows.resize(count, row),
                Err(error) => errors.append(error.into()),
            }
        }
        None if input.iter().any(is_semicolon) => {
            for &cells in &tokens::separated(input, is_semicolon) {
                if is_semicolon(&cells[0]) {
                    errors.push(|| tokens::expected("a row", cells));
                } else {
                    rows.push(Row::Cells(cells));
                }
            }
        }
        _ => {
            for &item in &tokens::items(input) {
                // Commas between rows are optional, so there may be several rows between two
                // commas.
                let mut rest = item;
                while let Some((row, after)) = first_row(rest) {
                    rows.push(row);
                    rest = after;
                }
                if !rest.is_empty() {
                    let stray = if rest.len() == item.len() { item } else { &rest[..1] };
                    let what = "a row such as `[0, 1, 0, 0]` or `\".Q..\"`";
                    errors.push(|| expected_literal(what, stray, MATRIX_FUNCTION));
                }
            }
        }
    }
    rows
}

/// The `n` of `[item; n]`.
fn repeats(count: &[TokenTree]) -> Result<usize, Error> {
    match tokens::integer(count) {
        Some(count @ ..=MAX_REPEATS) => Ok(count),
        _ => {
            Err(expected_literal(&format!("a length up to {MAX_REPEATS}"), count, MATRIX_FUNCTION))
        }
    }
}

struct RowReader<'a> {
    /// The number of rows.
    size: usize,
    settings: Settings,
    origins: &'a mut Origins,
    errors: &'a mut Errors,
}

impl RowReader<'_> {
    fn read(&mut self, row: &Row<'_>) -> GridRow {
        match row {
            Row::Array(array) => self.array(array),
            Row::String(text, span) => {
                let mut row = GridRow::new(self.origins.add(*span));
                for (_, mark) in row_string(text, self.size) {
                    row.push(mark, row.origin);
                }
                row
            }
            Row::Cells(cells) => {
                let row = GridRow::new(self.origins.add(Underline::of(cells)));
                self.fill(row, cells, 1)
            }
        }
    }

    fn array(&mut self, array: &Group) -> GridRow {
        let mut row = GridRow::new(self.origins.add_row(array.clone()));
        if let Some((length, queens)) = cell::zeros_and_ones(array.to_string().as_bytes()) {
            row.length = length;
            for &column in &queens {
                let origin = self.origins.add_cell(row.origin, column);
                row.marks.push(Entry { value: (column, Mark::Queen), origin });
            }
            return row;
        }
        match &tokens::flatten(array.stream())[..] {
            [cell, semicolon, count @ ..] if is_semicolon(semicolon) => match repeats(count) {
                Ok(count) => self.fill(row, slice::from_ref(cell), count),
                Err(error) => {
                    self.errors.append(error.into());
                    GridRow { length: self.size, ..row }
                }
            },
            cells => self.fill(row, cells, 1),
        }
    }

    /// Adds each cell to the row, `repeats` times.
    fn fill(&mut self, mut row: GridRow, cells: &[TokenTree], repeats: usize) -> GridRow {
        let mut is_readable = true;
        for &cell in &cell::split(cells) {
            if let Some(mark) = cell::mark(cell, self.settings) {
                let origin = self.origins.add(cell[0].span());
                for _ in 0..repeats {
                    row.push(mark, origin);
                }
            } else {
                self.errors.push(|| cell::not_a_cell(cell, cells, self.settings));
                is_readable = false;
            }
        }
        // A bad cell may have been meant as several, so do not report the row's length as well.
        if is_readable { row } else { GridRow { length: self.size, ..row } }
    }
}
