//! Holding each board to what the text around it says.

mod captions;
mod notes;
mod one_square;
mod place;

use alloc::vec::Vec;

use self::place::Place;
use super::{
    record::{Kind, Record, count},
    segment::{Board, Scope},
};
use crate::notation::{
    fault::Fault,
    written::{Origin, Written},
};

/// One of the boards of a text.
pub struct Found<'a> {
    /// The line of prose just above it, or its key.
    pub title: Option<&'a str>,
    /// Where it starts.
    pub origin: Origin,
    /// The board, or why it cannot be read.
    pub written: Result<Written, Fault>,
}

pub(super) fn check<'a>(
    text: &'a str,
    records: &[Record<'a>],
    mut boards: Vec<Board>,
    scope: Scope,
) -> Result<Vec<Found<'a>>, Fault> {
    captions::remove(records, &mut boards, &scope.settings)?;
    let is_numbered = count(records, &|record| matches!(record.kind, Kind::Value)) >= boards.len();
    let (mut found, mut start) = (Vec::with_capacity(boards.len()), 0);
    for (index, board) in boards.iter().enumerate() {
        let place = Place::new(text, records, &boards, index, start, scope);
        let checked = notes::check(&place, is_numbered).and(one_square::check(&place));
        let origin = match &board.written {
            Ok(Written::Grid(rows)) if !rows.is_empty() => rows[0].origin,
            _ => place.first().origin,
        };
        // The board itself moves in below, once its neighbours have no more use for it.
        let written = checked.map(|()| Written::Grid(Vec::new()));
        found.push(Found { title: place.title(), origin, written });
        start = board.records.end + place.below.len();
    }
    for (index, board) in boards.into_iter().enumerate() {
        if board.written.is_err() || found[index].written.is_ok() {
            found[index].written = board.written;
        }
    }
    Ok(found)
}
