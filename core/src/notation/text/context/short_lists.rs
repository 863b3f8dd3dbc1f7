//! The second guarantee: no board is invented.
//!
//! The board of size 1 is always a solution, so any stray `(0)` or `a1` could pass for one. And a
//! stray `(4, 4)` turns a solution of size 4 into one of size 5.

use alloc::vec::Vec;
use core::{ops::Range, slice};

use super::vicinity::Vicinity;
use crate::notation::{
    draft::Draft,
    fault::{Cause, Fault, Item},
    text::{
        field::{Field, TELLING_LENGTH},
        read::lists::{expected, items},
        record::{Frame, Gap, Kind, NonBlank, Record, Role},
        segment::{Notation, Segment},
        spelling::DIGITS,
        stated,
    },
    written::Written,
};

pub(super) fn check(vicinity: &Vicinity<'_, '_>, has_sizes_under: bool) -> Result<(), Fault> {
    let (board, first, settings) = (vicinity.board(), vicinity.first(), vicinity.scope.settings);
    if board.notation == Notation::Numbers {
        check_notes(vicinity)?;
    }
    let (Ok(written), None, Notation::Numbers | Notation::Pairs | Notation::Names) =
        (&board.written, settings.size, board.notation)
    else {
        return Ok(());
    };
    // Where sizes stand under their boards, the next line is this board's, even after a gap.
    let below = match &vicinity.records[board.records.end..] {
        [next, ..] if has_sizes_under && vicinity.below.is_empty() => slice::from_ref(next),
        _ => vicinity.below,
    };
    let gives_one = |notes: &[Record<'_>]| notes.iter().any(|note| size_one(note).is_some());
    match (written, first.key()) {
        (Written::Pairs(squares) | Written::Names(squares), _) if squares.len() > 1 => {
            let (last, is_name) = (squares.len() - 1, board.notation == Notation::Names);
            // A name holds its file from 0 and its rank from 1.
            let corner = if is_name {
                (last, last + 1)
            } else {
                (last + settings.base, last + settings.base)
            };
            squares
                .iter()
                .find(|square| square.value == corner)
                .map_or(Ok(()), |corner| check_corner(vicinity, corner.origin))
        }
        _ if board.length != Some(1) || is_meant(vicinity) => Ok(()),
        _ if gives_one(vicinity.above) || gives_one(below) => Ok(()),
        // The `1` of `queens: [1]` cannot be both the size and the entry.
        _ if size_one(first).is_some_and(|size| size < first.origin) => Ok(()),
        // Each number of `[Some(0), Some(0)]` has brackets of its own, but is no list.
        (Written::List(..), [.., call]) if !call.is_key => Err(expected(Item::Number, call)),
        // An entry that is off the board has a better error.
        _ if Draft::new(written, 0, settings).is_err() => Ok(()),
        _ => Err(Cause::ListOfOne.at(first.origin)),
    }
}

/// Where a record gives the size 1.
fn size_one(record: &Record<'_>) -> Option<usize> {
    let size = stated::size(record).or(stated::queens(record))?;
    (size.value == 1).then_some(size.origin)
}

/// Whether a list of size 1 is the whole text, or is written just as a board beside it is.
fn is_meant(vicinity: &Vicinity<'_, '_>) -> bool {
    let first = vicinity.first();
    let is_alike = |other: &Segment<'_>| {
        Look::of(vicinity, &other.records) == Look::of(vicinity, &vicinity.board().records)
    };
    match vicinity.neighbours() {
        // `0,,,` is a longer list with blank entries.
        _ if first.value().len() >= TELLING_LENGTH => false,
        // Under a comment such as `# count`, a bare `0` is what the comment says.
        [None, None] if first.kind == Kind::Entry && first.follows_comment => false,
        [None, None] => vicinity.records.len() == 1 && !first.has_key() && !first.has_remark,
        // Of several in a row, the first needs its size given. The others need only look like it.
        [Some(above @ Segment { length: Some(1), .. }), _] => {
            above.written.is_ok() && is_alike(above)
        }
        [_, Some(Segment { length: Some(1), .. })] => false,
        [above, below] => above.is_some_and(is_alike) || below.is_some_and(is_alike),
    }
}

