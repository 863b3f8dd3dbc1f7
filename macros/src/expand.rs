//! What each macro expands to.

mod all;
mod include;
mod invalid;
mod puzzle;
mod table;

use proc_macro2::{Delimiter, Group, Literal, TokenStream, TokenTree};
use quote::quote;

use crate::{
    error::{Errors, Result},
    read::{self, Board, lookalike, options, tokens},
    report,
};

/// Expands a call whose first tokens are the facade's `$crate` and the macro's name.
pub fn run(input: TokenStream) -> TokenStream {
    let input = tokens::flatten(input);
    let [krate, name, input @ ..] = &input[..] else { return TokenStream::new() };
    let name = name.to_string();
    let expansion = match name.as_str() {
        "include_board" => include::include_board(krate, input),
        "include_boards" => include::include_boards(krate, input),
        "invalid_board" => invalid::invalid_board(input),
        "all_boards" => all::all_boards(krate, input),
        "queens_puzzle" => puzzle::queens_puzzle(krate, input),
        "include_puzzles" => puzzle::include_puzzles(krate, input),
        _ => queens_board(krate, input),
    };
    expansion.unwrap_or_else(|errors| {
        rejection(krate, lookalike::of_file(&name, input).map_or(errors, Errors::from))
    })
}

/// One block, which ends in a value of any type so that no other error follows from ours.
fn rejection(krate: &TokenTree, errors: Errors) -> TokenStream {
    let errors = errors.into_tokens(krate);
    quote!({ #errors #krate::__private::rejected() })
}

fn queens_board(krate: &TokenTree, input: &[TokenTree]) -> Result<TokenStream> {
    solution(krate, &read::board(input, options::OF_BOARD)?.0)
}

fn solution(krate: &TokenTree, board: &Board) -> Result<TokenStream> {
    let columns = report::require_solution(board)?;
    Ok(constant(checked_board(krate, &columns)))
}

/// One number a row, which the `const` validator checks again.
fn checked_board(krate: &TokenTree, columns: &[u16]) -> TokenStream {
    // With the size spelt out, a wrong type annotation is reported in terms of `ValidBoard`.
    let size = Literal::usize_unsuffixed(columns.len());
    let columns = columns.iter().map(|&column| Literal::u16_unsuffixed(column));
    quote!(#krate::__private::board::<#size>([#(#columns),*]))
}

/// Keeps the work out of run time. A named `const` would cost far more to compile, and
/// `cargo check` has nothing to learn from evaluating what the macro has already checked.
fn constant(value: TokenStream) -> TokenStream {
    let block = Group::new(Delimiter::Brace, value);
    quote!(const #block)
}
