//! Refusing text that would read as a board, but may well mean something else.

use alloc::format;

use super::{kind::Kind, labels, lines, records::Record, second_board};
use crate::{
    check::mark::Mark, notation::chars, notation::fault::Fault, notation::written::GridRow,
};

/// A `1` or a `true` is a solution of size 1, but beside other text it is likelier a count or a
/// verdict, unless it stands in two pairs of brackets.
pub(super) fn refuse_stray_value(text: &str, rows: &[GridRow]) -> Result<(), Fault> {
    let [GridRow { origin, marks, .. }] = rows else { return Ok(()) };
    let bytes = text.as_bytes();
    let is_value = marks.iter().any(|cell| matches!(bytes[cell.origin], b'1' | b't' | b'T'));
    let value = chars::trim(lines::lone_value(text), |c| matches!(c, '[' | ']'));
    let is_alone = Mark::of_word(value).is_some();
    let is_nested = matches!(text[..*origin].trim_end().as_bytes(), [.., b'[' | b'{']);
    if !is_value || is_alone || is_nested {
        return Ok(());
    }
    Err(Fault::new(*origin, "found one value among other text, not a board")
        .help("write a board of size 1 as `Q`"))
}

/// A line that is a whole board in itself must not be skipped as the title of another.
pub(super) fn refuse_other_boards(records: &[Record<'_>], board: &Record<'_>) -> Result<(), Fault> {
    let is_board = |record: &Record<'_>| match record.kind {
        Kind::Fen => true,
        Kind::Names => record.fields.len() >= 4 && labels::of_columns(record).is_none(),
        _ => false,
    };
    match records.iter().find(|other| other.origin != board.origin && is_board(other)) {
        Some(other) => Err(second_board(other.origin.max(board.origin))),
        None => Ok(()),
    }
}

/// Some shapes are not a board with a mistake in it, but something else that needs naming.
pub(super) fn refuse_other_shapes(rows: &[GridRow]) -> Result<(), Fault> {
    match rows {
        [row] if row.length > 1 => {
            let message = format!("found one row of {} cells, not a board", row.length);
            Err(Fault::new(row.origin, message).help("give each row a line or brackets of its own"))
        }
        [first, _, ..] if all_have_length(rows, 1) => {
            Err(Fault::new(first.origin, "each row has only one cell")
                .help("spaces are not cells unless the row is in quotes, so write `.` for each"))
        }
        [first, ..] if starts_square(rows) && starts_square(&rows[first.length..]) => {
            Err(second_board(rows[first.length].origin))
        }
        _ => Ok(()),
    }
}

fn starts_square(rows: &[GridRow]) -> bool {
    let [GridRow { length: size, .. }, ..] = *rows else { return false };
    1 < size && size <= rows.len() && all_have_length(&rows[..size], size)
}

pub(super) fn all_have_length(rows: &[GridRow], length: usize) -> bool {
    rows.iter().all(|row| row.length == length)
}
