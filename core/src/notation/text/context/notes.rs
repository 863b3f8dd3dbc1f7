//! What the notes around a board say of it, and whether one could be a piece of another.

use super::{Place, size};
use crate::notation::{
    fault::{Cause, Fault, Item},
    text::{
        field::{Class, Field},
        label,
        read::numbers::is_digit_string,
        record::{Frame, Gap, Kind, Record, Role},
        segment::{Board, Notation},
        stated,
    },
    written::Written,
};

/// `is_numbered` says whether the text has a lone number for each board.
pub(super) fn check(place: &Place<'_, '_>, is_numbered: bool) -> Result<(), Fault> {
    let Some(size) = size(place.board()) else { return Ok(()) };
    check_stated_size(place, size)?;
    check_headers(place, size)?;
    for index in place.above.clone().chain(place.below.clone()) {
        let note = &place.records[index];
        match note.kind {
            Kind::Value => check_value(place, note, size, is_numbered)?,
            Kind::Prose if note.key.is_empty() && note.role != Role::Member => {
                check_prose(place, note, size)?;
            }
            _ => {}
        }
    }
    Ok(())
}

/// One of the sizes that the notes give must be the board's.
fn check_stated_size(place: &Place<'_, '_>, size: usize) -> Result<(), Fault> {
    let (board, settings) = (place.board(), place.scope.settings);
    let size = match board.notation {
        Notation::Names | Notation::Pairs => settings.size.unwrap_or(size),
        _ => size,
    };
    // What follows the last of several boards may be about a search that found none.
    let is_about_it = |note: &&Record<'_>| {
        place.boards.len() == 1 || note.role == Role::Member || note.gap <= Gap::Line
    };
    let below = place.records[place.below.clone()].iter().take_while(is_about_it);
    let notes = place.records[place.above.start..=board.records.start].iter().chain(below);
    let is_prose = |note: &&Record<'_>| {
        note.kind == Kind::Prose || !note.key.is_empty() && board.notation != Notation::Stored
    };
    let sizes = notes.filter(is_prose).filter_map(|note| {
        stated::size(note).or_else(|| stated::queens(note).filter(|_| !settings.is_puzzle))
    });
    match sizes.clone().last() {
        Some(stated) if !sizes.clone().any(|stated| stated.value == size) && is_square(board) => {
            Err(Cause::WrongSize { found: size, stated: stated.value }.at(stated.origin))
        }
        _ => Ok(()),
    }
}

/// A board that is not square has a better error coming.
fn is_square(board: &Board) -> bool {
    !matches!(&board.written, Ok(Written::Grid(rows)) if rows.iter().any(|row| row.length != rows.len()))
}

/// A board is read as it is drawn, so labels that say otherwise leave it in doubt.
fn check_headers(place: &Place<'_, '_>, size: usize) -> Result<(), Fault> {
    let board = place.board();
    let first = &place.records[board.records.start];
    let above = place.above.clone().last().map(|index| &place.records[index]);
    if let Some(title) = above.filter(|_| board.notation == Notation::Pairs) {
        let mut words = title.filled();
        if words.next().is_some_and(|word| word.is_any(&["column", "col", "c", "file", "x"]))
            && words.next().is_some_and(|word| word.is_any(&["row", "r", "rank", "y"]))
        {
            return Err(Cause::ColumnFirst.at(title.origin));
        }
    }
    if board.notation != Notation::Grid || !is_square(board) {
        return Ok(());
    }
    if let Some(Record { key, fields, .. }) = above
        && let ([.., name], []) = (&key[..], &fields[..])
        && name.is_any(&["columns", "cols"])
    {
        return Err(Cause::KeyedAsColumns.at(name.origin));
    }
    let below = place.below.clone().next().map(|index| &place.records[index]);
    for note in above.into_iter().chain(below) {
        let Some(header) = label::header(note).filter(|_| note.key.is_empty()) else { continue };
        let fits_another =
            || place.neighbours().any(|other| super::size(other) == Some(header.width));
        // The corner of `0 1 2 3 4` stands over the labels of the rows.
        let has_corner = header.width == size + 1
            && first.fields.first().is_some_and(|label| !label.is_blank())
            && first.fields.len() > size;
        let is_prose = header.width < 3
            || header.is_word && note.kind == Kind::Value
            || header.width < size && (!header.is_from_start || note.frame == Frame::Brackets);
        if header.width == size
            && !header.is_in_order
            && note.kind != Kind::Numbers
            && note.kind != Kind::Value
        {
            return Err(Cause::ColumnLabels.at(note.origin));
        } else if header.width != size
            && header.is_in_order
            && !is_prose
            && !has_corner
            && !fits_another()
        {
            return Err(Cause::HeaderWidth { labels: header.width, size }.at(note.origin));
        }
    }
    Ok(())
}

