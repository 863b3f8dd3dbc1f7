//! The lines of a text, less their comments, names and borders.

use super::{
    encoding::without_byte_order_mark,
    tokens::{Field, is_wall},
};
use crate::{check::mark::Mark, notation::chars};

/// The lines that hold anything, without their comments.
pub(super) fn split(text: &str) -> impl Iterator<Item = Field<'_>> {
    let bytes = text.as_bytes();
    let mut offset = text.len() - without_byte_order_mark(text).len();
    // Plain loops over bytes, because macros run unoptimised and a file may be all line ends.
    core::iter::from_fn(move || {
        while offset < bytes.len() {
            let (start, mut is_blank) = (offset, true);
            while offset < bytes.len() && !matches!(bytes[offset], b'\n' | b'\r') {
                is_blank &= bytes[offset] == b' ';
                offset += 1;
            }
            offset += 1;
            if !is_blank {
                return Some(Field::new(start, without_comment(&text[start..offset - 1])));
            }
        }
        None
    })
}

pub(super) fn count(text: &str) -> usize {
    let mut count = 0;
    for _ in split(text) {
        count += 1;
    }
    count
}

fn without_comment(line: &str) -> &str {
    // Most lines end here.
    if !chars::has(line, '/') && !chars::has(line, '#') {
        return line;
    }
    let mut starts_word = true;
    for (index, character) in line.char_indices() {
        if starts_word && starts_comment(&line[index..]) {
            return &line[..index];
        }
        starts_word = character.is_whitespace();
    }
    line
}

fn starts_comment(text: &str) -> bool {
    match text.as_bytes() {
        [b'/', b'/', ..] => true,
        // `#` is also a mark, so it starts a comment only before a word that is not made of marks.
        [b'#', b' ', ..] => {
            let (word, _) = chars::split(text[1..].trim_start(), char::is_alphabetic);
            word.chars().count() > 1 && !chars::all(word, |c| Mark::of_char(c).is_known(None))
        }
        _ => false,
    }
}

/// Whether a line is a code fence, or a box's top, bottom or divider.
pub(super) fn is_border(line: &str) -> bool {
    let is_stroke = |c| is_joint(c) || matches!(c, '-' | '_') || is_wall(c) || c.is_whitespace();
    line.trim_start().starts_with("```")
        || chars::all(line, is_stroke) && chars::any(line, is_joint)
}

fn is_joint(character: char) -> bool {
    matches!(character, '+' | '=' | ':' | '─'..='╿') && !is_wall(character)
}

/// Drops a leading `matrix =` or `Solution 1:`.
pub(super) fn without_name(line: Field<'_>) -> Field<'_> {
    let Some(end) = outside_brackets(line.text, b'=').or_else(|| outside_brackets(line.text, b':'))
    else {
        return line;
    };
    let (name, value) = (&line.text[..end], &line.text[end + 1..]);
    if chars::any(name, char::is_alphanumeric) && !is_figure(value.trim()) {
        Field::new(line.origin + end + 1, value)
    } else {
        line
    }
}

/// All of the text, less a name before it on its first line.
pub(super) fn lone_value(text: &str) -> &str {
    let text = without_byte_order_mark(text).trim();
    let (first_line, _) = chars::split(text, |c| !matches!(c, '\n' | '\r'));
    text[without_name(Field::new(0, first_line)).origin..].trim()
}

/// The value in `N = 10`, `valid: true` or `time: 0.01 s`, which only looks like cells.
fn is_figure(value: &str) -> bool {
    let unit = chars::skip(value, |c| chars::is_digit(c) || c == '.').trim_start();
    let is_row = value.len() > 3 && chars::all(value, |c| matches!(c, '0' | '1'));
    match value.as_bytes() {
        [b'0'..=b'9', ..] if chars::all(unit, |c| c.is_ascii_lowercase()) && !is_row => true,
        [b'[' | b'(' | b'{', ..] => false,
        _ => Mark::of_word(value).is_some(),
    }
}

fn outside_brackets(line: &str, sign: u8) -> Option<usize> {
    if !chars::has(line, sign.into()) {
        return None;
    }
    let mut depth = 0_isize;
    line.as_bytes().iter().position(|&byte| {
        match byte {
            b'[' | b'(' | b'{' => depth += 1,
            b']' | b')' | b'}' => depth -= 1,
            _ => {}
        }
        byte == sign && depth == 0
    })
}
