//! The labels and keys of a grid's rows, which must agree with the way that it is drawn.

use alloc::vec::Vec;

use crate::{
    check::mark::Mark,
    notation::{
        fault::{Cause, Fault},
        text::{
            field::{Class, Field},
            label,
            record::{Record, Role},
        },
    },
};

/// Whether the first or the last fields of the rows are labels.
///
/// `0` and `1` are also cells, so the smallest boards need a header to vouch for theirs.
pub(super) fn are_labels(ends: &[&Field<'_>], is_vouched_for: bool) -> Result<bool, Fault> {
    let is_label =
        |field: &Field<'_>| field.class == Class::Other && label::of_field(field).is_some();
    let certain =
        ends.iter().filter(|field| is_label(field) && field.queen_number().is_none()).count();
    if ends.is_empty() || !is_vouched_for && (certain == 0 || ends.len() < 2) {
        return Ok(false);
    }
    let label = |field| label::of_field(field);
    let first = label(ends[0]);
    let stranger = ends.iter().position(|field| {
        label(field).zip(first).is_none_or(|(this, first)| this.series != first.series)
    });
    let places = label::places(&ends[..stranger.unwrap_or(ends.len())]).unwrap_or_default();
    let step = if places.first() > places.last() { -1 } else { 1 };
    match label::out_of_step(&places, step).or(stranger) {
        None if first.is_some_and(|label| label.names_a_column()) => {
            Err(Cause::KeyedAsColumns.at(ends[0].origin))
        }
        None => Ok(true),
        Some(index) if certain > 1 && 2 * certain >= ends.len() => {
            Err(Cause::RowLabels.at(ends[index].origin))
        }
        Some(_) => Ok(false),
    }
}

pub(super) fn check_keys(block: &[Record<'_>]) -> Result<(), Fault> {
    let keyed: Vec<_> = block.iter().enumerate().filter(|(_, row)| !row.key.is_empty()).collect();
    let labels: Vec<_> =
        keyed.iter().filter_map(|&(index, row)| Some((index, row, label::of_key(row)?))).collect();
    for &(_, row) in &keyed {
        let label = label::of_key(row);
        let is_queen = |field: &&Field<'_>| {
            field.class == Class::Cell(Mark::Queen) && !field.is_digits()
                || field.has_queen() && field.class == Class::Marks
        };
        // Data frames write each column under its name.
        if label.is_some_and(|label| label.names_a_column() || label.series == "c")
            || block.len() > 1
                && row.role == Role::Member
                && !label.is_some_and(|label| label.says_row())
        {
            return Err(Cause::KeyedAsColumns.at(row.start()));
        } else if let Some(queen) = row.key.iter().find(is_queen)
            && (labels.len() < block.len()
                || row.key.len() > 1
                || keyed[0].1.key[0].text == keyed[keyed.len() - 1].1.key[0].text)
            && block.len() > 1
        {
            return Err(Cause::QueenInKey.at(queen.origin));
        }
    }
    let [(first_index, _, first), (second_index, _, second), ..] = labels[..] else {
        return Ok(());
    };
    // Line numbers may go up in steps. The same key on every row is a prefix, such as a log's.
    let distance = |from: usize, to: usize| to as i128 - from as i128;
    let (rows, places) = (distance(first_index, second_index), distance(first.place, second.place));
    let step = if first.says_row() && places == 0 { rows } else { places };
    let is_stray = |(index, _, label): &&(usize, &Record<'_>, label::Label<'_>)| {
        label.series == first.series
            && distance(first.place, label.place) * rows != step * distance(first_index, *index)
    };
    match labels.iter().find(is_stray) {
        Some((_, row, _)) => Err(Cause::RowLabels.at(row.start())),
        None => Ok(()),
    }
}
