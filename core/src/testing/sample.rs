//! Which squares to try on a board that is too large to try them all.

use alloc::vec::Vec;

use super::isolate::MAX_EXHAUSTIVE_SIZE;
use crate::{
    check::{
        attacks,
        line::{self, Square},
    },
    search::random::Rng,
};

/// Two different squares, in reading order.
pub(super) type Pair = (Square, Square);

/// How many random boards of each kind to try. The code under test may well read every cell, so a
/// larger board gets fewer.
#[inline]
pub(super) fn count(size: usize) -> usize {
    (1_000_000 / size.max(1).pow(2)).clamp(8, 300)
}

/// Every square, in reading order.
#[inline]
pub(super) fn all_squares(size: usize) -> Vec<Square> {
    (0..size * size).map(|cell| (cell / size, cell % size)).collect()
}

/// The four corners, and then [`count`] random squares. The size is at least 1.
#[inline]
pub(super) fn squares(size: usize, rng: &mut Rng) -> Vec<Square> {
    let last = size - 1;
    let random = (0..count(size)).map(|_| (rng.below(size), rng.below(size)));
    [(0, 0), (0, last), (last, 0), (last, last)].into_iter().chain(random).collect()
}

/// Pairs of squares, whether or not they share a line: all of them on a small board, or else a
/// sample.
#[inline]
pub(super) fn pairs(size: usize, rng: &mut Rng) -> Vec<Pair> {
    if size > MAX_EXHAUSTIVE_SIZE {
        return [attacking_pairs(size, rng), peaceful_pairs(size)].concat();
    }
    let (squares, mut pairs) = (all_squares(size), Vec::new());
    for (index, &first) in squares.iter().enumerate() {
        pairs.extend(squares[index + 1..].iter().map(|&second| (first, second)));
    }
    pairs
}

/// Pairs of squares that share a line: all of them on a small board, or else a sample.
#[inline]
pub(super) fn attacking_pairs(size: usize, rng: &mut Rng) -> Vec<Pair> {
    if size <= MAX_EXHAUSTIVE_SIZE {
        return attacks::pairs(size, &all_squares(size)).collect();
    }
    let (last, middle) = (size - 1, size / 2);
    // A bound that is off by one shows at the ends of the longest and the shortest lines.
    let ends = [
        ((0, 0), (0, 1)),
        ((0, 0), (0, last)),
        ((0, 0), (1, 1)),
        ((0, 0), (last, last)),
        ((0, 1), (1, 0)),
        ((0, 1), (last - 1, last)),
        ((middle - 1, middle - 1), (middle, middle)),
    ];
    let mut pairs: Vec<_> = ends.into_iter().flat_map(|pair| images(pair, size)).collect();
    for _ in 0..count(size) {
        let step = 1 + rng.below(last);
        let [top, left, line] = [size - step, size - step, size].map(|bound| rng.below(bound));
        let (bottom, right) = (top + step, left + step);
        pairs.extend([((line, left), (line, right)), ((top, line), (bottom, line))]);
        pairs.extend([((top, left), (bottom, right)), ((top, right), (bottom, left))]);
    }
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}

/// Pairs of squares at and beside the corners that share no line. The size is at least 4.
///
/// Their lines have the lowest and the highest numbers, so a bit mask that is too narrow and wraps
/// around sees an attack between them.
#[inline]
pub(super) fn peaceful_pairs(size: usize) -> Vec<Pair> {
    let last = size - 1;
    let far = [(last, last - 1), (last - 2, last), (1, last), (2, last)];
    let pairs = [(0, 0), (0, 1)].into_iter().flat_map(|near| far.map(|far| (near, far)));
    let mut pairs: Vec<_> = pairs.flat_map(|pair| images(pair, size)).collect();
    pairs.retain(|&(one, other)| !line::attacks(one, other));
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}

/// A pair of squares under each rotation and reflection of the board.
#[inline]
fn images(pair: Pair, size: usize) -> impl Iterator<Item = Pair> {
    let turn = move |(row, column)| (column, size - 1 - row);
    let flip = |(row, column)| (column, row);
    let turns = core::iter::successors(Some(pair), move |&(a, b)| Some((turn(a), turn(b))));
    let images = turns.take(4).flat_map(move |(a, b)| [(a, b), (flip(a), flip(b))]);
    images.map(|(a, b)| (a.min(b), a.max(b)))
}
