//! Keeping a value for each direction, or for each line of a board.

use alloc::{vec, vec::Vec};
use core::ops::{Index, IndexMut};

use super::line::{Direction, Square};

/// A value for each direction.
#[derive(Clone, Copy, Default)]
pub(crate) struct PerDirection<T>([T; Direction::ALL.len()]);

impl<T> Index<Direction> for PerDirection<T> {
    type Output = T;

    fn index(&self, direction: Direction) -> &T {
        &self.0[direction as usize]
    }
}

impl<T> IndexMut<Direction> for PerDirection<T> {
    fn index_mut(&mut self, direction: Direction) -> &mut T {
        &mut self.0[direction as usize]
    }
}

/// A value for each line of a board.
pub(crate) struct PerLine<T> {
    size: usize,
    values: Vec<T>,
}

impl<T: Clone> PerLine<T> {
    pub(crate) fn new(size: usize, value: T) -> Self {
        Self { size, values: vec![value; 2 * size * Direction::ALL.len()] }
    }

    /// The value of the line that runs through a square in a direction.
    pub(crate) fn through(&mut self, square: Square, direction: Direction) -> &mut T {
        let line = direction.line_through(square, self.size);
        &mut self.values[2 * self.size * direction as usize + line]
    }
}
