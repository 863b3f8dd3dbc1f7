//! `all_boards!`

use proc_macro2::{TokenStream, TokenTree};
use queens_board_core::__private::{Enumeration, MAX_SEARCH_SIZE, minimise};

use super::{constant, pack::BoardArray};
use crate::{
    error::{Error, Result, Underline},
    read::{options::Options, tokens},
    which::{Macro, OptionName},
};

/// Size 13 has 73,712 boards, five times as many as size 12, and would take too long to compile.
const MAX_SIZE: usize = 12;

pub fn all_boards(krate: &TokenTree, input: &[TokenTree]) -> Result<TokenStream> {
    let (argument, options) = Options::after_argument(input, Macro::AllBoards)?;
    let size = match tokens::integer(argument) {
        Some(size @ ..=MAX_SIZE) => size,
        Some(size) => return Err(too_large(size, argument).into()),
        None => return Err(tokens::expected_literal("a size", argument, "ValidBoard::all").into()),
    };
    let (is_distinct, mut boards) =
        (options.get(OptionName::Distinct).is_some(), BoardArray::new(size));
    for columns in Enumeration::new(size) {
        if !is_distinct || is_smallest_image(&columns[..size]) {
            boards.push(&columns[..size]);
        }
    }
    Ok(constant(boards.into_tokens(krate)))
}

fn is_smallest_image(columns: &[u16]) -> bool {
    let mut smallest = columns.to_vec();
    minimise(columns, &mut smallest, &mut columns.to_vec());
    smallest == columns
}

fn too_large(size: usize, argument: &[TokenTree]) -> Error {
    let message = format!("`all_boards!` takes sizes up to {MAX_SIZE}, not {size}");
    Error::new(Underline::of(argument), &message).help(&format!(
        "iterate at run time with `ValidBoard::<N>::all()`, up to size {MAX_SEARCH_SIZE}"
    ))
}
