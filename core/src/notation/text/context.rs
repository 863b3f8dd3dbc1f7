//! Holding each board to what the text around it says.

mod captions;
mod notes;
mod one_square;
mod vicinity;

use alloc::vec::Vec;

use self::vicinity::Vicinity;
use super::{
    record::{Kind, Record, Scope},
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
    let is_numbered =
        records.iter().filter(|record| record.kind == Kind::Value).count() >= boards.len();
    let mut start = 0;
    for index in 0..boards.len() {
        let vicinity = Vicinity::new(text, records, boards, index, start, scope);
        let verdict = notes::check(&vicinity, is_numbered).and(one_square::check(&vicinity));
        start = vicinity.board().records.end + vicinity.below.len();
        boards[index].title = vicinity.title();
        if let Err(fault) = verdict {
            boards[index].written = Err(fault);
        }
    }
    Ok(())
}