/// A lone number that could start a board must be its size, its number, or how many there are.
fn check_value(
    place: &Place<'_, '_>,
    note: &Record<'_>,
    size: usize,
    is_numbered: bool,
) -> Result<(), Fault> {
    let Some(value) = note.sole().filter(|value| note.key.is_empty() && value.is_digits()) else {
        return Ok(());
    };
    let board = place.board();
    let first = &place.records[board.records.start];
    let number = value.number().unwrap_or(usize::MAX);
    let could_be_piece = match board.notation {
        Notation::Grid => {
            value.class != Class::Other
                && first
                    .filled()
                    .filter(|field| field.class != Class::Other)
                    .all(|field| field.text.starts_with(['0', '1']))
        }
        Notation::Names | Notation::Stored => false,
        Notation::Fen | Notation::Numbers | Notation::Pairs => {
            number <= size
                || board.notation == Notation::Numbers
                    && (is_digit_string(value) || first.sole().is_some())
        }
    };
    let is_above = note.origin < first.origin;
    let is_count =
        number == place.boards.len() && (!is_above || number > 1 || !place.scope.is_pack);
    let is_number = is_numbered
        && (place.boards.len() > 1 || !place.scope.is_pack || first.gap <= Gap::Line)
        && (place.index..=place.index + 1).contains(&number)
        && (is_above || number > 0);
    let is_size =
        number == size || place.neighbours().any(|other| super::size(other) == Some(number));
    if !could_be_piece || is_count || is_number || is_size {
        Ok(())
    } else {
        Err(Cause::StrayNumber.at(value.origin))
    }
}

/// A list has no shape to betray a lost line, so the prose beside it must show a word or a time.
fn check_prose(place: &Place<'_, '_>, note: &Record<'_>, size: usize) -> Result<(), Fault> {
    let item = match place.board().notation {
        Notation::Grid | Notation::Stored => return Ok(()),
        Notation::Fen => Item::Fen,
        Notation::Names => Item::Name,
        Notation::Numbers | Notation::Pairs => Item::Number,
    };
    let Some(stray) = note.filled().find(|field| !field.is_digits()) else { return Ok(()) };
    let is_garbled = note.sole().is_some_and(|sole| {
        let digits = sole.text.bytes().filter(u8::is_ascii_digit).count();
        item == Item::Number
            && sole.text.len().abs_diff(size) < 2
            && 2 * digits > size
            && !sole.is_time()
            && place.records[place.board().records.start].sole().is_some()
    });
    let is_time =
        |field: &Field<'_>| field.is_time() || field.text.contains('.') && field.text.len() > 2;
    let is_short_word =
        |field: &Field<'_>| field.text.len() > 1 && field.text.chars().all(char::is_alphabetic);
    let is_prose = note
        .filled()
        .any(|field| field.is_word() || is_time(field) || is_short_word(field))
        || stated::size(note).is_some()
        || label::header(note).is_some_and(|header| header.width > 1)
        || note.filled().all(|field| field.is_any(&["x", "y", "r", "c"])) && note.sole().is_none()
        || item == Item::Fen && !note.filled().any(|field| field.text.contains(['Q', 'q', '/']));
    if is_prose && !is_garbled {
        Ok(())
    } else {
        Err(Cause::Expected(item, stray.text.into()).at(stray.origin))
    }
}
