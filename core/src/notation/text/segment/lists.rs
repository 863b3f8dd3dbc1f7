//! Settling which numbers and names belong to a list, and that no list has an element skipped.

use super::prose::is_opaque;
use crate::notation::{
    settings::{List, Settings},
    text::{
        field::Field,
        label::{Header, Label},
        record::{Frame, Gap, Kind, NonBlank, Record, Role, has_kind, runs},
    },
};

/// Two numbers are a square in a list of them. Otherwise they are a small row, a list or prose.
pub(super) fn settle_pairs(records: &mut [Record<'_>], settings: &Settings) {
    let is_cells = |pair: &Record<'_>| pair.value().all(Field::is_cell);
    for run in runs(records, Gap::WIDEST, |record| record.kind == Kind::Pair) {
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
            pair.kind = if !is_mentioned && is_cells(pair) {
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

/// A list with a line for each queen has no shape to betray a lost one, so none is skipped.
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
