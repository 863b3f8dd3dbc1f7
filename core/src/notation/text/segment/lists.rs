//! Settling which numbers and names belong to a list, and that no list has an element skipped.

use super::prose::is_opaque;
use crate::notation::{
    text::{
        field::Field,
        label::{Header, Label},
        read::lists::is_digit_string,
        record::{Filled, Frame, Gap, Kind, Record, Role, count, for_each_run, has_kind},
        stated,
    },
    written::{List, Settings},
};

/// Two numbers are a square in a list of them. Otherwise they are a small row, a list or prose.
pub(super) fn settle_pairs(records: &mut [Record<'_>], settings: &Settings) {
    let is_cells = |pair: &Record<'_>| pair.value().all(&Field::is_cell);
    for_each_run(records, &|record| matches!(record.kind, Kind::Pair), &|_| true, &|run| {
        let is_list = match settings.list {
            Some(list) => list == List::Squares,
            None => run.len() > 2 && count(run, &is_cells) < run.len(),
        };
        for pair in if is_list { &mut [] } else { run } {
            let value = pair.value();
            let is_mentioned = pair.has_key()
                && pair.role != Role::Element
                && !Label::of_key(pair).is_some_and(Label::fits_a_row);
            let is_size = pair.frame == Frame::Line && value[0].text == value[1].text;
            pair.kind = if !is_mentioned && is_cells(pair) {
                Kind::Row
            } else if is_mentioned || is_size || value.any(&Field::is_string) {
                Kind::Prose
            } else {
                Kind::Numbers
            };
        }
    });
}

/// Every element of a list of rows is a row, and no element of a list of boards is missing.
pub(super) fn settle_elements(records: &mut [Record<'_>], settings: &Settings) {
    for index in 1..records.len() {
        let gap = records[index].gap;
        for (this, other) in [(index, index - 1), (index - 1, index)] {
            if let Some(kind) = kind_beside(&records[this], &records[other], gap, settings) {
                records[this].kind = kind;
            }
        }
    }
}

/// What a record must be, if it is in one list with its neighbour.
fn kind_beside(
    record: &Record<'_>,
    neighbour: &Record<'_>,
    gap: Gap,
    settings: &Settings,
) -> Option<Kind> {
    let is_null = || record.value().is_sole(&Field::is_null);
    let is_element = match (record.kind, record.role) {
        (Kind::Row | Kind::Pair | Kind::Fen, _) | (_, Role::Line | Role::Member) => return None,
        (_, Role::Element) => record.frame == Frame::Brackets || record.value().len() == 1,
        (_, Role::Argument) => is_null() || record.frame == Frame::Brackets && gap == Gap::NONE,
        (_, Role::Aside) => is_null(),
    };
    let is_in_list =
        matches!(neighbour.role, Role::Element | Role::Argument) || record.role == Role::Aside;
    let is_header = || {
        record.origin < neighbour.origin
            && record.value().len() >= neighbour.value().len()
            && Header::is(record)
    };
    let is_title = record.frame == Frame::Line
        && record.value().all(&|field| {
            field.is_quoted || field.is_digits || field.is_word() && !field.is_null()
        });
    match neighbour.kind {
        _ if !is_element || !is_in_list || is_header() => None,
        Kind::Prose | Kind::Value => None,
        Kind::Pair if gap <= Gap::LINE => Some(Kind::Pair),
        Kind::Row if gap <= Gap::LINE && settings.axis().is_none() => Some(Kind::Row),
        // Among whole boards there may be titles.
        _ if record.kind != Kind::Prose || is_title => None,
        Kind::Numbers if !record.is_blank() => Some(Kind::Numbers),
        _ => Some(Kind::Row),
    }
}

/// A lone number is a list, an entry or a row if the text has nothing better, or says so.
pub(super) fn settle_values(records: &mut [Record<'_>], settings: &Settings) {
    if !has_kind(records, &[Kind::Value]) {
        return;
    }
    let is_declared = settings.axis().is_some();
    let is_alone =
        count(records, &|record| matches!(record.kind, Kind::Value | Kind::Prose)) == records.len();
    let is_bare = |record: &Record<'_>| {
        record.kind == Kind::Value && !record.has_key() && record.value().is_sole(&Field::is_digits)
    };
    let entries = count(records, &is_bare);
    // No entry of a list is larger than the list is long.
    let is_string = |record: &Record<'_>| {
        let is_board = |sole: &Field<'_>| {
            is_digit_string(sole) && sole.number().unwrap_or(usize::MAX) > entries
        };
        record.kind == Kind::Value && names_a_board(record) && record.value().is_sole(&is_board)
    };
    let has_drawings = has_kind(records, &[Kind::Row, Kind::Fen]);
    let has_strings = count(records, &is_string) > 0;
    // As in the column vector `[[1], [3], [0], [2]]`.
    let is_vector = is_alone
        && !has_strings
        && count(records, &|record| {
            is_bare(record) && record.value().all(&|number| number.number() != Some(settings.base))
        }) > 0;
    let are_marks =
        count(records, &|record| is_bare(record) && !record.value().all(&Field::is_marks)) == 0;

    for index in 0..records.len() {
        let record = &records[index];
        let (Kind::Value, Some(value)) = (record.kind, record.value().sole()) else { continue };
        let is_bracketed = record.frame == Frame::Brackets;
        let is_listed = is_bracketed
            && (record.role == Role::Element
                || is_declared && record.is_named() && names_a_board(record));
        let is_announced =
            index > 0 && matches!(stated::size(&records[index - 1]), Some(size) if size.value == 1);
        let is_board = is_alone && (is_bracketed || !record.has_key()) || is_listed || is_announced;
        let is_smallest =
            is_bracketed && !record.has_key() && value.number() == Some(settings.base);

        records[index].kind =
            if !is_declared && is_board && value.is_marks() && (are_marks || !is_alone) {
                Kind::Row
            } else if is_string(record)
                && (is_alone
                    || record.role == Role::Element
                    || has_drawings && is_permutation(value))
                || is_declared && value.is_digits && !is_vector && (is_listed || is_smallest)
            {
                Kind::Numbers
            } else if is_bare(record) && is_board && !has_strings && (is_declared || entries > 1) {
                Kind::Entry
            } else {
                Kind::Value
            };
    }
}

