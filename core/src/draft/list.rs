//! Placing the queens of a board that was written as numbers or chess names.

use alloc::{format, string::String, vec, vec::Vec};

use super::{Axis, Draft, Entry, Settings};
use crate::{
    fault::{Fault, Origin},
    rules::Square,
    terms::{FILES, Terms},
};

const MAX_CHESS_SIZE: usize = FILES.len();

const SET_THE_SIZE: &str = "the size is the number of squares, unless the macro is given `size`";

/// For each base, the help for a list that would be on the board with the other one.
const CHANGE_THE_BASE: [&str; 2] =
    ["if the list counts from 1, add `base = 1`", "if the list counts from 0, remove `base = 1`"];

impl Draft {
    pub(super) fn place_list(
        &mut self,
        axis: Axis,
        entries: &[Entry<Option<usize>>],
        base: usize,
    ) -> Result<(), Vec<Fault>> {
        let (mut faults, mut fits_other_base) = (Vec::new(), true);
        for (line, &Entry { value, origin }) in entries.iter().enumerate() {
            if axis == Axis::Columns {
                self.rows.push(origin);
            }
            let Some(number) = value else { continue };
            fits_other_base &= self.index(number, 1 - base).is_some();
            match (self.index(number, base), axis) {
                (Some(column), Axis::Columns) => self.place((line, column), origin),
                (Some(row), Axis::Rows) => self.place((row, line), origin),
                (None, Axis::Columns) => {
                    faults.push(self.off_board(origin, &format!("column {number}")));
                }
                (None, Axis::Rows) => faults.push(self.off_board(origin, &format!("row {number}"))),
            }
        }
        let range = self.range_help(base);
        self.finish(faults, if fits_other_base { CHANGE_THE_BASE[base] } else { &range })
    }

    pub(super) fn place_pairs(
        &mut self,
        pairs: &[Entry<(usize, usize)>],
        Settings { base, size, .. }: Settings,
    ) -> Result<(), Vec<Fault>> {
        let (mut faults, mut fits_other_base) = (Vec::new(), true);
        for &Entry { value: pair, origin } in pairs {
            fits_other_base &= self.square(pair, 1 - base).is_some();
            match self.square(pair, base) {
                Some(square) => self.place(square, origin),
                None => faults.push(self.off_board(origin, &name(pair))),
            }
        }
        let help = match size {
            _ if fits_other_base => CHANGE_THE_BASE[base],
            Some(_) => &self.range_help(base),
            None => SET_THE_SIZE,
        };
        self.finish(faults, help)
    }

    pub(super) fn place_names(
        &mut self,
        names: &[Entry<(usize, usize)>],
        settings: Settings,
    ) -> Result<(), Vec<Fault>> {
        let size = self.size;
        if size > MAX_CHESS_SIZE {
            let message = format!("chess names take sizes up to {MAX_CHESS_SIZE}, not {size}");
            let help = "write the squares as `(row, column)` pairs";
            return Err(Fault::new(self.origin, message).help(help).into());
        }
        self.terms = Terms::Chess { size };
        let mut faults = Vec::new();
        for &Entry { value: (file, rank), origin } in names {
            if let (Some(height), Some(column)) = (self.index(rank, 1), self.index(file, 0)) {
                self.place((size - 1 - height, column), origin);
            } else {
                let name = format!("{}{rank}", self.terms.column_label(file));
                faults.push(self.off_board(origin, &name));
            }
        }
        let corner = self.terms.square((0, size.saturating_sub(1)));
        let range = format!("the squares run from a1 to {corner}");
        self.finish(faults, if settings.size.is_some() { &range } else { SET_THE_SIZE })
    }

    fn place(&mut self, square: Square, origin: Origin) {
        self.queens.push(Entry { value: square, origin });
    }

    fn square(&self, (row, column): (usize, usize), base: usize) -> Option<Square> {
        Some((self.index(row, base)?, self.index(column, base)?))
    }

    fn index(&self, number: usize, base: usize) -> Option<usize> {
        number.checked_sub(base).filter(|&index| index < self.size)
    }

    fn off_board(&self, origin: Origin, what: &str) -> Fault {
        Fault::new(origin, format!("{what} is off the {0}×{0} board", self.size))
    }

    fn range_help(&self, base: usize) -> String {
        format!("rows and columns run from {base} to {}", (self.size + base).saturating_sub(1))
    }

    /// Puts the queens in reading order, which also brings repeated squares together.
    fn finish(&mut self, mut faults: Vec<Fault>, off_board_help: &str) -> Result<(), Vec<Fault>> {
        for fault in &mut faults {
            fault.help = Some(off_board_help.into());
        }
        self.sort_by(|(_, column)| column);
        self.sort_by(|(row, _)| row);
        for index in 1..self.queens.len() {
            let Entry { value: square, origin } = self.queens[index];
            if square == self.queens[index - 1].value {
                let message = format!("{} is listed twice", self.terms.square(square));
                faults.push(Fault::new(origin, message));
            }
        }
        if faults.is_empty() { Ok(()) } else { Err(faults) }
    }

    /// A stable counting sort. The standard sorts add noticeably to every user's first build.
    fn sort_by(&mut self, line_of: fn(Square) -> usize) {
        let unsorted = self.queens.clone();
        let mut starts = vec![0; self.size + 1];
        for queen in &unsorted {
            starts[line_of(queen.value) + 1] += 1;
        }
        for line in 0..self.size {
            starts[line + 1] += starts[line];
        }
        for &queen in &unsorted {
            let line = line_of(queen.value);
            self.queens[starts[line]] = queen;
            starts[line] += 1;
        }
    }
}

/// A pair just as the user numbered it.
fn name(pair: Square) -> String {
    format!("{}", Terms::FROM_ZERO.square(pair))
}
