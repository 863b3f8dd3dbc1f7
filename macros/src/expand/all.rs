//! `all_boards!`

use proc_macro2::{Literal, TokenStream, TokenTree};
use queens_board_core::{__private::MAX_SEARCH_SIZE, DynBoard};
use quote::quote;

use super::{constant, number};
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
    let boards: Vec<_> = boards.filter(|board| !distinct || *board == board.canonical()).collect();
    // One byte string, because rustc is slow over thousands of expressions.
    let columns = boards.iter().flat_map(DynBoard::queens).flat_map(|(_, c)| u8::try_from(c));
    let columns = Literal::byte_string(&columns.collect::<Vec<_>>());
    let (size, count) = (number(size), number(boards.len()));
    Ok(constant(
        &quote!([#krate::ValidBoard<#size>; #count]),
        &quote!(#krate::__private::boards(#columns)),
    ))
}
