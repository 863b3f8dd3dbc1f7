//! The board of size 1 is always a solution, so a stray `[[1]]`, `(0)` or `a1` could pass for one.
//! Beside other boards it must be written as they are, in any notation, unless its size is given.

use alloc::vec::Vec;
use core::{ops::Range, slice};

use super::vicinity::Vicinity;
use crate::notation::text::{
    field::Field,
    read::lists::items,
    record::{Frame, Gap, Kind, NonBlank, Record, Role},
    spelling::DIGITS,
    stated,
};

/// Whether a board of size 1 is written like one beside it: a larger one, if there is any.
pub(super) fn is_like_its_neighbours(vicinity: &Vicinity<'_, '_>) -> bool {
    let (own, others) = (Look::of(vicinity, &vicinity.board().records), vicinity.neighbours());
    let has_larger = others.iter().flatten().any(|other| other.length != Some(1));
    others.iter().flatten().any(|other| {
        (other.length != Some(1)) == has_larger && Look::of(vicinity, &other.records) == own
    })
}

/// Whether the board's key or one of its notes gives the size 1.
pub(super) fn is_given_size_one(vicinity: &Vicinity<'_, '_>, has_sizes_under: bool) -> bool {
    // Where sizes stand under their boards, the next line is this board's, even after a gap.
    let below = match &vicinity.records[vicinity.board().records.end..] {
        [next, ..] if has_sizes_under && vicinity.below.is_empty() => slice::from_ref(next),
        _ => vicinity.below,
    };
    // The `1` of `queens: [1]` cannot be both the size and the entry.
    size_one(vicinity.first()).is_some_and(|size| size < vicinity.first().origin)
        || vicinity.above.iter().chain(below).any(|note| size_one(note).is_some())
}

/// Where a record gives the size 1.
pub(super) fn size_one(record: &Record<'_>) -> Option<usize> {
    let size = stated::size(record).or(stated::queens(record))?;
    (size.value == 1).then_some(size.origin)
}

/// How some records are written, whatever their numbers are.
#[derive(PartialEq)]
pub(super) struct Look<'a> {
    words: Vec<&'a str>,
    bracket: Option<char>,
    kind: Kind,
    role: Role,
    has_remark: bool,
}

impl<'a> Look<'a> {
    pub fn of(vicinity: &Vicinity<'_, 'a>, place: &Range<usize>) -> Self {
        let (text, first) = (vicinity.text, &vicinity.records[place.start]);
        if matches!(first.kind, Kind::Row | Kind::Fen) {
            return Self::of_drawing(first);
        }
        // In `best: [(0, 0)]`, the key is a record of its own.
        let title = vicinity.records[..place.start].last().filter(|title| {
            let is_on_line =
                text.get(title.start()..first.origin).is_some_and(|line| !line.contains('\n'));
            first.kind == Kind::Pair
                && first.gap == Gap::NONE.with_bracket()
                && title.value().is_empty()
                && is_on_line
        });
        Self {
            words: without_numbers(lead(title.unwrap_or(first))),
            bracket: text[first.origin..].chars().next().filter(|&first| "[({".contains(first)),
            kind: if first.kind == Kind::Names { Kind::Names } else { Kind::Numbers },
            role: first.role,
            has_remark: vicinity.records[place.end - 1].has_remark,
        }
    }

    /// Each drawing may have a name of its own, and `['Q']` is both a row and a list of rows.
    fn of_drawing(row: &Record<'a>) -> Self {
        let bracket = match (row.frame, row.role) {
            (Frame::Line, Role::Line) => None,
            (Frame::Walls | Frame::Markdown, _) => Some('|'),
            _ => Some('['),
        };
        let is_in_matrix = row.role != Role::Line && row.value().all(Field::is_digits);
        let role = if is_in_matrix { Role::Element } else { Role::Line };
        Self { words: Vec::new(), bracket, kind: Kind::Row, role, has_remark: false }
    }
}

/// The fields before a list's first entry.
pub(super) fn lead<'r, 'a>(record: &'r Record<'a>) -> &'r [Field<'a>] {
    let start = items(record).first().map_or(usize::MAX, |entry| entry.origin);
    &record.fields[..record.fields.partition_point(|field| field.origin < start)]
}

/// The same for `Solution 1` as for `Solution 2`.
pub(super) fn without_numbers<'a>(fields: &[Field<'a>]) -> Vec<&'a str> {
    let word =
        |text: &'a str| if text.starts_with(DIGITS) { "" } else { text.trim_end_matches(DIGITS) };
    fields.iter().map(|field| word(field.text)).collect()
}
