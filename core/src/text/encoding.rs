//! Bytes to text, and offsets to lines and columns.

use alloc::{borrow::Cow, format, string::String};

use crate::{
    chars,
    fault::{Fault, Origin},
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

/// The line and column of a byte offset, counted from 1.
#[must_use]
pub fn position(text: &str, origin: Origin) -> (usize, usize) {
    let before = without_byte_order_mark(&text[..origin]);
    let (mut line, mut line_start, mut previous) = (1, 0, 0);
    for (offset, &byte) in before.as_bytes().iter().enumerate() {
        if matches!(byte, b'\n' | b'\r') {
            line += usize::from(!matches!((previous, byte), (b'\r', b'\n')));
            line_start = offset + 1;
        }
        previous = byte;
    }
    (line, before[line_start..].chars().count() + 1)
}
