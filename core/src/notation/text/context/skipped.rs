//! A line that holds data is never a note, even if it is less than a board.
//!
//! A line holds data if two [symbols](super::vocabulary) stand side by side in it, as in
//! `2 0 Killed`, or if it has several and they are most of it, as in `3 1.4 2`.

use alloc::vec::Vec;

use super::vocabulary::Vocabulary;
use crate::notation::{
    fault::{Cause, Fault},
    settings::Settings,
    text::{
        field::Field,
        label::Header,
        record::{Frame, Gap, Kind, NonBlank, Record, Role, run_length},
        segment::Segment,
        stated,
    },
};

/// Marks the boards' own records, and the notes that may hold data: members, headers and sizes.
pub(super) fn mark_checked(records: &mut [Record<'_>], boards: &[Segment<'_>]) {
    let mark =
        |records: &mut [Record<'_>]| records.iter_mut().for_each(|record| record.is_checked = true);
    for board in boards {
        mark(&mut records[board.records.clone()]);
    }
    let (mut object_end, mut boards) = (0, boards);
    for index in 0..records.len() {
        let note = &records[index];
        while let [passed, rest @ ..] = boards
            && passed.records.end <= index
        {
            boards = rest;
        }
        // The other members of an object that holds a board may hold anything.
        if let (Some(object), [board, ..]) = (note.object, boards)
            && board.origin < object.end
        {
            object_end = object.end.max(object_end);
        }
        let is_row = |index| matches!(records.get(index), Some(Record { kind: Kind::Row, .. }));
        let length = match note.role {
            _ if note.is_checked => continue,
            // A member goes on through its value, which may be many records.
            Role::Member if note.origin < object_end => run_length(&records[index..], &|next| {
                next.role != Role::Member && next.origin < object_end
            }),
            _ if (is_row(index.wrapping_sub(1)) || is_row(index + 1)) && Header::is(note) => 1,
            // The `10` of `N = 10` has been compared with the board, and is no part of another.
            _ => usize::from(
                note.value().sole().is_some()
                    && stated::size_in(note.key()).is_none()
                    && stated::size(note).is_some(),
            ),
        };
        if !records[index..index + length].iter().any(|record| record.is_checked) {
            mark(&mut records[index..index + length]);
        }
    }
}

pub(super) fn check(
    text: &str,
    records: &[Record<'_>],
    vocabulary: &Vocabulary<'_>,
) -> Result<(), Fault> {
    // If a list has a line for each entry, such lines count as one.
    let is_entry = |line: &Record<'_>| {
        line.fields.len() == vocabulary.entry_width && !line.fields.any(is_real_word)
    };
    let goes_on = |above: &Record<'_>, next: &Record<'_>| {
        !above.is_checked
            && !next.is_checked
            && (next.gap == Gap::NONE || next.gap == Gap::LINE && is_entry(above) && is_entry(next))
    };
    records.chunk_by(goes_on).try_for_each(|line| check_line(text, line, vocabulary))
}

fn check_line(
    text: &str,
    records: &[Record<'_>],
    vocabulary: &Vocabulary<'_>,
) -> Result<(), Fault> {
    let mut fields = Vec::<Field<'_>>::new();
    for record in records {
        if !record.is_checked && !is_about_something_else(record, vocabulary.settings) {
            fields.extend(record.fields.non_blank());
        }
    }
    if !fields.is_empty() && holds_data(text, &fields, vocabulary) {
        return Err(match fields.iter().find(|field| field.is_missing()) {
            Some(missing) => Cause::MissingValue(missing.text.into()).at(missing.origin),
            None => Cause::LostLine.at(records[0].start()),
        });
    }
    Ok(())
}

/// Whether it is a named item in brackets, or a pair such as that in `start at (0, 1)`.
fn is_about_something_else(record: &Record<'_>, settings: &Settings) -> bool {
    let is_pair = record.frame == Frame::Brackets
        && matches!(record.value(), [Field { is_digits: true, .. }, Field { is_digits: true, .. }])
        && matches!(record.key(), [.., word] if !word.is_key || settings.list.is_none());
    // A stray `:` makes a member of the `3:0` in `[1,3:0,2]`.
    let is_member = record.role == Role::Member
        && record.key().any(|name| name.is_quoted || name.text.starts_with(char::is_alphabetic));
    is_member || is_pair
}

/// The rule in this file's header. Punctuation, ornaments and counts do not make a line data.
fn holds_data(text: &str, line: &[Field<'_>], vocabulary: &Vocabulary<'_>) -> bool {
    let (mut count, mut follows_symbol, mut has_label, mut has_word) = (0, false, false, false);
    let mut ornament = ornament_around(line, vocabulary.settings);
    for (index, field) in line.iter().enumerate() {
        let (before, after) = (line[..index].last(), line.get(index + 1));
        let between = before.and_then(|before| text.get(before.end()..field.origin)).unwrap_or("");
        let is_beside_symbol =
            follows_symbol && !between.contains([':', '=', '(', ')', '[', ']'].as_slice());
        let follows_word = before.is_some_and(|word| word.text.starts_with(char::is_alphabetic));
        has_word |= follows_word;
        let ends_question = field.text == "?" && between.ends_with(')');
        if ends_question || follows_word && !is_beside_symbol && is_punctuation(field, after) {
            ornament = field.text;
        }
        let (word, message) = field.split_off_message(vocabulary.settings);
        let is_count = message.is_empty() && after.is_some_and(|noun| counts(&word, noun));
        let is_ornament = word.text == ornament;
        if !is_ornament
            && !is_count
            && vocabulary.has_several(&word, message, has_word || between.contains(','))
        {
            return true;
        } else if is_ornament || !vocabulary.has(&word, line.len()) {
            follows_symbol = false;
            continue;
        }
        // As in `Step 3, 0 conflicts`.
        let starts_clause = has_label && is_count && between.contains(',');
        // As in `3Killed`.
        let is_cut_off = index == 0 && message.starts_with(char::is_uppercase);
        if is_beside_symbol && !starts_clause || is_cut_off {
            return true;
        }
        has_label |= follows_word || is_count;
        follows_symbol = message.is_empty();
        count += usize::from(follows_symbol);
    }
    // Two symbols are too few if a word says what one of them is, as in the total `N=4: 2`.
    // Four are enough if they are half of the line.
    count > 1 + usize::from(has_label) && 2 * count + usize::from(count > 3) > line.len()
        || vocabulary.is_garbled_row(line)
}

/// Whether a mark after a word belongs to it, as in `Solving . . .` and `How many ? 4`.
fn is_punctuation(mark: &Field<'_>, after: Option<&Field<'_>>) -> bool {
    mark.fill.is_some() && mark.is_joined && after.is_none_or(|next| !next.is_missing())
}

/// Whether they are like `2 solutions` or `1 conflict`.
fn counts(number: &Field<'_>, noun: &Field<'_>) -> bool {
    noun.is_joined && (noun.text.ends_with('s') || number.text == "1" && noun.is_text())
}

/// The marks on both sides of a line such as `* * * Solution * * *`, or nothing.
fn ornament_around<'a>(line: &[Field<'a>], settings: &Settings) -> &'a str {
    let ((first, _), last) = (line[0].split_off_message(settings), line[line.len() - 1].text);
    let is_repeated = last == first.text || first.text.len() > 1 && last.ends_with(first.text);
    let has_word = line.any(is_real_word);
    if first.is_marks() && !first.is_digits && is_repeated && has_word { first.text } else { "" }
}

fn is_real_word(field: &Field<'_>) -> bool {
    field.is_word() && !field.is_missing()
}
