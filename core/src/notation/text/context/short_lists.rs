//! Checking that no list is invented. A stray `(0)` or `a1` could pass for one of size 1, and a stray
//! `(4, 4)` turns a solution of size 4 into one of size 5.

use super::{
    look::{Look, is_given_size_one, is_like_its_neighbours, lead, size_one, without_numbers},
    vicinity::Vicinity,
};
use crate::notation::{
    draft::Draft,
    fault::{Cause, Fault, Item},
    text::{
        field::TELLING_LENGTH,
        read::lists::expected,
        record::{Frame, Gap, Kind, NonBlank, Role},
        segment::{Notation, Segment},
    },
    written::{Pairs, Written},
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
    match (written, first.key()) {
        (Written::Pairs(squares) | Written::Names(squares), _) if squares.len() > 1 => {
            // A name holds its file from 0 and its rank from 1.
            let bases = if board.notation == Notation::Names { [0, 1] } else { [settings.base; 2] };
            let corner = bases.map(|base| base + squares.len() - 1).into();
            let index = squares.iter().position(|square| square.value == corner);
            index.map_or(Ok(()), |index| check_corner(vicinity, squares, index))
        }
        _ if board.length != Some(1) || is_meant(vicinity) => Ok(()),
        _ if is_given_size_one(vicinity, has_sizes_under) => Ok(()),
        // Each number of `[Some(0), Some(0)]` has brackets of its own, but is no list.
        (Written::List(..), [.., call]) if !call.is_key => Err(expected(Item::Number, call)),
        // An entry that is off the board has a better error.
        _ if Draft::new(written, 0, settings).is_err() => Ok(()),
        _ => Err(Cause::ListOfOne.at(first.origin)),
    }
}

/// Whether a list of size 1 is the whole text, or is written just as a board beside it is.
fn is_meant(vicinity: &Vicinity<'_, '_>) -> bool {
    let first = vicinity.first();
    match vicinity.neighbours() {
        // `0,,,` is a longer list with blank entries.
        _ if first.value().len() >= TELLING_LENGTH => false,
        // Under a comment such as `# count`, a bare `0` is what the comment says.
        [None, None] if first.kind == Kind::Entry && first.follows_comment => false,
        [None, None] => vicinity.records.len() == 1 && !first.has_key() && !first.has_remark,
        // Of several in a row, the first needs its size given. The others need only look like it.
        [Some(above @ Segment { length: Some(1), .. }), _] => {
            above.written.is_ok() && is_like_its_neighbours(vicinity)
        }
        [_, Some(Segment { length: Some(1), .. })] => false,
        _ => is_like_its_neighbours(vicinity),
    }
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

/// The square in the far corner may be the size of a smaller board, if it is set off from the square
/// beside it in a way that the others are not: by a line of its own, or by words or punctuation.
fn check_corner(vicinity: &Vicinity<'_, '_>, squares: &Pairs, at: usize) -> Result<(), Fault> {
    let corner = squares[at].origin;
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
    let stands_apart = is_alone(index) && !(is_alone(beside) && look(index) == look(beside));
    // The text from one square to the next.
    let step =
        |from: usize| vicinity.text.get(squares.get(from)?.origin..squares.get(from + 1)?.origin);
    let style = |from| Some(step(from)?.replace(|c: char| c.is_numeric() || c.is_whitespace(), ""));
    let (own, other) = (at.saturating_sub(1), if at < 2 { 1 } else { at - 2 });
    let is_set_off = records[index].kind != Kind::Names
        && step(own).is_some_and(|text| !text.contains('\n') && squares.len() > 2)
        && style(own) != style(other);
    if records[index].role == Role::Line && stands_apart || is_set_off {
        return Err(Cause::CornerOrNote.at(records[index].start()));
    }
    Ok(())
}
