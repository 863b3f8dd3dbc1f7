//! Settling which numbers and names belong to a list, and that no list has an element skipped.

use super::prose::is_opaque;
use crate::notation::{
    settings::{List, Settings},
    text::{
        field::{Field, TELLING_LENGTH},
        label::{Header, Label},
        record::{
            Frame, Gap, Kind, NonBlank, Record, Role, count_fields, has_kind, runs, set_kind,
        },
        stated,
    },
};

/// A line of numbers and missing values, such as `[-1, -1, -1, -1]`, is a list with a mistake in it.
pub(super) fn settle_missing(records: &mut [Record<'_>], settings: &Settings) {
    for line in if settings.axis().is_some() { records } else { &mut [] } {
        let value = line.value();
        if (line.role != Role::Member
            || value.all(|entry| !entry.is_null()) && value.len() >= TELLING_LENGTH)
            && value.non_blank().count() > 2
            && value.any(Field::is_missing)
            && value.all(|entry| entry.is_missing() || entry.whole_number().is_some())
        {
            line.kind = Kind::Numbers;
        }
    }
}

/// Finds the lists that are written in floats, as numerical libraries save them.
pub(super) fn settle_floats(records: &mut [Record<'_>], settings: &Settings) {
    let Some(list) = settings.list else { return };
    let is_numbers = |record: &Record<'_>| {
        let value = record.value();
        value.all(|field| field.is_digits || field.is_float()) && value.any(Field::is_float)
    };
    let width = |record: &Record<'_>| record.value().non_blank().count();
    for run in runs(records, Gap::WIDEST_SPACE, &is_numbers) {
        // With one or two numbers on a line, it takes several lines to show a list.
        for lines in run.chunk_by_mut(|above, line| width(line) < 3 && width(line) == width(above))
        {
            let whole = count_fields(lines, |number| number.whole_number().is_some());
            let is_drawing =
                count_fields(lines, |number| !number.is_digits && !number.is_cell()) == 0;
            let kind = match width(&lines[0]) {
                _ if whole < TELLING_LENGTH - 1 || is_drawing => continue,
                1 if lines[0].has_key() => continue,
                1 => Kind::Entry,
                2 if list == List::Squares => Kind::Pair,
                _ => Kind::Numbers,
            };
            set_kind(lines, kind);
        }
    }
}

/// Two numbers are a square in a list of them. Otherwise they are a small row, a list or prose.
pub(super) fn settle_pairs(records: &mut [Record<'_>], settings: &Settings) {
    let is_cells = |pair: &Record<'_>| pair.value().all(Field::is_cell);
    for run in runs(records, Gap::WIDEST, &|record| record.kind == Kind::Pair) {
        let is_list = match settings.list {
            Some(list) => list == List::Squares,
            None => run.len() > 2 && !run.iter().all(is_cells),
        };
        for pair in if is_list { &mut [] } else { run } {
            let value = pair.value();
            let is_mentioned = pair.has_key()
                && pair.role != Role::Element
                && !Label::of_key(pair).is_some_and(Label::fits_a_row);
            let is_size = pair.frame == Frame::Line && value[0].text == value[1].text;
            pair.kind = if settings.list.is_some() && stated::in_key(pair) == Some(2) {
                Kind::Numbers
            } else if !is_mentioned && is_cells(pair) {
                Kind::Row
            } else if is_mentioned || is_size || value.any(Field::is_string) {
                Kind::Prose
            } else {
                Kind::Numbers
            };
        }
    }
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
    let is_null = || record.value().sole().is_some_and(Field::is_null);
    let is_element = match (record.kind, record.role) {
        (Kind::Row | Kind::Pair | Kind::Fen, _) | (_, Role::Line | Role::Member) => return None,
        (_, Role::Element) => record.frame == Frame::Brackets || record.value().len() == 1,
        (_, Role::Argument) => is_null() || record.frame == Frame::Brackets && gap == Gap::NONE,
        (_, Role::Remark) => is_null(),
    };
    let is_in_list =
        matches!(neighbour.role, Role::Element | Role::Argument) || record.role == Role::Remark;
    let is_header = || {
        record.origin < neighbour.origin
            && record.value().len() >= neighbour.value().len()
            && Header::is(record)
    };
    let is_title = record.frame == Frame::Line
        && record.value().all(|field| field.is_quoted || field.is_word() && !field.is_null());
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

/// Takes a damaged line of a list for one of its entries. A grid that loses a line stops being
/// square, but a list might still be read.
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
            let is_near = |other: &Record<'_>, gap| other.kind == kind && gap <= Gap::LINE;
            matches!(&records[..index], [.., above] if is_near(above, record.gap))
                || matches!(&records[index + 1..], [below, ..] if is_near(below, below.gap))
        };
        let kind = match record.kind {
            _ if is_opaque(record) => continue,
            Kind::Prose
                if has_names && record.fields.any(|field| field.is_name() && !field.is_key) =>
            {
                Kind::Names
            }
            Kind::Prose | Kind::Value if touches(Kind::Pair) && is_damaged_pair(record) => {
                Kind::Pair
            }
            // A puzzle may give any number of squares, so nothing else would miss the `(03)`.
            Kind::Value
                if settings.is_puzzle && touches(Kind::Pair) && record.role == Role::Remark =>
            {
                Kind::Pair
            }
            Kind::Prose
                if touches(Kind::Entry) && record.fields.sole().is_some_and(Field::is_null) =>
            {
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
            pair.any(Field::is_digits) && (!column.is_joined || pair.any(Field::is_null))
        }
        _ => false,
    }
}
