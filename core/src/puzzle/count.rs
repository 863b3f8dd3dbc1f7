//! Counting a puzzle's solutions.

use alloc::vec::Vec;

use crate::{
    check::rules::Square,
    notation::draft::Draft,
    search::complete::{Completions, MAX_STEPS, Undecided},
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
        let Some(mut search) = Completions::new(draft.size, draft.squares().into_iter(), &[])
        else {
            return found;
        };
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

fn queens(columns: &[u16]) -> Vec<Square> {
    columns.iter().map(|&column| column.into()).enumerate().collect()
}
