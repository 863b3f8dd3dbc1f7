//! Records to boards. A record that is in no board is a note.

mod borders;
mod lists;
mod markdown;
mod prose;
mod runs;
pub(super) mod style;
mod tables;
mod values;

use alloc::vec::Vec;
use core::ops::Range;

use super::{
    field::TELLING_LENGTH,
    read::grid,
    record::{Kind, Record, Scope, has_kind},
};
use crate::notation::{
    fault::{Fault, Origin},
    settings::Settings,
    written::Written,
};

/// One of the boards of a text, and the records that it was read from.
pub(super) struct Segment<'a> {
    /// Its key or the line of prose above it, and the index of that record.
    pub title: Option<(usize, &'a str)>,
    /// Where it starts.
    pub origin: Origin,
    /// The board, or why it cannot be read.
    pub written: Result<Written, Fault>,
    pub records: Range<usize>,
    pub notation: Notation,
    /// How many rows, numbers or squares it has, if its notation could read it.
    pub length: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Notation {
    Grid,
    Fen,
    Names,
    Numbers,
    Pairs,
    Stored,
}

impl Segment<'_> {
    /// Where it goes wrong, unless it is a board of a possible shape.
    pub(super) fn fault_origin(&self) -> Option<Origin> {
        match &self.written {
            Err(fault) => Some(fault.origin),
            Ok(_) => self.is_ragged().then_some(self.origin),
        }
    }

    /// Whether it is surely a board, right or wrong, and no other text that looks like one.
    pub(super) fn is_whole(&self, settings: &Settings) -> bool {
        let is_bare_list =
            matches!(self.notation, Notation::Numbers | Notation::Pairs) && settings.list.is_none();
        self.length >= Some(TELLING_LENGTH) && self.fault_origin().is_none() && !is_bare_list
    }

    pub(super) fn is_ragged(&self) -> bool {
        matches!(&self.written, Ok(Written::Grid(rows)) if !grid::all_have_length(rows, rows.len()))
    }
}

/// Decides what each record is, removes the borders, and reads the boards.
///
/// `outline` judged each record alone. These passes judge it by its neighbours.
pub(super) fn segment<'a>(
    records: &mut Vec<Record<'a>>,
    scope: Scope,
) -> Result<Vec<Segment<'a>>, Fault> {
    let settings = &scope.settings;
    // `|---|---|` on a table's second line is a border. This comes first because it removes the
    // outer bars, and the passes below count a row's fields.
    markdown::read_tables(records);
    markdown::read_quotations(records);
    // `2.0 4.0 1.0 3.0` is a list, if lists are declared. It may give pairs to the next pass.
    lists::settle_floats(records, settings);
    // So is `-1 -1 -1 -1`, with its mistakes.
    lists::settle_missing(records, settings);
    // `0 1` is a square in a list of squares, and otherwise a row of a 2×2 board. The next pass
    // needs to know all the rows.
    lists::settle_pairs(records, settings);
    // `1-1` is a row if it is one of three lines of three marks, and otherwise a title. The next
    // pass compares borders with these rows too.
    prose::find_whole_drawings(records, settings);
    // `----` is a row beside `-Q--`, and a border beside `.Q..`.
    borders::settle(records, settings);
    // Each border becomes a gap, so that the passes below see the lines around it as neighbours.
    borders::remove(records);
    // Under the header `,a,b,c,d`, the line `0,1,3,0,2` is an index and a list.
    settings.axis().map_or(Ok(()), |_| tables::settle(records))?;
    if has_kind(records, &[Kind::Prose, Kind::Value, Kind::Numbers, Kind::Names]) {
        // `. . Q . spare` is a row with a mistake, and not a title. It is compared with the rows,
        // so it needs the queenless ones found above.
        prose::find_rows(records, settings);
        // The `null` in `[[0, 1], null]` is a row too. An element follows its neighbour, which may
        // be a row that the last pass found.
        lists::settle_elements(records, settings);
        // `2413` is a list, and `92` a count. That depends on whether the text has any other
        // board, so all the rows must be known.
        values::settle(records, settings);
        // `NaN` among numbers on a line each is an entry. The last pass found those numbers.
        lists::settle_lines(records, settings);
        // The `ok` in `[0, 1] ok` does not end a board. It goes last, as a pass may need it.
        borders::remove_remarks(records);
    }

    Ok(runs::read_boards(records, scope))
}
