//! Completing a partly filled board, most constrained row first.

use crate::check::rules::{Square, narrow};

/// The largest board that can be completed: a row fits a `u64`.
pub const MAX_PUZZLE_SIZE: usize = u64::BITS as usize;

/// The column of each row's queen, padded to the largest size.
pub(crate) type Columns = [u16; MAX_PUZZLE_SIZE];

/// How many queens a bounded search may try. Completion is NP-complete, and a count, unlike a
/// clock, gives the same verdict on every machine.
pub(crate) const MAX_STEPS: usize = 2_000_000;

/// The search ran out of steps.
#[derive(Clone, Copy)]
pub(crate) struct Undecided;

/// The lines that hold no queen yet.
#[derive(Clone, Copy)]
struct Free {
    rows: u64,
    columns: u64,
    diagonals: u128,
    anti_diagonals: u128,
}

impl Free {
    fn without(self, (row, column): Square) -> Self {
        Self {
            rows: self.rows & !(1 << row),
            columns: self.columns & !(1 << column),
            diagonals: self.diagonals & !(1 << (column + MAX_PUZZLE_SIZE - row)),
            anti_diagonals: self.anti_diagonals & !(1 << (column + row)),
        }
    }

    #[expect(clippy::cast_possible_truncation, reason = "higher bits are off the board")]
    fn squares_in(&self, row: usize) -> u64 {
        let diagonals = self.diagonals >> (MAX_PUZZLE_SIZE - row);
        self.columns & (diagonals & (self.anti_diagonals >> row)) as u64
    }

    /// The choice with the fewest squares, which has none if some column can no longer be filled.
    fn tightest_choice(self, blocked: &[u64]) -> Choice {
        let mut choice = Choice { free: self, row: 0, untried: 0 };
        let (mut fewest, mut reachable) = (u32::MAX, 0);
        let mut rows = self.rows;
        while rows != 0 {
            let row = rows.trailing_zeros() as usize;
            rows &= rows - 1;
            let squares = self.squares_in(row) & !blocked[row];
            reachable |= squares;
            if squares.count_ones() < fewest {
                (fewest, choice.row, choice.untried) = (squares.count_ones(), row, squares);
            }
        }
        if reachable != self.columns {
            choice.untried = 0;
        }
        choice
    }
}

/// A row being filled, and the squares still to try in it.
#[derive(Clone, Copy)]
struct Choice {
    free: Free,
    row: usize,
    untried: u64,
}

/// A backtracking search for the solutions that keep some given queens.
#[derive(Clone)]
pub(crate) struct Completions {
    columns: [u16; MAX_PUZZLE_SIZE],
    choices: [Choice; MAX_PUZZLE_SIZE],
    blocked: [u64; MAX_PUZZLE_SIZE],
    depth: usize,
    /// The givens fill the board, which is a solution before any choice is made.
    full_board_pending: bool,
    steps: usize,
}

impl Completions {
    /// Starts a search, or gives `None` if the givens attack each other.
    /// They must be on the board, whose size is at most [`MAX_PUZZLE_SIZE`].
    pub(crate) fn new(
        size: usize,
        givens: impl Iterator<Item = Square>,
        blocked: &[u64],
    ) -> Option<Self> {
        let blocked = core::array::from_fn(|row| blocked.get(row).copied().unwrap_or(0));
        let all = (0..size).fold(0, |mask, _| 2 * mask + 1);
        let mut free = Free { rows: all, columns: all, diagonals: !0, anti_diagonals: !0 };
        let mut columns = [0; MAX_PUZZLE_SIZE];
        for (row, column) in givens {
            if free.rows & (1 << row) == 0
                || free.squares_in(row) & !blocked[row] & (1 << column) == 0
            {
                return None;
            }
            free = free.without((row, column));
            columns[row] = narrow(column);
        }
        let choices = [free.tightest_choice(&blocked); MAX_PUZZLE_SIZE];
        Some(Self {
            columns,
            choices,
            blocked,
            depth: 0,
            full_board_pending: free.rows == 0,
            steps: 0,
        })
    }

    /// The next solution's columns, padded with zeros.
    ///
    /// # Errors
    ///
    /// [`Undecided`], once the search as a whole has taken `max_steps`.
    pub(crate) fn next_within(
        &mut self,
        max_steps: usize,
    ) -> Result<Option<[u16; MAX_PUZZLE_SIZE]>, Undecided> {
        if core::mem::take(&mut self.full_board_pending) {
            return Ok(Some(self.columns));
        }
        loop {
            let choice = &mut self.choices[self.depth];
            if choice.untried == 0 {
                if self.depth == 0 {
                    return Ok(None);
                }
                self.depth -= 1;
                continue;
            }
            if self.steps >= max_steps {
                return Err(Undecided);
            }
            self.steps += 1;
            let column = choice.untried.trailing_zeros() as usize;
            choice.untried &= choice.untried - 1;
            self.columns[choice.row] = narrow(column);
            let free = choice.free.without((choice.row, column));
            if free.rows == 0 {
                return Ok(Some(self.columns));
            }
            self.depth += 1;
            self.choices[self.depth] = free.tightest_choice(&self.blocked);
        }
    }
}

/// The search without a bound.
impl Iterator for Completions {
    type Item = [u16; MAX_PUZZLE_SIZE];

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.steps = 0;
            if let Ok(columns) = self.next_within(MAX_STEPS) {
                return columns;
            }
        }
    }
}
