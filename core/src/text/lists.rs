//! Reading records as a list of chess names or of numbers.

use alloc::{format, vec::Vec};

use super::{
    kind::{Kind, is_number},
    records::Record,
    second_board,
    tokens::Field,
    too_large,
};
use crate::{draft::Entry, excerpt::excerpt, fault::Fault, rules::MAX_SIZE};

/// The file, from 0, and rank, from 1, of a name such as `b4`, `B4` or `Qb4`.
#[must_use]
pub fn chess_name(name: &str) -> Option<(usize, usize)> {
    let plain = |name: &str| {
        let (file, rank) = name.as_bytes().split_first()?;
        let is_name =
            file.is_ascii_alphabetic() && matches!(rank, [b'0'..=b'9'] | [b'1'..=b'9', _]);
        let rank = is_name.then(|| name[1..].parse().ok())??;
        Some((usize::from(file.to_ascii_lowercase() - b'a'), rank))
    };
    plain(name).or_else(|| plain(name.strip_prefix(['Q', 'q', '♛', '♕'])?))
}

/// The records of a list. It has no shape to betray a lost line, so only lines with a word and
/// no square in them are skipped, and only above and below it.
fn without_prose<'r, 'a>(records: &'r [Record<'a>]) -> Result<Vec<&'r Record<'a>>, Fault> {
    let is_prose = |record: &&Record<'_>| {
        let names_a_square = record.fields.iter().any(|field| chess_name(field.text).is_some());
        record.kind == Kind::Prose && record.has_word && !names_a_square
    };
    let mut rest = records.iter().filter(|record| !record.is_blank()).skip_while(is_prose);
    let list = rest.by_ref().take_while(|record| !is_prose(record)).collect();
    rest.find(|record| !is_prose(record)).map_or(Ok(list), |more| Err(second_board(more.origin)))
}

fn entries<T>(
    list: &[&Record<'_>],
    expected: &str,
    parse: fn(&str) -> Option<T>,
) -> Result<Vec<Entry<T>>, Fault> {
    let entry = |(index, Field { origin, text })| match parse(text) {
        _ if index == MAX_SIZE => Err(too_large(origin)),
        Some(value) => Ok(Entry { value, origin }),
        None => Err(Fault::new(origin, format!("expected {expected}, found `{}`", excerpt(text)))),
    };
    list.iter().flat_map(|record| record.filled_fields()).enumerate().map(entry).collect()
}

pub(super) fn names(records: &[Record<'_>]) -> Result<Vec<Entry<(usize, usize)>>, Fault> {
    let list = without_prose(records)?;
    let names = entries(&list, "a chess name such as `b4`", chess_name)?;
    // A line of N names, with no name anywhere beyond N, is a whole board.
    if let [first, second, ..] = list[..] {
        let size = first.filled_fields().count();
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
    let content = || records.iter().filter(|record| record.kind != Kind::Prose);
    let fields = || content().flat_map(Record::filled_fields);
    // Row strings of 0s and 1s are numbers too, but an index has no leading zero.
    let is_index = |field: Field<'_>| {
        is_number(&field)
            && field.text.len() <= 5
            && (field.text == "0" || !field.text.starts_with('0'))
    };
    let is_beyond_cells = |field: Field<'_>| field.text.contains(|digit| digit > '1');
    let is_table = content().any(|record| record.fields.len() > record.filled_fields().count() + 1);
    if is_table || !fields().all(is_index) || !fields().any(is_beyond_cells) {
        return None;
    }

    let width = content().map(|record| record.filled_fields().count()).max()?;
    let origin = content().next()?.origin;
    let declared = if width == 2 && content().count() > 2 {
        "`squares`, as in `queens_board![squares = [(0, 1), …]]`"
    } else if width == 1 || content().count() == 1 || content().all(|r| r.kind == Kind::Numbers) {
        "`columns` or `rows`, as in `queens_board![columns = […]]` or `include_board!(…, columns)`"
    } else {
        return None;
    };
    let fault = Fault::new(origin, "a bare list does not say what it holds");
    Some(fault.help(format!("declare it with {declared}")))
}
