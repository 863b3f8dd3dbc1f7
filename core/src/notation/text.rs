//! The one text reader, behind string literals, the include macros and `Reader`.
//!
//! It accounts for all of the text, in stages:
//!
//! 1. `decode` and `lex` turn bytes into tokens.
//! 2. `outline` puts every field into a record: a line, or an innermost pair of brackets.
//! 3. `segment` puts every record into a block: a board, or a note that could be no part of one.
//! 4. `read` has the notations, each of which reads a whole block or gives a fault.
//! 5. `context` holds each board to what the notes around it say.
//!
//! `docs/notations.md` has the rules as users see them.

// Each module uses only those above it.
mod field;

mod lex;

mod record;

mod label;

mod stated;

mod outline;

mod read;

mod segment;

mod context;

use alloc::{vec, vec::Vec};

pub(crate) use self::outline::MAX_DEPTH;
use self::{
    field::Field,
    record::{Filled, Frame, Record, Scope},
    segment::Board,
};
use super::{
    fault::{Cause, Fault},
    settings::Settings,
    written::{Found, Written},
};

/// Reads every board of a text. Unless `is_pack`, only one is expected, which settles some doubts.
pub(crate) fn read(text: &str, settings: Settings, is_pack: bool) -> Result<Vec<Found<'_>>, Fault> {
    if let Some(offset) = text.bytes().position(|byte| matches!(byte, 0x00..=0x08 | 0x0E..=0x1F)) {
        return Err(Cause::Binary(text.as_bytes()[offset]).at(offset));
    }
    let scope = Scope { settings, is_pack };
    let mut records = outline::outline(text, scope)?;
    // `[]` is the board of size 0.
    if let [record @ Record { frame: Frame::Brackets, .. }] = &records[..]
        && record.value().is_empty()
        && record.has_key() == record.is_named()
        && !is_pack
    {
        return Ok(vec![Found { title: None, origin: 0, written: Ok(Written::Grid(Vec::new())) }]);
    }
    let mut boards = segment::segment(&mut records, scope);
    context::check(text, &records, &mut boards, scope)?;
    if boards.is_empty() {
        return Err(no_board(&records, &settings));
    }
    Ok(boards
        .into_iter()
        .map(|Board { title, origin, written, .. }| Found { title, origin, written })
        .collect())
}

/// Points at what comes nearest to being a row.
fn no_board(records: &[Record<'_>], settings: &Settings) -> Fault {
    for record in records {
        let words = &record.fields;
        let is_suspect =
            words.any(&|word| word.is_cell() && !word.is_digits) || !words.any(&Field::is_word);
        if let (false, true, Some(stray)) =
            (record.has_key(), is_suspect, words.find(&|word| !word.is_marks()))
        {
            return stray.unknown_mark();
        }
    }
    match records {
        [first, ..] if settings.list.is_some() => Cause::NoList.at(first.start()),
        [first, ..] => Cause::NoBoard.at(first.start()),
        [] => Cause::Empty.at(0),
    }
}
