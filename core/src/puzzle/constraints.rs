//! What a puzzle asks of a solution. Both puzzle types do their work through this.

use core::fmt;

use super::error::PuzzleError;
use crate::{
    board::render,
    check::{
        BLOCKED,
        rules::{self, Gathered, Square, VACANT},
        violation::Violation,
    },
    search::complete::{Columns, Completions, MAX_PUZZLE_SIZE, MAX_STEPS, Undecided},
};

/// Given queens and blocked squares that break no rule, and may or may not have a solution.
#[derive(Clone)]
pub struct Constraints {
    pub(super) size: usize,
    /// The column of each row's given queen, or [`VACANT`].
    givens: Columns,
    blocked: [u64; MAX_PUZZLE_SIZE],
}

impl Constraints {
    /// A board with nothing on it.
    pub(super) fn new(size: usize) -> Result<Self, Violation> {
        rules::check_size(size, MAX_PUZZLE_SIZE)?;
        Ok(Self { size, givens: [VACANT; MAX_PUZZLE_SIZE], blocked: [0; MAX_PUZZLE_SIZE] })
    }

    /// Unpacks the fields of a puzzle.
    pub(super) fn of(solution: &[u16], given_rows: u64, blocked: &[u64]) -> Self {
        let given = |row: usize| if has_bit(given_rows, row) { solution[row] } else { VACANT };
        let size = solution.len();
        let mut all =
            Self { size, givens: core::array::from_fn(given), blocked: [0; MAX_PUZZLE_SIZE] };
        all.blocked[..size].copy_from_slice(blocked);
        all
    }

    /// Adds given queens and blocked squares. A square off the board is reported first.
    pub(super) fn with(
        mut self,
        givens: impl IntoIterator<Item = Square>,
        blocked: impl IntoIterator<Item = Square>,
    ) -> Result<Self, Violation> {
        self.add(&mut givens.into_iter(), &mut blocked.into_iter())?;
        Ok(self)
    }

    /// Not generic, so that users' crates do not compile it again for each kind of iterator.
    fn add(
        &mut self,
        givens: &mut dyn Iterator<Item = Square>,
        blocked: &mut dyn Iterator<Item = Square>,
    ) -> Result<(), Violation> {
        let size = self.size;
        let on_board = |(index, square @ (row, column))| {
            let is_on_board = row < size && column < size;
            is_on_board.then_some(square).ok_or(Violation::OutOfRange { index, size })
        };
        let mut queens = Gathered::new(&mut self.givens[..size]);
        for square in givens.enumerate().map(on_board) {
            queens.add(square?);
        }
        for square in blocked.enumerate().map(on_board) {
            let (row, column) = square?;
            self.blocked[row] |= 1 << column;
        }
        match queens.check(&mut [0; 2 * MAX_PUZZLE_SIZE]) {
            Ok(()) | Err(Violation::EmptyRow { .. }) => {}
            Err(attack) => return Err(attack),
        }
        match self.givens().find(|&square| self.is_blocked(square)) {
            Some(square) => Err(Violation::BlockedSquare { square }),
            None => Ok(()),
        }
    }

    /// The given queens, from the top.
    pub(super) fn givens(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        let filled = self.givens.into_iter().enumerate().filter(|&(_, column)| column != VACANT);
        filled.map(|(row, column)| (row, column.into()))
    }

    /// The blocked squares, in reading order.
    pub(super) fn blocked(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        let size = self.size;
        self.blocked.into_iter().take(size).enumerate().flat_map(move |(row, columns)| {
            (0..size)
                .filter(move |&column| has_bit(columns, column))
                .map(move |column| (row, column))
        })
    }

    /// A bit for each row that has a given queen.
    #[must_use]
    pub fn given_rows(&self) -> u64 {
        self.givens().map(|(row, _)| 1 << row).sum()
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
        Completions::new(self.size, self.givens(), &self.blocked)
    }

    /// The first solution, by the bounded search.
    pub(super) fn solve(&self) -> Result<Columns, PuzzleError> {
        match self.search().next_within(MAX_STEPS) {
            Ok(columns) => columns.ok_or(PuzzleError::Unsolvable),
            Err(Undecided) => Err(PuzzleError::Undecided),
        }
    }

    pub(super) fn draw(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |square @ (row, column): Square| match usize::from(self.givens[row]) {
            given if given == column => 'Q',
            _ if self.is_blocked(square) => BLOCKED,
            _ => '.',
        };
        render::draw_marks(self.size, f, mark)
    }

    pub(super) fn debug(&self, name: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{name} {{ size: {}, givens: ", self.size)?;
        f.debug_list().entries(self.givens()).finish()?;
        if self.blocked().next().is_some() {
            f.write_str(", blocked: ")?;
            f.debug_list().entries(self.blocked()).finish()?;
        }
        f.write_str(" }")
    }
}

pub(super) const fn has_bit(bits: u64, index: usize) -> bool {
    bits >> index & 1 != 0
}

/// Whether these fields make a puzzle that `solution` solves.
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
