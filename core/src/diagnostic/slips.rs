//! Finding the real cause when a text is not in the strict format, or is no text.
//!
//! The strict reader stops at the first thing that its grammar rules out, which is often only a
//! symptom. Each function here replaces one error with a better one. None makes a text pass or fail.

use alloc::vec::Vec;

use super::position::LINE_ENDS;
use crate::notation::{
    fault::{Cause, Fault, Origin},
    written::{Found, GridRow, Written, board_on_each_line},
};

/// The control character that starts a colour code.
pub(super) const ESCAPE: u8 = 0x1B;

/// Gives each board that cannot be read its real cause, and joins the pieces of one that was split.
pub(crate) fn with_real_causes<'a>(text: &str, boards: Vec<Found<'a>>) -> Vec<Found<'a>> {
    let mut explained = Vec::with_capacity(boards.len());
    let mut rest = boards.into_iter();
    while let Some(mut board) = rest.next() {
        if let Err(fault) = &board.written {
            board.written = Err(of_line(text, fault));
        } else if let Some(rows) = rows_of(&board).filter(|rows| !is_square(rows)) {
            let below = rest.as_slice();
            if let Some(fault) = board_on_each_line(rows, None) {
                board.written = Err(fault);
            } else if let pieces @ 1.. = further_pieces(rows, below) {
                board.written = Err(early_end(text, rows[rows.len() - 1].origin));
                rest.nth(pieces - 1);
            } else if starts_with_title(text, rows, below) {
                board.written = Err(Cause::TitleWithoutSlashes.at(board.origin));
            }
        }
        explained.push(board);
    }
    explained
}

/// The fault again, unless its whole line shows another cause.
pub(crate) fn of_line(text: &str, fault: &Fault) -> Fault {
    let start = fault.origin - text[..fault.origin].rsplit(LINE_ENDS).next().map_or(0, str::len);
    let line = line_from(text, start);
    // In UTF-16, every second byte of such text is 0. After a comment, only its line end shows it.
    let after_return = text[fault.origin..].starts_with("\r\0").then_some(fault.origin + 1 - start);
    if matches!(fault.cause, Cause::Empty) && text.contains("//") {
        Cause::OnlyComments.at(0)
    } else if let Some(offset) = line.find('\0').or(after_return) {
        Cause::Binary(0).at(start + offset)
    } else if let Some(offset) = line.find(char::from(ESCAPE)) {
        Cause::Binary(ESCAPE).at(start + offset)
    } else if matches!(fault.cause, Cause::UnknownMark(_)) && is_list(line) {
        Cause::ListForMarks.at(start + line.len() - line.trim_start().len())
    } else {
        fault.clone()
    }
}

/// The fault again, unless it is a control character in what is no UTF-8 text. A zero byte shows
/// that, as UTF-16 and nearly every binary format have them.
pub(crate) fn of_control_character(text: &str, fault: Fault) -> Fault {
    match fault.cause {
        Cause::Binary(_) => text.find('\0').map_or(fault, |zero| Cause::Binary(0).at(zero)),
        _ => fault,
    }
}

/// The rest of a line, without its comment.
fn line_from(text: &str, start: Origin) -> &str {
    let line = text[start..].split(LINE_ENDS).next().unwrap_or_default();
    line.split_once("//").map_or(line, |(content, _)| content)
}

/// Whether a line is like `1 3 0 2`, and not a date, or a row of `0`s with one wrong digit.
fn is_list(line: &str) -> bool {
    let (mut length, mut largest, mut above_one) = (0, 0, 0);
    for word in line.split([' ', '\t', ',', '\u{FEFF}'].as_slice()) {
        if word.is_empty() {
            continue;
        }
        let Ok(number) = word.parse::<usize>() else { return false };
        (length, largest) = (length + 1, largest.max(number));
        above_one += usize::from(number > 1);
    }
    above_one > 1 && largest <= length
}

fn rows_of<'f>(board: &'f Found<'_>) -> Option<&'f [GridRow]> {
    if let Ok(Written::Grid(rows)) = &board.written { Some(rows) } else { None }
}

fn is_square(rows: &[GridRow]) -> bool {
    rows.iter().all(|row| row.length == rows.len())
}

/// How many of the drawings below are as wide as these rows, and fit into the rows that they lack.
fn further_pieces(rows: &[GridRow], below: &[Found<'_>]) -> usize {
    let (width, mut height, mut pieces) = (rows[0].length, rows.len(), 0);
    while let Some(piece) = below.get(pieces).and_then(rows_of)
        && piece[0].length == width
        && height + piece.len() <= width
    {
        (height, pieces) = (height + piece.len(), pieces + 1);
    }
    pieces
}

/// The fault for the line that ends a board after this row.
fn early_end(text: &str, last_row: Origin) -> Fault {
    let start = text[last_row..].find('\n').map_or(text.len(), |end| last_row + end + 1);
    let indent = line_from(text, start).len();
    if text[start + indent..].starts_with("//") {
        Cause::EndedByComment.at(start + indent)
    } else {
        Cause::EndedByBlankLine.at(start)
    }
}

/// Whether the first line is like `1.` or `10`, and the lines below it are a board.
fn starts_with_title(text: &str, rows: &[GridRow], below: &[Found<'_>]) -> bool {
    let board = match (&rows[1..], below.first().and_then(rows_of)) {
        ([], Some(board)) | (board, _) => board,
    };
    let has_digit = |row: &GridRow| line_from(text, row.origin).contains(['0', '1'].as_slice());
    board.len() > 1
        && is_square(board)
        && has_digit(&rows[0])
        && (rows[0].length != board.len() || !has_digit(&board[0]))
}
