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
    let boards = match DynBoard::all(size) {
        Ok(boards) if size <= MAX_SIZE => boards,
        _ => return Err(too_large(size, argument).into()),
    };

    let distinct = options.name("distinct").is_some();
    let (mut list, mut count) = (TokenStream::new(), 0);
    for board in boards {
        if !distinct || board == board.canonical() {
            let mut queens = Vec::new();
            for queen in board.queens() {
                queens.push(queen);
            }
            let board = checked_board(krate, &queens);
            quote!(#board,).to_tokens(&mut list);
            count += 1;
        }
    }
    // The type is spelt out for the sizes whose array is empty.
    let (size, count) = (Literal::usize_unsuffixed(size), Literal::usize_unsuffixed(count));
    Ok(constant(quote!([#list] as [#krate::ValidBoard<#size>; #count])))
}

fn too_large(size: usize, argument: &[TokenTree]) -> Error {
    let message = format!("`all_boards!` takes sizes up to {MAX_SIZE}, not {size}");
    Error::new(Place::of(argument), message).help(format_args!(
        "iterate at run time with `ValidBoard::<N>::all()`, up to size {MAX_SEARCH_SIZE}"
    ))
}
