//! What a puzzle asks of a solution. Both puzzle types do their work through this.
//!
//! What the macros do not call is `#[inline]`, so that only the crates that call it compile it.

use core::fmt;

use crate::{
    board::render,
    check::{
        BLOCKED,
        line::Square,
        rules::{self, Gathered, VACANT},
        violation::Violation,
    },
    diagnostic::{puzzle_error::PuzzleError, wording::display},
    search::complete::{Bits, Columns, Completions, MAX_PUZZLE_SIZE, MAX_STEPS, Undecided},
};

/// Given queens and blocked squares that break no rule, and may or may not have a solution.
#[derive(Clone)]
pub struct Constraints {
    pub(super) size: usize,
    /// The column of each row's given queen, or [`VACANT`].
    givens: Columns,
    given_rows: u64,
    blocked: [u64; MAX_PUZZLE_SIZE],
}

impl Constraints {
    /// A board with nothing on it.
    fn empty(size: usize) -> Result<Self, Violation> {
        rules::check_size(size, MAX_PUZZLE_SIZE)?;
        Ok(Self {
            size,
            givens: [VACANT; MAX_PUZZLE_SIZE],
            given_rows: 0,
            blocked: [0; MAX_PUZZLE_SIZE],
        })
    }

    /// A board with these given queens and blocked squares.
    pub(crate) fn of_squares(
        size: usize,
        givens: impl IntoIterator<Item = Square>,
        blocked: impl IntoIterator<Item = Square>,
    ) -> Result<Self, Violation> {
        Self::empty(size)?.with(givens, blocked)
    }

    /// Unpacks the fields of a puzzle.
    #[inline]
    pub(super) fn of(solution: &[u16], given_rows: u64, blocked_rows: &[u64]) -> Self {
        let given = |row: usize| if has_bit(given_rows, row) { solution[row] } else { VACANT };
        let (size, mut blocked) = (solution.len(), [0; MAX_PUZZLE_SIZE]);
        blocked[..size].copy_from_slice(blocked_rows);
        Self { size, givens: core::array::from_fn(given), given_rows, blocked }
    }

    /// Adds given queens and blocked squares. A square off the board is reported first.
    pub(super) fn with(
        mut self,
        givens: impl IntoIterator<Item = Square>,
        blocked: impl IntoIterator<Item = Square>,
    ) -> Result<Self, Violation> {
        let size = self.size;
        let mut queens = Gathered::new(&mut self.givens[..size]);
        for (index, square) in givens.into_iter().enumerate() {
            check_range(index, square, size)?;
            queens.add(square);
            self.given_rows |= 1 << square.0;
        }
        for (index, square @ (row, column)) in blocked.into_iter().enumerate() {
            check_range(index, square, size)?;
            self.blocked[row] |= 1 << column;
        }
        match queens.check(&mut [0; 2 * MAX_PUZZLE_SIZE]) {
            Ok(()) | Err(Violation::EmptyRow { .. }) => self.check_blocked().map(|()| self),
            Err(attack) => Err(attack),
        }
    }

    fn check_blocked(&self) -> Result<(), Violation> {
        for square in self.givens() {
            if self.is_blocked(square) {
                return Err(Violation::BlockedSquare { square });
            }
        }
        Ok(())
    }

    /// The given queens, from the top.
    pub(super) fn givens(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        let columns = self.givens;
        Bits(self.given_rows).map(move |row| (row, columns[row].into()))
    }

    /// The blocked squares, in reading order.
    #[inline]
    pub(super) fn blocked(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        let blocked = self.blocked;
        (0..self.size).flat_map(move |row| Bits(blocked[row]).map(move |column| (row, column)))
    }

    /// A bit for each row that has a given queen.
    #[must_use]
    pub fn given_rows(&self) -> u64 {
        self.given_rows
    }

    /// For each row, a bit for each column that is blocked.
    #[must_use]
    pub fn blocked_rows(&self) -> &[u64] {
        &self.blocked[..self.size]
    }

    fn is_blocked(&self, (row, column): Square) -> bool {
        has_bit(self.blocked[row], column)
    }

    pub(super) fn search(&self) -> Completions {
        Completions::new(&self.givens[..self.size], &self.blocked)
    }

    /// The first solution, by the bounded search.
    #[inline]
    pub(super) fn solve(&self) -> Result<Columns, PuzzleError> {
        match self.search().next_within(MAX_STEPS) {
            Ok(columns) => columns.ok_or(PuzzleError::Unsolvable),
            Err(Undecided) => Err(PuzzleError::Undecided),
        }
    }

    #[inline]
    pub(super) fn draw(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |square @ (row, column): Square| match usize::from(self.givens[row]) {
            given if given == column => 'Q',
            _ if self.is_blocked(square) => BLOCKED,
            _ => '.',
        };
        render::draw_marks(self.size, f, mark)
    }

    #[inline]
    pub(super) fn debug(&self, name: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Each list gets a format of its own, or `{:#?}` would spread a square over four lines.
        let givens = display(|f| f.debug_list().entries(self.givens()).finish());
        let blocked = display(|f| f.debug_list().entries(self.blocked()).finish());
        write!(f, "{name} {{ size: {}, givens: {givens}", self.size)?;
        if self.blocked().next().is_some() {
            write!(f, ", blocked: {blocked}")?;
        }
        f.write_str(" }")?;
        if f.alternate() {
            f.write_str("\n")?;
            self.draw(f)?;
        }
        Ok(())
    }
}

fn check_range(index: usize, (row, column): Square, size: usize) -> Result<(), Violation> {
    if row < size && column < size { Ok(()) } else { Err(Violation::OutOfRange { index, size }) }
}

pub(super) const fn has_bit(bits: u64, index: usize) -> bool {
    bits >> index & 1 != 0
}

/// Whether these fields make a puzzle that `solution` solves.
#[inline]
pub(crate) const fn is_puzzle(solution: &[u16], given_rows: u64, blocked: &[u64]) -> bool {
    let size = solution.len();
    if size > MAX_PUZZLE_SIZE || blocked.len() != size {
        return false;
    }
    let (mut all_bits, mut rest) = (given_rows, blocked);
    while let [columns, below @ ..] = rest {
        all_bits |= *columns;
        rest = below;
    }
    all_bits as u128 >> size == 0 && is_solved_by(solution, 0, blocked, solution)
}

/// Whether a board agrees with `solution` in the given rows, and avoids the blocked squares.
#[inline]
pub(super) const fn is_solved_by(
    solution: &[u16],
    given_rows: u64,
    blocked: &[u64],
    board: &[u16],
) -> bool {
    if board.len() != solution.len() {
        return false;
    }
    let mut row = 0;
    while row < board.len() {
        let is_moved = has_bit(given_rows, row) && board[row] != solution[row];
        if is_moved || has_bit(blocked[row], board[row] as usize) {
            return false;
        }
        row += 1;
    }
    true
}
