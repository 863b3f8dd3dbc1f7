//! Placing the squares of a board that was written as numbers or chess names.

use alloc::{vec, vec::Vec};

use super::Draft;
use crate::{
    check::line::Square,
    notation::{
        fault::{Cause, Fault, Hint, Origin},
        naming::{FILES, Naming},
        settings::{Axis, Settings},
        written::{Entry, Written},
    },
};

type Placed = Result<Vec<Entry<Square>>, Vec<Fault>>;

/// The squares of a list, and the entries that are off the board.
#[derive(Default)]
struct Placing {
    squares: Vec<Entry<Square>>,
    faults: Vec<Fault>,
}

impl Placing {
    fn add(&mut self, square: Option<Square>, origin: Origin, otherwise: Cause) {
        match square {
            Some(value) => self.squares.push(Entry { value, origin }),
            None => self.faults.push(otherwise.at(origin)),
        }
    }

    fn finish(mut self, naming: Naming) -> Placed {
        sort(&mut self.squares);
        for pair in self.squares.windows(2) {
            if pair[0].value == pair[1].value {
                self.faults.push(Cause::ListedTwice(naming, pair[1].value).at(pair[1].origin));
            }
        }
        if self.faults.is_empty() { Ok(self.squares) } else { Err(self.faults) }
    }
}

/// Puts squares in reading order, which also brings repeated ones together.
fn sort(squares: &mut [Entry<Square>]) {
    squares.sort_by_key(|square| square.value);
}

impl Draft {
    /// Blocks the squares that a list of pairs or of chess names holds.
    ///
    /// # Errors
    ///
    /// Every square that is off the board or listed twice.
    pub fn block(&mut self, squares: &Written, settings: Settings) -> Result<(), Vec<Fault>> {
        let settings = Settings { size: Some(self.size), ..settings };
        self.blocked.append(&mut match squares {
            Written::Pairs(pairs) => self.paired(pairs, settings)?,
            Written::Names(names) => self.named(names, settings)?,
            _ => Vec::new(),
        });
        sort(&mut self.blocked);
        self.blocked.dedup_by_key(|square| square.value);
        Ok(())
    }

    pub(super) fn place_list(
        &mut self,
        axis: Axis,
        entries: &[Entry<Option<usize>>],
        base: usize,
    ) -> Result<(), Vec<Fault>> {
        let (size, other_base) = (self.size, 1 - base);
        let fits_other_base = |entry: &Entry<Option<usize>>| {
            entry.value.is_none_or(|number| self.index(number, other_base).is_some())
        };
        let hint = if entries.iter().all(fits_other_base) {
            Hint::OtherBase(other_base)
        } else {
            Hint::OutOfRange(base)
        };
        let mut placing = Placing::default();
        for (line, &Entry { value, origin }) in entries.iter().enumerate() {
            if axis == Axis::Columns {
                self.rows.push(origin);
            }
            let Some(number) = value else { continue };
            let square = self
                .index(number, base)
                .map(|index| if axis == Axis::Columns { (line, index) } else { (index, line) });
            placing.add(square, origin, Cause::NumberOffBoard { axis, number, size, hint });
        }
        self.queens = placing.finish(self.naming)?;
        Ok(())
    }

    pub(super) fn paired(&self, pairs: &[Entry<(usize, usize)>], settings: Settings) -> Placed {
        let (size, base) = (self.size, settings.base);
        let square = |(row, column), base| self.index(row, base).zip(self.index(column, base));
        let hint = match settings.size {
            _ if pairs.iter().all(|pair| square(pair.value, 1 - base).is_some()) => {
                Hint::OtherBase(1 - base)
            }
            Some(_) => Hint::OutOfRange(base),
            None => Hint::SizeNotGiven,
        };
        let mut placing = Placing::default();
        for &Entry { value: pair, origin } in pairs {
            placing.add(square(pair, base), origin, Cause::PairOffBoard { pair, size, hint });
        }
        placing.finish(self.naming)
    }

    pub(super) fn named(&self, names: &[Entry<(usize, usize)>], settings: Settings) -> Placed {
        let size = self.size;
        if size > FILES.len() {
            return Err(vec![Cause::TooLargeForNames { size }.at(self.origin)]);
        }
        let hint = if settings.size.is_some() { Hint::OutOfRange(1) } else { Hint::SizeNotGiven };
        let square = |(file, rank)| Some((size - (self.index(rank, 1)? + 1), self.index(file, 0)?));
        let mut placing = Placing::default();
        for &Entry { value: name, origin } in names {
            placing.add(square(name), origin, Cause::NameOffBoard { name, size, hint });
        }
        placing.finish(self.naming)
    }

    fn index(&self, number: usize, base: usize) -> Option<usize> {
        number.checked_sub(base).filter(|&index| index < self.size)
    }
}
