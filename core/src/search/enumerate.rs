//! Every solution of a size, in lexicographic order.

use crate::check::rules::{MAX_SEARCH_SIZE, narrow};

/// One row of the search, as masks with a bit for each column.
#[derive(Clone, Copy, Default)]
struct Level {
    free_columns: u32,
    diagonals: u32,
    anti_diagonals: u32,
    untried: u32,
}

impl Level {
    #[inline]
    fn below(self, queen: u32) -> Self {
        let free_columns = self.free_columns ^ queen;
        let diagonals = (self.diagonals | queen) << 1;
        let anti_diagonals = (self.anti_diagonals | queen) >> 1;
        let untried = free_columns & !(diagonals | anti_diagonals);
        Self { free_columns, diagonals, anti_diagonals, untried }
    }
}

/// A mask of the `size` lowest bits, for a size up to [`MAX_SEARCH_SIZE`].
pub(crate) fn low_bits(size: usize) -> u32 {
    (0..size).fold(0, |mask, _| 2 * mask + 1)
}

/// Backtracking from the top row down, paused at each solution.
#[derive(Clone)]
pub struct Enumeration {
    levels: [Level; MAX_SEARCH_SIZE],
    row: usize,
    /// The board of size 0 is a solution before any queen is placed.
    empty_board_pending: bool,
}

impl Enumeration {
    /// Starts on a size up to [`MAX_SEARCH_SIZE`], to which the columns are padded.
    #[must_use]
    pub fn new(size: usize) -> Self {
        let mut levels = [Level::default(); MAX_SEARCH_SIZE];
        levels[0].free_columns = low_bits(size);
        levels[0].untried = low_bits(size);
        Self { levels, row: 0, empty_board_pending: size == 0 }
    }

    /// Each row's queen is in the column that is free there but not in the row below.
    #[inline]
    fn columns(&self) -> [u16; MAX_SEARCH_SIZE] {
        let mut columns = [0; MAX_SEARCH_SIZE];
        let mut free_below = 0;
        for row in (0..=self.row).rev() {
            let free = self.levels[row].free_columns;
            columns[row] = narrow((free ^ free_below).trailing_zeros() as usize);
            free_below = free;
        }
        columns
    }
}

impl Iterator for Enumeration {
    type Item = [u16; MAX_SEARCH_SIZE];

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if core::mem::take(&mut self.empty_board_pending) {
            return Some([0; MAX_SEARCH_SIZE]);
        }
        // Locals, so that the hot loop stays in registers.
        let mut row = self.row;
        let mut level = self.levels[row];
        let found = loop {
            if level.untried == 0 {
                if row == 0 {
                    break false;
                }
                row -= 1;
                level = self.levels[row];
                continue;
            }
            let queen = level.untried & level.untried.wrapping_neg();
            level.untried ^= queen;
            let below = level.below(queen);
            if below.untried != 0 {
                self.levels[row] = level;
                (row, level) = (row + 1, below);
            } else if below.free_columns == 0 {
                break true;
            }
        };
        self.levels[row] = level;
        self.row = row;
        found.then(|| self.columns())
    }
}
