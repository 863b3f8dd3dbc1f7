//! Refusing text that would read as a board, but may well mean something else.

use alloc::format;

use super::{kind::Kind, labels, lines, records::Record, second_board};
use crate::{draft::GridRow, fault::Fault, marks::Mark};

/// A `1` or a `true` is a solution of size 1, but beside other text it is likelier a count or a
/// verdict, unless it stands in two pairs of brackets.
pub(super) fn refuse_stray_value(text: &str, rows: &[GridRow]) -> Result<(), Fault> {
    let [GridRow { origin, marks, .. }] = rows else { return Ok(()) };
    let is_value = marks.iter().any(|cell| text[cell.origin..].starts_with(['1', 't', 'T']));
    let is_alone = Mark::of_word(lines::lone_value(text).trim_matches(['[', ']'])).is_some();
    if !is_value || is_alone || text[..*origin].trim_end().ends_with(['[', '{']) {
        return Ok(());
    }
    Err(Fault::new(*origin, "found one value among other text, not a board")
        .help("write a board of size 1 as `Q`"))
}

/// A line that is a whole board in itself must not be skipped as the title of another.
pub(super) fn refuse_other_boards(records: &[Record<'_>], board: &Record<'_>) -> Result<(), Fault> {
    let is_board = |record: &&Record<'_>| match record.kind {
        Kind::Fen => true,
        Kind::Names => record.fields.len() >= 4 && labels::of_columns(record).is_none(),
        _ => false,
    };
    match records.iter().filter(is_board).find(|other| other.origin != board.origin) {
        Some(other) => Err(second_board(other.origin.max(board.origin))),
        None => Ok(()),
    }
}

/// Some shapes are not a board with a mistake in it, but something else that needs naming.
pub(super) fn refuse_other_shapes(rows: &[GridRow]) -> Result<(), Fault> {
    let starts_square = |rows: &[GridRow]| {
        let size = rows.first().map_or(0, |row| row.length);
        size > 1 && rows.get(..size).is_some_and(|rows| rows.iter().all(|row| row.length == size))
    };
    match rows {
        [row] if row.length > 1 => {
            let message = format!("found one row of {} cells, not a board", row.length);
            Err(Fault::new(row.origin, message).help("give each row a line or brackets of its own"))
        }
        [first, _, ..] if rows.iter().all(|row| row.length == 1) => {
            Err(Fault::new(first.origin, "each row has only one cell")
                .help("spaces are not cells unless the row is in quotes, so write `.` for each"))
        }
        [first, ..] if starts_square(rows) && starts_square(&rows[first.length..]) => {
            Err(second_board(rows[first.length].origin))
        }
        _ => Ok(()),
    }
}