/// Whether a string of digits could be a list of queens, counted from 0 or from 1.
fn is_permutation(digits: &Field<'_>) -> bool {
    let seen = digits.text.as_bytes().iter().fold(0_u32, |seen, digit| seen | 1 << (digit - b'0'));
    let from_zero = (1 << digits.text.len().min(11)) - 1;
    seen == from_zero || seen == from_zero << 1
}

/// Whether a record's key, if it has one, is that of a board and not of a count or a time.
fn names_a_board(record: &Record<'_>) -> bool {
    let is_name =
        |word: &Field<'_>| word.is_any(&["solution", "board", "queens", "columns", "rows", "qs"]);
    record.key().all(&|word| word.ordinal().is_some()) || record.key().any(&is_name)
}

/// A list that has a line for each queen has no shape to betray a lost one, so what could be one is.
pub(super) fn settle_lines(records: &mut [Record<'_>], settings: &Settings) {
    let has_names = settings.list.is_none()
        && has_kind(records, &[Kind::Names])
        && !has_kind(records, &[Kind::Row, Kind::Fen]);
    if !has_names && settings.list.is_none() {
        return;
    }
    for index in 0..records.len() {
        let record = &records[index];
        let touches = |kind| {
            let is_below = matches!(&records[..index], [.., above] if above.kind == kind)
                && record.gap <= Gap::LINE;
            is_below
                || matches!(records.get(index + 1), Some(below) if below.kind == kind && below.gap <= Gap::LINE)
        };
        let kind = match record.kind {
            _ if is_opaque(record) => continue,
            Kind::Prose
                if has_names && record.fields.any(&|field| field.is_name() && !field.is_key) =>
            {
                Kind::Names
            }
            Kind::Prose | Kind::Value if touches(Kind::Pair) && is_damaged_pair(record) => {
                Kind::Pair
            }
            Kind::Prose if touches(Kind::Entry) && record.fields.is_sole(&Field::is_null) => {
                Kind::Entry
            }
            _ => continue,
        };
        records[index].take_as(kind);
    }
}

/// Such as `3 1 spare`, `NaN,1` or `,1`, but not `Solution 1`.
fn is_damaged_pair(record: &Record<'_>) -> bool {
    match &record.fields[..] {
        _ if record.has_key() => false,
        [row, column, ..] if row.is_digits && column.is_digits => true,
        pair @ [_, column] => {
            pair.any(&Field::is_digits) && (!column.is_joined || pair.any(&Field::is_null))
        }
        _ => false,
    }
}
