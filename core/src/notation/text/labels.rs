//! Row and column labels: runs of numbers or letters such as `1 2 3`, `a b c` or `c1,c2,c3`.

use alloc::{vec, vec::Vec};

use super::{
    records::{self, Record},
    tokens::Field,
};
use crate::{check::rules::MAX_SIZE, notation::chars, notation::fault::Fault};

/// A longer number is a row of `0`s and `1`s.
const MAX_PLACE: usize = u32::MAX as usize;

/// A label's prefix and its place in the count.
fn parse(label: &str) -> Option<(&str, usize)> {
    if let [letter] = label.as_bytes()
        && letter.is_ascii_alphabetic()
    {
        return Some(("letter", usize::from(letter.to_ascii_lowercase())));
    }
    let prefix = chars::skip_back(label, chars::is_digit);
    match label[prefix.len()..].parse() {
        Ok(place @ ..=MAX_PLACE) => Some((prefix, place)),
        _ => None,
    }
}

/// Each label's place, if they are all of one series.
fn places(labels: &[Field<'_>]) -> Option<Vec<usize>> {
    let (mut places, mut series) = (Vec::new(), "");
    for label in labels {
        let (prefix, place) = parse(label.text)?;
        if !places.is_empty() && prefix != series {
            return None;
        }
        series = prefix;
        places.push(place);
    }
    Some(places)
}

fn counts_by(step: isize, mut places: &[usize]) -> bool {
    while let [this, next, ..] = *places {
        if this.wrapping_add_signed(step) != next {
            return false;
        }
        places = &places[1..];
    }
    true
}

pub(super) fn ascend(fields: &[Field<'_>]) -> bool {
    matches!(places(fields), Some(places) if counts_by(1, &places))
}

/// Whether a field could label a row: `3`, `c`, `r3` or `Row 3`.
pub(super) fn names_a_row(label: &str) -> bool {
    let Some((prefix, _)) = parse(label) else { return false };
    let prefix = chars::skip_back(prefix, |c| matches!(c, ' ' | '_'));
    ["", "letter", "r", "row", "rank"].iter().any(|known| known.eq_ignore_ascii_case(prefix))
}

/// The places of a record's labels, if it is a full set of them, in any order, with at most a
/// corner before them.
pub(super) fn of_columns(record: &Record<'_>) -> Option<Vec<usize>> {
    let mut labels = Vec::new();
    for field in record.filled_fields() {
        labels.push(field);
    }
    if let [Field { origin, text }] = labels[..]
        && text.len() <= MAX_SIZE
    {
        labels.clear();
        for (offset, letter) in text.char_indices() {
            labels.push(Field::new(origin, &text[offset..offset + letter.len_utf8()]));
        }
    }
    match (full_set(&labels), &labels[..]) {
        (None, [_corner, rest @ ..]) if rest.len() > 2 => full_set(rest),
        (places, _) => places,
    }
}

/// The labels' places, if they leave no gap and none is repeated.
fn full_set(labels: &[Field<'_>]) -> Option<Vec<usize>> {
    let places = places(labels)?;
    let mut first = *places.first()?;
    for &place in &places {
        first = first.min(place);
    }
    let mut seen = vec![false; places.len()];
    for &place in &places {
        if place - first >= seen.len() || seen[place - first] {
            return None;
        }
        seen[place - first] = true;
    }
    Some(places)
}

/// A board is read as it is drawn, so labels that say otherwise leave it in doubt.
pub(super) fn refuse_disorder(record: &Record<'_>, size: usize) -> Result<(), Fault> {
    match of_columns(record) {
        Some(places) if places.len() == size && !counts_by(1, &places) => {
            let help = "put the columns in order, or remove this line to read them as drawn";
            Err(Fault::new(record.origin, "the column labels are out of order").help(help))
        }
        _ => Ok(()),
    }
}

/// Removes a column of labels that counts up or down, from each side that has one.
pub(super) fn strip_from_rows(rows: &mut [Record<'_>], has_header: bool, queen: Option<char>) {
    if has_labels(rows, |_| 0, has_header, queen) {
        records::cut_columns(rows, 1, 0);
    }
    if has_labels(rows, |length| length - 1, has_header, queen) {
        records::cut_columns(rows, 0, 1);
    }
}

/// `end` picks a field, given how many its row has.
fn has_labels(
    rows: &[Record<'_>],
    end: fn(usize) -> usize,
    has_header: bool,
    queen: Option<char>,
) -> bool {
    let mut labels = Vec::new();
    for row in rows {
        if !row.is_blank() {
            labels.push(row.fields[end(row.fields.len())]);
        }
    }
    let Some(places) = places(&labels) else { return false };
    // `0` and `1` are also cells, so the smallest boards need a header to vouch for them.
    let is_certain = labels.len() > 1 && labels.iter().any(|l| !l.looks_like_cells(queen))
        || has_header && rows.iter().all(|row| row.fields.len() > labels.len());
    is_certain && !labels.is_empty() && (counts_by(1, &places) || counts_by(-1, &places))
}
