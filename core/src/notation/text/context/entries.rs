//! Checking that no entry of a pack was skipped, merged with another, or read in part.

use alloc::vec::Vec;

use super::vicinity::Vicinity;
use crate::notation::{
    fault::{Cause, Fault},
    text::{
        field::{Field, TELLING_LENGTH},
        record::{Frame, Kind, NonBlank, Object, Record, Role, run_length},
        segment::{Notation, Segment},
        spelling::{DIGITS, is_any, number, number_at_end},
        stated,
    },
};

/// If one object in an array holds a board, each must.
pub(super) fn check_arrays(records: &[Record<'_>], boards: &[Segment<'_>]) -> Result<(), Fault> {
    // For each open array: its start, whether it has a board, and its first object with none.
    let mut open: Vec<(_, bool, Option<_>)> = Vec::new();
    for (index, first) in records.iter().enumerate() {
        let Some(Object { end, array: Some(array) }) = first.object else { continue };
        let members =
            &records[index..index + run_length(&records[index..], &|record| record.origin < end)];
        let next_board = boards.get(boards.partition_point(|board| board.records.end <= index));
        let has_board = next_board.is_some_and(|board| board.records.start < index + members.len());
        let lacks_one = !has_board
            && members.iter().any(Record::is_named)
            && !members.iter().any(lists_no_boards);

        open.truncate(open.partition_point(|&(start, ..)| start <= array));
        let (_, any_before, lacking) =
            open.pop_if(|last| last.0 == array).unwrap_or((array, false, None));
        match (any_before || has_board, lacking.or(lacks_one.then_some(first.start()))) {
            (true, Some(origin)) => return Err(Cause::EntryWithoutBoard.at(origin)),
            (has_board, lacking) => open.push((array, has_board, lacking)),
        }
    }
    Ok(())
}

/// Whether it is `"solutions": []`, which a solver may well give for size 3.
fn lists_no_boards(record: &Record<'_>) -> bool {
    record.frame == Frame::Brackets
        && record.value().is_empty()
        && record.key().any(|key| key.is_any(&["solutions", "boards"]))
}

pub(super) fn check(vicinity: &Vicinity<'_, '_>) -> Result<(), Fault> {
    let first = vicinity.first();
    if has_lost_first_number(vicinity) {
        return Err(Cause::LostLine.at(first.origin));
    } else if let [word, ..] = &first.fields[..]
        && word.text.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_alphabetic))
        && (word.is_word() && !word.is_missing() || first.has_key())
        && !word.is_quoted
    {
        // `#old: 2 0 3 1` may be a comment. But `#undef 2 0 3 1` may be a list with a placeholder.
        return Err(Cause::CommentOrTitle.at(word.origin));
    }
    check_end_of_title(vicinity)?;
    check_like_notes(vicinity)?;
    check_one_puzzle(vicinity)
}

/// Among lists of five that start with a number, `* 2 0 3 1` and `,2,0,3,1` have lost theirs.
fn has_lost_first_number(vicinity: &Vicinity<'_, '_>) -> bool {
    let (board, first) = (vicinity.board(), vicinity.first());
    let lacks_first = |board: &Segment<'_>| {
        let line = &vicinity.records[board.records.start];
        line.role == Role::Element || line.value().first().is_some_and(Field::is_blank)
    };
    (first.kind, first.frame) == (Kind::Numbers, Frame::Line)
        && lacks_first(board)
        && vicinity.has_neighbour_of(board.length.unwrap_or(0) + 1)
        && !vicinity.neighbours().iter().any(|board| board.is_some_and(lacks_first))
}

/// In `found 5,2,4,1,3` and `Solving...5 2 4 1 3`, the `5` may belong to the list.
fn check_end_of_title(vicinity: &Vicinity<'_, '_>) -> Result<(), Fault> {
    let (first, length) = (vicinity.first(), vicinity.board().length.unwrap_or(0));
    let title = match (first.kind, vicinity.above) {
        (Kind::Numbers, _) => first.value().trimmed().iter().nth_back(length),
        (Kind::Entry, [.., line]) => line.fields.last().filter(|word| word.text.contains("..")),
        _ => None,
    };
    let Some(title) = title else { return Ok(()) };
    let (words, digits) = title.text.split_at(title.text.len() - number_at_end(title.text).len());
    let glue = words.rsplit(char::is_alphanumeric).next().unwrap_or("");
    // In `Board 1` and `board_1`, it may be the board's own number.
    let may_number_it = glue.ends_with([' ', '_', '#'].as_slice()) || matches!(glue, "-" | ".");
    if !glue.is_empty()
        && let Some(number) = number(digits)
        && number <= length + vicinity.scope.settings.base
        && !(may_number_it && (vicinity.index..=vicinity.index + 1).contains(&number))
    {
        return Err(Cause::TitleOrEntry.at(title.origin + words.len()));
    }
    Ok(())
}

