//! Quoting users' text in messages.

use core::fmt::{Display, Write};

use super::wording::display;

const MAX_CHARACTERS: usize = 24;

/// The start of some text, with invisible and control characters escaped.
#[must_use]
pub fn excerpt(text: &str) -> impl Display {
    escaped(text, MAX_CHARACTERS)
}

/// Up to `limit` characters of some text, with invisible and control characters escaped.
#[must_use]
pub fn escaped(text: &str, limit: usize) -> impl Display {
    display(move |f| {
        let mut characters = text.chars();
        for character in characters.by_ref().take(limit) {
            match character {
                '"' | '\'' | '\\' => f.write_char(character)?,
                _ => character.escape_debug().fmt(f)?,
            }
        }
        f.write_str(if characters.next().is_some() { "…" } else { "" })
    })
}
