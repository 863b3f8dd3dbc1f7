//! `all_boards!`

use proc_macro2::{TokenStream, TokenTree};
use queens_board_core::{__private::MAX_SEARCH_SIZE, DynBoard};

use super::{constant, table};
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
    if size > MAX_SIZE {
        return Err(too_large(size, argument).into());
    }
    let mut boards: Vec<_> = DynBoard::all(size).into_iter().flatten().collect();
    if options.name("distinct").is_some() {
        boards.retain(|board| *board == board.canonical());
    }
    Ok(constant(table::boards(krate, size, boards.iter().map(DynBoard::columns))))
}

fn too_large(size: usize, argument: &[TokenTree]) -> Error {
    let message = format!("`all_boards!` takes sizes up to {MAX_SIZE}, not {size}");
    Error::new(Place::of(argument), &message).help(&format!(
        "iterate at run time with `ValidBoard::<N>::all()`, up to size {MAX_SEARCH_SIZE}"
    ))
}
