//! `include_board!`

use proc_macro2::{TokenStream, TokenTree};
use queens_board_core::__private::{Axis, decode, escaped};
use quote::quote;

use super::{constant, rejection, solution};
use crate::{
    error::{Error, Result},
    read::{self, Source, file, options::Options, tokens},
};

const OPTIONS: [&str; 5] = ["columns", "rows", "base", "size", "queen"];

/// Any real path is shown whole.
const MAX_PATH_SHOWN: usize = 300;

pub fn include_board(krate: &TokenTree, input: &[TokenTree]) -> Result<TokenStream> {
    let (literal, options) = Options::after_argument(input, &OPTIONS)?;
    let written = if let [token] = literal { tokens::string(token) } else { None };
    let written = written.ok_or_else(|| {
        let error = tokens::expected("a path in a string literal", literal);
        error.help("write the path out, relative to this source file")
    })?;
    let (span, axis) = (literal[0].span(), axis(&options)?);

    let Some(path) = file::locate(&written, span) else {
        // An editor sees a board of unknown size in this, and a build cannot get past it.
        return Ok(constant(quote!(#krate::__private::board(#krate::__private::rejected()))));
    };
    let bytes = file::load(&path).map_err(|cause| {
        let path = path.to_string_lossy();
        Error::new(span, &format!("cannot read {}: {cause}", escaped(&path, MAX_PATH_SHOWN)))
            .note("the path is relative to this source file")
    })?;

    let shown = escaped(&written, MAX_PATH_SHOWN).to_string();
    let source = Source::Text { text: decode(&bytes).into_owned(), span, path: Some(shown) };
    let value = read::from_text(source, axis, &options)
        .and_then(|board| solution(krate, &board))
        .unwrap_or_else(|errors| rejection(krate, errors));
    // Including the file is what makes cargo watch it.
    let path = path.to_string_lossy();
    Ok(quote!({
        const _: () = { let _ = #krate::__private::include_bytes!(#path); };
        #value
    }))
}

fn axis(options: &Options<'_>) -> Result<Option<Axis>> {
    match (options.name("columns"), options.name("rows")) {
        (Some(_), Some(rows)) => {
            let error = Error::new(rows.span(), "a list holds `columns` or `rows`, not both");
            Err(error.help("remove one").into())
        }
        (columns, rows) => Ok(columns.map(|_| Axis::Columns).or(rows.map(|_| Axis::Rows))),
    }
}
