//! Questions about a text's characters.
//!
//! The standard patterns would answer them too, but each kind of pattern adds a searcher of its
//! own to every user's first build.

/// The text after its leading characters that are wanted.
pub(crate) fn skip(text: &str, is_wanted: fn(char) -> bool) -> &str {
    let mut characters = text.chars();
    loop {
        let rest = characters.as_str();
        if !matches!(characters.next(), Some(character) if is_wanted(character)) {
            return rest;
        }
    }
}

/// The leading characters that are wanted, and the text after them.
pub(crate) fn split(text: &str, is_wanted: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.len() - skip(text, is_wanted).len())
}

pub(crate) fn all(text: &str, is_wanted: fn(char) -> bool) -> bool {
    skip(text, is_wanted).is_empty()
}

pub(crate) fn any(text: &str, is_wanted: fn(char) -> bool) -> bool {
    for character in text.chars() {
        if is_wanted(character) {
            return true;
        }
    }
    false
}

/// Faster than [`any`] where macros run unoptimised, since the search is compiled already.
pub(crate) fn has(text: &str, character: char) -> bool {
    text.split_once(character).is_some()
}

/// The text less the wanted characters at its end. Only ASCII may be wanted.
pub(crate) fn skip_back(text: &str, is_wanted: fn(char) -> bool) -> &str {
    let mut end = text.len();
    while end > 0 && is_wanted(text.as_bytes()[end - 1].into()) {
        end -= 1;
    }
    &text[..end]
}

/// [`skip`] and [`skip_back`] together.
pub(crate) fn trim(text: &str, is_wanted: fn(char) -> bool) -> &str {
    skip_back(skip(text, is_wanted), is_wanted)
}

/// The first `limit` characters.
pub(crate) fn take(text: &str, limit: usize) -> &str {
    let (mut rest, mut count) = (text.chars(), 0);
    while count < limit && rest.next().is_some() {
        count += 1;
    }
    &text[..text.len() - rest.as_str().len()]
}

pub(crate) fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}
