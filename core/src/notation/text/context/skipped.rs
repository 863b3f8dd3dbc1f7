//! The last check: a line that holds data is never a note. It does not matter why it was skipped.
//!
//! A line holds data if two [values](super::values) stand side by side in it, as in
//! `2 0 Killed`, or if it has several and they are most of it, as in `3 1.4 2`.

use alloc::vec::Vec;

use super::values::Values;
use crate::notation::{
    fault::{Cause, Fault},
    settings::Settings,
    text::{
        field::Field,
        label::Header,
        record::{Frame, Gap, NonBlank, Object, Record, Role, run_length},
        segment::{Notation, Segment},
    },
};

pub(super) fn check(
    text: &str,
    records: &[Record<'_>],
    boards: &[Segment<'_>],
    settings: &Settings,
) -> Result<(), Fault> {
    let values = Values::of(records, boards, settings);
    // If a list has a line for each entry, such lines count as one.
    let is_entry = |line: &Record<'_>| {
        line.fields.len() == values.entry_width && !line.fields.any(is_real_word)
    };
    let is_grid = |board: &Segment<'_>| board.notation == Notation::Grid;
    let (mut start, mut object_end) = (0, 0);
    for next in 0..=boards.len() {
        let (above, below) = (boards[..next].last(), boards.get(next));
        let mut notes = &records[start..below.map_or(records.len(), |board| board.records.start)];
        let mut is_under_grid = above.is_some_and(is_grid);
        while let [first, ..] = notes {
            // The other members of an object that holds a board may hold anything.
            if let (Some(Object { end, .. }), Role::Member) = (first.object, first.role)
                && below.is_some_and(|board| board.origin < end)
            {
                object_end = end.max(object_end);
            }
            let goes_on = |next: &Record<'_>| {
                next.gap == Gap::NONE || next.gap == Gap::LINE && is_entry(first) && is_entry(next)
            };
            let (line, rest) = notes.split_at(run_length(notes, goes_on));
            let is_beside_grid = is_under_grid || rest.is_empty() && below.is_some_and(is_grid);
            if first.origin >= object_end && !(is_beside_grid && Header::is(first)) {
                check_line(text, line, &values, starts_square(notes))?;
            }
            (notes, is_under_grid) = (rest, false);
        }
        start = below.map_or(start, |board| board.records.end);
    }
    Ok(())
}

/// Whether there are N records of N fields, and perhaps a label.
fn starts_square(notes: &[Record<'_>]) -> bool {
    let width = notes[0].value().trimmed().len().saturating_sub(1);
    let is_as_wide = |note: &Record<'_>| note.value().len() == notes[0].value().len();
    notes.get(..width).is_some_and(|lines| lines.iter().all(is_as_wide))
}

fn check_line(
    text: &str,
    records: &[Record<'_>],
    values: &Values<'_>,
    starts_square: bool,
) -> Result<(), Fault> {
    let (mut fields, mut has_list) = (Vec::<Field<'_>>::new(), false);
    for record in records {
        if !is_about_something_else(record, values.settings) {
            fields.extend(record.fields.non_blank());
            has_list |= values.is_like_a_list(record);
        }
    }
    let (Some(first), Some(last)) = (fields.first(), fields.last()) else { return Ok(()) };
    let line = text.get(first.origin..last.end() + usize::from(last.is_key)).unwrap_or_default();
    if has_list
        || holds_values(text, &fields, values)
        || values.are_wrong_numbers(&fields, starts_square)
        || values.is_garbled(line)
    {
        return Err(match fields.iter().find(|field| field.is_missing()) {
            Some(missing) => Cause::MissingValue(missing.text.into()).at(missing.origin),
            None => Cause::LostLine.at(records[0].start()),
        });
    }
    Ok(())
}

/// Whether it is a caption, a member of JSON, or a pair such as that in `start at (0, 1)`.
fn is_about_something_else(record: &Record<'_>, settings: &Settings) -> bool {
    let is_pair = record.frame == Frame::Brackets
        && matches!(record.value(), [Field { is_digits: true, .. }, Field { is_digits: true, .. }])
        && matches!(record.key(), [.., word] if !word.is_key || settings.list.is_none());
    // A stray `:` makes a member of the `3:0` in `[1,3:0,2]`.
    let is_member = record.role == Role::Member
        && record.key().any(|name| name.is_quoted || name.text.starts_with(char::is_alphabetic));
    record.is_caption || is_member || is_pair
}

/// The rule in this file's header. Punctuation, ornaments and counts do not make a line data.
fn holds_values(text: &str, line: &[Field<'_>], values: &Values<'_>) -> bool {
    let (mut count, mut follows_value, mut has_label, mut has_word) = (0, false, false, false);
    let mut ornament = ornament_around(line, values.settings);
    for (index, field) in line.iter().enumerate() {
        let (before, after) = (line[..index].last(), line.get(index + 1));
        let between = before.and_then(|before| text.get(before.end()..field.origin)).unwrap_or("");
        let is_beside_value = follows_value && !between.contains([':', '=', '(', ')', '[', ']']);
        let follows_word = before.is_some_and(|word| word.text.starts_with(char::is_alphabetic));
        has_word |= follows_word;
        let ends_question = field.text == "?" && between.ends_with(')');
        if ends_question || follows_word && !is_beside_value && is_punctuation(field, after) {
            ornament = field.text;
        }
        let (word, message) = field.split_off_message(values.settings);
        let is_count = message.is_empty() && after.is_some_and(|noun| counts(&word, noun));
        let is_ornament = word.text == ornament;
        if !is_ornament
            && !is_count
            && values.has_several(&word, message, has_word || between.contains(','))
        {
            return true;
        } else if is_ornament || !values.has(&word, line.len()) {
            follows_value = false;
            continue;
        }
        // As in `Step 3, 0 conflicts`.
        let starts_clause = has_label && is_count && between.contains(',');
        // As in `3Killed`.
        let is_cut_off = index == 0 && message.starts_with(char::is_uppercase);
        if is_beside_value && !starts_clause || is_cut_off {
            return true;
        }
        has_label |= follows_word || is_count;
        follows_value = message.is_empty();
        count += usize::from(follows_value);
    }
    // Two values are too few if a word says what one of them is, as in the total `N=4: 2`.
    // Four are enough if they are half of the line.
    count > 1 + usize::from(has_label) && 2 * count + usize::from(count > 3) > line.len()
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
