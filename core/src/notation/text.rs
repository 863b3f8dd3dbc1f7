//! The one text reader, behind string literals, `include_board!` and `FromStr`.
//!
//! Text becomes lines, lines become records of fields, and each record gets a [`Kind`]. The kinds
//! decide which notation reads the records. `docs/notations.md` has the rules as users see them.

mod cells;
mod decoration;
mod doubt;
mod encoding;
mod fen;
mod grid;
mod kind;
mod labels;
mod lines;
mod lists;
mod margins;
mod records;
mod splitter;
mod tokens;

use alloc::vec::Vec;

pub use self::encoding::{Position, decode};
use self::{kind::Kind, records::Record};
use super::{
    fault::Cause,
    written::{List, Settings, chess_name},
};
use crate::{
    check::rules::MAX_SIZE,
    notation::written::{Entry, Written},
    notation::{fault::Fault, written::Origin},
};

/// The most boards in one text.
pub const MAX_BOARDS: usize = 100_000;

/// One of the boards of a text.
pub struct Found<'a> {
    /// The line of prose just above it.
    pub title: Option<&'a str>,
    /// Where it starts.
    pub origin: Origin,
    /// The board, or why it cannot be read.
    pub written: Result<Written, Fault>,
}

/// Reads every board of a text, with byte offsets for origins. There is at least one.
///
/// # Errors
///
/// A fault of the text as a whole.
pub fn read_all(text: &str, settings: Settings) -> Result<Vec<Found<'_>>, Fault> {
    let board = read_one(text, settings)?;
    Ok(alloc::vec![Found { title: None, origin: board.origin, written: Ok(board.value) }])
}

/// Reads the one board of a text, with byte offsets for origins.
///
/// # Errors
///
/// The first reason why the text cannot be read, or could be read in two ways.
pub fn read_one(text: &str, settings: Settings) -> Result<Entry<Written>, Fault> {
    let queen = settings.queen.or(settings.blocked).or(settings.is_puzzle.then_some('%'));
    let axis = if let Some(List::Numbers(axis)) = settings.list { Some(axis) } else { None };
    encoding::refuse_binary(text)?;
    if lines::lone_value(text) == "[]" {
        return Ok(Entry { value: Written::Grid(Vec::new()), origin: 0 });
    }
    let mut records = splitter::split(text, queen)?;
    let records = decoration::drop_rules(&mut records);
    decoration::demote_size_line(records);
    let first = |kind| records.iter().find(|r| r.kind == kind && !r.is_blank());

    let (value, origin) = if let Some(axis) = axis {
        let list = lists::numbers(records)?;
        (Written::List(axis, list.value), list.origin)
    } else if let Some(fault) = lists::bare_list(records) {
        return Err(fault);
    } else if let Some(row) = first(Kind::Cells) {
        doubt::refuse_other_boards(records, row)?;
        let rows = grid::read(text, records, queen)?;
        let origin = rows.first().map_or(0, |row| row.origin);
        (Written::Grid(rows), origin)
    } else if let Some(fen) = first(Kind::Fen) {
        doubt::refuse_other_boards(records, fen)?;
        (Written::Grid(fen::read(fen)?), fen.origin)
    } else if let Some(names) = first(Kind::Names) {
        (Written::Names(lists::names(records)?), names.origin)
    } else if let Some(blank) = records.iter().find(|record| record.kind == Kind::Cells) {
        let origin = blank.origin;
        (Written::Grid(grid::read(text, records, queen)?), origin)
    } else {
        return Err(no_board(records, queen));
    };
    Ok(Entry { value, origin })
}

fn no_board(records: &[Record<'_>], queen: Option<char>) -> Fault {
    let is_suspect = |record: &&Record<'_>| !record.has_word || record.cell_count(queen) > 0;
    match records.iter().find(is_suspect) {
        Some(record) => record.not_a_row(queen),
        None if records.is_empty() => Fault::new(0, "the text is empty, expected a board"),
        None => Fault::new(records[0].origin, "the text has words but no board")
            .help("write a row on each line, with `Q` for a queen and `.` for an empty cell"),
    }
}

fn second_board(origin: Origin) -> Fault {
    Cause::SecondBoard.at(origin)
}

fn too_large(origin: Origin) -> Fault {
    Fault::new(origin, alloc::format!("the board is over the size limit of {MAX_SIZE}"))
}
