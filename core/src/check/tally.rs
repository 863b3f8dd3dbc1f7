//! Counting attacks while queens come and go.

use super::{
    line::{Direction, Square},
    per_line::{PerDirection, PerLine},
};

/// How many queens stand on each line of a board.
pub(crate) struct Tally {
    queens: PerLine<usize>,
    /// How many pairs of them share a line in each direction.
    pub(crate) attacks_along: PerDirection<usize>,
}

impl Tally {
    pub(crate) fn new(size: usize, queens: &[Square]) -> Self {
        let mut tally =
            Self { queens: PerLine::new(size, 0), attacks_along: PerDirection::default() };
        for &queen in queens {
            tally.add(queen);
        }
        tally
    }

    pub(crate) fn add(&mut self, queen: Square) {
        for &direction in &Direction::ALL {
            let on_line = self.queens.through(queen, direction);
            self.attacks_along[direction] += *on_line;
            *on_line += 1;
        }
    }

    pub(crate) fn remove(&mut self, queen: Square) {
        for &direction in &Direction::ALL {
            let on_line = self.queens.through(queen, direction);
            *on_line -= 1;
            self.attacks_along[direction] -= *on_line;
        }
    }

    pub(crate) fn has_attack(&self) -> bool {
        Direction::ALL.iter().any(|&direction| self.attacks_along[direction] > 0)
    }

    /// How many attacks one of the queens takes part in.
    pub(crate) fn attacks_of(&mut self, queen: Square) -> usize {
        Direction::ALL.iter().map(|&direction| *self.queens.through(queen, direction) - 1).sum()
    }
}
