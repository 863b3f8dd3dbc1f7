//! Checking a board against the labels above and below it.

use super::vicinity::Vicinity;
use crate::notation::{
    fault::{Cause, Fault},
    text::{
        field::TELLING_LENGTH,
        label::{Header, out_of_step},
        record::{Frame, Kind, NonBlank, Record},
        segment::Notation,
        spelling::is_any,
    },
};

/// `heading` is the last note above the board, even if other boards stand between them.
pub(super) fn check(
    vicinity: &Vicinity<'_, '_>,
    heading: Option<&Record<'_>>,
) -> Result<(), Fault> {
    let board = vicinity.board();
    // A board that is not square gets a better error later.
    let (Some(size), false) = (board.length, board.is_ragged()) else { return Ok(()) };
    check_axes(vicinity)?;
    match (board.notation, heading) {
        (Notation::Grid, _) => {
            let mut nearest = vicinity.above.last().into_iter().chain(vicinity.below.first());
            nearest.try_for_each(|note| check_grid(vicinity, note, size))
        }
        (Notation::Numbers, Some(note)) if board.records.len() == 1 => {
            check_list(vicinity, note, size)
        }
        _ => Ok(()),
    }
}

/// A transposed solution is a solution too, so only its labels can show that it is transposed.
fn check_axes(vicinity: &Vicinity<'_, '_>) -> Result<(), Fault> {
    match (vicinity.board().notation, vicinity.above) {
        (Notation::Grid, [.., note]) => match (note.key(), note.value().trimmed()) {
            ([.., key], []) if key.is_any(&["columns", "cols"]) => {
                Err(Cause::KeyedAsColumns.at(key.origin))
            }
            _ => Ok(()),
        },
        (Notation::Pairs, above) => {
            for note in above.iter().rev().take(2) {
                check_axes_of_pairs(note)?;
            }
            check_axes_of_pairs(vicinity.first())
        }
        _ => Ok(()),
    }
}

/// Pairs are read row first, which `x,y`, `id,cols,rows` and `Column index, Row index` contradict.
fn check_axes_of_pairs(note: &Record<'_>) -> Result<(), Fault> {
    let mut words = note.fields.words(&[' ', '_', '/', '-']);
    words.retain(|word| !is_any(word, &["index", "idx", "number", "no", "queen"]));
    let is_column_first = words.windows(2).any(|pair| {
        is_any(pair[0], &["column", "columns", "col", "cols", "c", "file", "files", "x"])
            && is_any(pair[1], &["row", "rows", "r", "rank", "ranks", "y"])
    });
    if is_column_first { Err(Cause::ColumnFirst.at(note.start())) } else { Ok(()) }
}

/// A board is read as it is drawn, so labels that say otherwise leave it in doubt.
fn check_grid(vicinity: &Vicinity<'_, '_>, note: &Record<'_>, size: usize) -> Result<(), Fault> {
    let (Some(header), false) = (Header::of(note), note.has_key() || note.kind == Kind::Value)
    else {
        return Ok(());
    };
    let first_row = vicinity.first().value();
    // In the header `0 1 2 3 4` of a 4×4 board, the first number stands above the rows' labels.
    let has_corner = header.width == size + 1 && first_row.len() > size && !first_row[0].is_blank();
    let is_wider = header.width > size && !has_corner;
    let is_narrower = header.width < size && header.is_from_start && note.frame != Frame::Brackets;
    if header.width == size && !header.is_in_order && note.kind != Kind::Numbers {
        Err(Cause::ColumnLabels.at(note.origin))
    } else if (is_wider || is_narrower)
        && header.width > 2
        && header.is_in_order
        && !vicinity.has_neighbour_of(header.width)
    {
        Err(Cause::HeaderWidth { labels: header.width, size }.at(note.origin))
    } else {
        Ok(())
    }
}

/// Under `q1,q2,q3,q4`, a list with fewer numbers has lost one, and one with more has an id.
fn check_list(vicinity: &Vicinity<'_, '_>, note: &Record<'_>, size: usize) -> Result<(), Fault> {
    let (names, line) = (note.value().trimmed(), vicinity.first());
    if names.len() == size
        && size >= TELLING_LENGTH
        && matches!(Header::of(note), Some(Header { is_in_order: false, .. }))
        && note.kind != Kind::Numbers
        && !note.has_key()
    {
        return Err(Cause::ColumnLabels.at(note.origin));
    }
    let run_from = |start| out_of_step(&names[start..], 1).unwrap_or(names.len() - start);
    let labels = (0..names.len().min(3)).map(run_from).max().unwrap_or(0);
    // In a table of several sizes, the header may fit only the first line.
    let is_first = !vicinity.above.is_empty();
    // In `id,q1,q2,q3,q4`, one of the line's numbers is the id.
    let has_other_column = || {
        names.len() > labels
            && line.fields.non_blank().count() == size
            && !names.any(|name| name.is_joined)
    };
    let is_misfit = size < labels || size > labels && is_first;
    if labels >= TELLING_LENGTH && !note.has_key() && (is_misfit || has_other_column()) {
        return Err(Cause::ListHeader { labels, size }.at(line.origin));
    }
    Ok(())
}
