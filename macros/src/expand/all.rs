//! `all_boards!`

use proc_macro2::{TokenStream, TokenTree};
use queens_board_core::__private::{Enumeration, MAX_SEARCH_SIZE, minimise};

use super::{constant, table::Table};
use crate::{
    error::{Error, Place, Result},
    read::{options::Options, tokens},
};

/// Size 13 has five times as many boards, too many to compile comfortably.
const MAX_SIZE: usize = 12;

pub fn all_boards(krate: &TokenTree, input: &[TokenTree]) -> Result<TokenStream> {
    let (argument, options) = Options::after_argument(input, &["distinct"])?;
    let size = match tokens::integer(argument) {
        Some(size @ ..=MAX_SIZE) => size,
        Some(size) => return Err(too_large(size, argument).into()),
        None => return Err(tokens::expected_literal("a size", argument, "ValidBoard::all").into()),
    };
    let (is_distinct, mut table) = (options.name("distinct").is_some(), Table::new(size));
    for columns in Enumeration::new(size) {
        if !is_distinct || is_smallest_image(&columns[..size]) {
            table.push(&columns[..size]);
        }
    }
    Ok(constant(table.into_tokens(krate)))
}

fn is_smallest_image(columns: &[u16]) -> bool {
    let mut smallest = columns.to_vec();
    minimise(columns, &mut smallest, &mut columns.to_vec());
    smallest == columns
}

fn too_large(size: usize, argument: &[TokenTree]) -> Error {
    let message = format!("`all_boards!` takes sizes up to {MAX_SIZE}, not {size}");
    Error::new(Place::of(argument), &message).help(&format!(
        "iterate at run time with `ValidBoard::<N>::all()`, up to size {MAX_SEARCH_SIZE}"
    ))
}
