//! `all_boards!`

use proc_macro2::{TokenStream, TokenTree};
use queens_board_core::{__private::MAX_SEARCH_SIZE, DynBoard};

use super::{constant, table::Table};
use crate::{
    error::{Error, Place, Result},
    read::{options::Options, tokens},
};

/// Size 13 has five times as many boards, too many to compile comfortably.
const MAX_SIZE: usize = 12;

pub fn all_boards(krate: &TokenTree, input: &[TokenTree]) -> Result<TokenStream> {
    let (argument, options) = Options::after_argument(input, &["distinct"])?;
    let size = tokens::integer(argument)
        .ok_or_else(|| tokens::expected_literal("a size", argument, "ValidBoard::all"))?;
    let Some(boards) = DynBoard::all(size).ok().filter(|_| size <= MAX_SIZE) else {
        return Err(too_large(size, argument).into());
    };
    let (is_distinct, mut table) = (options.name("distinct").is_some(), Table::new(size));
    for board in boards {
        if !is_distinct || board == board.canonical() {
            table.push(&board.columns());
        }
    }
    Ok(constant(table.into_tokens(krate)))
}

fn too_large(size: usize, argument: &[TokenTree]) -> Error {
    let message = format!("`all_boards!` takes sizes up to {MAX_SIZE}, not {size}");
    Error::new(Place::of(argument), &message).help(&format!(
        "iterate at run time with `ValidBoard::<N>::all()`, up to size {MAX_SEARCH_SIZE}"
    ))
}
