//! A lone `Q` or `1` is a solution of size 1, so it has to show that it is meant as a board.

use super::place::Place;
use crate::notation::{
    fault::{Cause, Fault},
    text::{
        field::Field,
        label::Label,
        record::{Filled, Frame, Kind, Record, Role, count, has_kind},
        segment::Notation,
        stated,
    },
};

pub(super) fn check(place: &Place<'_, '_>) -> Result<(), Fault> {
    let board = place.board();
    if board.notation != Notation::Grid || board.length != Some(1) {
        return Ok(());
    }
    for record in &place.records[board.records.clone()] {
        let is_board = match record.value().trimmed() {
            [] => true,
            [mark] => !record.has_aside && is_meant(place, record, mark),
            fields => is_labelled(place, fields),
        };
        if !is_board {
            return Err(Cause::StrayValue.at(record.origin));
        }
    }
    Ok(())
}

/// Whether it is all of a table, and not a pair of numbers or one line of a list.
fn is_labelled(place: &Place<'_, '_>, row: &[Field<'_>]) -> bool {
    let is_first =
        |field: &Field<'_>| matches!(Label::of(field.text), Some(Label { place: 0 | 1, .. }));
    let [above @ .., header] = place.above else { return false };
    header.fields.is_sole(&is_first)
        && row.count(&|field| is_first(field) || field.is_cell()) == row.len()
        && !has_kind(above, &[Kind::Value])
        && !has_kind(place.below, &[Kind::Value])
}

fn is_meant(place: &Place<'_, '_>, record: &Record<'_>, mark: &Field<'_>) -> bool {
    let title = place.above.last();
    match (record.frame, record.role) {
        (_, Role::Aside) => false,
        _ if matches!(title.and_then(stated::size), Some(size) if size.value == 1) => true,
        (Frame::Walls | Frame::Table, _) => true,
        // Not the `[1]` of `[[2], [4], [1], [3]]`.
        (Frame::Brackets, Role::Element) => {
            let is_entry = |note: &Record<'_>| {
                matches!(note, Record { frame: Frame::Brackets, role: Role::Element, .. })
            };
            count(place.above, &is_entry) + count(place.below, &is_entry) == 0
        }
        (_, Role::Argument) => {
            title.is_none_or(|title| title.key().any(&|name| name.text.ends_with("array")))
        }
        // A count or a verdict is likelier.
        (frame, role) if matches!(mark.text.as_bytes(), [b'1' | b't' | b'T', ..]) => {
            place.records.len() == 1
                && role == Role::Line
                && (frame == Frame::Brackets || !place.text.trim().contains('\n'))
        }
        // So is an assignment in a program.
        (Frame::Brackets, Role::Line) => {
            !record.has_key() || place.boards.len() > 1 || !place.text.contains('(')
        }
        (Frame::Line, Role::Line) => !place.scope.is_pack || is_drawn_like_others(place, mark),
        _ => true,
    }
}

/// Among other boards it may be the answer to a prompt, or all that is left of one cut short.
fn is_drawn_like_others(place: &Place<'_, '_>, mark: &Field<'_>) -> bool {
    let [above, below] = place.neighbours();
    let Some(other) = above.or(below) else { return true };
    let is_cut_off = above.is_some()
        && place.text[mark.origin + mark.text.len()..].trim_start_matches(' ').is_empty();
    let has_mark = || {
        place.records[other.records.start]
            .value()
            .any(&|cell| cell.text.contains(mark.text.chars().next().unwrap_or('Q')))
    };
    !is_cut_off
        && (other.notation != Notation::Grid && mark.text != "q"
            || place.scope.settings.is_puzzle
            || has_mark())
}
