//! The size that a line of prose gives its board: `N = 8`, `size 8:`, `8x8` or `8 queens`.

use super::{
    field::Field,
    record::{NonBlank, Record},
    spelling::{is_any, number, square_size},
};
use crate::notation::written::Entry;

pub(super) fn size(record: &Record<'_>) -> Option<Entry<usize>> {
    size_in(&record.fields)
}

pub(super) fn size_in(fields: &[Field<'_>]) -> Option<Entry<usize>> {
    let words = fields.trimmed();
    for (index, word) in words.iter().enumerate() {
        if let Some(value @ 1..) = size_at(&words[..index], word, &words[index + 1..]) {
            return Some(Entry { value, origin: word.origin });
        }
    }
    None
}

/// The size that a record's key gives its value, as in `n=2: [0, 1]`.
pub(super) fn in_key(record: &Record<'_>) -> Option<usize> {
    size(record).filter(|size| size.origin < record.origin).map(|size| size.value)
}

fn size_at(before: &[Field<'_>], word: &Field<'_>, after: &[Field<'_>]) -> Option<usize> {
    if !matches!(word.text.as_bytes(), [b'0'..=b'9', ..]) {
        return None;
    }
    let Some(number) = word.ordinal() else { return square_size(word.text.trim_end_matches('.')) };
    let is_size = match (before, after) {
        (_, [by, width, ..]) if by.is_any(&["x", "×", "by"]) => {
            width.text == word.text && number > 1
        }
        ([.., name], _) if !(name.is_key || word.is_key && word.is_joined) => false,
        ([.., name], _) if name.is_any(&["n", "board_size", "boardsize"]) => true,
        // Not the size of a population or of a file.
        ([name], _) => name.is_any(&["size", "dimension"]),
        ([.., of, name], _) => {
            name.is_any(&["size"]) && (of.is_any(&["board", "grid", "chessboard"]) || of.is_digits)
        }
        ([], _) => false,
    };
    is_size.then_some(number)
}

/// The number of queens in a heading such as `8 queens`, `8-Queens solution` or `Queens: 8`.
pub(super) fn queens(record: &Record<'_>) -> Option<Entry<usize>> {
    let mut words = record.fields.trimmed();
    while let [Field { fill: Some(_), .. }, rest @ ..] | [rest @ .., Field { fill: Some(_), .. }] =
        words
    {
        words = rest;
    }
    let (count, origin) = match words {
        [] | [_, _, _, _, ..] => return None,
        [count, noun, ..] if noun.is_any(&["queens"]) => (count.text, count.origin),
        [noun, count] if noun.is_key && noun.is_any(&["queens"]) => (count.text, count.origin),
        [word, ..] => match word.text.split_once('-')? {
            (count, noun) if is_any(noun, &["queens"]) => (count, word.origin),
            _ => return None,
        },
    };
    Some(Entry { value: number(count)?, origin })
}
