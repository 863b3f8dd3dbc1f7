//! `all_boards!`

use proc_macro2::{Literal, TokenStream, TokenTree};
use queens_board_core::{__private::MAX_SEARCH_SIZE, DynBoard};
use quote::quote;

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
    let boards = DynBoard::all(size).ok().filter(|_| size <= MAX_SIZE).ok_or_else(|| {
        let message = format!("`all_boards!` takes sizes up to {MAX_SIZE}, not {size}");
        Error::new(Place::of(argument), message).help(format_args!(
            "iterate at run time with `ValidBoard::<N>::all()`, up to size {MAX_SEARCH_SIZE}"
        ))
    })?;

    let distinct = options.name("distinct").is_some();
    let boards: Vec<_> = boards
        .filter(|board| !distinct || *board == board.canonical())
        .map(|board| checked_board(krate, board.columns().into_iter()))
        .collect();
    // The type is spelt out for the sizes whose array is empty.
    let (size, count) = (Literal::usize_unsuffixed(size), Literal::usize_unsuffixed(boards.len()));
    Ok(constant(quote!([#(#boards),*] as [#krate::ValidBoard<#size>; #count])))
}
