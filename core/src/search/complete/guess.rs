//! Which queen to try next.
//!
//! A square has more *weight* the fewer open squares its row and column have. The *impact* of a
//! queen is the total weight of the squares that it would close, so a large impact leaves little to
//! search.
//!
//! We pick a line with few squares, all of large impact, so that a wrong guess fails soon. In that
//! line we first try the square of least impact, which is the likeliest to lead to a solution.

use super::{
    MAX_PUZZLE_SIZE as SIDE,
    open::{Bits, COLUMNS, Open, ROWS, diagonals_through, square_on},
};
use crate::check::line::Square;

/// The weight that a square gets from a line, by the line's number of open squares: one over the
/// cube of that number.
const WEIGHTS: [u32; SIDE + 1] = {
    let (mut weights, mut count) = ([0; SIDE + 1], 1_u32);
    while count as usize <= SIDE {
        weights[count as usize] = (1 << 23) / count.pow(3);
        count += 1;
    }
    weights
};

/// Every queen has at least this impact, for filling its own row and column.
const LEAST_IMPACT: u32 = WEIGHTS[2] / 2;

/// While some line has at most this many squares, longer ones are not worth weighing.
const SHORT: u8 = 3;

/// For each row, column and diagonal, the total weight that a queen on it would close in the lines
/// that cross it.
struct Loads {
    lines: [[u32; SIDE]; 2],
    diagonals: [u32; 2 * SIDE],
    anti_diagonals: [u32; 2 * SIDE],
}

impl Open {
    /// The square to try next, or `None` if the board is full. Call it only after `deduce`.
    pub(super) fn guess(&mut self) -> Option<Square> {
        let (loads, candidates) = (self.loads(), self.candidates());
        let (mut least_work, mut best) = (u32::MAX, None);
        for axis in [ROWS, COLUMNS] {
            for line in Bits(candidates[axis]) {
                self.steps += u64::from(self.counts[axis][line]);
                let (mut work, mut least_impact, mut mildest) = (0, u32::MAX, 0);
                for index in Bits(self.squares[axis][line]) {
                    let impact = self.impact(square_on(axis, line, index), &loads);
                    work += u32::MAX / impact;
                    if impact < least_impact {
                        (least_impact, mildest) = (impact, index);
                    }
                }
                if work < least_work {
                    (least_work, best) = (work, Some(square_on(axis, line, mildest)));
                }
            }
        }
        best
    }

    /// The first square of the first row among those with the fewest.
    pub(super) fn plain_guess(&self) -> Option<Square> {
        let (mut fewest, mut guess) = (u8::MAX, None);
        for row in Bits(self.unfilled[ROWS]) {
            if self.counts[ROWS][row] < fewest {
                fewest = self.counts[ROWS][row];
                guess = Some((row, self.squares[ROWS][row].trailing_zeros() as usize));
                if fewest == 1 {
                    break;
                }
            }
        }
        guess
    }

    /// The short lines, or all unfilled ones if none is short.
    fn candidates(&self) -> [u64; 2] {
        let mut short = [0; 2];
        for axis in [ROWS, COLUMNS] {
            for line in Bits(self.unfilled[axis]) {
                short[axis] |= u64::from(self.counts[axis][line] <= SHORT) << line;
            }
        }
        if short == [0; 2] { self.unfilled } else { short }
    }

    fn loads(&mut self) -> Loads {
        let mut loads = Loads {
            lines: [[0; SIDE]; 2],
            diagonals: [0; 2 * SIDE],
            anti_diagonals: [0; 2 * SIDE],
        };
        for row in Bits(self.unfilled[ROWS]) {
            self.steps += u64::from(self.counts[ROWS][row]);
            let in_row = self.weight(ROWS, row);
            for column in Bits(self.squares[ROWS][row]) {
                let in_column = self.weight(COLUMNS, column);
                let (diagonal, anti_diagonal) = diagonals_through((row, column));
                loads.lines[ROWS][row] += in_column;
                loads.lines[COLUMNS][column] += in_row;
                loads.diagonals[diagonal] += in_row + in_column;
                loads.anti_diagonals[anti_diagonal] += in_row + in_column;
            }
        }
        loads
    }

    #[inline(always)]
    fn impact(&self, square @ (row, column): Square, loads: &Loads) -> u32 {
        let (diagonal, anti_diagonal) = diagonals_through(square);
        let straight = loads.lines[ROWS][row] + loads.lines[COLUMNS][column];
        let slanting = loads.diagonals[diagonal] + loads.anti_diagonals[anti_diagonal];
        // The queen's own square is in those sums three times.
        let own = self.weight(ROWS, row) + self.weight(COLUMNS, column);
        LEAST_IMPACT + straight + slanting - 3 * own
    }

    #[inline(always)]
    fn weight(&self, axis: usize, line: usize) -> u32 {
        WEIGHTS[self.counts[axis][line] as usize]
    }
}
