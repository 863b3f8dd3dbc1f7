//! Counting attacks while queens come and go.

use super::{
    line::{Direction, Square},
    per_line::{PerDirection, PerLine},
};

/// How many queens stand on each line of a board.
pub(crate) struct Tally {
    queens: PerLine<usize>,
    /// How many pairs of them share a line.
    pub(crate) attacks: usize,
    pub(crate) attacks_along: PerDirection<usize>,
}

impl Tally {
    pub(crate) fn new(size: usize) -> Self {
        Self { queens: PerLine::new(size, 0), attacks: 0, attacks_along: PerDirection::default() }
    }

    pub(crate) fn add(&mut self, queen: Square) {
        for &direction in &Direction::ALL {
            let on_line = self.queens.through(queen, direction);
            self.attacks += *on_line;
            self.attacks_along[direction] += *on_line;
            *on_line += 1;
        }
    }

    pub(crate) fn remove(&mut self, queen: Square) {
        for &direction in &Direction::ALL {
            let on_line = self.queens.through(queen, direction);
            *on_line -= 1;
            self.attacks -= *on_line;
            self.attacks_along[direction] -= *on_line;
        }
    }

    /// How many attacks one of the queens takes part in.
    pub(crate) fn attacks_of(&mut self, queen: Square) -> usize {
        let with_it = self.attacks;
        self.remove(queen);
        let without_it = self.attacks;
        self.add(queen);
        with_it - without_it
    }
}
