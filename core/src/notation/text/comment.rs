//! Where a comment starts and ends. `/` and `#` can also be marks, so that depends on the line.

use super::field::{Field, TELLING_LENGTH};
use crate::{check::mark::Mark, notation::settings::Settings};

/// The length of the comment at an offset of a line, if one starts there.
pub(super) fn length(line: &str, start: usize, settings: &Settings) -> Option<usize> {
    let (before, rest) = line.split_at(start);
    match rest.as_bytes() {
        [b'/', b'*', ..] => Some(rest[2..].find("*/").map_or(rest.len(), |close| close + 4)),
        [b'/', b'/', ..] if ends_word(before) => Some(rest.len()),
        [b'#', ..] if ends_word(before) && is_hash_comment(before, &rest[1..], settings) => {
            Some(rest.len())
        }
        _ => None,
    }
}

/// How much of the text `below` a line belongs to a `/*` comment that the line leaves open.
///
/// A comment that is not closed before the next `/*` ends with its line, so it hides no board.
pub(super) fn continued(line: &str, below: &str) -> Option<usize> {
    let (before, inside) = line.rsplit_once("/*")?;
    // Not `boards/*.txt`, a string, another comment, or shading between walls.
    let is_quoted = before.matches('"').count() % 2 == 1;
    if !ends_word(before)
        || is_quoted
        || before.contains("//")
        || inside.contains("*/")
        || inside.contains('|')
    {
        return None;
    }
    Some(below.split("/*").next()?.find("*/")? + 2)
}

fn ends_word(before: &str) -> bool {
    before.chars().next_back().is_none_or(char::is_whitespace)
}

/// `#` starts a comment only where it cannot be a cell, or the sign before a board's number.
fn is_hash_comment(before: &str, after: &str, settings: &Settings) -> bool {
    let (is_spaced, after) = (after.is_empty() || after.starts_with(' '), after.trim_start());
    let words = || after.split_whitespace();
    let field = |word| Field::new(0, str::trim_matches(word, '"'), false, settings);
    if is_spaced && starts_with_word(after) {
        true
    } else if words().take(3).filter(|&word| field(word).is_cell()).count() == 3 {
        false
    } else if before.trim_end().is_empty() {
        // A row, a list or a FEN that has been commented out.
        let is_numbered = after.starts_with('#')
            || words().next().is_some_and(|word| {
                field(word.trim_end_matches([':', ')'].as_slice())).ordinal().is_some()
            });
        let is_set_off = is_spaced
            || after.starts_with(['[', '(', '{'].as_slice()) && !is_lisp(after)
            || after.starts_with("- ")
            || starts_with_word(after);
        is_set_off
            && !is_numbered
            && (after.contains(['[', '(', '{'].as_slice())
                || words().any(|word| field(word).is_fen()))
    } else {
        // After a value of YAML or of code: `[0, 1] # 0`, `".Q" # 0`, `- .Q.. # 0`.
        let is_scalar = |word| field(word).is_digits || word.len() >= TELLING_LENGTH;
        let item = before
            .trim()
            .strip_prefix("- ")
            .map(|item| item.trim_start_matches(['-', ' '].as_slice()));
        is_spaced
            && (before.trim_end().trim_end_matches(',').ends_with([']', '}', '"', '\''].as_slice())
                || item.is_some_and(|item| !item.contains(' ') && is_scalar(item)))
    }
}

/// Whether it starts with what follows the `#` of `#(1 3 0 2)` or `#{[0 1] [1 3]}`. Code or JSON
/// that was commented out has commas or keys in its brackets, and Lisp has neither.
fn is_lisp(text: &str) -> bool {
    let mut depth = 0;
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            b'(' | b'{' => depth += 1,
            b')' | b'}' => depth -= 1,
            b',' => return false,
            // A colon starts a keyword of Lisp, such as `:empty`, and ends a key elsewhere.
            b':' if !text[..offset].ends_with([' ', '(', '[', '{'].as_slice())
                || text[offset + 1..].starts_with(' ') =>
            {
                return false;
            }
            _ => {}
        }
        if depth == 0 {
            return offset > 0;
        }
    }
    true
}

/// Whether it starts with two letters or more that are not all marks.
fn starts_with_word(text: &str) -> bool {
    let (mut letters, mut is_marks) = (0, true);
    for letter in text.chars() {
        if !letter.is_alphabetic() {
            break;
        }
        (letters, is_marks) = (letters + 1, is_marks && Mark::of_char(letter).is_known(None));
    }
    letters > 1 && !is_marks
}
