//! What each macro expands to.

mod all;
mod include;
mod invalid;
mod puzzle;

use proc_macro2::{Delimiter, Group, Literal, TokenStream, TokenTree};
use quote::quote;

pub use self::{
    all::all_boards, include::include_board, invalid::invalid_board, puzzle::queens_puzzle,
};
use crate::{
    error::{Errors, Result},
    read::{self, Board, tokens},
    report,
};

/// Expands a call whose first token is the facade's `$crate`.
pub fn run(
    input: TokenStream,
    expand: fn(&TokenTree, &[TokenTree]) -> Result<TokenStream>,
) -> TokenStream {
    let input = tokens::flatten(input);
    let Some((krate, input)) = input.split_first() else { return TokenStream::new() };
    expand(krate, input).unwrap_or_else(|errors| rejection(krate, errors))
}

/// One block, which ends in a value of any type so that no other error follows from ours.
fn rejection(krate: &TokenTree, errors: Errors) -> TokenStream {
    let errors = errors.into_tokens();
    quote!({ #errors #krate::__private::rejected() })
}

pub fn queens_board(krate: &TokenTree, input: &[TokenTree]) -> Result<TokenStream> {
    solution(krate, &read::board(input, &[])?.0)
}

fn solution(krate: &TokenTree, board: &Board) -> Result<TokenStream> {
    report::require_solution(board)?;
    Ok(constant(checked_board(krate, board.draft.squares().map(|(_, column)| column))))
}

/// One number a row, which the `const` validator checks again.
fn checked_board(krate: &TokenTree, columns: impl ExactSizeIterator<Item = usize>) -> TokenStream {
    // With the size spelt out, a wrong type annotation is reported in terms of `ValidBoard`.
    let size = Literal::usize_unsuffixed(columns.len());
    let columns = columns.map(Literal::usize_unsuffixed);
    quote!(#krate::__private::board::<#size>([#(#columns),*]))
}

/// Keeps the work out of run time. A named `const` would cost far more to compile, and
/// `cargo check` has nothing to learn from evaluating what the macro has already checked.
fn constant(value: TokenStream) -> TokenStream {
    let block = Group::new(Delimiter::Brace, value);
    quote!(const #block)
}
