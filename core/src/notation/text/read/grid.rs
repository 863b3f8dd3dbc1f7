//! A board drawn row by row.
//!
//! ```text
//! grid = row+
//! row  = key? margin* label? (cell+ | string of marks) label? margin*
//! ```

mod cells;
mod margins;
mod row_labels;

use alloc::vec::Vec;

pub(in crate::notation::text) use self::margins::Surroundings;
use crate::{
    check::{mark::Mark, rules::MAX_SIZE},
    notation::{
        fault::{Cause, Fault},
        settings::Settings,
        text::{
            field::{Class, Field, TELLING_LENGTH},
            record::{Frame, Gap, NonBlank, Record, count_fields},
        },
        written::{Entry, GridRow, board_on_each_line},
    },
};

pub(in crate::notation::text) fn read(
    block: &[Record<'_>],
    around: Surroundings,
) -> Result<Vec<GridRow>, Fault> {
    if block.len() > MAX_SIZE {
        return Err(Cause::OverLimit.at(block[0].origin));
    }
    // Labels are to blame only if what stands between them is marks.
    let table = margins::trim(block, around).map_err(|doubt| {
        for row in block {
            if let [_, inner @ .., _] = row.value().trimmed()
                && let Some(fault) = inner.unknown_mark()
            {
                return fault;
            }
        }
        doubt
    })?;
    let rows = cells::read(&table)?;
    // `Draft` reports an unknown mark, which is certain. The faults below are guesses.
    for row in &rows {
        if row.marks.iter().any(|mark| !around.settings.knows(mark.value.1)) {
            return Ok(rows);
        }
    }
    row_labels::check_keys(block)?;
    reject_stray_border(block)?;
    board_on_each_line(&rows, around.settings.size).map_or(Ok(()), Err)?;
    reject_other_shapes(block, &rows)?;
    reject_decoration(&rows, &around.settings)?;
    Ok(rows)
}

pub(in crate::notation::text) fn all_have_length(rows: &[GridRow], length: usize) -> bool {
    rows.iter().all(|row| row.length == length)
}

/// Whether lines hold several rows each, as `.Q.. ..Q.` does, and there are enough for one board.
pub(in crate::notation::text) fn is_side_by_side(
    block: &[Record<'_>],
    rows: usize,
    width: usize,
) -> bool {
    let lines = || 1 + block[1..].iter().filter(|record| record.gap > Gap::NONE).count();
    width > 1 && rows >= 2 * width && lines() == width
}

/// A border inside a board that looks like a row with no queen is an error, unless there is such a
/// border between all the rows.
fn reject_stray_border(block: &[Record<'_>]) -> Result<(), Fault> {
    for pair in block[1..].windows(2) {
        if let (Some(origin), None) | (None, Some(origin)) =
            (pair[0].row_like_border, pair[1].row_like_border)
        {
            return Err(Cause::BorderOrRow.at(origin));
        }
    }
    Ok(())
}

/// Some shapes are not a board with a mistake in it, but a layout that is not read. Calling one of
/// those invalid would blame the queens.
fn reject_other_shapes(block: &[Record<'_>], rows: &[GridRow]) -> Result<(), Fault> {
    let is_two_rows =
        |row: &GridRow| row.length >= rows.len() + TELLING_LENGTH && row.marks.len() > 1;
    // Some programs leave out the blank cells at the end of a row.
    let is_trimmed = || {
        let is_drawn =
            |field: &Field<'_>| matches!(field.class, Class::Marks | Class::Cell(Mark::Empty));
        !all_have_length(rows, rows[0].length)
            && rows.iter().all(|row| row.length <= rows.len())
            && matches!(block[0].frame, Frame::Line | Frame::Markdown)
            && block.iter().any(|row| row.value().iter().any(Field::is_blank))
            && count_fields(block, is_drawn) == 0
    };
    let cause = match rows {
        [row] if row.length != 1 => Cause::OneRow { length: row.length },
        [_, _, ..] if all_have_length(rows, 1) => Cause::OneColumn,
        [_, _, _, _, ..] if rows[..TELLING_LENGTH].iter().all(is_two_rows) => Cause::SideBySide,
        [first, ..] if is_side_by_side(block, rows.len(), first.length) => Cause::SideBySide,
        [_, ..] if is_trimmed() => {
            let longest = rows.iter().fold(0, |longest, row| row.length.max(longest));
            let short = rows.iter().find(|row| row.length < longest).unwrap_or(&rows[0]);
            return Err(Cause::TrimmedRow.at(short.origin));
        }
        _ => return Ok(()),
    };
    Err(cause.at(rows[0].origin))
}

/// `#` and `*` may be cells, but they also draw frames and start comments and bullets. They are in
/// doubt if they frame a board that has other marks, or if it is not square and uses another mark
/// for empty.
fn reject_decoration(rows: &[GridRow], settings: &Settings) -> Result<(), Fault> {
    let is_sign = |mark: Mark| matches!(mark, Mark::Other('#' | '*')) && !settings.blocks(mark);
    let Some(&Entry { value: (_, sign @ Mark::Other(character)), origin }) =
        rows.iter().find_map(|row| row.marks.iter().find(|mark| is_sign(mark.value.1)))
    else {
        return Ok(());
    };
    let starts_each_row =
        rows.iter().all(|row| row.marks.first().is_some_and(|mark| mark.value == (0, sign)));
    let has_other_empties = rows.iter().any(|row| row.marks.len() < row.length);
    let is_doubtful = if all_have_length(rows, rows.len()) {
        let top = rows[0].marks.iter().filter(|mark| mark.value.1 == sign);
        // If the sign is a board's only mark, it must be the queen. A puzzle needs no queen, so
        // there it could still be a frame.
        let has_other_marks =
            rows.iter().any(|row| row.marks.iter().any(|mark| mark.value.1 != sign));
        let may_be_frame = has_other_empties && (has_other_marks || settings.is_puzzle);
        top.count() == rows.len() && starts_each_row && may_be_frame
    } else {
        let has_queen = |row: &GridRow| row.marks.iter().any(|mark| mark.value.1 == Mark::Queen);
        starts_each_row || has_other_empties && rows.iter().any(has_queen)
    };
    if is_doubtful { Err(Cause::CellOrDecoration(character).at(origin)) } else { Ok(()) }
}
