//! Completing a partly filled board.
//!
//! The search draws every cheap conclusion, then guesses a queen. When the guess fails, or its
//! solutions have been given, it closes that square and goes on. The two branches share no
//! solution and miss none.

#![expect(clippy::inline_always, reason = "the macros run this unoptimised, where calls cost most")]

mod guess;
mod open;

use self::open::{Checkpoint, Open};
use crate::check::rules::Square;

/// The largest board that can be completed: a row fits a `u64`.
pub const MAX_PUZZLE_SIZE: usize = u64::BITS as usize;

/// How many steps a bounded search may take, where a step is one look at one square. Completion
/// is NP-complete, and a count, unlike a clock, gives the same verdict on every machine.
pub(crate) const MAX_STEPS: u64 = 100_000_000;

/// The column of each row's queen, padded to the largest size.
pub(crate) type Columns = [u16; MAX_PUZZLE_SIZE];

/// The search ran out of steps.
#[derive(Clone, Copy)]
pub(crate) struct Undecided;

/// A search for the solutions that keep some given queens and avoid some blocked squares.
#[derive(Clone)]
pub(crate) struct Completions {
    open: Open,
    /// Each queen that was guessed, with the way back to the board before her.
    guesses: [(Square, Checkpoint); MAX_PUZZLE_SIZE],
    depth: usize,
    /// No solution is left that keeps all the guesses.
    is_dead_end: bool,
}

impl Completions {
    /// Starts a search on a board of at most [`MAX_PUZZLE_SIZE`] rows. The givens must break no
    /// rule. `blocked` has a bit for each blocked square of each row, and may stop short.
    pub(crate) fn new(
        size: usize,
        mut givens: impl Iterator<Item = Square>,
        blocked: &[u64],
    ) -> Self {
        let open = Open::new(size, &mut givens, blocked);
        let guesses = [((0, 0), open.checkpoint()); MAX_PUZZLE_SIZE];
        Self { open, guesses, depth: 0, is_dead_end: false }
    }

    /// How many steps the search has taken.
    pub(crate) fn steps(&self) -> u64 {
        self.open.steps
    }

    /// The next solution.
    ///
    /// # Errors
    ///
    /// [`Undecided`], once the search as a whole has taken `max_steps`.
    pub(crate) fn next_within(&mut self, max_steps: u64) -> Result<Option<Columns>, Undecided> {
        loop {
            if self.is_dead_end {
                let Some(depth) = self.depth.checked_sub(1) else { return Ok(None) };
                let (queen, checkpoint) = self.guesses[depth];
                self.open.go_back(checkpoint);
                self.open.close(queen);
                self.depth = depth;
            }
            self.is_dead_end = false;
            if self.steps() >= max_steps {
                return Err(Undecided);
            }
            if !self.open.deduce() {
                self.is_dead_end = true;
            } else if let Some(queen) = self.open.guess() {
                self.guesses[self.depth] = (queen, self.open.checkpoint());
                self.depth += 1;
                self.open.place(queen);
            } else {
                self.is_dead_end = true;
                return Ok(Some(self.open.queens));
            }
        }
    }
}

/// The search without a bound.
impl Iterator for Completions {
    type Item = Columns;

    fn next(&mut self) -> Option<Columns> {
        // No computer lasts for this many steps.
        self.next_within(u64::MAX).ok()?
    }
}
