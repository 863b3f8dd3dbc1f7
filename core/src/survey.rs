//! The searches that the macros run: a puzzle's solutions, or all those of a size.

use alloc::vec::Vec;

use crate::{
    completion::{Completions, MAX_STEPS, Undecided},
    draft::Draft,
    enumeration::Enumeration,
    rules::{MAX_SEARCH_SIZE, Square},
    symmetry,
};

/// Why the search stopped.
#[derive(Clone, Copy)]
pub enum End {
    /// There are no more solutions.
    Exhausted,
    /// It found as many as were wanted.
    EnoughFound,
    /// There may be more.
    OutOfSteps,
}

/// What a search found.
pub struct Survey {
    /// How many solutions.
    pub count: usize,
    /// The first two of them.
    pub examples: Vec<Vec<Square>>,
    /// Why it stopped.
    pub end: End,
}

impl Survey {
    /// Searches until it has found `wanted` solutions, or there are no more, or it is out of steps.
    #[must_use]
    pub fn new(draft: &Draft, wanted: usize) -> Self {
        let mut found = Self { count: 0, examples: Vec::new(), end: End::Exhausted };
        let Some(mut search) = Completions::new(draft.size, &draft.squares()) else { return found };
        found.end = loop {
            let columns = match search.next_within(MAX_STEPS) {
                Ok(Some(columns)) => columns,
                Ok(None) => break End::Exhausted,
                Err(Undecided) => break End::OutOfSteps,
            };
            if found.examples.len() < 2 {
                found.examples.push(queens(&columns[..draft.size]));
            }
            found.count += 1;
            if found.count == wanted {
                break End::EnoughFound;
            }
        };
        found
    }
}

/// Every solution of a size that can be searched, in order, or only the first of each set that
/// are rotations and reflections of each other.
#[must_use]
pub fn all_solutions(size: usize, only_distinct: bool) -> Vec<Vec<Square>> {
    let mut solutions = Vec::new();
    for columns in Enumeration::new(size) {
        let (mut smallest, mut scratch) = (columns, [0; MAX_SEARCH_SIZE]);
        if only_distinct {
            symmetry::minimise(&columns[..size], &mut smallest[..size], &mut scratch[..size]);
        }
        if smallest == columns {
            solutions.push(queens(&columns[..size]));
        }
    }
    solutions
}

fn queens(columns: &[u16]) -> Vec<Square> {
    let mut queens = Vec::new();
    for &column in columns {
        queens.push((queens.len(), column.into()));
    }
    queens
}
