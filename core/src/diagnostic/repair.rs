//! The fixes that solve a board, in words.

use alloc::{format, string::String, vec, vec::Vec};

use super::wording::listed;
use crate::{
    check::line::Square,
    notation::{
        draft::Draft,
        fault::Origin,
        naming::Naming,
        settings::{Axis, Settings},
        written::{Entry, Written},
    },
    search::{
        repair::{Edit, last_square},
        resize::{extra_row, missing_row},
    },
};

/// The advice to make a change that is known to give a solution.
pub(super) fn to_solve(change: &str) -> String {
    format!("to solve the board, {change}")
}

pub(super) fn describe_edits(edits: &[Edit], naming: Naming) -> String {
    let name = |square| naming.square(square);
    let steps = listed(edits, "and", |&edit, f| match edit {
        Edit::Add(to) => write!(f, "add a queen at {}", name(to)),
        Edit::Remove(from) => write!(f, "remove the queen at {}", name(from)),
        Edit::Move(from, to) => write!(f, "move the queen at {} to {}", name(from), name(to)),
    });
    format!("{steps}")
}

/// The rows of a board that is not square.
pub(super) struct Rows<'a> {
    pub lengths: &'a [usize],
    pub origins: &'a [Origin],
    /// In reading order.
    pub queens: &'a [Square],
}

impl Rows<'_> {
    /// The column of each row's queen, if the row has just one, and has this length.
    fn columns(&self, length: usize) -> Vec<Option<usize>> {
        let (mut columns, mut last_row) = (vec![None; self.lengths.len()], None);
        for &(row, column) in self.queens {
            columns[row] = (last_row != Some(row) && self.lengths[row] == length).then_some(column);
            last_row = Some(row);
        }
        columns
    }
}

/// A fix that puts in, or takes out, one row or one entry of a list.
#[derive(Debug)]
pub(crate) struct Resize {
    /// What it takes out, or what stands beside the gap that it fills.
    pub(super) origin: Origin,
    pub(super) adds: bool,
    pub(super) change: String,
}

impl Resize {
    /// The fix for rows that were meant to make a board of this size.
    pub(super) fn of_rows(rows: &Rows<'_>, size: usize) -> Option<Self> {
        let (columns, origins) = (rows.columns(size), rows.origins);
        if columns.len() == size + 1 {
            let origin = origins[extra_row(&columns)?];
            return Some(Self { origin, adds: false, change: "remove this row".into() });
        }
        let (row, column) = missing_row(&columns).filter(|_| columns.len() + 1 == size)?;
        let (place, &origin) = match origins.get(row) {
            Some(next) => ("above", next),
            None => ("below", origins.last()?),
        };
        let change = format!("add a row {place} this one, with its queen in column {column}");
        Some(Self { origin, adds: true, change })
    }

    /// The fix for a list that has one entry too few.
    pub(super) fn of_short_list(list: &Written, origin: Origin, base: usize) -> Option<Self> {
        let Written::List(axis, entries) = list else {
            return Self::of_too_few_squares(list, origin, base);
        };
        let (gap, index) = missing_row(&from_zero(entries, base))?;
        let (side, beside) = match entries.get(gap) {
            Some(next) => ("before", next),
            None => ("after", entries.last()?),
        };
        let noun = if *axis == Axis::Columns { "column" } else { "row" };
        let change = format!("add {noun} {} to the list, {side} `{}`", index + base, beside.value?);
        Some(Self { origin: beside.origin, adds: true, change })
    }

    /// Squares come in any order, so this points at the list as a whole.
    fn of_too_few_squares(list: &Written, origin: Origin, base: usize) -> Option<Self> {
        let size = Some(list.length() + 1);
        let draft =
            Draft::new(list, origin, Settings { base, size, ..Settings::default() }).ok()?;
        let square = draft.naming.square(last_square(draft.size, &draft.squares())?);
        Some(Self { origin, adds: true, change: format!("add {square} to the list") })
    }

    /// The fix for a line of a table that has no header, whose first number counts the lines.
    pub(super) fn of_index(list: &Written, base: usize) -> Option<Self> {
        let Written::List(_, entries) = list else { return None };
        let mut columns = from_zero(entries, base);
        // If it is the largest number, the list is a permutation, and more likely has a swap in it.
        let is_largest = columns.first_mut()?.take() == Some(entries.len() - 1);
        // What is left must have four entries, or a stray `1 0` would pass for an index and a board.
        let is_extra =
            entries[0].value.is_some() && entries.len() > 4 && extra_row(&columns).is_some();
        let change = "remove the first number, which may be an index".into();
        (is_extra && !is_largest).then_some(Self { origin: entries[0].origin, adds: false, change })
    }

    /// The fix for a list of numbers that has one entry too many.
    pub(super) fn of_long_list(list: &Written, base: usize) -> Option<Self> {
        let Written::List(_, entries) = list else { return None };
        let index = extra_row(&from_zero(entries, base))?;
        let change = match entries[index].value {
            Some(number) if entries[..index].iter().any(|entry| entry.value == Some(number)) => {
                format!("remove the second `{number}`")
            }
            Some(number) => format!("remove the first `{number}`"),
            None => "remove the `_`".into(),
        };
        Some(Self { origin: entries[index].origin, adds: false, change })
    }

    /// The advice to give beside another fix that is as likely.
    pub(super) fn as_guess(&self) -> String {
        format!("if the list is too {}, {}", self.short_or_long(), self.change)
    }

    pub(super) fn short_or_long(&self) -> &'static str {
        if self.adds { "short" } else { "long" }
    }
}

fn from_zero(entries: &[Entry<Option<usize>>], base: usize) -> Vec<Option<usize>> {
    entries.iter().map(|entry| entry.value?.checked_sub(base)).collect()
}
