//! The lines of a text, less their comments, names and borders.

use super::{
    encoding::BYTE_ORDER_MARK,
    tokens::{Field, is_wall},
};
use crate::marks::Mark;

/// The lines that hold anything, without their comments.
pub(super) fn split(text: &str) -> impl Iterator<Item = Field<'_>> {
    let bytes = text.as_bytes();
    let mut offset = text.len() - text.trim_start_matches(BYTE_ORDER_MARK).len();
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

fn without_comment(line: &str) -> &str {
    let starts_word = |&index: &usize| !line[..index].ends_with(|c: char| !c.is_whitespace());
    let slashes = line.match_indices('/').filter(|&(index, _)| line[index..].starts_with("//"));
    // `#` is also a mark, so it starts a comment only before a word that is not made of marks.
    let hashes = line.match_indices("# ").filter(|&(index, _)| {
        let after = line[index + 1..].trim_start();
        let mut letters = after.chars().take_while(|letter| letter.is_alphabetic());
        letters.clone().nth(1).is_some() && letters.any(|l| !Mark::of_char(l).is_known(None))
    });
    let slashes = slashes.map(|(index, _)| index).find(starts_word);
    let hash = hashes.map(|(index, _)| index).find(starts_word);
    &line[..slashes.into_iter().chain(hash).min().unwrap_or(line.len())]
}

/// Whether a line is a code fence, or a box's top, bottom or divider.
pub(super) fn is_border(line: &str) -> bool {
    let is_joint = |c| matches!(c, '+' | '=' | ':' | '─'..='╿') && !is_wall(c);
    let is_filler = |c: char| matches!(c, '-' | '_') || is_wall(c) || c.is_whitespace();
    line.trim_start().starts_with("```")
        || line.chars().all(|c| is_joint(c) || is_filler(c)) && line.chars().any(is_joint)
}

/// Drops a leading `matrix =` or `Solution 1:`.
pub(super) fn without_name(line: Field<'_>) -> Field<'_> {
    let Some(end) = outside_brackets(line.text, b'=').or_else(|| outside_brackets(line.text, b':'))
    else {
        return line;
    };
    let (name, value) = (&line.text[..end], &line.text[end + 1..]);
    if name.contains(char::is_alphanumeric) && !is_figure(value.trim()) {
        Field::new(line.origin + end + 1, value)
    } else {
        line
    }
}

/// All of the text, less a name before it on its first line.
pub(super) fn lone_value(text: &str) -> &str {
    let text = text.trim_start_matches(BYTE_ORDER_MARK).trim();
    let first_line = text.split(['\n', '\r']).next().unwrap_or_default();
    text[without_name(Field::new(0, first_line)).origin..].trim()
}

/// The value in `N = 10`, `valid: true` or `time: 0.01 s`, which only looks like cells.
fn is_figure(value: &str) -> bool {
    let unit = value.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let is_row = value.len() > 3 && value.trim_matches(['0', '1']).is_empty();
    let is_quantity = value.starts_with(|c: char| c.is_ascii_digit())
        && unit.trim_start().chars().all(|letter| letter.is_ascii_lowercase());
    is_quantity && !is_row || Mark::of_word(value).is_some() && !value.starts_with(['[', '(', '{'])
}

fn outside_brackets(line: &str, sign: u8) -> Option<usize> {
    // `find` is fast even unoptimised, and most lines end here.
    line.find(char::from(sign))?;
    let mut depth = 0_isize;
    line.bytes().position(|byte| {
        match byte {
            b'[' | b'(' | b'{' => depth += 1,
            b']' | b')' | b'}' => depth -= 1,
            _ => {}
        }
        byte == sign && depth == 0
    })
}
