//! `include_board!`, `include_boards!`, and what every include macro shares.

use std::rc::Rc;

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;

use super::{solution, table};
use crate::{
    error::Result,
    read::{
        self,
        file::File,
        options::{self, Options},
        path::WrittenPath,
    },
    report,
};

pub fn include_board(krate: &TokenTree, input: &[TokenTree]) -> Result<TokenStream> {
    let (path, options) = Options::after_argument(input, options::OF_BOARD_FILE)?;
    let of_any_size = quote!(#krate::__private::board(#krate::__private::rejected()));
    with_file(krate, path, &of_any_size, &|file| solution(krate, &read::from_file(file, &options)?))
}

pub fn include_boards(krate: &TokenTree, input: &[TokenTree]) -> Result<TokenStream> {
    let (path, options) = Options::after_argument(input, options::OF_BOARD_FILE)?;
    let any_boards = quote!(#krate::__private::rejected::<&'static [#krate::DynBoard]>());
    with_file(krate, path, &any_boards, &|file| {
        Ok(table::pack(krate, &read::pack(file, &options, report::require_solution)?))
    })
}

/// What `expand` makes of the file at `path`, in a block that has cargo rebuild when the file or a
/// variable in its path changes.
///
/// An editor that cannot find the file sees `stand_in`, an expression of the right type.
pub fn with_file(
    krate: &TokenTree,
    path: &[TokenTree],
    stand_in: &TokenStream,
    expand: &dyn Fn(&Rc<File>) -> Result<TokenStream>,
) -> Result<TokenStream> {
    let written = WrittenPath::parse(path)?;
    let Some(path) = written.locate()? else {
        // A compiler evaluates the named constant even in `cargo check`, and so cannot get past it.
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
