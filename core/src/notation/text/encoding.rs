//! Bytes to text, and offsets to lines and columns.

use alloc::{borrow::Cow, format, string::String};

use crate::{
    notation::chars,
    notation::{fault::Fault, written::Origin},
};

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
    let mut text = String::new();
    for character in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
        text.push(character.unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    if !odd_byte.is_empty() {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    Cow::Owned(text)
}

pub(super) fn without_byte_order_mark(text: &str) -> &str {
    chars::skip(text, |character| character == '\u{FEFF}')
}

pub(super) fn refuse_binary(text: &str) -> Result<(), Fault> {
    for (offset, &byte) in text.as_bytes().iter().enumerate() {
        if matches!(byte, 0x00..=0x08 | 0x0E..=0x1F) {
            let message = format!("expected text, found binary data: the byte {byte:#04x}");
            return Err(Fault::new(offset, message).help("save it as UTF-8, with no colour codes"));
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
        let above = without_byte_order_mark(above);
        let line_ends = above.matches('\n').count() + above.matches('\r').count();
        let before = above.rsplit(['\n', '\r']).next().unwrap_or(above);
        let after = below.split(['\n', '\r']).next().unwrap_or(below);
        let line = 1 + line_ends - above.matches("\r\n").count();
        Self { line, column: before.chars().count() + 1, before, after }
    }
}
