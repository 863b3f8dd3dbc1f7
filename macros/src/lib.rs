//! The procedural macros behind `queens-board`: tokens in, tokens out.
//!
//! Depend on `queens-board`, which documents the macros. Its wrappers pass `$crate` and the macro's
//! name as the first two tokens, so this crate is of no use alone.

mod error;
mod expand;
mod read;
mod report;
mod snippet;
#[cfg(test)]
mod tests;
mod which;

use proc_macro::TokenStream;

/// The one entry point of all the macros. Each further `#[proc_macro]` would compile another copy
/// of the code that talks to rustc, in every user's first build.
#[doc(hidden)]
#[proc_macro]
pub fn expand(input: TokenStream) -> TokenStream {
    expand::run(input.into()).into()
}
