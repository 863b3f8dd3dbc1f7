//! Holding each board to what the text around it says.

mod captions;
mod notes;
mod one_square;
mod place;

use alloc::vec::Vec;

use self::place::Place;
use super::{
    record::{Kind, Record, Scope, count},
    segment::Board,
};
use crate::notation::fault::Fault;

/// Drops the captions, gives each board its title, and refuses those that their notes belie.
pub(super) fn check<'a>(
    text: &'a str,
    records: &[Record<'a>],
    boards: &mut Vec<Board<'a>>,
    scope: Scope,
) -> Result<(), Fault> {
    captions::remove(records, boards, &scope.settings)?;
    let is_numbered = count(records, &|record| matches!(record.kind, Kind::Value)) >= boards.len();
    let mut start = 0;
    for index in 0..boards.len() {
        let place = Place::new(text, records, boards, index, start, scope);
        let verdict = notes::check(&place, is_numbered).and(one_square::check(&place));
        start = place.board().records.end + place.below.len();
        boards[index].title = place.title();
        if let Err(fault) = verdict {
            boards[index].written = Err(fault);
        }
    }
    Ok(())
}