/// How some records are written, whatever their numbers are.
#[derive(PartialEq)]
struct Look<'a> {
    words: Vec<&'a str>,
    bracket: Option<u8>,
    is_names: bool,
    role: Role,
    has_remark: bool,
}

impl<'a> Look<'a> {
    fn of(vicinity: &Vicinity<'_, 'a>, place: &Range<usize>) -> Self {
        let (text, first) = (vicinity.text, &vicinity.records[place.start]);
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
            bracket: text
                .as_bytes()
                .get(first.origin)
                .copied()
                .filter(|byte| b"[({".contains(byte)),
            is_names: first.kind == Kind::Names,
            role: first.role,
            has_remark: vicinity.records[place.end - 1].has_remark,
        }
    }
}

/// The fields before a list's first entry.
fn lead<'r, 'a>(record: &'r Record<'a>) -> &'r [Field<'a>] {
    let start = items(record).first().map_or(usize::MAX, |entry| entry.origin);
    &record.fields[..record.fields.partition_point(|field| field.origin < start)]
}

/// The same for `Solution 1` as for `Solution 2`.
fn without_numbers<'a>(fields: &[Field<'a>]) -> Vec<&'a str> {
    let mut words = Vec::new();
    for Field { text, .. } in fields {
        words.push(if text.starts_with(DIGITS) { "" } else { text.trim_end_matches(DIGITS) });
    }
    words
}

/// A list of size 1 that may be meant is never a note: `n=1 -> 0`, or `[0] (2 ms)` under `N = 1`.
fn check_notes(vicinity: &Vicinity<'_, '_>) -> Result<(), Fault> {
    let (text, first, mut follows_size) = (vicinity.text, vicinity.first(), false);
    let lead = lead(first);
    for note in vicinity.notes() {
        let has_size = size_one(note).is_some();
        for (index, field) in note.fields.iter().enumerate() {
            let is_in_place = index == lead.len()
                && index > 0
                && without_numbers(&note.fields[..index]) == without_numbers(lead);
            let is_list = if text[..field.origin].ends_with(['[', '('].as_slice())
                && text[field.end()..].starts_with([']', ')'].as_slice())
            {
                has_size || follows_size || is_in_place && first.frame == Frame::Brackets
            } else {
                has_size && is_in_place && first.frame == Frame::Line
            };
            if is_list && field.is_digits && !field.is_key && note.role != Role::Remark {
                return Err(Cause::ListOfOne.at(field.origin).in_note());
            }
        }
        follows_size = has_size && note.origin < first.origin && note.role != Role::Member;
    }
    Ok(())
}

/// The square in the far corner may be the size of a smaller board, if it has a line of its own and
/// is not written like the square beside it.
fn check_corner(vicinity: &Vicinity<'_, '_>, corner: usize) -> Result<(), Fault> {
    let (records, place) = (vicinity.records, &vicinity.board().records);
    let is_alone = |index: usize| {
        let (square, next) = (&records[index], records.get(index + 1));
        let is_one = square.kind == Kind::Pair || square.value().sole().is_some();
        is_one && square.gap > Gap::NONE && next.is_none_or(|next| next.gap > Gap::NONE)
    };
    let index =
        place.start + records[place.clone()][1..].partition_point(|record| record.origin <= corner);
    let beside = if index > place.start { index - 1 } else { index + 1 };
    let look = |index| Look::of(vicinity, &(index..index + 1));
    if records[index].role == Role::Line
        && is_alone(index)
        && !(is_alone(beside) && look(index) == look(beside))
    {
        return Err(Cause::CornerOrNote.at(records[index].start()));
    }
    Ok(())
}
