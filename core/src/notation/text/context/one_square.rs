//! A lone `Q` or `1` is a solution of size 1, so it has to show that it is meant as a board.

use super::{Place, size};
use crate::notation::{
    fault::{Cause, Fault},
    text::{
        field::Field,
        record::{Frame, Record, Role},
        segment::{Board, Notation},
        stated,
    },
};

pub(super) fn check(place: &Place<'_, '_>) -> Result<(), Fault> {
    let board = place.board();
    if board.notation != Notation::Grid || size(board) != Some(1) {
        return Ok(());
    }
    let records = &place.records[board.records.clone()];
    let Some((record, mark)) = records.iter().find_map(|record| Some((record, record.sole()?)))
    else {
        return Ok(());
    };
    let title = place.records[place.above.clone()].last();
    let is_meant = !record.has_note
        && match (record.frame, record.role) {
            (_, Role::Aside) => false,
            _ if title.and_then(stated::size).is_some_and(|size| size.value == 1) => true,
            (Frame::Walls | Frame::Table, _) | (Frame::Brackets, Role::Element) => true,
            (_, Role::Argument) => {
                title.is_none_or(|title| title.key.iter().any(|word| word.text.ends_with("array")))
            }
            // A count or a verdict is likelier.
            _ if is_value(mark) => place.records.len() == 1 && record.role == Role::Line,
            // So is an assignment in a program.
            (Frame::Brackets, Role::Line) => record.key.is_empty() || !place.text.contains('('),
            (Frame::Line, Role::Line) => is_drawn_like_others(place, record, mark),
            _ => true,
        };
    if is_meant { Ok(()) } else { Err(Cause::StrayValue.at(record.origin)) }
}

fn is_value(mark: &Field<'_>) -> bool {
    mark.text.starts_with(['1', 't', 'T'])
}

/// Among other boards it may be the answer to a prompt, or all that is left of one cut short.
fn is_drawn_like_others(place: &Place<'_, '_>, record: &Record<'_>, mark: &Field<'_>) -> bool {
    let is_cut_off = place.index > 0
        && place.text[record.origin..].trim_end_matches(' ').len() == mark.text.len();
    let has_mark = |other: &Board| {
        let fields = &place.records[other.records.start].fields;
        other.notation != Notation::Grid
            || place.scope.settings.is_puzzle
            || fields.iter().any(|field| field.text.contains(mark.text))
    };
    !place.scope.is_pack || !is_cut_off && place.neighbours().next().is_none_or(has_mark)
}
