//! Every pair of queens that share a line.

use alloc::vec;
use core::{iter, mem};

use super::line::{DIRECTIONS, Square, lines_through};

/// Stands for the queen after the last on a line, and sorts after every index.
const END: usize = usize::MAX;

/// The attacking pairs in reading order, among queens that are on the board and in reading order.
///
/// Each queen is linked to the next on each of her lines, so no peaceful pair is ever looked at.
#[inline]
pub(crate) fn pairs(
    size: usize,
    queens: &[Square],
) -> impl Iterator<Item = (Square, Square)> + Clone {
    let mut links = vec![[END; DIRECTIONS]; queens.len()];
    let mut first_on_line = vec![[END; DIRECTIONS]; 2 * size];
    for (index, &queen) in queens.iter().enumerate().rev() {
        for (direction, &line) in lines_through(queen, size).iter().enumerate() {
            links[index][direction] = mem::replace(&mut first_on_line[line][direction], index);
        }
    }
    // A queen's own links are used up as she is paired, when all before her are done with them.
    let mut first = 0;
    iter::from_fn(move || {
        loop {
            let (second, direction) = links.get(first)?.iter().copied().zip(0..).min()?;
            if second != END {
                links[first][direction] = links[second][direction];
                return Some((queens[first], queens[second]));
            }
            first += 1;
        }
    })
}
