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

pub(crate) use self::outline::MAX_DEPTH;
pub use self::{
    context::Found,
    decode::{Position, decode},
};
use self::{
    record::{Frame, Kind, Record},
    segment::Scope,
};
use super::{
    fault::{Cause, Fault},
    written::{Entry, Settings, Written},
};
use crate::check::rules::MAX_SIZE;

/// The most boards in one text.
pub const MAX_BOARDS: usize = 100_000;

/// The most rows, lists and lines of prose in a text of many boards.
pub(crate) const MAX_RECORDS: usize = 1_200_000;

/// The most in a text of one board, where a row may come with code on both sides of it.
const MAX_RECORDS_OF_ONE: usize = 3 * (MAX_SIZE + 100);

/// Reads every board of a text, with byte offsets for origins. There is at least one.
///
/// # Errors
///
/// A fault of the text as a whole.
pub fn read_all(text: &str, settings: Settings) -> Result<Vec<Found<'_>>, Fault> {
    decode::refuse_binary(text)?;
    let records = outline::outline(text, &settings, (MAX_RECORDS, Cause::TooLong))?;
    let found = read(text, records, Scope { settings, is_pack: true })?;
    match found.get(MAX_BOARDS) {
        Some(surplus) => Err(Cause::TooManyBoards.at(surplus.origin)),
        None => Ok(found),
    }
}

/// Reads the one board of a text, with byte offsets for origins.
///
/// # Errors
///
/// The first reason why the text cannot be read, or could be read in two ways.
pub fn read_one(text: &str, settings: Settings) -> Result<Entry<Written>, Fault> {
    decode::refuse_binary(text)?;
    let records = outline::outline(text, &settings, (MAX_RECORDS_OF_ONE, Cause::OverLimit))?;
    if let [Record { frame: Frame::Brackets, fields, key, .. }] = &records[..]
        && fields.is_empty()
        && key.last().is_none_or(|last| last.is_key)
    {
        return Ok(Entry { value: Written::Grid(Vec::new()), origin: 0 });
    }
    let mut boards = read(text, records, Scope { settings, is_pack: false })?
        .into_iter()
        .map(|found| found.written.map(|value| Entry { value, origin: found.origin }));
    let first = boards.next().unwrap_or(Err(Cause::NoBoard.at(0)))?;
    match boards.next() {
        Some(second) => Err(Cause::SecondBoard.at(second?.origin)),
        None => Ok(first),
    }
}

fn read<'a>(
    text: &'a str,
    mut records: Vec<Record<'a>>,
    scope: Scope,
) -> Result<Vec<Found<'a>>, Fault> {
    let boards = segment::segment(&mut records, scope);
    if boards.is_empty() {
        return Err(no_board(&records));
    }
    context::check(text, &records, boards, scope)
}

/// Points at what comes nearest to being a row.
fn no_board(records: &[Record<'_>]) -> Fault {
    let is_suspect = |record: &&Record<'_>| {
        let is_mark = |field: &field::Field<'_>| field.is_cell() && !field.is_digits();
        record.key.is_empty()
            && record.kind == Kind::Prose
            && (record.fields.iter().any(is_mark) || !record.words().any(field::Field::is_word))
    };
    let stray_mark = records.iter().filter(is_suspect).find_map(Record::unknown_mark);
    stray_mark.unwrap_or_else(|| match records.first() {
        Some(first) => Cause::NoBoard.at(first.start()),
        None => Cause::Empty.at(0),
    })
}
