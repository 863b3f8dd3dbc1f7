//! Placing the queens of a board that was written as numbers or chess names.

use alloc::{collections::BinaryHeap, format, string::String, vec, vec::Vec};
use core::mem;

use super::{Axis, Draft, Entry, Settings};
use crate::{fault::Fault, rules::Square, terms::Terms};

/// Chess names have one letter for the file.
const MAX_CHESS_SIZE: usize = 26;

const SET_THE_SIZE: &str = "the size is the number of squares, unless the macro is given `size`";

impl Draft {
    pub(super) fn place_list(
        &mut self,
        axis: Axis,
        entries: &[Entry<Option<usize>>],
        base: usize,
    ) -> Result<(), Vec<Fault>> {
        let numbers = entries.iter().filter_map(|entry| entry.value);
        let help = self.base_help(&numbers.collect::<Vec<_>>(), base);
        let mut faults = Vec::new();
        for (line, &Entry { value, origin }) in entries.iter().enumerate() {
            if axis == Axis::Columns {
                self.rows.push(origin);
            }
            let Some(number) = value else { continue };
            let (noun, square) = match axis {
                Axis::Columns => ("column", self.index(number, base).map(|column| (line, column))),
                Axis::Rows => ("row", self.index(number, base).map(|row| (row, line))),
            };
            match square {
                Some(value) => self.queens.push(Entry { value, origin }),
                None => faults.push(self.off_board(origin, &format!("{noun} {number}"))),
            }
        }
        self.finish(faults, &help.unwrap_or_else(|| self.range_help(base)))
    }

    pub(super) fn place_pairs(
        &mut self,
        pairs: &[Entry<(usize, usize)>],
        Settings { base, size, .. }: Settings,
    ) -> Result<(), Vec<Fault>> {
        let numbers: Vec<usize> = pairs.iter().flat_map(|p| [p.value.0, p.value.1]).collect();
        let help = self.base_help(&numbers, base).unwrap_or_else(|| match size {
            Some(_) => self.range_help(base),
            None => SET_THE_SIZE.into(),
        });
        let mut faults = Vec::new();
        for &Entry { value: (row, column), origin } in pairs {
            match self.index(row, base).zip(self.index(column, base)) {
                Some(value) => self.queens.push(Entry { value, origin }),
                None => faults.push(self.off_board(origin, &name((row, column)))),
            }
        }
        self.finish(faults, &help)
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
            return Err(vec![Fault::new(self.origin, message).help(help)]);
        }
        self.terms = Terms::Chess { size };
        let mut faults = Vec::new();
        for &Entry { value: (file, rank), origin } in names {
            if let Some((height, column)) = self.index(rank, 1).zip(self.index(file, 0)) {
                self.queens.push(Entry { value: (size - 1 - height, column), origin });
            } else {
                let name = format!("{}{rank}", self.terms.column_label(file));
                faults.push(self.off_board(origin, &name));
            }
        }
        let corner = self.terms.square((0, size.saturating_sub(1)));
        let range = format!("the squares run from a1 to {corner}");
        self.finish(faults, if settings.size.is_some() { &range } else { SET_THE_SIZE })
    }

    fn index(&self, number: usize, base: usize) -> Option<usize> {
        number.checked_sub(base).filter(|&index| index < self.size)
    }

    fn off_board(&self, origin: usize, what: &str) -> Fault {
        Fault::new(origin, format!("{what} is off the {0}×{0} board", self.size))
    }

    fn range_help(&self, base: usize) -> String {
        format!("rows and columns run from {base} to {}", (self.size + base).saturating_sub(1))
    }

    /// Suggests the other base, if all the numbers would be on the board with it.
    fn base_help(&self, numbers: &[usize], base: usize) -> Option<String> {
        let (other_base, help) = match base {
            0 => (1, "if the list counts from 1, add `base = 1`"),
            _ => (0, "if the list counts from 0, remove `base = 1`"),
        };
        numbers.iter().all(|&number| self.index(number, other_base).is_some()).then(|| help.into())
    }

    /// Puts the queens in reading order, which also brings repeated squares together.
    fn finish(&mut self, off_board: Vec<Fault>, help: &str) -> Result<(), Vec<Fault>> {
        let mut faults: Vec<Fault> = off_board.into_iter().map(|fault| fault.help(help)).collect();
        // A heap, because the standard sorts add noticeably to every user's first build.
        self.queens = BinaryHeap::from(mem::take(&mut self.queens)).into_sorted_vec();
        for pair in self.queens.windows(2).filter(|pair| pair[0].value == pair[1].value) {
            let message = format!("{} is listed twice", self.terms.square(pair[1].value));
            faults.push(Fault::new(pair[1].origin, message));
        }
        if faults.is_empty() { Ok(()) } else { Err(faults) }
    }
}

/// A pair just as the user numbered it.
fn name(pair: Square) -> String {
    format!("{}", Terms::FROM_ZERO.square(pair))
}
