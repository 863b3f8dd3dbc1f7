//! What each macro expands to. Start with [`queens_board`].

mod all;
mod include;
mod invalid;
mod pack;
mod puzzle;

use proc_macro2::{Delimiter, Group, Literal, TokenStream, TokenTree};
use quote::quote;

use crate::{
    error::{Errors, Result},
    read::{self, lookalike, tokens},
    report,
    which::Macro,
};

/// Expands a call. The facade's wrapper has put two tokens before the user's: `$crate`, which is
/// called `krate` here, and the macro's name.
pub fn run(input: TokenStream) -> TokenStream {
    let input = tokens::flatten(input);
    let [krate, name, input @ ..] = &input[..] else { return TokenStream::new() };
    let Some(which) = Macro::named(&name.to_string()) else { return TokenStream::new() };
    let expansion = match which {
        Macro::QueensBoard => queens_board(krate, input),
        Macro::InvalidBoard => invalid::invalid_board(input),
        Macro::QueensPuzzle => puzzle::queens_puzzle(krate, input),
        Macro::AllBoards => all::all_boards(krate, input),
        Macro::IncludeBoard => include::include_board(krate, input),
        Macro::IncludeBoards => include::include_boards(krate, input),
        Macro::IncludePuzzles => puzzle::include_puzzles(krate, input),
    };
    expansion.unwrap_or_else(|errors| {
        rejection(krate, lookalike::of_call(which, name, input).map_or(errors, Errors::from))
    })
}

/// The whole path of a call: read, check, expand.
fn queens_board(krate: &TokenTree, input: &[TokenTree]) -> Result<TokenStream> {
    let (board, _options) = read::board(input, Macro::QueensBoard)?;
    let columns = report::require_solution(&board)?;
    Ok(constant(checked_board(krate, &columns)))
}

/// A call such as `board::<4>([1, 3, 0, 2])`, to a `const fn` that checks the columns again.
///
/// It gets one number for each row, and not the matrix. Reading every cell at compile time would
/// trip rustc's `long_running_const_eval` lint on a large board, and we cannot emit an `allow` for
/// that, since it is an error in a crate that forbids the lint.
fn checked_board(krate: &TokenTree, columns: &[u16]) -> TokenStream {
    // With the size spelt out, a wrong type annotation is reported in terms of `ValidBoard`.
    let size = Literal::usize_unsuffixed(columns.len());
    let columns = columns.iter().map(|&column| Literal::u16_unsuffixed(column));
    quote!(#krate::__private::board::<#size>([#(#columns),*]))
}

/// Wraps a value in `const { … }`, so that it costs nothing at run time.
///
/// A named `const` item would be much slower to compile. `cargo check` may not evaluate an inline
/// block, which is no loss: a wrong board has already been reported by then.
fn constant(value: TokenStream) -> TokenStream {
    let block = Group::new(Delimiter::Brace, value);
    quote!(const #block)
}

/// What a wrong call expands to: its errors, and then `rejected()`.
///
/// That function returns any type, so rustc and editors add no type error of their own.
fn rejection(krate: &TokenTree, errors: Errors) -> TokenStream {
    let errors = errors.into_tokens(krate);
    quote!({ #errors #krate::__private::rejected() })
}
