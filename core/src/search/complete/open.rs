//! The squares on which a queen may still stand, and what follows from them without a guess.
//!
//! Rows and columns are treated alike, as lines along one of two axes: each needs one queen.

use super::{Columns, MAX_PUZZLE_SIZE as SIDE};
use crate::check::{
    line::Square,
    rules::{VACANT, narrow},
};

pub(super) const ROWS: usize = 0;
pub(super) const COLUMNS: usize = 1;

/// The square at an index of a row or of a column.
#[inline(always)]
pub(super) fn square_on(axis: usize, line: usize, index: usize) -> Square {
    if axis == ROWS { (line, index) } else { (index, line) }
}

/// The diagonal and the anti-diagonal through a square, each as a number below `2 * SIDE`.
#[inline(always)]
pub(super) fn diagonals_through((row, column): Square) -> (usize, usize) {
    (SIDE + column - row, column + row)
}

/// The indices of the bits that are set, from the lowest.
#[derive(Clone)]
pub(crate) struct Bits(pub(crate) u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let index = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(index)
    }
}

/// A board to go back to.
#[derive(Clone, Copy)]
pub(super) struct Checkpoint {
    closed_count: usize,
    unfilled: [u64; 2],
}

/// A board in the middle of a search. The arrays of two have an entry for each axis.
#[derive(Clone)]
pub(super) struct Open {
    /// The column of the queen in each filled row.
    pub(super) queens: Columns,
    /// A bit for each line that has no queen.
    pub(super) unfilled: [u64; 2],
    /// The lines that had no queen once the givens were placed.
    at_start: [u64; 2],
    /// For each line, a bit for each open square.
    pub(super) squares: [[u64; SIDE]; 2],
    /// How many open squares each line has. Counting bits is slow on the default targets.
    pub(super) counts: [[u8; SIDE]; 2],
    /// For each diagonal, a bit for each row in which it has an open square.
    diagonals: [u64; 2 * SIDE],
    anti_diagonals: [u64; 2 * SIDE],
    /// At index 0, 1 and 2, a bit for each line that has just dropped to that many open squares.
    /// Index 3 takes all other lines and is never read, which saves a branch.
    pending: [[u64; 4]; 2],
    /// The squares that have been closed, oldest first.
    closed: [(u8, u8); SIDE * SIDE],
    closed_count: usize,
    pub(super) steps: u64,
}

impl Open {
    pub(super) fn new(givens: &[u16], blocked: &[u64; SIDE]) -> Self {
        let all = !u64::MAX.unbounded_shl(narrow(givens.len()).into());
        let mut open = Self {
            queens: [0; SIDE],
            unfilled: [all; 2],
            at_start: [all; 2],
            squares: [[0; SIDE]; 2],
            counts: [[0; SIDE]; 2],
            diagonals: [0; 2 * SIDE],
            anti_diagonals: [0; 2 * SIDE],
            pending: [[0; 4]; 2],
            closed: [(0, 0); SIDE * SIDE],
            closed_count: 0,
            steps: 0,
        };
        let (mut taken, mut anti_taken) = (0_u128, 0_u128);
        for row in Bits(all) {
            if givens[row] == VACANT {
                continue;
            }
            let queen = (row, givens[row].into());
            open.fill(queen);
            let (diagonal, anti_diagonal) = diagonals_through(queen);
            taken |= 1 << diagonal;
            anti_taken |= 1 << anti_diagonal;
        }
        for row in Bits(open.unfilled[ROWS]) {
            for column in Bits(open.unfilled[COLUMNS] & !blocked[row]) {
                open.steps += 1;
                let (diagonal, anti_diagonal) = diagonals_through((row, column));
                if (taken >> diagonal | anti_taken >> anti_diagonal) & 1 == 0 {
                    open.reopen((row, column));
                }
            }
        }
        open.at_start = open.unfilled;
        open.start_again();
        open
    }

    /// Goes back to the givens alone.
    pub(super) fn start_again(&mut self) {
        self.go_back(Checkpoint { closed_count: 0, unfilled: self.at_start });
        for axis in [ROWS, COLUMNS] {
            for line in Bits(self.unfilled[axis]) {
                self.note(axis, line);
            }
        }
    }

