//! Bytes to text, and offsets to lines and columns.

use alloc::{borrow::Cow, string::String};

use crate::notation::{
    fault::{Cause, Fault},
    written::Origin,
};

const LINE_ENDS: &[char] = &['\n', '\r'];

/// Decodes UTF-8, or UTF-16 that has a byte-order mark.
///
/// A bad sequence becomes U+FFFD, which does no harm in a title and is refused in a board.
#[must_use]
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let unit = match bytes {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes),
    };
    let (pairs, odd_byte) = bytes.as_chunks();
    let characters = char::decode_utf16(pairs.iter().map(|&pair| unit(pair)));
    let mut text: String =
        characters.map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
    if !odd_byte.is_empty() {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    Cow::Owned(text)
}

pub(super) fn refuse_binary(text: &str) -> Result<(), Fault> {
    for (offset, &byte) in text.as_bytes().iter().enumerate() {
        if matches!(byte, 0x00..=0x08 | 0x0E..=0x1F) {
            return Err(Cause::Binary(byte).at(offset));
        }
    }
    Ok(())
}

/// A place in a text.
pub struct Position<'a> {
    /// The line, counted from 1.
    pub line: usize,
    /// The character of that line, counted from 1.
    pub column: usize,
    /// The line's text before the place.
    pub before: &'a str,
    /// The line's text from the place on.
    pub after: &'a str,
}

impl<'a> Position<'a> {
    /// The place of a byte offset.
    #[must_use]
    pub fn new(text: &'a str, origin: Origin) -> Self {
        let (above, below) = text.split_at(origin);
        let above = above.trim_start_matches('\u{FEFF}');
        let mut line = 1 + above.matches('\n').count();
        for (index, _) in above.match_indices('\r') {
            line += usize::from(!above[index + 1..].starts_with('\n'));
        }
        let before = above.rsplit(LINE_ENDS).next().unwrap_or(above);
        Self { line, column: before.chars().count() + 1, before, after: first_line(below) }
    }
}

pub(super) fn first_line(text: &str) -> &str {
    text.split(LINE_ENDS).next().unwrap_or(text)
}
