//! Boards written row by row: arrays of cells, row strings, or cells with `;` between the rows.

use std::{mem, slice};

use proc_macro2::{Group, Span, TokenTree};
use queens_board_core::__private::{Entry, GridRow, Mark, Settings, likely_size, row_string};

use super::{
    cell::{self, MATRIX_FUNCTION, Misspelling},
    lookalike, paste,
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

pub struct Grid {
    pub rows: Vec<GridRow>,
    /// The first character that is no cell, which may be the user's own mark for a queen.
    pub unknown_mark: Option<char>,
    /// Whether the input is plainly written in rows, so that each slip can have an exact error.
    pub has_rows: bool,
}

/// Reads the rows. Bad cells go into `bad_cells`, and leave the other rows to be checked.
pub fn read(
    input: &[TokenTree],
    settings: Settings,
    origins: &mut Origins,
    bad_cells: &mut Errors,
) -> Result<Grid> {
    let inside = inside_outer_brackets(input);
    let input = inside.as_deref().unwrap_or(input);
    let mut bad_rows = Errors::default();
    let written = split_rows(input, &mut bad_rows);
    let reader = RowReader {
        size: written.len(),
        settings,
        origins,
        errors: bad_cells,
        rows: Vec::new(),
        unreadable: Vec::new(),
        unknown_mark: None,
        garbled: Vec::new(),
        misspellings: Vec::new(),
    };
    let grid = reader.read_all(&written);
    if bad_rows.is_empty() && bad_cells.is_empty() {
        return Ok(grid);
    }
    if let Some(error) = lookalike::of_rows(input, settings) {
        return Err(error.into());
    }
    if bad_rows.is_empty() {
        return Ok(grid);
    } else if !grid.has_rows
        && let Some(error) = paste::error(input, settings)
    {
        return Err(error.into());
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
        None if input.iter().any(is_semicolon) && !is_declaration(input) => {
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

/// Whether the input is like `int board[4][4] = {…};`, whose `;` ends no row.
fn is_declaration(input: &[TokenTree]) -> bool {
    input.iter().any(|token| tokens::is_punct(token, '='))
        && input.iter().any(|token| matches!(token, TokenTree::Group(_)))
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
    /// The rows read so far.
    rows: Vec<GridRow>,
    /// Which of them have a bad cell, in order.
    unreadable: Vec<usize>,
    unknown_mark: Option<char>,
    /// The unreadable rows that lack more than a comma.
    garbled: Vec<usize>,
    /// The misspellings that already have their error.
    misspellings: Vec<Misspelling>,
}

impl RowReader<'_> {
    fn read_all(mut self, written: &[Row<'_>]) -> Grid {
        for row in written {
            let row = self.read(row);
            self.rows.push(row);
        }
        // One row shows too little, since it may be the `[0, 1]` of some other code.
        let has_rows = (0..self.size).filter(|&row| self.is_plain(row)).nth(1).is_some();
        if !self.unreadable.is_empty() {
            self.fit_unreadable_rows();
        }
        // A mark for the queen stands in every row, so the first is enough to find it.
        if let Some(first) = self.rows.first() {
            for cell in &first.marks {
                if let (_, mark @ Mark::Other(character)) = cell.value
                    && !self.settings.knows(mark)
                {
                    self.unknown_mark.get_or_insert(character);
                }
            }
        }
        Grid { rows: self.rows, unknown_mark: self.unknown_mark, has_rows }
    }

    /// Whether a row is cells, unlike the `[4]` of `board[4] = …` and the key `"board"`.
    fn is_plain(&self, index: usize) -> bool {
        let GridRow { length, marks, .. } = &self.rows[index];
        *length > 1
            && self.garbled.binary_search(&index).is_err()
            && marks.iter().all(|cell| self.settings.knows(cell.value.1))
    }

    /// A bad cell may have been meant as several, so its row is not blamed for its length as well.
    fn fit_unreadable_rows(&mut self) {
        // If no row could be read, nothing shows that their number is wrong.
        let mut size = self.size;
        if let Some(readable) = (0..size).find(|&row| self.unreadable.get(row) != Some(&row)) {
            let mut lengths = Vec::new();
            for row in &self.rows {
                // A row such as `[0; N]` has no length of its own to count.
                lengths.push(if row.length == 0 { self.rows[readable].length } else { row.length });
            }
            size = likely_size(&lengths, None);
        }
        for &index in &self.unreadable {
            self.rows[index].length = size;
            self.rows[index].marks.retain(|cell| cell.value.0 < size);
        }
    }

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
                    self.unreadable.push(self.rows.len());
                    row
                }
            },
            cells => self.fill(row, cells, 1),
        }
    }

    /// Adds each cell to the row, `repeats` times.
    fn fill(&mut self, mut row: GridRow, cells: &[TokenTree], repeats: usize) -> GridRow {
        let (mut is_readable, mut is_garbled) = (true, false);
        for &cell in &cell::split(cells) {
            if let Some(mark) = self.mark(cell, cells) {
                let origin = self.origins.add(cell[0].span());
                for _ in 0..repeats {
                    row.push(mark, origin);
                }
            } else {
                self.errors.push(|| cell::not_a_cell(cell, cells, self.settings));
                self.unknown_mark = self.unknown_mark.or(cell::bare_character(cell));
                let lacks_commas = cell::lacks_commas(cell, self.settings);
                row.length += if lacks_commas { cell.len() } else { repeats };
                (is_readable, is_garbled) = (false, is_garbled || !lacks_commas);
            }
        }
        if !is_readable {
            self.unreadable.push(self.rows.len());
        }
        if is_garbled {
            self.garbled.push(self.rows.len());
        }
        row
    }

    /// The mark of a cell. A misspelling is one mistake however often it is made, and gets one error.
    fn mark(&mut self, cell: &[TokenTree], row: &[TokenTree]) -> Option<Mark> {
        if let mark @ Some(_) = cell::mark(cell, self.settings) {
            return mark;
        }
        let (misspelling, mark) = Misspelling::of(cell, row, self.settings)?;
        if !self.misspellings.contains(&misspelling) {
            self.misspellings.push(misspelling);
            self.errors.push(|| misspelling.error(cell));
        }
        // Once in each row, it may be the queen.
        if misspelling == Misspelling::LetterO {
            self.unknown_mark.get_or_insert('O');
        }
        Some(mark)
    }
}
