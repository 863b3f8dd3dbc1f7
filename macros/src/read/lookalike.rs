//! Input that is no board but is plainly meant for one, and what to write instead.

use std::{path::Path, slice};

use proc_macro2::{Delimiter, TokenTree};
use queens_board_core::__private::{Settings, chess_name};

use super::{cell, file::MAX_PATH_SHOWN, list, options, tokens};
use crate::error::{Error, Place};

/// Longer lists are not repeated in the help.
const MAX_ECHOED: usize = 12;

const FILE_EXTENSIONS: [&str; 12] =
    ["txt", "csv", "tsv", "json", "md", "fen", "epd", "pgn", "yaml", "yml", "dat", "out"];

/// The error for a path or an `include_str!` in a macro that takes the board itself.
///
/// `include_str!` is not followed, because it has other rules for a relative path.
pub fn of_file(macro_name: &str, input: &[TokenTree]) -> Option<Error> {
    let (input, _) = options::split_off(input);
    let path = match tokens::macro_call(input) {
        Some((name, path)) if name.starts_with("include") => tokens::lone_string(&path),
        _ => Some(tokens::lone_string(input).filter(|text| is_file_name(text))?),
    };
    let path = match path {
        Some(path) if path.len() <= MAX_PATH_SHOWN => format!("{path:?}"),
        _ => "…".into(),
    };
    let help = match macro_name {
        "queens_board" => format!("write `include_board!({path})`"),
        "queens_puzzle" => format!("write `include_puzzles!({path})`, which gives a slice"),
        "invalid_board" => "paste the file's text into a string".into(),
        _ => return None,
    };
    let message = format!("`{macro_name}!` takes a board, not a file");
    Some(Error::new(Place::of(input), &message).help(&help))
}

fn is_file_name(text: &str) -> bool {
    let extension = Path::new(text).extension().filter(|_| !text.contains('\n'));
    extension.is_some_and(|found| FILE_EXTENSIONS.iter().any(|&known| found == known))
}

/// The error for what did not read as rows, if it is something else that is known.
pub fn of_rows(input: &[TokenTree], settings: Settings) -> Option<Error> {
    let (place, inside) = (Place::of(input), tokens::inside_array(input));
    let inside = inside.as_deref().unwrap_or(input);
    let items = tokens::items(inside);
    several_boards(place, &items)
        .or_else(|| cells_without_rows(place, inside, settings))
        .or_else(|| bare_list(place, &items))
}

fn several_boards(place: Place, items: &[&[TokenTree]]) -> Option<Error> {
    let is_row = |row: &&[TokenTree]| {
        let is_row_string =
            tokens::lone_string(row).is_some() && cell::mark(row, Settings::default()).is_none();
        is_row_string || tokens::first_array(row).is_some()
    };
    let is_board = |item: &&[TokenTree]| {
        tokens::inside_array(item)
            .is_some_and(|rows| !rows.is_empty() && tokens::items(&rows).iter().all(is_row))
    };
    (items.len() > 1 && items.iter().all(is_board)).then(|| {
        Error::new(place, &format!("expected one board, found a list of {}", items.len()))
            .help("keep one, or put the list in a file and read it with `include_boards!`")
    })
}

/// Cutting the cells into equal rows would let a cell that is on the wrong line pass.
fn cells_without_rows(place: Place, input: &[TokenTree], settings: Settings) -> Option<Error> {
    let mut count = 0_usize;
    for token in input {
        if !tokens::is_comma(token) {
            cell::mark(slice::from_ref(token), settings)?;
            count += 1;
        }
    }
    let size = count.isqrt();
    // With commas, a few 0s and 1s are more likely a list.
    if size < 2 || size * size != count && count != input.len() {
        return None;
    }
    let error =
        Error::new(place, "a macro cannot see where a line ends, so these cells have no rows");
    Some(error.help("put each row in brackets, as in `[. Q . .]` or `[0, 1, 0, 0]`"))
}

/// A transposed solution is valid too, so a wrong guess at what a list holds would go unnoticed.
fn bare_list(place: Place, items: &[&[TokenTree]]) -> Option<Error> {
    let mut numbers = Vec::new();
    for item in items {
        let Some(number) = tokens::integer(item) else { break };
        numbers.push(number);
    }
    if numbers.len() == items.len() {
        // One number alone is more likely a 1×1 board with a mistake in it.
        return (numbers.len() > 1).then(|| undeclared_numbers(place, &numbers));
    }
    let is_square = |item: &&[TokenTree]| match item {
        [TokenTree::Ident(name)] => chess_name(&name.to_string()).is_some(),
        [TokenTree::Group(pair)] if pair.delimiter() == Delimiter::Parenthesis => {
            list::pair(item).is_some()
        }
        // Two bracketed pairs would be a 2×2 matrix.
        _ => items.len() > 2 && list::pair(item).is_some(),
    };
    items.iter().all(is_square).then(|| {
        undeclared(place).help("write `squares = […]` for `(row, column)` pairs or chess names")
    })
}

fn undeclared(place: Place) -> Error {
    Error::new(place, "a bare list does not say what it holds")
}

fn undeclared_numbers(place: Place, numbers: &[usize]) -> Error {
    let list = if numbers.len() <= MAX_ECHOED { format!("{numbers:?}") } else { "[…]".into() };
    let from_one = numbers.iter().all(|&number| 0 < number && number <= numbers.len());
    let base = if from_one { ", base = 1" } else { "" };
    undeclared(place)
        .help(&format!("write `columns = {list}{base}` if it is the column of each row's queen"))
        .help(&format!("write `rows = {list}{base}` if it is the row of each column's queen"))
}
