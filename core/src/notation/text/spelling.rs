//! What the characters of a word show: that it is a number, a FEN, a shade or an escape.

use alloc::{format, string::String};
use core::ops::Range;

use crate::{
    check::mark::{Mark, is_queen_letter},
    notation::settings::Settings,
};

pub(super) const DIGITS: &[char] = &['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'];

const IN_NUMBER: &[char] = &['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '.'];

pub(super) const PUNCTUATION: &[char] =
    &[':', '=', ' ', '\t', ',', ';', '|', '│', '[', ']', '(', ')', '{', '}'];

/// What programs print where they have no value.
pub(super) const MISSING: &[&str] =
    &["null", "none", "nil", "nan", "undefined", "na", "n/a", "inf", "infinity", "nothing", "?"];

pub(super) fn is_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// The value of some digits, or `usize::MAX` if that is too large. `0100` is a row, not a number.
pub(super) fn number(text: &str) -> Option<usize> {
    let is_number = !matches!(text.as_bytes(), [] | [b'0', _, ..]) && is_digits(text);
    if is_number { Some(text.parse().unwrap_or(usize::MAX)) } else { None }
}

pub(super) fn is_digits(text: &str) -> bool {
    text.as_bytes().iter().all(u8::is_ascii_digit)
}

/// Whether a word is like `2413`, `try2413` or `2??3`, and not like `0.1234`, `100%` or a date.
pub(super) fn holds_digit_string(word: &str, sizes: &Range<usize>) -> bool {
    let is_other = |character: char| !character.is_ascii_digit();
    let inner = word.trim_matches(is_other);
    let has_gaps = !is_digits(inner) || count_glued(word, &|digit| !is_other(digit)).1 > 1;
    !inner.contains(['.', '-', '/', 'x'].as_slice())
        && (has_gaps && could_be_digit_string(word, sizes)
            || word.split(is_other).any(|digits| could_be_digit_string(digits, sizes)))
}

/// Whether a word has a digit or a placeholder for each queen, and no digit that is too large.
pub(super) fn could_be_digit_string(word: &str, sizes: &Range<usize>) -> bool {
    let (digits, placeholders) = count_glued(word, &|digit| digit.is_ascii_digit());
    let length = digits + placeholders;
    let too_large = DIGITS.get(length + 1..).unwrap_or(&[]);
    digits > 0 && (4..=10).contains(&length) && sizes.contains(&length) && !word.contains(too_large)
}

/// The number that is glued to the end of a word, as in `start:2` or `Solving...2.0`.
pub(super) fn number_at_end(word: &str) -> &str {
    let end = &word[word.trim_end_matches(IN_NUMBER).len()..];
    end.rsplit("..").next().unwrap_or(end).trim_start_matches('.')
}

/// The number at the start of a word such as `-2Killed`.
pub(super) fn number_at_start(word: &str) -> &str {
    let rest = word.strip_prefix('-').unwrap_or(word).trim_start_matches(IN_NUMBER);
    &word[..word.len() - rest.len()]
}

/// How many of a word's characters are entries, and how many copies of one placeholder the others
/// make: 1 and 3 in `NaN2NaNNaN`.
pub(super) fn count_glued(word: &str, is_entry: &dyn Fn(char) -> bool) -> (usize, usize) {
    let (mut entries, mut others) = (0, String::new());
    for character in word.chars() {
        if is_entry(character) {
            entries += 1;
        } else {
            others.push(character);
        }
    }
    let Some(first) = others.chars().next().map(char::len_utf8) else { return (entries, 0) };
    // `NaNNaN` is found again 3 bytes into `NaNNaNNaNNaN`, so it repeats a word of 3 bytes.
    let twice = format!("{others}{others}");
    (entries, others.len() / (first + twice[first..].find(others.as_str()).unwrap_or(0)))
}

/// Whether a word is like `100.0`, `1-1` or `10x10`, which is no row even if its digits are marks.
pub(super) fn is_figure(text: &str) -> bool {
    let is_number = |part: &str| !part.is_empty() && is_digits(part);
    text.starts_with(DIGITS)
        && (text
            .split_once(['.', '-'].as_slice())
            .is_some_and(|(left, right)| is_number(left) && is_number(right))
            || square_size(text).is_some())
}

/// Whether a word is `-1` or `-1.0`, which solvers print for a queen that is not placed.
pub(super) fn is_minus_one(text: &str) -> bool {
    text.starts_with("-1") && text.parse() == Ok(-1.0)
}

/// The size in `8x8`.
pub(super) fn square_size(text: &str) -> Option<usize> {
    let (height, width) = text.split_once(['x', 'X', '×'].as_slice())?;
    if height == width { number(height) } else { None }
}

/// Whether a word is meant as a FEN, and is not a date or a path. Other chess pieces and one stray
/// character are allowed here, so that reading the FEN can name them in an error.
pub(super) fn is_fen(text: &str, settings: &Settings) -> bool {
    if text.starts_with('/') || !text.contains('/') {
        return false;
    }
    let (mut ranks, mut strays, mut has_queen) = (1, 0, false);
    for character in text.chars() {
        match character {
            ' ' => break,
            '/' => ranks += 1,
            '2'..='9' | 'K' | 'R' | 'B' | 'N' | 'P' | 'k' | 'r' | 'b' | 'n' | 'p' => {}
            _ => strays += usize::from(!settings.knows(Mark::of_char(character))),
        }
        has_queen |= is_queen_letter(character);
    }
    match (strays, has_queen) {
        (0, true) => ranks > 1,
        (0, false) => ranks > 3,
        (1, true) => ranks > 2,
        _ => false,
    }
}

/// How many squares a rank such as `2Q1` covers.
pub(super) fn rank_width(mut rank: &str) -> usize {
    let mut width = 0_usize;
    while let Some(first) = rank.chars().next() {
        let digits = rank.len() - rank.trim_start_matches(DIGITS).len();
        let (step, rest) = rank.split_at(digits.max(first.len_utf8()));
        width = width.saturating_add(if digits == 0 { 1 } else { step.parse().unwrap_or(0) });
        rank = rest;
    }
    width
}

/// Where a message starts in a word such as `3Killed`, `0error` or `Q^C`.
pub(super) fn message_start(word: &str) -> Option<usize> {
    let bytes = word.as_bytes();
    (1..bytes.len()).find(|&start| match &bytes[start - 1..] {
        [_, b'^' | b'<', ..] => true,
        [_, b'A'..=b'Z', b'a'..=b'z', ..] => !word[start..].starts_with("Queens"),
        [b'Q', next @ b'a'..=b'z', ..] => *next != b'u',
        _ if is_any(word.get(..start).unwrap_or(""), &["true", "false"]) => true,
        [before, word @ ..] if !before.is_ascii_alphabetic() => word.get(..4).is_some_and(|word| {
            word.iter().all(u8::is_ascii_lowercase) || word.iter().all(u8::is_ascii_uppercase)
        }),
        _ => false,
    })
}

pub(super) fn is_fill(character: char) -> bool {
    let is_sign = !character.is_alphanumeric() && !character.is_whitespace();
    is_sign && !is_queen_letter(character) || matches!(character, 'X' | 'x')
}

/// Whether it is a block or a shape, such as `▓`. Those nearly always stand for squares.
pub(super) fn is_shape(character: char) -> bool {
    matches!(character, '▀'..='◿' | '⬛' | '⬜')
}

pub(super) fn is_selector(character: char) -> bool {
    matches!(character, '\u{FE0E}' | '\u{FE0F}')
}

/// The character that the text after a backslash stands for, and what follows it.
pub(super) fn unescape(text: &str) -> Option<(char, &str)> {
    let unit = |start: usize| u32::from_str_radix(text.get(start..start + 4)?, 16).ok();
    let (code, length) = match text.as_bytes() {
        [b'/', ..] => ('/'.into(), 1),
        [b'u', _, _, _, _, b'\\', b'u', ..] if matches!(unit(1)?, 0xD800..0xDC00) => {
            (0x10000 + ((unit(1)? & 0x3FF) << 10 | unit(7)? & 0x3FF), 11)
        }
        [b'u', ..] => (unit(1)?, 5),
        _ => return None,
    };
    Some((char::from_u32(code)?, &text[length..]))
}
