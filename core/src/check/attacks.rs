//! Every pair of queens that share a line.

use alloc::vec;
use core::{iter, mem};

use super::{
    line::{Direction, Square},
    per_line::{PerDirection, PerLine},
};

/// Ends a chain of links. It is larger than any index.
const END: usize = usize::MAX;

/// The attacking pairs in reading order, among queens that are on the board and in reading order.
///
/// For each of its four lines, a queen has a link to the next queen on that line. Following the
/// links visits only pairs that attack each other.
#[inline]
pub(crate) fn pairs(
    size: usize,
    queens: &[Square],
) -> impl Iterator<Item = (Square, Square)> + Clone {
    let mut links = vec![PerDirection::default(); queens.len()];
    let mut first_on_line = PerLine::new(size, END);
    for (index, &queen) in queens.iter().enumerate().rev() {
        for direction in Direction::ALL {
            links[index][direction] = mem::replace(first_on_line.through(queen, direction), index);
        }
    }
    // The links of `first` are moved along as its pairs are given. That is safe, because the
    // earlier queens, which followed those links, are finished.
    let mut first = 0;
    iter::from_fn(move || {
        loop {
            let next = links.get(first)?;
            let direction = Direction::ALL.into_iter().min_by_key(|&direction| next[direction])?;
            let second = next[direction];
            if second != END {
                links[first][direction] = links[second][direction];
                return Some((queens[first], queens[second]));
            }
            first += 1;
        }
    })
}