/// Outside a stored puzzle, a list of blocked squares would be taken for queens, or skipped.
pub(super) fn check_blocked_lists(
    records: &[Record<'_>],
    boards: &[Segment<'_>],
    is_puzzle: bool,
) -> Result<(), Fault> {
    const NAMES: &[&str] = &["block", "blocks", "blocked", "blockedsquares", "walls", "obstacles"];
    for (index, record) in records.iter().enumerate() {
        let is_heading =
            record.frame == Frame::Line && (record.value().is_empty() || record.fields.len() == 1);
        let name = if is_heading { &record.fields } else { record.key() };
        if !name.words(&[' ', '_', '-']).iter().any(|word| is_any(word, NAMES)) {
            continue;
        }
        let index = index + usize::from(is_heading);
        let Some(list) = records.get(index) else { continue };
        let value = list.value();
        let is_list = match list.kind {
            // `Blocked` above a drawing is a level's title.
            Kind::Row | Kind::Fen if is_heading => {
                record.role == Role::Member || value.len() == 2 && list.frame == Frame::Brackets
            }
            _ => {
                value.any(Field::is_name)
                    || value.count(Field::is_digits) > 1
                    || value.any(Field::is_digits)
                        && (list.frame == Frame::Brackets || is_heading && list.role != Role::Line)
            }
        };
        let board = boards.get(boards.partition_point(|board| board.records.end <= index));
        let board = board.filter(|board| board.records.contains(&index));
        if is_list && board.map_or(is_puzzle, |board| board.notation != Notation::Stored) {
            return Err(Cause::BlockedList.at(record.start()));
        }
    }
    Ok(())
}

/// A note under the same key as a board, as in `fen: 2Q1`, is a board that could not be read.
fn check_like_notes(vicinity: &Vicinity<'_, '_>) -> Result<(), Fault> {
    let (board, is_puzzle) = (vicinity.board(), vicinity.scope.settings.is_puzzle);
    let is_stored_list =
        |key: &Field<'_>| key.is_quoted && key.is_any(&["columns", "givens", "blocked"]);
    let keyed = match board.notation {
        Notation::Stored => vicinity.records[board.records.clone()]
            .iter()
            .find(|member| member.key().any(is_stored_list)),
        _ if vicinity.first().has_key() => Some(vicinity.first()),
        _ => vicinity
            .above
            .last()
            .filter(|title| title.frame == Frame::Line && title.value().is_empty()),
    };
    let words = keyed.filter(|_| vicinity.notes().next().is_some()).map(key_words);
    let is_lost = |note: &Record<'_>| {
        let is_alike = note.has_key() && words.as_ref() == Some(&key_words(note));
        let is_result = |field: &Field<'_>| {
            field.is_time() && note.value().len() < TELLING_LENGTH
                || note.role == Role::Line && field.is_text() && field.text != "null"
        };
        let size = stated::in_key(note);
        match note.value().trimmed() {
            [] if board.notation == Notation::Stored && note.key().any(is_stored_list) => true,
            // It has lost a quote, as in `"givens:[],"blocked":[]`.
            _ if board.notation == Notation::Stored
                && note.fields.any(|key| {
                    key.is_quoted && key.text.starts_with("givens") && key.text.contains('[')
                }) =>
            {
                true
            }
            // Among puzzles, `[]` may be a level with no queen given.
            [] if note.frame == Frame::Brackets => {
                (is_alike || !note.has_key())
                    && (is_puzzle || note.role == Role::Member)
                    && !lists_no_boards(note)
            }
            [] => false,
            // `n=2: -1` says that there is no solution, but `n=1: 0` may be one.
            [_] if size > Some(1) => false,
            // `Solution: 1` may number the board `Solution: 2 0 3 1`.
            [Field { is_digits: true, .. }]
                if note.key_length < 2 && !note.key().any(Field::is_digits) =>
            {
                false
            }
            value => {
                is_alike
                    && !value.non_blank().any(is_result)
                    && (size.is_some() || stated::size(note).is_none())
            }
        }
    };
    for note in vicinity.notes() {
        if matches!(note.kind, Kind::Prose | Kind::Value) && is_lost(note) {
            return Err(Cause::EntryWithoutBoard.at(note.origin).in_note());
        }
    }
    Ok(())
}

/// The words of a key, so that `Level 1` and `Level 2` are the same.
fn key_words<'a>(record: &Record<'a>) -> Vec<&'a str> {
    let words = record.key().iter().map(|key| key.text.trim_end_matches(DIGITS));
    words.filter(|word| !word.is_empty()).collect()
}

/// `Queen 1: b4` and `Queen 2: d3` are one puzzle, but `Level 1: b4` and `Level 2: d3` may be two.
fn check_one_puzzle(vicinity: &Vicinity<'_, '_>) -> Result<(), Fault> {
    let (board, first, settings) = (vicinity.board(), vicinity.first(), vicinity.scope.settings);
    let is_partial = settings.is_puzzle && settings.size.is_some() && board.length != settings.size;
    if !is_partial || !matches!(board.notation, Notation::Names | Notation::Pairs) {
        return Ok(());
    }
    let words = first.key().words(&[]);
    let is_of_a_queen = |key: &Field<'_>| {
        is_any(
            key.text.trim_end_matches(DIGITS),
            &["queen", "q", "row", "rank", "given", "move", "place"],
        )
    };
    // `1. b4` numbers a queen if something else shows where the puzzle starts.
    let is_set_off = !vicinity.scope.is_pack
        || vicinity.boards.len() > 1
        || !vicinity.above.is_empty()
        || first.follows_comment;
    let has_own_title = |record: &&Record<'_>| {
        let key = record.key();
        let is_same = key.words(&[]) == words;
        let is_ordinal = key.all(|word| word.ordinal().is_some());
        !(key.is_empty() || is_same || key.any(is_of_a_queen) || is_ordinal && is_set_off)
            || record.follows_comment && first.follows_comment
    };
    let titled = vicinity.records[board.records.clone()][1..].iter().find(has_own_title);
    titled.map_or(Ok(()), |record| Err(Cause::OneOrTwoPuzzles.at(record.start())))
}
