//! Reading records as a list of chess names or of numbers.

use alloc::{format, vec::Vec};

use super::{
    kind::{Kind, is_number},
    records::Record,
    second_board,
    tokens::Field,
    too_large,
};
use crate::{
    check::rules::MAX_SIZE, diagnostic::excerpt::excerpt, notation::chars, notation::fault::Fault,
    notation::written::Entry,
};

use crate::notation::{fault::Cause, written::chess_name};

/// The records of a list. It has no shape to betray a lost line, so only lines with a word and
/// no square in them are skipped, and only above and below it.
fn without_prose<'r, 'a>(records: &'r [Record<'a>]) -> Result<Vec<&'r Record<'a>>, Fault> {
    let (mut list, mut has_ended) = (Vec::new(), false);
    for record in records {
        let names_a_square = record.fields.iter().any(|field| chess_name(field.text).is_some());
        if record.kind == Kind::Prose && record.has_word && !names_a_square {
            has_ended = !list.is_empty();
        } else if !record.is_blank() {
            if has_ended {
                return Err(second_board(record.origin));
            }
            list.push(record);
        }
    }
    Ok(list)
}

fn entries<T>(
    list: &[&Record<'_>],
    expected: &str,
    parse: fn(&str) -> Option<T>,
) -> Result<Vec<Entry<T>>, Fault> {
    let mut entries = Vec::new();
    for record in list {
        for Field { origin, text } in record.filled_fields() {
            if entries.len() == MAX_SIZE {
                return Err(too_large(origin));
            }
            let Some(value) = parse(text) else {
                return Err(Fault::new(
                    origin,
                    format!("expected {expected}, found `{}`", excerpt(text)),
                ));
            };
            entries.push(Entry { value, origin });
        }
    }
    Ok(entries)
}

pub(super) fn names(records: &[Record<'_>]) -> Result<Vec<Entry<(usize, usize)>>, Fault> {
    let list = without_prose(records)?;
    let names = entries(&list, "a chess name such as `b4`", chess_name)?;
    // A line of N names, with no name anywhere beyond N, is a whole board.
    if let [first, second, ..] = list[..] {
        let size = first.filled_count();
        if size >= 4 && names.iter().all(|name| name.value.0 < size && name.value.1 <= size) {
            return Err(second_board(second.origin));
        }
    }
    Ok(names)
}

/// A list on one line, in one pair of brackets, or with one number on each line.
pub(super) fn numbers(records: &[Record<'_>]) -> Result<Entry<Vec<Entry<Option<usize>>>>, Fault> {
    let list = without_prose(records)?;
    let value = entries(&list, "a row or column number", |number| number.parse().ok().map(Some))?;
    match list[..] {
        [] => Err(Fault::new(0, "the text has no list of numbers")),
        [_, second, ..] if value.len() != list.len() => {
            Err(Fault::new(second.origin, "expected one list of numbers, but another starts here")
                .help("`columns` and `rows` read a bare list, so remove them to read a grid"))
        }
        [first, ..] => Ok(Entry { value, origin: first.origin }),
    }
}

/// The refusal for text that is only indices, whose axis and base cannot be guessed.
pub(super) fn bare_list(records: &[Record<'_>]) -> Option<Fault> {
    let (mut origin, mut lines, mut width) = (None, 0, 0);
    let (mut is_beyond_cells, mut is_all_numbers) = (false, true);
    for record in records {
        if record.kind == Kind::Prose {
            continue;
        }
        let filled = record.filled_count();
        let is_table = record.fields.len() > filled + 1;
        if is_table || !record.fields.iter().all(is_index) {
            return None;
        }
        (origin, lines) = (origin.or(Some(record.origin)), lines + 1);
        width = width.max(filled);
        is_beyond_cells |= record.fields.iter().any(|f| chars::any(f.text, |digit| digit > '1'));
        is_all_numbers &= record.kind == Kind::Numbers;
    }

    let has_pairs = width == 2 && lines > 2;
    let is_list = is_beyond_cells && (has_pairs || width == 1 || lines == 1 || is_all_numbers);
    is_list.then_some(Cause::BareList { has_pairs, base: 0 }.at(origin?))
}

/// Row strings of 0s and 1s are numbers too, but an index has no leading zero.
fn is_index(field: &Field<'_>) -> bool {
    is_number(field) && field.text.len() <= 5 && !matches!(field.text.as_bytes(), [b'0', _, ..])
}
