//! The model that every notation ends in: queens on a board, each with its origin.

mod grid;
mod list;

use alloc::{vec, vec::Vec};

use super::{
    fault::{Cause, Fault, Origin},
    naming::Naming,
    settings::Settings,
    written::{Entry, Written},
};
use crate::check::{
    line::Square,
    rules::{self, MAX_SIZE},
    violation::Violation,
};

/// A square board with queens on it, not yet checked against the rules.
pub struct Draft {
    /// The number of rows and of columns.
    pub size: usize,
    /// How the user names squares.
    pub naming: Naming,
    /// The queens, in reading order.
    pub queens: Vec<Entry<Square>>,
    /// The blocked squares of a puzzle, in reading order.
    pub blocked: Vec<Entry<Square>>,
    /// Where each row was written, if the notation goes row by row.
    pub rows: Vec<Origin>,
    /// The list of numbers that it was written as, unless an option fixes that list's length.
    pub(crate) list: Option<Written>,
    /// Where the board as a whole was written.
    pub origin: Origin,
}

impl Draft {
    /// Works out where the queens stand.
    ///
    /// # Errors
    ///
    /// Every fault of size, shape, mark and range.
    pub fn new(written: &Written, origin: Origin, settings: Settings) -> Result<Self, Vec<Fault>> {
        let size = match (written, settings.size) {
            (Written::Pairs(_) | Written::Names(_), Some(size)) => size,
            _ => written.length(),
        };
        if size > MAX_SIZE {
            return Err(vec![Cause::TooLarge { size }.at(origin)]);
        }
        let naming = match written {
            Written::Names(_) => Naming::Chess { size },
            Written::Grid(_) | Written::StoredPuzzle { .. } => Naming::FROM_ZERO,
            _ => Naming::Numbers { base: settings.base },
        };
        let (queens, blocked, rows) = (Vec::new(), Vec::new(), Vec::new());
        let mut draft = Self { size, naming, queens, blocked, rows, list: None, origin };
        match written {
            Written::Grid(rows) => draft.place_grid(rows, settings)?,
            Written::List(axis, entries) => {
                draft.place_list(*axis, entries, settings.base)?;
                draft.list = settings.size.is_none().then(|| Written::List(*axis, entries.clone()));
            }
            Written::Pairs(pairs) => draft.queens = draft.paired(pairs, settings)?,
            Written::Names(names) => draft.queens = draft.named(names, settings)?,
            Written::StoredPuzzle { givens, blocked, .. } => {
                let stored = Settings { base: 0, size: Some(size), ..settings };
                draft.queens = draft.paired(givens, stored)?;
                draft.blocked = draft.paired(blocked, stored)?;
            }
        }
        match (settings.size, draft.blocked.first()) {
            (Some(stated), _) if stated != size => {
                Err(vec![Cause::WrongSize { found: size, stated }.at(origin)])
            }
            (_, Some(blocked)) if !settings.is_puzzle => {
                Err(vec![Cause::NotAPuzzle.at(blocked.origin)])
            }
            _ => Ok(draft),
        }
    }

    /// The queens' squares, in reading order.
    #[must_use]
    pub fn squares(&self) -> Vec<Square> {
        without_origins(&self.queens)
    }

    pub(crate) fn blocked_squares(&self) -> Vec<Square> {
        without_origins(&self.blocked)
    }

    /// The verdict of the `const` validator: the column of each row's queen.
    ///
    /// # Errors
    ///
    /// The first violation.
    pub fn check(&self) -> Result<Vec<u16>, Violation> {
        rules::check_squares(self.size, &self.squares())
    }

    /// Everything that keeps the board from being a solution.
    #[must_use]
    pub fn violations(&self) -> Vec<Violation> {
        rules::violations(self.size, &self.squares())
    }
}

fn without_origins(squares: &[Entry<Square>]) -> Vec<Square> {
    squares.iter().map(|square| square.value).collect()
}
