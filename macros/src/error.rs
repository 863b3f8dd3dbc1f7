//! Compile errors: how they are collected, capped and emitted.

use proc_macro2::{Delimiter, Group, Literal, Span, TokenStream, TokenTree};
use queens_board_core::__private::count;
use quote::{quote, quote_spanned};

/// rustc prints errors slowly, and nobody reads a thousand.
const MAX_SHOWN: usize = 10;

pub type Result<T, E = Errors> = std::result::Result<T, E>;

/// A run of tokens to underline. Stable Rust cannot join spans, so both ends are kept.
#[derive(Clone, Copy)]
pub struct Underline {
    start: Span,
    end: Span,
}

impl Underline {
    /// The tokens, or the whole call if there are none.
    pub fn of(tokens: &[TokenTree]) -> Self {
        let span = |token: Option<&TokenTree>| token.map_or_else(Span::call_site, TokenTree::span);
        Self { start: span(tokens.first()), end: span(tokens.last()) }
    }
}

impl From<Span> for Underline {
    fn from(span: Span) -> Self {
        Self { start: span, end: span }
    }
}

pub struct Error {
    underline: Underline,
    message: String,
}

impl Error {
    pub fn new(underline: impl Into<Underline>, message: &str) -> Self {
        Self { underline: underline.into(), message: message.into() }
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

    pub fn helps(mut self, helps: &[String]) -> Self {
        for help in helps {
            self = self.help(help);
        }
        self
    }

    fn add(mut self, label: &str, text: &str) -> Self {
        self.message += label;
        self.message += text;
        self
    }

    /// A call of `compile_error!`. rustc underlines such a call from its name to its closing brace,
    /// so we give those two tokens the spans of the first and last token to underline.
    ///
    /// The name has no path: `$crate` cannot take another span, and `::core` is not found in
    /// edition 2015.
    fn into_tokens(self) -> TokenStream {
        let mut message = Literal::string(&self.message);
        message.set_span(self.underline.end);
        let mut body = Group::new(Delimiter::Brace, TokenTree::from(message).into());
        body.set_span(self.underline.end);
        quote_spanned!(self.underline.start=> compile_error! #body)
    }
}

/// The first few errors, and a count of the rest.
pub struct Errors {
    shown: Vec<Error>,
    unshown: usize,
    limit: usize,
    /// Whether checking should stop after these.
    is_last: bool,
}

impl Errors {
    pub fn showing(limit: usize) -> Self {
        Self { shown: Vec::new(), unshown: 0, limit, is_last: false }
    }

    /// Says that checking should stop after these errors. A list that they are appended to is full.
    pub fn last(self) -> Self {
        Self { is_last: true, ..self }
    }

    /// Adds an error. The closure runs only if the error will be shown.
    pub fn push(&mut self, error: impl FnOnce() -> Error) {
        if self.is_full() { self.unshown += 1 } else { self.shown.push(error()) }
    }

    pub fn append(&mut self, Self { shown, unshown, is_last, .. }: Self) {
        self.unshown += unshown;
        for error in shown {
            if self.is_full() { self.unshown += 1 } else { self.shown.push(error) }
        }
        self.is_last |= is_last;
    }

    pub fn is_empty(&self) -> bool {
        self.shown.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.is_last || self.shown.len() == self.limit
    }

    /// Fails if there are any.
    pub fn finish(self) -> Result<()> {
        if self.is_empty() { Ok(()) } else { Err(self) }
    }

    /// Adds a note to the last error shown.
    pub fn note(mut self, note: &str) -> Self {
        if let Some(last) = self.shown.pop() {
            self.shown.push(last.note(note));
        }
        self
    }

    /// Replaces the count of errors not shown with a note, such as "3 more mistakes in this board".
    /// `scope` is the end of that sentence.
    pub fn summarise(self, scope: &str) -> Self {
        match self.unshown {
            0 => self,
            rest => Self { unshown: 0, ..self }
                .note(&format!("{} {scope}", count(rest, "more mistake"))),
        }
    }

    /// Gives `reported({ compile_error! { … } });` for each error.
    ///
    /// No type implements the trait that `reported` asks of its argument. So the build fails even
    /// if the caller has shadowed `compile_error!` with a macro that does nothing.
    pub fn into_tokens(self, krate: &TokenTree) -> TokenStream {
        let errors = self.summarise("not shown").shown.into_iter().map(Error::into_tokens);
        // Without the block, rust-analyzer adds a syntax error.
        quote!(#(#krate::__private::reported({ #errors });)*)
    }
}

impl Default for Errors {
    fn default() -> Self {
        Self::showing(MAX_SHOWN)
    }
}

impl From<Error> for Errors {
    fn from(error: Error) -> Self {
        Self { shown: vec![error], ..Self::default() }
    }
}
