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
mod decode;

mod field;

mod lex;

mod record;

mod label;

mod stated;

mod outline;

mod read;

mod segment;

mod context;

use alloc::vec::Vec;

pub use self::decode::{Position, decode};
pub(crate) use self::outline::MAX_DEPTH;
use self::{
    field::Field,
    record::{Filled, Frame, Record},
    segment::{Board, Scope},
};
use super::{
    fault::{Cause, Fault},
    written::{Entry, Settings, Written},
};
use crate::check::rules::MAX_SIZE;

/// The most boards in one text.
pub(crate) const MAX_BOARDS: usize = 100_000;

/// The most rows, lists and lines of prose in a text of many boards.
pub(crate) const MAX_RECORDS: usize = 1_200_000;

/// The most in a text of one board, where a row may come with code on both sides of it.
const MAX_RECORDS_OF_ONE: usize = 3 * (MAX_SIZE + 100);

/// Reads every board of a text, with byte offsets for origins. There is at least one.
///
/// # Errors
///
/// A fault of the text as a whole.
pub fn read_all(text: &str, settings: Settings) -> Result<Vec<Board<'_>>, Fault> {
    decode::refuse_binary(text)?;
    let records = outline::outline(text, &settings, MAX_RECORDS, Cause::TooLong)?;
    let boards = read(text, records, Scope { settings, is_pack: true })?;
    match boards.get(MAX_BOARDS) {
        Some(surplus) => Err(Cause::TooManyBoards.at(surplus.origin)),
        None => Ok(boards),
    }
}

/// Reads the one board of a text, with byte offsets for origins.
///
/// # Errors
///
/// The first reason why the text cannot be read, or could be read in two ways.
pub fn read_one(text: &str, settings: Settings) -> Result<Entry<Written>, Fault> {
    decode::refuse_binary(text)?;
    let records = outline::outline(text, &settings, MAX_RECORDS_OF_ONE, Cause::OverLimit)?;
    // The board of size 0.
    if let [record @ Record { frame: Frame::Brackets, .. }] = &records[..]
        && record.value().is_empty()
        && record.has_key() == record.is_named()
    {
        return Ok(Entry { value: Written::Grid(Vec::new()), origin: 0 });
    }
    let mut boards = read(text, records, Scope { settings, is_pack: false })?;
    let first = boards.remove(0);
    let value = first.written?;
    match &boards[..] {
        [] => Ok(Entry { value, origin: first.origin }),
        [Board { written: Err(fault), .. }, ..] => Err(fault.clone()),
        [second, ..] => Err(Cause::SecondBoard.at(second.origin)),
    }
}

fn read<'a>(
    text: &'a str,
    mut records: Vec<Record<'a>>,
    scope: Scope,
) -> Result<Vec<Board<'a>>, Fault> {
    let mut boards = segment::segment(&mut records, scope);
    context::check(text, &records, &mut boards, scope)?;
    if boards.is_empty() { Err(no_board(&records, &scope.settings)) } else { Ok(boards) }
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
