//! Compile errors: how they are collected, capped and emitted.

use std::fmt::{Display, Write};

use proc_macro2::{Delimiter, Group, Literal, Span, TokenStream, TokenTree};
use queens_board_core::__private::count;
use quote::quote_spanned;

/// rustc prints errors slowly, and nobody reads a thousand.
const MAX_SHOWN: usize = 10;

pub type Result<T> = std::result::Result<T, Errors>;

/// A run of tokens to underline. Stable Rust cannot join spans, so both ends are kept.
#[derive(Clone, Copy)]
pub struct Place {
    start: Span,
    end: Span,
}

impl Place {
    /// The tokens, or the whole call if there are none.
    pub fn of(tokens: &[TokenTree]) -> Self {
        let span = |token: Option<&TokenTree>| token.map_or_else(Span::call_site, TokenTree::span);
        Self { start: span(tokens.first()), end: span(tokens.last()) }
    }
}

impl From<Span> for Place {
    fn from(span: Span) -> Self {
        Self { start: span, end: span }
    }
}

pub struct Error {
    place: Place,
    message: String,
}

impl Error {
    pub fn new(place: impl Into<Place>, message: impl Display) -> Self {
        Self { place: place.into(), message: message.to_string() }
    }

    /// Adds lines below the message.
    pub fn with(mut self, lines: impl Display) -> Self {
        // Writing to a `String` cannot fail.
        let _ = write!(self.message, "\n{lines}");
        self
    }

    pub fn note(self, note: impl Display) -> Self {
        self.with(format_args!("note: {note}"))
    }

    pub fn help(self, help: impl Display) -> Self {
        self.with(format_args!("help: {help}"))
    }

    /// rustc underlines from the macro's name to its closing brace, so those carry the two ends.
    /// The name is bare because `::core` is not found from edition 2015.
    fn into_tokens(self) -> TokenStream {
        let mut message = Literal::string(&self.message);
        message.set_span(self.place.end);
        let mut body = Group::new(Delimiter::Brace, TokenTree::from(message).into());
        body.set_span(self.place.end);
        quote_spanned!(self.place.start=> compile_error! #body)
    }
}

/// The first few errors, and a count of the rest.
#[derive(Default)]
pub struct Errors {
    shown: Vec<Error>,
    unshown: usize,
}

impl Errors {
    /// Adds an error, and words it only if it will be shown.
    pub fn push(&mut self, error: impl FnOnce() -> Error) {
        if self.shown.len() < MAX_SHOWN {
            self.shown.push(error());
        } else {
            self.unshown += 1;
        }
    }

    /// Takes in a result's errors, so that the caller can go on and find more.
    pub fn absorb<T>(&mut self, result: std::result::Result<T, impl Into<Self>>) -> Option<T> {
        let Self { shown, unshown } = match result {
            Ok(value) => return Some(value),
            Err(errors) => errors.into(),
        };
        for error in shown {
            self.push(|| error);
        }
        self.unshown += unshown;
        None
    }

    pub fn is_empty(&self) -> bool {
        self.shown.is_empty()
    }

    /// The value, unless there are errors.
    pub fn or<T>(self, value: T) -> Result<T> {
        if self.is_empty() { Ok(value) } else { Err(self) }
    }

    pub fn into_tokens(mut self) -> TokenStream {
        if self.unshown > 0
            && let Some(last) = self.shown.pop()
        {
            let rest = count(self.unshown, "more mistake");
            self.shown.push(last.note(format_args!("{rest} not shown")));
        }
        self.shown.into_iter().map(Error::into_tokens).collect()
    }
}

impl From<Error> for Errors {
    fn from(error: Error) -> Self {
        Self { shown: vec![error], unshown: 0 }
    }
}

/// "a", "a or b", "a, b or c".
pub fn listing(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A [`listing`] of names in backticks.
pub fn names<'a>(names: impl IntoIterator<Item = &'a &'a str>, conjunction: &str) -> String {
    listing(names.into_iter().map(|name| format!("`{name}`")), conjunction)
}
