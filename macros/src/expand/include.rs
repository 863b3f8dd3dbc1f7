//! `include_board!`, `include_boards!`, and what every include macro shares.

use std::rc::Rc;

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;

use super::{checked_board, constant, pack};
use crate::{
    error::Result,
    read::{self, file::File, options::Options, path::WrittenPath},
    report,
    which::Macro,
};

pub fn include_board(krate: &TokenTree, input: &[TokenTree]) -> Result<TokenStream> {
    let (path, options) = Options::after_argument(input, Macro::IncludeBoard)?;
    let of_any_size = quote!(#krate::__private::board(#krate::__private::rejected()));
    with_file(krate, path, &of_any_size, &|file| {
        let columns = report::require_solution(&read::from_file(file, &options)?)?;
        Ok(constant(checked_board(krate, &columns)))
    })
}

pub fn include_boards(krate: &TokenTree, input: &[TokenTree]) -> Result<TokenStream> {
    let (path, options) = Options::after_argument(input, Macro::IncludeBoards)?;
    let any_boards = pack::Names::of_boards().stand_in(krate, options.settings.is_titled);
    with_file(krate, path, &any_boards, &|file| {
        Ok(pack::of_boards(krate, read::pack(file, &options, report::require_solution)?))
    })
}

/// Loads the file at `path`, and gives what `expand` makes of it.
///
/// The expansion also calls `include_bytes!` and `env!`, and ignores the results. On stable Rust
/// that is the only way to make cargo rebuild when the file, or a variable in its path, changes.
///
/// An editor that cannot find the file gets `stand_in`, an expression of the right type.
pub fn with_file(
    krate: &TokenTree,
    path: &[TokenTree],
    stand_in: &TokenStream,
    expand: &dyn Fn(&Rc<File>) -> Result<TokenStream>,
) -> Result<TokenStream> {
    let written = WrittenPath::parse(path)?;
    let Some(path) = written.locate()? else {
        // Should a compiler ever get here, the named constant panics, even in `cargo check`. So no
        // unread file can pass.
        return Ok(quote!({
            const _: () = #krate::__private::rejected();
            #stand_in
        }));
    };
    let value = expand(&Rc::new(File::load(&path, &written)?))?;
    let (path, variables) = (path.to_string_lossy(), &written.variables);
    Ok(quote!({
        const _: () = {
            let _ = #krate::__private::include_bytes!(#path);
            #(let _ = #krate::__private::env!(#variables);)*
        };
        #value
    }))
}
