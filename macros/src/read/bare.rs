//! Lists that do not say what they hold. A transposed solution is valid too, so a wrong guess
//! would go unnoticed.

use proc_macro2::{Delimiter, TokenTree};
use queens_board_core::__private::chess_name;

use super::tokens;
use crate::error::{Error, Place};

const MESSAGE: &str = "a bare list does not say what it holds";

/// Longer lists are not repeated in the help.
const MAX_ECHOED: usize = 12;

/// The error for rows that are really a list, which shows how to declare it.
pub fn list(input: &[TokenTree]) -> Option<Error> {
    let inside = tokens::inside_brackets(input);
    let items = tokens::items(inside.as_deref().unwrap_or(input));
    let place = Place::of(input);
    let mut numbers = Vec::new();
    for item in &items {
        let Some(number) = tokens::integer(item) else { break };
        numbers.push(number);
    }
    if numbers.len() == items.len() {
        // One number alone is more likely a 1×1 board with a mistake in it.
        return (numbers.len() > 1).then(|| undeclared_numbers(place, &numbers));
    }
    let is_square = |item: &&[TokenTree]| match item {
        [TokenTree::Ident(name)] => chess_name(&name.to_string()).is_some(),
        // Two bracketed pairs would be a 2×2 matrix.
        [TokenTree::Group(pair)]
            if pair.delimiter() == Delimiter::Parenthesis || items.len() > 2 =>
        {
            super::list::pair(pair).is_some()
        }
        _ => false,
    };
    items.iter().all(is_square).then(|| {
        Error::new(place, MESSAGE)
            .help("write `squares = […]` for `(row, column)` pairs or chess names")
    })
}

fn undeclared_numbers(place: Place, numbers: &[usize]) -> Error {
    let list = if numbers.len() <= MAX_ECHOED { format!("{numbers:?}") } else { "[…]".into() };
    let from_one = numbers.iter().all(|&number| 1 <= number && number <= numbers.len());
    let base = if from_one { ", base = 1" } else { "" };
    Error::new(place, MESSAGE)
        .help(&format!("write `columns = {list}{base}` if it is the column of each row's queen"))
        .help(&format!("write `rows = {list}{base}` if it is the row of each column's queen"))
}