    /// Remembers a board on which `deduce` has succeeded.
    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { closed_count: self.closed_count, unfilled: self.unfilled }
    }

    pub(super) fn go_back(&mut self, checkpoint: Checkpoint) {
        while self.closed_count > checkpoint.closed_count {
            self.closed_count -= 1;
            let (row, column) = self.closed[self.closed_count];
            self.reopen((row as usize, column as usize));
        }
        (self.unfilled, self.pending) = (checkpoint.unfilled, [[0; 4]; 2]);
    }

    /// Puts a queen on an open square, and closes the squares that it attacks.
    pub(super) fn place(&mut self, queen @ (row, column): Square) {
        self.fill(queen);
        self.close_on(ROWS, row, !0);
        let (diagonal, anti_diagonal) = diagonals_through(queen);
        let slanting = self.diagonals[diagonal] | self.anti_diagonals[anti_diagonal];
        for other in Bits(self.squares[COLUMNS][column] | slanting) {
            let (bit, distance) = (1 << column, other.abs_diff(row));
            self.close_on(ROWS, other, bit | bit << distance | bit >> distance);
        }
    }

    /// Places forced queens and closes hopeless squares. Fails if a line has none left.
    /// A plain search only looks for that failure.
    pub(super) fn deduce(&mut self, is_plain: bool) -> bool {
        loop {
            if self.pending_line(0).is_some() {
                return false;
            } else if is_plain {
                return true;
            } else if let Some((axis, line)) = self.pending_line(1) {
                let index = self.squares[axis][line].trailing_zeros() as usize;
                self.place(square_on(axis, line, index));
            } else if let Some((axis, line)) = self.pending_line(2) {
                self.pending[axis][2] ^= 1 << line;
                self.close_attackers_of_both(axis, line);
            } else {
                return true;
            }
        }
    }

    /// An unfilled line that has come down to so many squares.
    #[inline(always)]
    fn pending_line(&self, count: usize) -> Option<(usize, usize)> {
        let rows = self.pending[ROWS][count] & self.unfilled[ROWS];
        match (rows, self.pending[COLUMNS][count] & self.unfilled[COLUMNS]) {
            (0, 0) => None,
            (0, columns) => Some((COLUMNS, columns.trailing_zeros() as usize)),
            _ => Some((ROWS, rows.trailing_zeros() as usize)),
        }
    }

    /// Closes the squares that attack both open squares of a line.
    ///
    /// Each makes a right triangle with the two, so it lies as far from the line as they do from
    /// each other, or half as far.
    fn close_attackers_of_both(&mut self, axis: usize, line: usize) {
        let close_beside = |open: &mut Self, distance, squares| {
            if line >= distance {
                open.close_on(axis, line - distance, squares);
            }
            if line + distance < SIDE {
                open.close_on(axis, line + distance, squares);
            }
        };
        let both = self.squares[axis][line];
        let first = both.trailing_zeros() as usize;
        let gap = both.ilog2() as usize - first;
        close_beside(self, gap, both);
        if gap.is_multiple_of(2) {
            close_beside(self, gap / 2, 1 << (first + gap / 2));
        }
    }

    #[inline(always)]
    fn close_on(&mut self, axis: usize, line: usize, squares: u64) {
        for index in Bits(self.squares[axis][line] & squares) {
            self.close(square_on(axis, line, index));
        }
    }

    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "rows and columns are below 64")]
    pub(super) fn close(&mut self, square @ (row, column): Square) {
        self.steps += 1;
        self.closed[self.closed_count] = (row as u8, column as u8);
        self.closed_count += 1;
        self.toggle(square);
        self.counts[ROWS][row] -= 1;
        self.counts[COLUMNS][column] -= 1;
        self.note(ROWS, row);
        self.note(COLUMNS, column);
    }

    #[inline(always)]
    fn reopen(&mut self, square @ (row, column): Square) {
        self.toggle(square);
        self.counts[ROWS][row] += 1;
        self.counts[COLUMNS][column] += 1;
    }

    #[inline(always)]
    fn toggle(&mut self, square @ (row, column): Square) {
        let (diagonal, anti_diagonal) = diagonals_through(square);
        self.squares[ROWS][row] ^= 1 << column;
        self.squares[COLUMNS][column] ^= 1 << row;
        self.diagonals[diagonal] ^= 1 << row;
        self.anti_diagonals[anti_diagonal] ^= 1 << row;
    }

    /// Adds a line to `pending`, so that `deduce` looks at it if it has few squares.
    #[inline(always)]
    fn note(&mut self, axis: usize, line: usize) {
        let count = self.counts[axis][line] as usize;
        self.pending[axis][if count < 3 { count } else { 3 }] |= 1 << line;
    }

    fn fill(&mut self, (row, column): Square) {
        self.queens[row] = narrow(column);
        self.unfilled[ROWS] ^= 1 << row;
        self.unfilled[COLUMNS] ^= 1 << column;
    }
}
