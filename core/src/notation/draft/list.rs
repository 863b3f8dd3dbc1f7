//! Placing the squares of a board that was written as numbers or chess names.

use alloc::{vec, vec::Vec};

use super::Draft;
use crate::{
    check::rules::Square,
    notation::{
        fault::{Cause, Fault, Hint},
        naming::FILES,
        written::{Axis, Entry, Settings, Written},
    },
};

type Placed = Result<Vec<Entry<Square>>, Vec<Fault>>;

impl Draft {
    /// Blocks the squares that a list of pairs or of chess names holds.
    ///
    /// # Errors
    ///
    /// Every square that is off the board or listed twice.
    pub fn block(&mut self, squares: &Written, settings: Settings) -> Result<(), Vec<Fault>> {
        let settings = Settings { size: Some(self.size), ..settings };
        self.blocked.extend(match squares {
            Written::Pairs(pairs) => self.paired(pairs, settings)?,
            Written::Names(names) => self.named(names, settings)?,
            _ => Vec::new(),
        });
        self.blocked.sort_by_key(|square| square.value);
        self.blocked.dedup_by_key(|square| square.value);
        Ok(())
    }

    pub(super) fn place_list(
        &mut self,
        axis: Axis,
        entries: &[Entry<Option<usize>>],
        base: usize,
    ) -> Result<(), Vec<Fault>> {
        if axis == Axis::Columns {
            self.rows = entries.iter().map(|entry| entry.origin).collect();
        }
        let (size, other_base) = (self.size, 1 - base);
        let mut numbers = entries.iter().filter_map(|entry| entry.value);
        let hint = if numbers.all(|number| self.index(number, other_base).is_some()) {
            Hint::OtherBase(other_base)
        } else {
            Hint::OutOfRange(base)
        };
        self.queens = self.place(entries.iter().enumerate().filter_map(|(line, entry)| {
            let number = entry.value?;
            let value = match (self.index(number, base), axis) {
                (Some(column), Axis::Columns) => Ok((line, column)),
                (Some(row), Axis::Rows) => Ok((row, line)),
                (None, _) => Err(Cause::NumberOffBoard { axis, number, size, hint }),
            };
            Some(Entry { value, origin: entry.origin })
        }))?;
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
        self.place(pairs.iter().map(|&Entry { value: pair, origin }| Entry {
            value: square(pair, base).ok_or(Cause::PairOffBoard { pair, size, hint }),
            origin,
        }))
    }

    pub(super) fn named(&self, names: &[Entry<(usize, usize)>], settings: Settings) -> Placed {
        let size = self.size;
        if size > FILES.len() {
            return Err(vec![Cause::TooLargeForNames { size }.at(self.origin)]);
        }
        let hint = if settings.size.is_some() { Hint::OutOfRange(1) } else { Hint::SizeNotGiven };
        let square = |(file, rank)| Some((size - (self.index(rank, 1)? + 1), self.index(file, 0)?));
        self.place(names.iter().map(|&Entry { value: name, origin }| Entry {
            value: square(name).ok_or(Cause::NameOffBoard { name, size, hint }),
            origin,
        }))
    }

    fn index(&self, number: usize, base: usize) -> Option<usize> {
        number.checked_sub(base).filter(|&index| index < self.size)
    }

    /// Puts squares in reading order, which also brings repeated ones together.
    fn place(&self, entries: impl Iterator<Item = Entry<Result<Square, Cause>>>) -> Placed {
        let (mut squares, mut faults) = (Vec::new(), Vec::new());
        for Entry { value, origin } in entries {
            match value {
                Ok(value) => squares.push(Entry { value, origin }),
                Err(cause) => faults.push(cause.at(origin)),
            }
        }
        squares.sort_by_key(|square| square.value);
        for pair in squares.windows(2).filter(|pair| pair[0].value == pair[1].value) {
            faults.push(Cause::ListedTwice(self.naming, pair[1].value).at(pair[1].origin));
        }
        if faults.is_empty() { Ok(squares) } else { Err(faults) }
    }
}
