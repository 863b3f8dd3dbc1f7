//! The size that a line of prose gives its board: `N = 8`, `"size": 8`, `8x8` or `8 queens`.

use alloc::vec::Vec;

use super::{
    field::{Field, SAMPLE, square_size},
    record::Record,
};
use crate::notation::written::Entry;

pub(super) fn size(record: &Record<'_>) -> Option<Entry<usize>> {
    let words: Vec<_> = record.words().filter(|field| !field.is_blank()).take(SAMPLE).collect();
    (0..words.len()).find_map(|index| {
        let value =
            size_at(&words[..index], words[index], &words[index + 1..]).filter(|&size| size > 0)?;
        Some(Entry { value, origin: words[index].origin })
    })
}

fn size_at(before: &[&Field<'_>], word: &Field<'_>, after: &[&Field<'_>]) -> Option<usize> {
    let Some(number) = word.ordinal() else { return square_size(word.text.trim_end_matches('.')) };
    let is_size = match (before, after) {
        (_, [by, width, ..]) if by.is_any(&["x", "×", "by"]) => {
            width.text == word.text && number > 1
        }
        ([.., name], _) if name.is_key && name.is_any(&["n", "board_size", "boardsize"]) => true,
        // Not the size of a population or of a file.
        ([name], _) if name.is_key => name.is_any(&["size", "dimension"]),
        ([.., of, name], _) if name.is_key && name.is_any(&["size"]) => {
            of.is_any(&["board", "grid", "chessboard"]) || of.is_digits()
        }
        _ => false,
    };
    is_size.then_some(number)
}

/// The number of queens in a heading such as `8 queens`, `8-Queens solution` or `Queens: 8`.
pub(super) fn queens(record: &Record<'_>) -> Option<Entry<usize>> {
    let words: Vec<_> = record
        .words()
        .filter(|field| field.fill().is_none() && !field.is_blank())
        .take(4)
        .collect();
    let is_queens = |field: &Field<'_>| field.is_any(&["queens"]);
    let (value, word) = match words[..] {
        [] | [_, _, _, _] => return None,
        [number, noun, ..] if is_queens(noun) => (number.number()?, number),
        [noun, number] if noun.is_key && is_queens(noun) => (number.number()?, number),
        [word, ..] => {
            let (number, noun) = word.text.split_once('-')?;
            (number.parse().ok().filter(|_| noun.eq_ignore_ascii_case("queens"))?, word)
        }
    };
    Some(Entry { value, origin: word.origin })
}
