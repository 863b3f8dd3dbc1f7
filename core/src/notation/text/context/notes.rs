//! Checking the notes around a board: the size that they state, and that none is a damaged board.

use super::vicinity::Vicinity;
use crate::notation::{
    fault::{Cause, Fault, Item},
    text::{
        field::Field,
        label::Header,
        read::lists::expected,
        record::{Frame, Gap, Kind, NonBlank, Record, Role},
        segment::{Notation, Segment},
        spelling::is_figure,
        stated,
    },
};

/// `is_numbered` says whether the text has a lone number for each board.
pub(super) fn check(
    vicinity: &Vicinity<'_, '_>,
    is_numbered: bool,
    has_sizes_under: bool,
) -> Result<(), Fault> {
    let board = vicinity.board();
    // A board that is not square gets a better error later.
    let (Some(size), false) = (board.length, board.is_ragged()) else { return Ok(()) };
    if !has_sizes_under || vicinity.index == 0 {
        check_stated_size(vicinity, size)?;
    }
    for note in vicinity.notes() {
        match note.kind {
            _ if note.has_key() => {}
            Kind::Value => check_number(vicinity, note, size, is_numbered)?,
            Kind::Prose if note.role != Role::Remark => check_prose(vicinity, note)?,
            _ => {}
        }
    }
    Ok(())
}

/// Whether the text gives the size under its boards: it does under the last, and wherever it gives
/// sizes, one fits the board above.
pub(super) fn has_sizes_under(records: &[Record<'_>], boards: &[Segment<'_>]) -> bool {
    let mut end = records.len();
    for board in boards.iter().rev() {
        let (mut needs_size, mut fits) = (end == records.len(), false);
        for note in &records[board.records.end..end] {
            if let Some(size) = stated::size(note).or(stated::queens(note)) {
                (needs_size, fits) = (true, fits || Some(size.value) == board.length);
            }
        }
        if needs_size && !fits || stated::in_key(&records[board.records.start]).is_some() {
            return false;
        }
        end = board.records.start;
    }
    true
}

/// If the notes give any sizes, one of them must be the board's.
fn check_stated_size(vicinity: &Vicinity<'_, '_>, length: usize) -> Result<(), Fault> {
    let (board, settings) = (vicinity.board(), vicinity.scope.settings);
    let size = match board.notation {
        Notation::Names | Notation::Pairs => settings.size.unwrap_or(length),
        _ => length,
    };
    // After a blank line below a board, `N = 3` may be about a search that found no board.
    let is_apart = |note: &Record<'_>| {
        vicinity.boards.len() > 1 && note.role != Role::Member && note.gap > Gap::LINE
    };
    let below =
        &vicinity.below[..vicinity.below.iter().position(is_apart).unwrap_or(vicinity.below.len())];
    let keyed = if vicinity.first().has_key() && board.notation != Notation::Stored {
        core::slice::from_ref(vicinity.first())
    } else {
        &[]
    };
    let mut verdict = Ok(());
    for notes in [vicinity.above, keyed, below] {
        for note in notes {
            let queens = if settings.is_puzzle { None } else { stated::queens(note) };
            match stated::size(note).or(queens) {
                // After the prompt `n:` comes the board itself.
                Some(stated)
                    if note.origin == vicinity.first().origin && stated.origin >= note.origin => {}
                Some(stated) if stated.value == size => return Ok(()),
                Some(stated) => {
                    verdict =
                        Err(Cause::WrongSize { found: size, stated: stated.value }
                            .at(stated.origin));
                }
                None => {}
            }
        }
    }
    verdict
}

/// A lone number that could start a board must be its size, its number, or how many there are.
fn check_number(
    vicinity: &Vicinity<'_, '_>,
    note: &Record<'_>,
    size: usize,
    is_numbered: bool,
) -> Result<(), Fault> {
    let Some(value @ Field { is_digits: true, .. }) = note.value().sole() else { return Ok(()) };
    let (first, number) = (vicinity.first(), value.ordinal().unwrap_or(usize::MAX));
    let could_start_one = match vicinity.board().notation {
        Notation::Grid => {
            value.is_marks()
                && first.value().all(|cell| {
                    !cell.is_marks() || matches!(cell.text.as_bytes(), [b'0' | b'1', ..])
                })
        }
        Notation::Numbers => {
            number <= size || value.is_digit_string() || first.value().sole().is_some()
        }
        Notation::Fen | Notation::Pairs => number <= size,
        Notation::Names | Notation::Stored => false,
    };
    let is_above = note.origin < first.origin;
    // In a pack with one board, a `1` that stands apart from it may be a second board, of size 1.
    let may_be_board = value.is_number()
        && vicinity.scope.is_pack
        && vicinity.boards.len() == 1
        && is_above
        && first.gap > Gap::LINE;
    // `01` numbers a board, and below one it is more likely a row that was cut off.
    let is_count = number == vicinity.boards.len() && value.is_number();
    let is_number = is_numbered
        && (number == vicinity.index + 1 && (is_above || value.is_number())
            || number == vicinity.index && is_above);
    let is_explained = (is_count || is_number) && !may_be_board
        || number == size
        || vicinity.has_neighbour_of(number);
    if could_start_one && !is_explained { Err(Cause::StrayNumber.at(value.origin)) } else { Ok(()) }
}

/// A damaged list or FEN is a single line, and could be skipped as prose. So beside lists and FENs,
/// a note must look like real prose: it needs a word, a time or the like.
fn check_prose(vicinity: &Vicinity<'_, '_>, note: &Record<'_>) -> Result<(), Fault> {
    let words = note.value();
    let item = match vicinity.board().notation {
        // `Q4 2026` is no damaged FEN, since a FEN has no number as long as a year.
        Notation::Fen if words.any(Field::is_digit_string) => return Ok(()),
        Notation::Fen if words.any(|word| word.text.contains('Q') || word.text.contains('q')) => {
            Item::Fen
        }
        Notation::Grid | Notation::Stored | Notation::Fen => return Ok(()),
        Notation::Names => Item::Name,
        Notation::Numbers | Notation::Pairs => Item::Number,
    };
    let Some(stray) = words.non_blank().find(|word| !word.is_digits) else { return Ok(()) };
    // `None` alone is a result, but `0, None, None` is a list.
    let is_word = |word: &Field<'_>| word.is_text() && (words.len() == 1 || !word.is_null());
    // `1-1` is a title, except where it could be the line `1,1`, or part of the list `2,4-1,3`.
    let has_pair_lines =
        vicinity.board().notation == Notation::Pairs && vicinity.first().frame != Frame::Brackets;
    let is_among_numbers = words.any(Field::is_digits);
    let is_prose = |word: &Field<'_>| {
        is_word(word)
            || word.is_time()
            || word.text.len() > 2 && word.text.contains('.')
            || is_figure(word.text) && !has_pair_lines && !is_among_numbers
    };
    let is_heading = stated::size(note).is_some()
        || Header::is(note)
        || words.count(|word| word.is_any(&["r", "c"])) == 2;
    if words.non_blank().any(is_prose) || is_heading {
        Ok(())
    } else {
        Err(expected(item, stray).in_note())
    }
}
