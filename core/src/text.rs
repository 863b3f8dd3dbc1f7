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

pub use self::{
    encoding::{decode, position},
    lists::chess_name,
};
use self::{kind::Kind, records::Record};
use crate::{
    draft::{Axis, Entry, Written},
    fault::{Fault, Origin},
    rules::MAX_SIZE,
};

/// Reads the one board in a text, with byte offsets for origins.
///
/// `queen` is an extra queen mark, and `axis` says that the text is a bare list.
///
/// # Errors
///
/// The first reason why the text cannot be read, or could be read in two ways.
pub fn read(text: &str, queen: Option<char>, axis: Option<Axis>) -> Result<Entry<Written>, Fault> {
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
    Fault::new(origin, "a second board starts here").help("keep one board in each file or string")
}

fn too_large(origin: Origin) -> Fault {
    Fault::new(origin, alloc::format!("the board is over the size limit of {MAX_SIZE}"))
}
