//! The procedural macros behind `queens-board`: tokens in, tokens out.
//!
//! Depend on `queens-board`, which documents them. Its wrappers pass `$crate` as the first token,
//! so they cannot be called from here.

mod draw;
mod error;
mod expand;
mod read;
mod report;
#[cfg(test)]
mod tests;

use proc_macro::TokenStream;

#[doc(hidden)]
#[proc_macro]
pub fn queens_board(input: TokenStream) -> TokenStream {
    expand::run(input.into(), expand::queens_board).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn include_board(input: TokenStream) -> TokenStream {
    expand::run(input.into(), expand::include_board).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn invalid_board(input: TokenStream) -> TokenStream {
    expand::run(input.into(), expand::invalid_board).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn all_boards(input: TokenStream) -> TokenStream {
    expand::run(input.into(), expand::all_boards).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn queens_puzzle(input: TokenStream) -> TokenStream {
    expand::run(input.into(), expand::queens_puzzle).into()
}
