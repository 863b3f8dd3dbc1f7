//! The strict format, for files that people write. This is all of it:
//!
//! ```text
//! text    = line*                          after a byte-order mark, if there is one
//! line    = content comment? ("\n" | "\r\n" | the end of the text)
//! comment = "//" and the rest of the line
//! content = mark*                          or, with `columns` or `rows`:
//!         | (number (","? number)*)?
//! mark    = "Q" | "q" | "1" | what `queen` names      a queen
//!         | "." | "0"                                 an empty square
//!         | "%" | what `blocked` names                a blocked square
//! ```
//!
//! Spaces and tabs mean nothing, except that they end a number. A line with no content separates
//! boards. A board is N consecutive lines of N marks, or one line of numbers, and a comment on the
//! line just above it is its title. Beside larger drawings, a board of size 1 is not a digit.
//! Anything else is an error: nothing is guessed or skipped.

use alloc::{vec, vec::Vec};

use super::{
    fault::{Cause, Fault, Item, MAX_BOARDS, MAX_RECORDS, Origin},
    settings::Settings,
    written::{Entry, Found, GridRow, Written},
};
use crate::check::{
    mark::{BLOCKED, Mark},
    rules::MAX_SIZE,
};

const SPACES: [char; 2] = [' ', '\t'];

/// Reads every board of a text, up to one more than [`MAX_BOARDS`].
///
/// The rows of a board are not yet compared: `Draft` does that for every notation.
pub(crate) fn read<'a>(text: &'a str, settings: &Settings) -> Result<Vec<Found<'a>>, Fault> {
    let mut rest = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    let mut boards: Vec<Found<'a>> = Vec::new();
    let (mut title, mut is_in_drawing, mut lines) = (None, false, 0);
    while !rest.is_empty() && boards.len() <= MAX_BOARDS {
        let Line { origin, content, comment } = Line::take(&mut rest, text.len())?;
        if content.is_empty() {
            (title, is_in_drawing) = (comment, false);
            continue;
        }
        lines += 1;
        if lines > MAX_RECORDS {
            return Err(Cause::TooLong.at(origin));
        }
        let written = match (settings.axis(), boards.last_mut()) {
            (Some(axis), _) => numbers(content, origin).map(|list| Written::List(axis, list)),
            (None, Some(board)) if is_in_drawing => {
                add_row(board, content, origin, settings);
                continue;
            }
            (None, _) => row(content, origin, settings).map(|row| Written::Grid(vec![row])),
        };
        let title = title
            .take()
            .map(|title: &str| title.trim_start_matches('/').trim())
            .filter(|title| !title.is_empty());
        boards.push(Found { title, origin, written, may_be_note: false });
        is_in_drawing = true;
    }
    reject_lone_digits(text, &mut boards);
    if boards.is_empty() { Err(Cause::Empty.at(0)) } else { Ok(boards) }
}

/// Beside larger drawings, a line `1` is more likely a level's number than a board of size 1.
fn reject_lone_digits(text: &str, boards: &mut [Found<'_>]) {
    let is_large =
        |board: &Found<'_>| matches!(&board.written, Ok(Written::Grid(rows)) if rows.len() > 1);
    if boards.iter().any(is_large) {
        for board in boards {
            if let Ok(Written::Grid(rows)) = &board.written
                && let [GridRow { length: 1, .. }] = rows[..]
                && text[board.origin..].starts_with(['0', '1'])
            {
                board.written = Err(Cause::LoneDigit.at(board.origin));
            }
        }
    }
}

struct Line<'a> {
    /// Where its content starts.
    origin: Origin,
    /// What stands between its indentation and its comment.
    content: &'a str,
    /// What follows its `//`.
    comment: Option<&'a str>,
}

impl<'a> Line<'a> {
    /// Takes the first line off `rest`, which is the end of a text that is `length` bytes long.
    ///
    /// It is one loop over bytes because macros run unoptimised, where each search of a `str` costs
    /// as much as reading a row.
    fn take(rest: &mut &'a str, length: usize) -> Result<Self, Fault> {
        let (bytes, origin) = (rest.as_bytes(), length - rest.len());
        let (mut indent, mut slashes, mut end) = (0, None, 0);
        while end < bytes.len() && bytes[end] != b'\n' && bytes[end] != b'\r' {
            match bytes[end] {
                b' ' | b'\t' if indent == end => indent += 1,
                b'/' if slashes.is_none() && bytes.get(end + 1) == Some(&b'/') => {
                    slashes = Some(end);
                }
                _ => {}
            }
            end += 1;
        }
        let line = Self {
            origin: origin + indent,
            content: &rest[indent..slashes.unwrap_or(end)],
            comment: slashes.map(|start| &rest[start + 2..end]),
        };
        *rest = match bytes[end..] {
            [] => "",
            [b'\n', ..] => &rest[end + 1..],
            [b'\r', b'\n', ..] => &rest[end + 2..],
            // An editor shows a new line here, so even in a comment it could hide a row.
            _ => return Err(Cause::LoneCarriageReturn.at(origin + end)),
        };
        Ok(line)
    }
}

/// Adds a row to a drawing. After a fault, the board's other rows are not read.
fn add_row(board: &mut Found<'_>, content: &str, origin: Origin, settings: &Settings) {
    if let Ok(Written::Grid(rows)) = &mut board.written {
        match row(content, origin, settings) {
            Ok(_) if rows.len() == MAX_SIZE => {
                board.written = Err(Cause::OverLimit.at(board.origin));
            }
            Ok(row) => rows.push(row),
            Err(fault) => board.written = Err(fault),
        }
    }
}

fn row(content: &str, origin: Origin, settings: &Settings) -> Result<GridRow, Fault> {
    let mut row = GridRow::new(origin);
    for (offset, character) in content.char_indices() {
        let origin = origin + offset;
        match character {
            ' ' | '\t' => {}
            _ if row.length == MAX_SIZE => return Err(Cause::OverLimit.at(row.origin)),
            '.' | '0' => row.length += 1,
            'Q' | 'q' | '1' => row.push(Mark::Queen, origin),
            _ if settings.queen == Some(character) => row.push(Mark::Queen, origin),
            _ if character != BLOCKED && settings.blocked != Some(character) => {
                return Err(Cause::UnknownMark(character.into()).at(origin));
            }
            _ if settings.is_puzzle => row.push(Mark::Other(character), origin),
            _ => return Err(Cause::NotAPuzzle.at(origin)),
        }
    }
    Ok(row)
}

fn numbers(content: &str, origin: Origin) -> Result<Vec<Entry<Option<usize>>>, Fault> {
    let (mut numbers, mut rest) = (Vec::new(), content);
    loop {
        let origin = origin + content.len() - rest.len();
        let (word, after) = rest.split_at(rest.find([' ', '\t', ',']).unwrap_or(rest.len()));
        match word.parse() {
            _ if numbers.len() == MAX_SIZE => return Err(Cause::OverLimit.at(origin)),
            // `parse` would take a sign.
            Ok(number) if !word.starts_with('+') => {
                numbers.push(Entry { value: Some(number), origin });
            }
            _ => return Err(Cause::Expected(Item::Number, word.into()).at(origin)),
        }
        rest = after.trim_start_matches(SPACES);
        if rest.is_empty() {
            return Ok(numbers);
        }
        rest = rest.strip_prefix(',').unwrap_or(rest).trim_start_matches(SPACES);
    }
}
