//! Compile errors: how they are collected, capped and emitted.

use proc_macro2::{Delimiter, Group, Literal, Span, TokenStream, TokenTree};
use queens_board_core::__private::{count, listed};
use quote::{ToTokens, quote_spanned};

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
    pub fn new(place: impl Into<Place>, message: &str) -> Self {
        Self { place: place.into(), message: message.into() }
    }

    /// Adds lines below the message.
    pub fn with(self, lines: &str) -> Self {
        self.add("\n", lines)
    }

    pub fn note(self, note: &str) -> Self {
        self.add("\nnote: ", note)
    }

    pub fn help(self, help: &str) -> Self {
        self.add("\nhelp: ", help)
    }

    fn add(mut self, label: &str, text: &str) -> Self {
        self.message += label;
        self.message += text;
        self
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
    pub fn push(&mut self, error: &dyn Fn() -> Error) {
        if self.shown.len() < MAX_SHOWN {
            self.shown.push(error());
        } else {
            self.unshown += 1;
        }
    }

    pub fn append(&mut self, Self { shown, unshown }: Self) {
        self.unshown += unshown;
        for error in shown {
            if self.shown.len() < MAX_SHOWN { self.shown.push(error) } else { self.unshown += 1 }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.shown.is_empty()
    }

    /// Fails if there are any.
    pub fn finish(self) -> Result<()> {
        if self.is_empty() { Ok(()) } else { Err(self) }
    }

    pub fn into_tokens(mut self) -> TokenStream {
        if self.unshown > 0
            && let Some(last) = self.shown.pop()
        {
            let rest = count(self.unshown, "more mistake");
            self.shown.push(last.note(&format!("{rest} not shown")));
        }
        let mut tokens = TokenStream::new();
        for error in self.shown {
            error.into_tokens().to_tokens(&mut tokens);
        }
        tokens
    }
}

impl From<Error> for Errors {
    fn from(error: Error) -> Self {
        Self { shown: vec![error], unshown: 0 }
    }
}

/// "`a`", "`a` or `b`", "`a`, `b` or `c`".
pub fn names(names: &[&str], conjunction: &str) -> String {
    listed(names.iter().map(|name| format!("`{name}`")), conjunction).to_string()
}
