//! Common first attempts that are not valid input, and what to write instead.

use std::{path::Path, slice};

use proc_macro2::{Delimiter, TokenTree};
use queens_board_core::__private::{Caller, Cause, GridRow, Mark, RuledOut, Settings, chess_name};

use super::{cell, file::MAX_PATH_SHOWN, list, tokens};
use crate::{
    error::{Error, Underline},
    which::{Macro, OptionName},
};

/// Longer lists and larger boards are not repeated in the help.
pub const MAX_ECHOED: usize = 12;

const FILE_EXTENSIONS: [&str; 12] =
    ["txt", "csv", "tsv", "json", "md", "fen", "epd", "pgn", "yaml", "yml", "dat", "out"];

/// A better error for a call that has failed, if the cause is a known one.
pub fn of_call(which: Macro, name: &TokenTree, input: &[TokenTree]) -> Option<Error> {
    file_for_a_board(which, name, input)
        .or_else(|| option_for_files(which, input))
        .or_else(|| stray_hash(input))
        .or_else(|| missing_comma(which, input))
}

/// The error for an option that follows something with no comma, as in `strict titled`.
fn missing_comma(which: Macro, input: &[TokenTree]) -> Option<Error> {
    for (index, pair) in input.windows(2).enumerate() {
        // The `queen` of `int queen[8][8]` is no option.
        let is_indexed = matches!(input.get(index + 2), Some(TokenTree::Group(_)));
        if !matches!(pair[0], TokenTree::Punct(_))
            && which.option(&pair[1]).is_some()
            && !is_indexed
        {
            let message = format!("missing `,` before `{}`", pair[1]);
            return Some(
                Error::new(pair[1].span(), &message).help("put a comma before each option"),
            );
        }
    }
    None
}

/// The error for `strict` or `titled` in a macro that takes the board itself.
fn option_for_files(which: Macro, input: &[TokenTree]) -> Option<Error> {
    if !matches!(which, Macro::QueensBoard | Macro::InvalidBoard | Macro::QueensPuzzle) {
        return None;
    }
    let is_for_files =
        |word: &&TokenTree| OptionName::Strict.is(word) || OptionName::Titled.is(word);
    let word = tokens::items(input).into_iter().skip(1).map(|item| &item[0]).find(is_for_files)?;
    let message = format!("`{word}` is for the include macros, which read a file");
    Some(Error::new(word.span(), &message).help("remove it"))
}

/// The error for the first attribute or Python comment on a row, a cell, an entry or an option.
fn stray_hash(input: &[TokenTree]) -> Option<Error> {
    /// Outer brackets hold rows, which hold cells.
    const MAX_DEPTH: usize = 3;

    // Printing a large board is much quicker than walking its tokens.
    if !input.iter().any(|token| token.to_string().contains('#')) {
        return None;
    }
    let mut level = vec![input.to_vec()];
    for _ in 0..MAX_DEPTH {
        let mut inner = Vec::new();
        for siblings in &level {
            for (index, token) in siblings.iter().enumerate() {
                if let TokenTree::Group(group) = token {
                    inner.push(tokens::flatten(group.stream()));
                } else if tokens::is_punct(token, '#')
                    && let error @ Some(_) = attribute_or_comment(siblings, index)
                {
                    return error;
                }
            }
        }
        level = inner;
    }
    None
}

/// The error for the `#` at this index, unless it may be a cell.
fn attribute_or_comment(siblings: &[TokenTree], index: usize) -> Option<Error> {
    let (before, [hash, after @ ..]) = siblings.split_at(index) else { return None };
    if let [TokenTree::Group(group), ..] = after
        && group.delimiter() == Delimiter::Bracket
    {
        let message = "a macro cannot apply an attribute, such as `#[cfg]`, to part of its input";
        let help = "put it on the item that holds the whole call; for a comment, write `//`";
        return Some(Error::new(Underline::of(&siblings[index..=index + 1]), message).help(help));
    }
    // A cell has no word after it, and no row before it.
    let is_word = |token: &TokenTree| matches!(token, TokenTree::Ident(word) if Mark::of_word(&word.to_string()).is_none());
    let is_row = |token: &TokenTree| {
        matches!(token, TokenTree::Group(_))
            || tokens::string(token).is_some_and(|row| row.len() > 1)
    };
    (after.iter().take(2).any(is_word) || before.iter().rev().take(2).any(is_row)).then(|| {
        Error::new(hash.span(), "`#` does not start a comment in Rust")
            .help("start each comment with `//`")
    })
}

