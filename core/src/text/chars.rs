//! Questions about a text's characters.
//!
//! The standard patterns would answer them too, but each kind of pattern adds a searcher of its
//! own to every user's first build.

use super::kind::SAMPLE;

/// The text after its leading characters that are wanted.
pub(super) fn skip(text: &str, is_wanted: fn(char) -> bool) -> &str {
    let mut characters = text.chars();
    loop {
        let rest = characters.as_str();
        if !matches!(characters.next(), Some(character) if is_wanted(character)) {
            return rest;
        }
    }
}

/// The leading characters that are wanted, and the text after them.
pub(super) fn split(text: &str, is_wanted: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.len() - skip(text, is_wanted).len())
}

pub(super) fn all(text: &str, is_wanted: fn(char) -> bool) -> bool {
    skip(text, is_wanted).is_empty()
}

pub(super) fn any(text: &str, is_wanted: fn(char) -> bool) -> bool {
    for character in text.chars() {
        if is_wanted(character) {
            return true;
        }
    }
    false
}

/// Faster than [`any`] where macros run unoptimised, since the search is compiled already.
pub(super) fn has(text: &str, character: char) -> bool {
    text.split_once(character).is_some()
}

/// The text less the wanted characters at its end. Only ASCII may be wanted.
pub(super) fn skip_back(text: &str, is_wanted: fn(char) -> bool) -> &str {
    let mut end = text.len();
    while end > 0 && is_wanted(text.as_bytes()[end - 1].into()) {
        end -= 1;
    }
    &text[..end]
}

/// [`skip`] and [`skip_back`] together.
pub(super) fn trim(text: &str, is_wanted: fn(char) -> bool) -> &str {
    skip_back(skip(text, is_wanted), is_wanted)
}

/// As much of the text as is enough to judge it by.
pub(super) fn sample(text: &str) -> &str {
    let (mut rest, mut count) = (text.chars(), 0);
    while count < SAMPLE && rest.next().is_some() {
        count += 1;
    }
    &text[..text.len() - rest.as_str().len()]
}

pub(super) fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}
