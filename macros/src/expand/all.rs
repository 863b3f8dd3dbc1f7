//! `all_boards!`

use proc_macro2::{Literal, TokenStream, TokenTree};
use queens_board_core::{__private::MAX_SEARCH_SIZE, DynBoard};
use quote::{ToTokens, quote};

use super::{checked_board, constant};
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
    let mut list = TokenStream::new();
    for board in &boards {
        let board = checked_board(krate, board.columns().into_iter());
        quote!(#board,).to_tokens(&mut list);
    }
    // The type is spelt out for the sizes whose array is empty.
    let (size, count) = (Literal::usize_unsuffixed(size), Literal::usize_unsuffixed(boards.len()));
    Ok(constant(quote!([#list] as [#krate::ValidBoard<#size>; #count])))
}

fn too_large(size: usize, argument: &[TokenTree]) -> Error {
    let message = format!("`all_boards!` takes sizes up to {MAX_SIZE}, not {size}");
    Error::new(Place::of(argument), &message).help(&format!(
        "iterate at run time with `ValidBoard::<N>::all()`, up to size {MAX_SEARCH_SIZE}"
    ))
}
