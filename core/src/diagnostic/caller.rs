//! Who an error is for.

/// Who read the board, which decides how an option is spelt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Caller<'a> {
    /// `Reader` or `str::parse`.
    Reader,
    /// An include macro.
    Include,
    /// A macro that was given a string.
    String,
    /// A macro that was given tokens. If those are a bare list, this is how to show it.
    Tokens(&'a str),
}