/// The error for a call that starts with an option, as in `size = 8, squares = […]`.
pub fn of_leading_option(input: &[TokenTree], which: Macro) -> Option<Error> {
    let is_option = |name: &TokenTree| which.option(name).is_some();
    let [first, second, ..] = input else { return None };
    if !is_option(first) || tokens::is_comma(second) {
        return None;
    }
    let is_board = |item: &&[TokenTree]| tokens::named(item).is_none() || !is_option(&item[0]);
    let board = tokens::items(input).into_iter().find(is_board);
    let mut help = "put options after the board";
    if let Some((name, _)) = board.and_then(tokens::named) {
        if let Err(error) = list::axis_named(name) {
            return Some(error.help(help));
        }
    } else if board.is_none() && which.is_for_puzzles() {
        help = "put options after the board, which is `squares = []` if no queen is given";
    }
    Some(tokens::expected("a board", &input[..1]).help(help))
}

/// The error for a path or an `include_str!` in a macro that takes the board itself.
///
/// `include_str!` is not followed, because it has other rules for a relative path.
fn file_for_a_board(which: Macro, name: &TokenTree, input: &[TokenTree]) -> Option<Error> {
    let input = *tokens::items(input).first()?;
    let path = match tokens::macro_call(input) {
        Some((name, path)) if name.starts_with("include") => tokens::lone_string(&path),
        _ => Some(tokens::lone_string(input).filter(|text| is_file_name(text))?),
    };
    let path = match path {
        Some(path) if path.len() <= MAX_PATH_SHOWN => format!("{path:?}"),
        _ => "…".into(),
    };
    let help = match which {
        Macro::QueensBoard => format!("write `include_board!({path})`"),
        Macro::QueensPuzzle => format!("write `include_puzzles!({path})`, which gives a slice"),
        Macro::InvalidBoard => "paste the file's text into a string".into(),
        _ => return None,
    };
    let message = format!("`{name}!` takes a board, not a file");
    Some(Error::new(Underline::of(input), &message).help(&help))
}

fn is_file_name(text: &str) -> bool {
    let extension = Path::new(text).extension().filter(|_| !text.contains('\n'));
    extension.is_some_and(|found| FILE_EXTENSIONS.iter().any(|&known| found == known))
}

/// The error for input that is not rows, if it looks like some other notation.
pub fn of_rows(input: &[TokenTree], settings: Settings) -> Option<Error> {
    let underline = Underline::of(input);
    let inside = match input {
        [TokenTree::Group(group)] => Some(tokens::flatten(group.stream())),
        _ => tokens::inside_array(input),
    };
    let inside = inside.as_deref().unwrap_or(input);
    let items = tokens::items(inside);
    several_boards(underline, &items)
        .or_else(|| cells_without_rows(underline, inside, settings))
        .or_else(|| bare_list(underline, &items))
}

fn several_boards(underline: Underline, items: &[&[TokenTree]]) -> Option<Error> {
    let is_written_row = |row: &&[TokenTree]| {
        let is_row_string =
            tokens::lone_string(row).is_some() && cell::mark(row, Settings::default()).is_none();
        is_row_string || tokens::first_array(row).is_some()
    };
    let is_board = |item: &&[TokenTree]| {
        tokens::inside_array(item)
            .is_some_and(|rows| !rows.is_empty() && tokens::items(&rows).iter().all(is_written_row))
    };
    (items.len() > 1 && items.iter().all(is_board)).then(|| {
        Error::new(underline, &format!("expected one board, found a list of {}", items.len()))
            .help("keep one, or put the list in a file and read it with `include_boards!`")
    })
}

