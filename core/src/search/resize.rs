//! The row to put in, or to take out, that turns a board into a solution.
//!
//! A board is given as the column of each row's queen, with `None` for a row that has no single
//! queen. Both searches take linear time, so they work at any size.

use alloc::{vec, vec::Vec};

use super::repair::free_square;
use crate::check::{
    line::Square,
    rules::{self, MAX_SIZE},
    tally::Tally,
};

/// The queen of the row that is missing. The rows from hers on move down by one.
pub(crate) fn missing_row(columns: &[Option<usize>]) -> Option<Square> {
    let size = columns.len() + 1;
    let queens = on_board(columns, size)?;
    let (_, column) = free_square(size, &queens)?;

    // Put the new row at the bottom, and swap it with the row above until nothing attacks.
    let mut tally = Tally::new(size, &queens);
    let mut row = queens.len();
    tally.add((row, column));
    while tally.has_attack() {
        let above = queens[row.checked_sub(1)?];
        tally.remove(above);
        tally.remove((row, column));
        tally.add((row, above.1));
        row -= 1;
        tally.add((row, column));
    }
    Some((row, column))
}

/// The row that is too many. It has no single queen, or repeats the column of another row.
pub(crate) fn extra_row(columns: &[Option<usize>]) -> Option<usize> {
    let size = columns.len().checked_sub(1).filter(|&size| size > 0)?;
    let is_extra = |&row: &usize| {
        let mut others = columns.to_vec();
        others.remove(row);
        on_board(&others, size).is_some_and(|queens| rules::check_squares(size, &queens).is_ok())
    };
    let mut row_of_column = vec![None; size];
    for (row, &column) in columns.iter().enumerate() {
        let Some(column) = column else { return Some(row).filter(is_extra) };
        if let Some(earlier) = row_of_column.get_mut(column)?.replace(row) {
            return Some(row).filter(is_extra).or_else(|| Some(earlier).filter(is_extra));
        }
    }
    None
}

/// The queens' squares, if each row has one that a board of this size can hold.
fn on_board(columns: &[Option<usize>], size: usize) -> Option<Vec<Square>> {
    let mut queens = Vec::new();
    for &column in columns {
        queens.push((queens.len(), column.filter(|&column| column < size)?));
    }
    (size <= MAX_SIZE).then_some(queens)
}
