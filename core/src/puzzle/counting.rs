//! Counting a puzzle's solutions, within its own bound and that of its pack.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};

use super::constraints::Constraints;
use crate::{
    check::line::Square,
    diagnostic::puzzle_error::PuzzleError,
    search::complete::{MAX_STEPS, Undecided},
};

/// How many steps the searches for all the puzzles of one text may take.
const MAX_PACK_STEPS: u64 = 5 * MAX_STEPS;

/// Counts the steps that a pack of puzzles has taken.
#[derive(Default)]
pub struct Budget {
    spent: u64,
}

/// The bound that a search reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    /// Its own.
    Puzzle,
    /// That of its pack.
    Pack,
}

impl Bound {
    /// Says that the puzzle is undecided, and why.
    #[must_use]
    pub fn message(self) -> String {
        match self {
            Self::Puzzle => PuzzleError::Undecided.to_string(),
            Self::Pack => format!("the pack is undecided after {MAX_PACK_STEPS} steps of search"),
        }
    }
}

/// Why the search stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    /// There are no more solutions.
    Exhausted,
    /// It found as many as were wanted.
    EnoughFound,
    /// There may be more.
    OutOfSteps(Bound),
}

/// What a search found.
pub struct SolutionCount {
    /// How many solutions.
    pub count: usize,
    /// The columns of the first two.
    pub examples: Vec<Vec<u16>>,
    /// Why it stopped.
    pub end: End,
    /// How many of the solutions have a queen on each square, in reading order.
    tally: Vec<usize>,
}

impl SolutionCount {
    /// Searches until it has found `wanted` solutions, or there are no more, or it is out of steps.
    #[must_use]
    pub fn new(constraints: &Constraints, wanted: usize, budget: &mut Budget) -> Self {
        let (size, mut search) = (constraints.size, constraints.search());
        let (max_steps, bound) = match MAX_PACK_STEPS.saturating_sub(budget.spent) {
            MAX_STEPS.. => (MAX_STEPS, Bound::Puzzle),
            left => (left, Bound::Pack),
        };
        let (mut count, mut examples, mut tally) = (0, Vec::new(), vec![0; size * size]);
        let mut tally_steps = 0;
        let end = loop {
            let columns = match search.next_within(max_steps.saturating_sub(tally_steps)) {
                Ok(Some(columns)) => columns,
                Ok(None) => break End::Exhausted,
                Err(Undecided) => break End::OutOfSteps(bound),
            };
            if examples.len() < 2 {
                examples.push(columns[..size].to_vec());
            }
            for row in 0..size {
                tally[row * size + usize::from(columns[row])] += 1;
            }
            tally_steps += size as u64;
            count += 1;
            if count == wanted {
                break End::EnoughFound;
            }
        };
        budget.spent += search.steps() + tally_steps;
        Self { count, examples, end, tally }
    }

    /// A queen to suggest as a given, and how many of the solutions found would be left.
    ///
    /// The queen is in some of them but not all. The number left is as near to `wanted` as
    /// possible, and below it only if there is no other choice.
    #[must_use]
    pub fn best_given(&self, wanted: usize) -> Option<(Square, usize)> {
        let size = self.examples.first()?.len();
        let miss = |left: usize| (left < wanted, left.abs_diff(wanted));
        let mut best = None;
        for (at, &left) in self.tally.iter().enumerate() {
            if 0 < left && left < self.count && best.is_none_or(|(_, best)| miss(left) < miss(best))
            {
                best = Some(((at / size, at % size), left));
            }
        }
        best
    }
}
