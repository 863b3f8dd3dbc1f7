//! Completing a partly filled board.
//!
//! The search places every forced queen and closes hopeless squares, and then guesses a queen. When
//! the guess fails, or all its solutions have been given, it closes that square and goes on. So no
//! solution is missed or given twice.
//!
//! Look-ahead, restarts, weighting by failures and bounds from matchings would each gain under a
//! tenth in speed, or lose.

#![expect(clippy::inline_always, reason = "the macros run this unoptimised, where calls cost most")]

mod guess;
mod open;

use core::{mem, ops::Range};

pub(crate) use self::open::Bits;
use self::open::{Checkpoint, Open};
use crate::check::line::Square;

/// The largest board that can be completed: a row fits a `u64`.
pub const MAX_PUZZLE_SIZE: usize = u64::BITS as usize;

/// How many steps a bounded search may take, where a step is one look at one square. Completion
/// is NP-complete, and a count, unlike a clock, gives the same verdict on every machine.
pub(crate) const MAX_STEPS: u64 = 100_000_000;

/// If the search has found nothing by the start of this range of steps, it spends them on a plain
/// search, on boards up to [`MAX_DETOUR_SIZE`]. The plain search is far weaker, but sometimes
/// lucky.
///
/// A stored puzzle holds no solution, so loading it searches again, and it must still load. About
/// one in a thousand puzzles with packed givens is decided only by the plain search. The range has
/// room for it to place 2,000,000 queens, which is at most 24,000,000 steps.
const DETOUR: Range<u64> = 70_000_000..MAX_STEPS;
const MAX_DETOUR_SIZE: usize = 32;

/// The column of each row's queen, padded to the largest size.
pub(crate) type Columns = [u16; MAX_PUZZLE_SIZE];

/// The search ran out of steps.
#[derive(Clone, Copy)]
pub(crate) struct Undecided;

/// A search for the solutions that keep some given queens and avoid some blocked squares.
#[derive(Clone)]
pub(crate) struct Completions {
    open: Open,
    /// Each queen that was guessed, and the board from before that guess.
    guesses: [(Square, Checkpoint); MAX_PUZZLE_SIZE],
    depth: usize,
    /// No solution is left that keeps all the guesses.
    is_dead_end: bool,
    /// Whether this is the plain search. That picks the row with the fewest open squares, and tries
    /// them from the left.
    is_plain: bool,
    /// Whether the plain search may still be tried. After a solution it may not, as it could give
    /// the same one again.
    has_detour: bool,
}

impl Completions {
    /// Starts a search on a board of at most [`MAX_PUZZLE_SIZE`] rows. `givens` has the column of
    /// each row's queen, or `VACANT`, and they must break no rule. `blocked` has a bit for each
    /// blocked square of each row.
    pub(crate) fn new(givens: &[u16], blocked: &[u64; MAX_PUZZLE_SIZE]) -> Self {
        let open = Open::new(givens, blocked);
        let guesses = [((0, 0), open.checkpoint()); MAX_PUZZLE_SIZE];
        let has_detour = givens.len() <= MAX_DETOUR_SIZE;
        Self { open, guesses, depth: 0, is_dead_end: false, is_plain: false, has_detour }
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
                (self.depth, self.is_dead_end) = (depth, false);
            }
            if self.steps() >= max_steps {
                return Err(Undecided);
            }
            if self.steps() >= DETOUR.start
                && mem::take(&mut self.has_detour)
                && let Ok(verdict) = self.detour(max_steps.min(DETOUR.end))
            {
                return Ok(verdict);
            }
            self.is_dead_end = !self.open.deduce(self.is_plain);
            if self.is_dead_end {
                continue;
            }
            let guess = if self.is_plain { self.open.plain_guess() } else { self.open.guess() };
            let Some(queen) = guess else {
                (self.is_dead_end, self.has_detour) = (true, false);
                return Ok(Some(self.open.queens));
            };
            self.guesses[self.depth] = (queen, self.open.checkpoint());
            self.depth += 1;
            self.open.place(queen);
        }
    }

    /// Runs the plain search from the start. If that decides the puzzle, it replaces this search.
    #[cold]
    #[inline(never)]
    fn detour(&mut self, max_steps: u64) -> Result<Option<Columns>, Undecided> {
        let mut plain = Self { depth: 0, is_plain: true, ..self.clone() };
        plain.open.start_again();
        let verdict = plain.next_within(max_steps);
        self.open.steps = plain.steps();
        if verdict.is_ok() {
            // Any other solutions are in the branches that it has not tried. Search those as usual.
            *self = Self { is_plain: false, ..plain };
        }
        verdict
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
