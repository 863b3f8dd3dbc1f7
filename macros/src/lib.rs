//! The procedural macros behind `queens-board`: tokens in, tokens out.
//!
//! Depend on `queens-board`, which documents them. Its wrappers pass `$crate` and the macro's name
//! as the first two tokens, so they cannot be called from here.

mod advice;
mod error;
mod expand;
mod read;
mod report;
mod snippet;
#[cfg(test)]
mod tests;

use proc_macro::TokenStream;

/// One entry point for all the macros, since each would bring its own copy of the compiler's bridge.
#[doc(hidden)]
#[proc_macro]
pub fn expand(input: TokenStream) -> TokenStream {
    expand::run(input.into()).into()
}
