//! Checking each board against the text around it.

mod captions;
mod entries;
mod headers;
mod leftover;
mod look;
mod lookalike;
mod notes;
mod one_square;
mod short_lists;
mod skipped;
mod vicinity;
mod vocabulary;

use alloc::vec::Vec;

use self::{vicinity::Vicinity, vocabulary::Vocabulary};
use super::{
    record::{Kind, Record, Scope},
    segment::Segment,
};
use crate::notation::fault::Fault;

/// Drops the captions, gives each board its title, and replaces a board with a fault if its notes
/// contradict it.
pub(super) fn check<'a>(
    text: &'a str,
    records: &mut [Record<'a>],
    boards: &mut Vec<Segment<'a>>,
    scope: Scope,
) -> Result<(), Fault> {
    captions::remove(records, boards, &scope.settings)?;
    entries::check_blocked_lists(records, boards, scope.settings.is_puzzle)?;
    entries::check_arrays(records, boards)?;
    let is_numbered =
        records.iter().filter(|record| record.kind == Kind::Value).count() >= boards.len();
    let has_sizes_under = notes::has_sizes_under(records, boards);
    let (mut start, mut heading) = (0, None);
    for index in 0..boards.len() {
        let vicinity = Vicinity::new(text, records, boards, index, start, scope);
        heading = records[start..vicinity.board().records.start].last().or(heading);
        // A header that does not fit is one mistake, however many lists stand under it.
        let header = headers::check(&vicinity, heading).inspect_err(|_| heading = None);
        let verdict = entries::check(&vicinity)
            .and(notes::check(&vicinity, is_numbered, has_sizes_under))
            .and(header)
            .and(short_lists::check(&vicinity, has_sizes_under))
            .and(one_square::check(&vicinity, has_sizes_under));
        start = vicinity.board().records.end + vicinity.below.len();
        boards[index].title = vicinity.title();
        match verdict {
            Ok(()) => {}
            // A note that may be another board is no fault of this one.
            Err(fault @ Fault { may_be_note: true, .. }) => return Err(fault),
            Err(fault) => boards[index].written = Err(fault),
        }
    }
    if boards.iter().any(|board| board.fault_origin().is_some()) {
        return Ok(());
    }
    let vocabulary = Vocabulary::of(text, records, boards, &scope.settings);
    skipped::mark_checked(records, boards);
    skipped::check(text, records, &vocabulary)?;
    leftover::check(text, records, boards, &vocabulary)
}
