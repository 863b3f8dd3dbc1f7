//! The lenient text reader, which works out the layout of other programs' output.
//!
//! 1. `lex` splits lines into fields, brackets and separators.
//! 2. `outline` groups the fields into records: lines, or innermost pairs of brackets.
//! 3. `segment` groups the records into boards. Any other record is a note.
//! 4. `read` reads each board, with one module for each notation.
//! 5. `context` checks each board against the notes around it.
//!
//! A line that might be part of a board is treated as one, so that a mistake in it is reported
//! and not skipped. If a text could be read in two ways, it is an error.
//!
//! `docs/design.md` follows a text through these stages, `docs/lenient.md` has the rules as users
//! see them, and `cargo run --example check -- --explain FILE` shows what was decided.

// Each module uses only those above it.
mod spelling;

mod field;

mod comment;

mod lex;

mod record;

mod label;

mod stated;

mod outline;

mod read;

mod segment;

mod context;

mod unknown_mark;

pub(crate) mod explain;

use alloc::{vec, vec::Vec};

pub(crate) use self::outline::MAX_DEPTH;
use self::{
    field::Field,
    record::{Frame, NonBlank, Record, Scope},
    segment::{Notation, Segment},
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
        let written = Ok(Written::Grid(Vec::new()));
        return Ok(vec![Found { title: None, origin: 0, written, may_be_note: false }]);
    }
    let mut boards = segment::segment(&mut records, scope)?;
    let verdict = match context::check(text, &mut records, &mut boards, scope) {
        Ok(()) if boards.is_empty() => Err(no_board(text, &records, &settings)),
        verdict => verdict,
    };
    let unknown_mark = |origin| unknown_mark::around(origin, &records, &settings);
    let has_whole = boards.iter().any(|board| board.is_whole(&settings));
    let may_be_note = |board: &Segment<'_>| {
        let lines = || text.get(board.origin..records[board.records.end - 1].origin).unwrap_or("");
        has_whole
            && !board.is_whole(&settings)
            && !matches!(board.notation, Notation::Fen | Notation::Stored)
            && lines().matches('\n').count() < 2
    };
    verdict.map_err(|fault| {
        let holds_fault = |board: &Segment<'_>| board.origin == fault.origin && may_be_note(board);
        let may_be_note = fault.may_be_note || boards.iter().any(holds_fault);
        Fault { may_be_note, ..unknown_mark(fault.origin).unwrap_or(fault) }
    })?;
    if let Some(board) = boards.iter_mut().find(|board| board.fault_origin().is_some())
        && let Some(fault) = board.fault_origin().and_then(unknown_mark)
    {
        board.written = Err(fault);
    }
    let mut found = Vec::with_capacity(boards.len());
    for board in boards {
        let may_be_note = may_be_note(&board);
        let Segment { title, origin, written, .. } = board;
        found.push(Found { title: title.map(|(_, title)| title), origin, written, may_be_note });
    }
    Ok(found)
}

/// The size that a line gives the board below it, as `N = 8` does.
pub(crate) fn stated_size(line: &str) -> Option<usize> {
    let scope = Scope { settings: Settings::default(), is_pack: false };
    Some(outline::outline(line, scope).ok()?.iter().find_map(stated::size)?.value)
}

/// The error for a text with no board. It points at the line that looks most like a row.
fn no_board(text: &str, records: &[Record<'_>], settings: &Settings) -> Fault {
    let is_comment = |line: &Record<'_>| text[line.start()..].starts_with("# ");
    if records.iter().all(is_comment) && !text.trim_start_matches('\u{FEFF}').trim().is_empty() {
        return Cause::OnlyComments.at(0);
    }
    for record in records {
        let words = &record.fields;
        if let Some(fault) = unknown_mark::in_strings(record.value(), settings) {
            return fault;
        }
        let is_suspect =
            words.any(|word| word.is_cell() && !word.is_digits) || !words.any(Field::is_word);
        if let (false, true, Some(stray)) =
            (record.has_key(), is_suspect, words.non_blank().find(|word| !word.is_marks()))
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
