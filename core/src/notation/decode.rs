//! Bytes to text.

use alloc::{borrow::Cow, string::String};

/// Decodes UTF-8, or UTF-16 that has a byte-order mark.
///
/// A bad sequence becomes U+FFFD, which does no harm in a comment and is an error in a board.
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
