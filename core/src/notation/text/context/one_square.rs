//! A lone `Q` or `1` is a solution of size 1, but more often it is a count or a stray mark. It is
//! read as a board only where nothing else is likely.

use super::{
    look::{is_given_size_one, is_like_its_neighbours},
    vicinity::Vicinity,
};
use crate::check::mark::Mark;
use crate::notation::{
    fault::{Cause, Fault},
    text::{
        field::{Class, Field},
        label::Label,
        record::{Frame, Kind, NonBlank, Record, Role, has_kind},
        segment::Notation,
        stated,
    },
};

pub(super) fn check(vicinity: &Vicinity<'_, '_>, has_sizes_under: bool) -> Result<(), Fault> {
    let (board, first, settings) = (vicinity.board(), vicinity.first(), vicinity.scope.settings);
    if board.length != Some(1) || board.notation != Notation::Grid {
        return Ok(());
    }
    let is_given = is_given_size_one(vicinity, has_sizes_under);
    if let [Field { text: "-" | "_", origin, .. }] = first.value().trimmed()
        && settings.is_puzzle
        && settings.size.is_none()
        && first.frame == Frame::Line
        && vicinity.text.trim().contains('\n')
        && !is_given
    {
        return Err(Cause::BorderOrLevel.at(*origin));
    }
    for record in &vicinity.records[board.records.clone()] {
        let is_board = match record.value().trimmed() {
            [] => true,
            // A lone empty mark is a board only if nothing else was trimmed away around it.
            [mark]
                if mark.class == Class::Cell(Mark::Empty)
                    && record.frame != Frame::Brackets
                    && (board.records.len() > 1 || record.has_key() || mark.length() > 1) =>
            {
                false
            }
            [mark] => !record.has_remark && is_meant(vicinity, record, mark),
            fields => is_labelled(vicinity, fields),
        };
        if !is_board {
            return Err(Cause::StrayValue.at(record.origin));
        }
    }
    // Nothing can be compared with a board that has a fault of its own.
    let is_alone =
        vicinity.neighbours().iter().flatten().all(|board| board.fault_origin().is_some());
    let is_board = is_alone || is_given || is_like_its_neighbours(vicinity);
    if is_board { Ok(()) } else { Err(Cause::ListOfOne.at(first.origin)) }
}

/// Whether it is a whole table of size 1, with a label and a header, and not a pair of numbers or a
/// line of a list.
fn is_labelled(vicinity: &Vicinity<'_, '_>, row: &[Field<'_>]) -> bool {
    let is_first =
        |field: &Field<'_>| matches!(Label::of(field.text), Some(Label { place: 0 | 1, .. }));
    let [above @ .., header] = vicinity.above else { return false };
    header.fields.sole().is_some_and(is_first)
        && row.iter().all(|field| !field.is_blank() && (is_first(field) || field.is_cell()))
        && !has_kind(above, &[Kind::Value])
        && !has_kind(vicinity.below, &[Kind::Value])
}

fn is_meant(vicinity: &Vicinity<'_, '_>, record: &Record<'_>, mark: &Field<'_>) -> bool {
    let title = vicinity.above.last();
    match (record.frame, record.role) {
        (_, Role::Remark) => false,
        (Frame::Line, Role::Element) if !mark.is_quoted && vicinity.records.len() > 1 => false,
        _ if title.and_then(stated::size).is_some_and(|size| size.value == 1) => true,
        (Frame::Walls | Frame::Markdown, _) => has_the_usual_mark(vicinity, mark),
        // Not the `[1]` of `[[2], [4], [1], [3]]`.
        (Frame::Brackets, Role::Element) => {
            let is_entry = |note: &Record<'_>| {
                matches!(note, Record { frame: Frame::Brackets, role: Role::Element, .. })
            };
            // Nor that of `- step: [1]` among other boards, unless it is `vec![1]`.
            let is_named = record.key().last().is_some_and(|key| !key.text.ends_with('!'));
            let is_count = is_named && mark.is_digits && vicinity.boards.len() > 1;
            !is_count && !vicinity.notes().any(is_entry)
        }
        (_, Role::Argument) => {
            title.is_none_or(|title| title.key().any(|name| name.text.ends_with("array")))
        }
        // `1` and `true` are usually a count or a verdict.
        (frame, role) if matches!(mark.text.as_bytes(), [b'1' | b't' | b'T', ..]) => {
            vicinity.records.len() == 1
                && role == Role::Line
                && (frame == Frame::Brackets || !vicinity.text.trim().contains('\n'))
        }
        // In a program, `x = [0]` is usually some other variable.
        (Frame::Brackets, Role::Line) => {
            !record.has_key() || vicinity.boards.len() > 1 || !vicinity.text.contains('(')
        }
        (Frame::Line, Role::Line) => !vicinity.scope.is_pack || has_the_usual_mark(vicinity, mark),
        _ => true,
    }
}

/// In a pack, a lone mark may be the answer to a prompt, or the start of a board that was cut off.
/// It is a board only if the others use that mark.
fn has_the_usual_mark(vicinity: &Vicinity<'_, '_>, mark: &Field<'_>) -> bool {
    let [above, below] = vicinity.neighbours();
    let Some(other) = above.or(below) else { return true };
    let is_cut_off =
        above.is_some() && vicinity.text[mark.end()..].trim_start_matches(' ').is_empty();
    let has_mark = || {
        vicinity.records[other.records.start]
            .value()
            .non_blank()
            .any(|cell| cell.text.contains(mark.text.chars().next().unwrap_or('Q')))
    };
    !is_cut_off
        && (other.notation != Notation::Grid && mark.text != "q"
            || vicinity.scope.settings.is_puzzle
            || has_mark())
}
