//! Boards written as `columns = […]`, `rows = […]` or `squares = […]`.

use proc_macro2::{Delimiter, Ident, TokenTree};
use queens_board_core::__private::{Axis, Entry, Written, chess_name, excerpt};

use super::{
    source::Origins,
    tokens::{self, expected, expected_literal},
};
use crate::error::{Error, Errors, Result};

/// What to call instead of the macro, to check a list that is not a literal.
const LIST_FUNCTION: &str = "ValidBoard::from_columns";

/// The axis of `columns` or `rows`, or `None` for `squares`.
pub fn axis_named(name: &Ident) -> Result<Option<Axis>, Error> {
    match name.to_string().as_str() {
        "columns" => Ok(Some(Axis::Columns)),
        "rows" => Ok(Some(Axis::Rows)),
        "squares" => Ok(None),
        other => {
            let found = excerpt(other);
            let message = format!("expected `columns`, `rows` or `squares`, found `{found}`");
            let error = Error::new(name.span(), &message);
            Err(match other {
                "givens" | "given" | "queens" => {
                    error.help("write the queens as `squares = [(row, column), …]`")
                }
                _ => error,
            })
        }
    }
}

pub fn read(name: &Ident, value: &[TokenTree], origins: &mut Origins) -> Result<Written> {
    let axis = axis_named(name)?;
    if value.is_empty() {
        return Err(Error::new(name.span(), &format!("expected a list after `{name} =`")).into());
    }
    read_as(axis, value, origins)
}

/// Reads a list of numbers along an axis, or else of squares.
pub fn read_as(axis: Option<Axis>, value: &[TokenTree], origins: &mut Origins) -> Result<Written> {
    let list = match tokens::first_array(value) {
        Some((list, [])) => Ok(tokens::flatten(list.stream())),
        Some((_, rest)) => Err(stray(rest)),
        None => Err(expected_literal("a list in brackets", value, LIST_FUNCTION)),
    }?;

    Ok(match (axis, list.first()) {
        (Some(axis), _) => {
            Written::List(axis, entries(&list, origins, number, &|item| not_a_number(item, axis))?)
        }
        (None, Some(first)) if word(first).is_some() => {
            let bad = |item: &[_]| expected("a chess name such as `b4`", item);
            Written::Names(entries(&list, origins, named_square, &bad)?)
        }
        (None, _) => {
            let bad = |item: &[_]| expected("a `(row, column)` pair of numbers", item);
            Written::Pairs(entries(&list, origins, pair, &bad)?)
        }
    })
}

fn not_a_number(item: &[TokenTree], axis: Axis) -> Error {
    let (what, line) = match axis {
        Axis::Columns => ("a column number", "row"),
        Axis::Rows => ("a row number", "column"),
    };
    let text: String = item.iter().take(3).map(ToString::to_string).collect();
    if matches!(text.as_str(), "-1" | "-" | "." | "?" | "None" | "null") {
        expected(what, item).help(&format!("write `_` for a {line} that has no queen"))
    } else {
        expected_literal(what, item, LIST_FUNCTION)
    }
}

/// The error for tokens after the list that are not `, name = value`.
fn stray(rest: &[TokenTree]) -> Error {
    match rest {
        [comma, _, ..] if tokens::is_comma(comma) => expected("`name = value`", &rest[1..2]),
        _ => expected("`,`", &rest[..1]),
    }
}

fn entries<T>(
    list: &[TokenTree],
    origins: &mut Origins,
    parse: fn(&[TokenTree]) -> Option<T>,
    bad: &dyn Fn(&[TokenTree]) -> Error,
) -> Result<Vec<Entry<T>>> {
    let (mut entries, mut errors) = (Vec::new(), Errors::default());
    for &item in &tokens::items(list) {
        match parse(item) {
            Some(value) => entries.push(Entry { value, origin: origins.add(item[0].span()) }),
            None => errors.push(|| bad(item)),
        }
    }
    errors.finish()?;
    Ok(entries)
}

/// A number, or `_` for a line with no queen.
#[expect(clippy::option_option, reason = "`entries` takes the outer one as success")]
fn number(item: &[TokenTree]) -> Option<Option<usize>> {
    match item {
        [blank] if tokens::is_word(blank, "_") => Some(None),
        _ => tokens::integer(item).map(Some),
    }
}

fn named_square(item: &[TokenTree]) -> Option<(usize, usize)> {
    let [name] = item else { return None };
    chess_name(&word(name)?)
}

/// A name, with or without quotes.
fn word(token: &TokenTree) -> Option<String> {
    if let TokenTree::Ident(name) = token { Some(name.to_string()) } else { tokens::string(token) }
}

pub fn pair(item: &[TokenTree]) -> Option<(usize, usize)> {
    let group = match item {
        [TokenTree::Group(group)] => group,
        _ => tokens::first_array(item).filter(|(_, rest)| rest.is_empty())?.0,
    };
    let inside = tokens::flatten(group.stream());
    match tokens::items(&inside)[..] {
        [row, column] if group.delimiter() != Delimiter::Brace => {
            Some((tokens::integer(row)?, tokens::integer(column)?))
        }
        _ => None,
    }
}