/// The error for cells with no brackets around each row. We do not cut them into equal rows,
/// because a cell on the wrong line would then go unnoticed.
fn cells_without_rows(
    underline: Underline,
    input: &[TokenTree],
    settings: Settings,
) -> Option<Error> {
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
    Some(no_rows(underline))
}

/// The error for a board's only row, if that is all the cells of a board in one pair of brackets.
pub fn of_only_row(row: &GridRow, input: &[TokenTree]) -> Option<Error> {
    let size = row.length.isqrt();
    let is_board = size > 2 && (size * size == row.length || row.marks.len() > 2);
    (is_board && tokens::first_array(input).is_some()).then(|| no_rows(Underline::of(input)))
}

fn no_rows(underline: Underline) -> Error {
    Error::new(underline, "a macro cannot see where a line ends, so these cells have no rows")
        .help("put each row in brackets, as in `[. Q . .]` or `[0, 1, 0, 0]`")
}

/// The error for a list such as `1, 3, 0, 2`. It may hold columns or rows, and we do not guess: a
/// transposed solution is valid too, so a wrong guess would go unnoticed.
fn bare_list(underline: Underline, items: &[&[TokenTree]]) -> Option<Error> {
    let mut numbers = Vec::new();
    for item in items {
        let Some(number) = tokens::integer(item) else { break };
        numbers.push(number);
    }
    if numbers.len() == items.len() {
        // One number alone is more likely a 1×1 board with a mistake in it.
        return (numbers.len() > 1).then(|| {
            bit_masks(underline, items, &numbers)
                .unwrap_or_else(|| undeclared_numbers(underline, &numbers))
        });
    }
    let is_square = |item: &&[TokenTree]| match item {
        [TokenTree::Ident(name)] => chess_name(&name.to_string()).is_some(),
        [TokenTree::Group(pair)] if pair.delimiter() == Delimiter::Parenthesis => {
            list::pair(item).is_some()
        }
        // Two bracketed pairs would be a 2×2 matrix.
        _ => items.len() > 2 && list::pair(item).is_some(),
    };
    let has_names = matches!(items, [[TokenTree::Ident(_)], ..]);
    let list = if has_names { "[b4, …]" } else { "[(0, 1), …]" };
    items.iter().all(is_square).then(|| undeclared(underline, true, 0, list))
}

/// The error for rows that are written as bit masks, such as `0b0100`.
fn bit_masks(underline: Underline, items: &[&[TokenTree]], numbers: &[usize]) -> Option<Error> {
    let size = numbers.len();
    let is_binary = items.iter().all(|item| item[0].to_string().starts_with("0b"));
    let is_one_bit_each = numbers.iter().all(|number| number.is_power_of_two())
        && numbers.iter().any(|&number| number > size);
    if !is_binary && !is_one_bit_each {
        return None;
    }
    let rows: Vec<_> = numbers
        .iter()
        .take(MAX_ECHOED)
        .map(|mask| format!("\"{mask:0width$b}\"", width = size.min(64)))
        .collect();
    let rows = if size <= MAX_ECHOED { rows.join(", ") } else { format!("{}, …", rows[0]) };
    let error = Error::new(underline, "a bit mask does not say which bit is the first column");
    Some(error.help(&format!("if that is the highest bit, write the rows as strings: `{rows}`")))
}

fn undeclared_numbers(underline: Underline, numbers: &[usize]) -> Error {
    let list = if numbers.len() <= MAX_ECHOED { format!("{numbers:?}") } else { "[…]".into() };
    let from_one = numbers.iter().all(|&number| 0 < number && number <= numbers.len());
    undeclared(underline, false, from_one.into(), &list)
}

fn undeclared(underline: Underline, has_pairs: bool, base: usize, list: &str) -> Error {
    let cause = Cause::BareList { has_pairs, base };
    let advice = cause.advice(Caller::Tokens(list), &Settings::default(), &RuledOut::default());
    Error::new(underline, &cause.to_string()).helps(&advice)
}
