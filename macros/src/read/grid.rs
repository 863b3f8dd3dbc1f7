//! Boards written row by row: bracketed cells, or row strings.

use std::{mem, slice};

use proc_macro2::{Group, TokenTree};
use queens_board_core::__private::{Entry, GridRow, Mark, row_string};

use super::{
    bare,
    source::Spots,
    tokens::{self, brackets, expected, expected_literal, is_comma, is_punct, is_word},
};
use crate::error::{Error, Errors, Result};

const FOR_VARIABLES: &str = "ValidBoard::from_matrix";

/// Reads the rows. Bad cells go into `bad_cells`, and leave the other rows to be checked.
pub fn read(
    input: &[TokenTree],
    queen: Option<char>,
    spots: &mut Spots,
    bad_cells: &mut Errors,
) -> Result<Vec<GridRow>> {
    let inside = inside_outer_brackets(input);
    let input = inside.as_deref().unwrap_or(input);
    let mut size = 0;
    for token in input {
        size += usize::from(!is_comma(token));
    }
    let (mut rows, mut bad_rows) = (Vec::new(), Errors::default());
    for &item in &tokens::items(input) {
        // Commas between rows are optional, so an item is a run of rows.
        for (index, token) in item.iter().enumerate() {
            if let Some(row) = brackets(token) {
                rows.push(row_of_cells(row, size, queen, spots, bad_cells));
            } else if let Some(text) = tokens::string(token) {
                let mut row = GridRow::new(spots.add(token.span()));
                for (_, mark) in row_string(&text, size) {
                    row.push(mark, row.origin);
                }
                rows.push(row);
            } else {
                let what = "a row such as `[0, 1, 0, 0]` or `\".Q..\"`";
                let stray = if index == 0 { item } else { slice::from_ref(token) };
                bad_rows.push(&|| expected_literal(what, stray, FOR_VARIABLES));
                break;
            }
        }
    }
    if bad_rows.is_empty() && bad_cells.is_empty() {
        return Ok(rows);
    }
    if let Some(error) = bare::list(input) {
        return Err(error.into());
    }
    if bad_rows.is_empty() {
        return Ok(rows);
    }
    // With a row lost, every row's length would look wrong too.
    bad_rows.append(mem::take(bad_cells));
    Err(bad_rows)
}

/// The rows, if the input is one pair of brackets that holds rows rather than cells.
fn inside_outer_brackets(input: &[TokenTree]) -> Option<Vec<TokenTree>> {
    let inside = tokens::inside_brackets(input)?;
    let is_row = |token| brackets(token).is_some() || tokens::string(token).is_some();
    (inside.is_empty() || inside.iter().any(is_row)).then_some(inside)
}

fn row_of_cells(
    group: &Group,
    size: usize,
    queen: Option<char>,
    spots: &mut Spots,
    errors: &mut Errors,
) -> GridRow {
    let mut row = GridRow::new(spots.add_row(group.clone()));
    if let Some((length, queens)) = zeros_and_ones(group.to_string().as_bytes()) {
        row.length = length;
        for &column in &queens {
            let origin = spots.add_cell(row.origin, column);
            row.marks.push(Entry { value: (column, Mark::Queen), origin });
        }
        return row;
    }

    let tokens = tokens::flatten(group.stream());
    let mut is_readable = true;
    for &cell in &cells(&tokens) {
        if let Some(mark) = mark(cell, queen) {
            row.push(mark, spots.add(cell[0].span()));
        } else {
            errors.push(&|| bad_cell(cell, &tokens, queen));
            is_readable = false;
        }
    }
    // A bad cell may stand for any number of cells, so the row's length is not held against it.
    if is_readable { row } else { GridRow { length: size, ..row } }
}

fn cells(row: &[TokenTree]) -> Vec<&[TokenTree]> {
    let items = tokens::items(row);
    let [leading @ .., _] = row else { return items };
    if leading.iter().any(|token| is_comma(token) || is_punct(token, ';')) {
        return items;
    }
    // Without commas each token is a cell, but `-1` is still one mistake.
    let mut cells = Vec::new();
    for cell in items[0].chunk_by(|token, _| is_punct(token, '-')) {
        cells.push(cell);
    }
    cells
}

/// The length and queens of a row printed as `[0, 1, 0]`.
///
/// Printing a row costs one call into the compiler. Walking it costs a token and a span for every
/// cell and comma, in code that runs unoptimised, so that is kept for every other kind of row.
fn zeros_and_ones(row: &[u8]) -> Option<(usize, Vec<usize>)> {
    let [b'[', text @ ..] = row else { return None };
    let mut text = text;
    let (mut length, mut queens) = (0, Vec::new());
    loop {
        text = match text {
            [b'0', b',', b' ', rest @ ..] | [b'0', b',' | b']', rest @ ..] => {
                length += 1;
                rest
            }
            [b'1', b',' | b']', rest @ ..] => {
                queens.push(length);
                length += 1;
                rest
            }
            [b' ' | b'\n', rest @ ..] => rest,
            [] | [b']'] => return Some((length, queens)),
            _ => return None,
        };
    }
}

/// Bare words are fewer than quoted marks, so that a variable named `x` or `q` is never a cell.
fn mark(cell: &[TokenTree], queen: Option<char>) -> Option<Mark> {
    let [token] = cell else { return None };
    if let TokenTree::Literal(_) = token {
        return match tokens::integer(cell) {
            Some(0) => Some(Mark::Empty),
            Some(1) => Some(Mark::Queen),
            Some(_) => None,
            None => (tokens::character(token).map(Mark::of_char))
                .or_else(|| Mark::of_word(&tokens::string(token)?)),
        };
    }
    let word = token.to_string();
    let is_cell = matches!(word.as_str(), "Q" | "." | "_" | "true" | "false");
    let is_queen = matches!(queen, Some(queen) if word.strip_prefix(queen) == Some(""));
    if is_cell || is_queen { Mark::of_word(&word) } else { None }
}

fn bad_cell(cell: &[TokenTree], row: &[TokenTree], queen: Option<char>) -> Error {
    if cell.iter().all(|token| mark(slice::from_ref(token), queen).is_some()) {
        return expected("`,`", &cell[1..2]);
    }
    let is_drawn = row.first().is_some_and(|first| is_punct(first, '.') || is_word(first, "Q"));
    expected_literal(if is_drawn { "`.` or `Q`" } else { "`0` or `1`" }, cell, FOR_VARIABLES)
}

#[test]
fn plain_rows_take_the_shortcut() {
    assert_eq!(zeros_and_ones(b"[0, 1, 0,\n0,1]"), Some((5, vec![1, 4])));
    assert_eq!(zeros_and_ones(b"[1, 0,]"), Some((2, vec![0])));
    assert_eq!(zeros_and_ones(b"[0, 10]"), None);
}
