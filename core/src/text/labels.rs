//! Row and column labels: runs of numbers or letters such as `1 2 3`, `a b c` or `c1,c2,c3`.

use alloc::vec::Vec;
use core::mem;

use super::{records::Record, tokens::Field};
use crate::{fault::Fault, rules::MAX_SIZE};

/// A label's prefix and its place in the count.
fn parse(label: &str) -> Option<(&str, usize)> {
    if let [letter] = label.as_bytes()
        && letter.is_ascii_alphabetic()
    {
        return Some(("letter", usize::from(letter.to_ascii_lowercase())));
    }
    let prefix = label.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((prefix, label[prefix.len()..].parse::<u32>().ok()? as usize))
}

/// Each label's place, if they are all of one series.
fn places<'a>(labels: impl Iterator<Item = &'a str>) -> Option<Vec<usize>> {
    let mut series = None;
    let place = |label| parse(label).filter(|(prefix, _)| series.get_or_insert(*prefix) == prefix);
    labels.map(place).map(|label| Some(label?.1)).collect()
}

fn counts_up(places: &[usize]) -> bool {
    places.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1))
}

pub(super) fn ascend(fields: &[Field<'_>]) -> bool {
    places(fields.iter().map(|field| field.text)).is_some_and(|places| counts_up(&places))
}

/// Whether a field could label a row: `3`, `c`, `r3` or `Row 3`.
pub(super) fn names_a_row(label: &str) -> bool {
    let prefixes = ["", "letter", "r", "row", "rank"];
    parse(label).is_some_and(|(prefix, _)| {
        let prefix = prefix.trim_end_matches([' ', '_']);
        prefixes.iter().any(|known| known.eq_ignore_ascii_case(prefix))
    })
}

/// The places of a record's labels, if it is a full set of them, in any order, with at most a
/// corner before them.
pub(super) fn of_columns(record: &Record<'_>) -> Option<Vec<usize>> {
    let mut labels: Vec<&str> = record.filled_fields().map(|field| field.text).collect();
    if let [word] = labels[..]
        && word.len() <= MAX_SIZE
    {
        labels = word.split_inclusive(|_| true).collect();
    }
    let is_set = |places: &Vec<usize>| {
        let Some(first) = places.iter().min() else { return false };
        let mut seen = alloc::vec![false; places.len()];
        places
            .iter()
            .all(|place| seen.get_mut(place - first).is_some_and(|s| !mem::replace(s, true)))
    };
    let skipping = |corner| places(labels.iter().copied().skip(corner)).filter(is_set);
    skipping(0).or_else(|| skipping(1).filter(|places| places.len() > 2))
}

/// A board is read as it is drawn, so labels that say otherwise leave it in doubt.
pub(super) fn refuse_disorder(record: &Record<'_>, size: usize) -> Result<(), Fault> {
    match of_columns(record) {
        Some(places) if places.len() == size && !counts_up(&places) => {
            let help = "put the columns in order, or remove this line to read them as drawn";
            Err(Fault::new(record.origin, "the column labels are out of order").help(help))
        }
        _ => Ok(()),
    }
}

/// Removes a column of labels that counts up or down, from each side that has one.
pub(super) fn strip_from_rows(rows: &mut [Record<'_>], has_header: bool, queen: Option<char>) {
    for from_left in [true, false] {
        let end = |row: &Record<'_>| if from_left { 0 } else { row.fields.len().saturating_sub(1) };
        let filled = rows.iter().filter(|row| !row.is_blank());
        let labels: Vec<Field<'_>> = filled.map(|row| row.fields[end(row)]).collect();
        let Some(mut places) = places(labels.iter().map(|label| label.text)) else { continue };
        if places.first() > places.last() {
            places.reverse();
        }
        // `0` and `1` are also cells, so the smallest boards need a header to vouch for them.
        let is_certain = labels.len() > 1 && labels.iter().any(|l| !l.looks_like_cells(queen))
            || has_header && rows.iter().all(|row| row.fields.len() > labels.len());
        if is_certain && !labels.is_empty() && counts_up(&places) {
            for row in rows.iter_mut().filter(|row| !row.fields.is_empty()) {
                row.fields.remove(end(row));
            }
        }
    }
}
