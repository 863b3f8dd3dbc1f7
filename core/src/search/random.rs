//! A solution chosen by a seed, in about linear time.
//!
//! The board that a seed gives is kept for good, so no change here may alter a single draw.

use crate::check::{line::Square, rules::narrow};

/// The `SplitMix64` generator.
pub(crate) struct Rng(pub(crate) u64);

impl Rng {
    /// A number below `bound`, which fits 32 bits, so that every machine draws the same one.
    #[inline]
    pub(crate) const fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        bits ^= bits >> 31;
        (((bits >> 32) * bound as u64) >> 32) as usize
    }
}

/// Writes a solution of a size that has one. `taken` is scratch space, two bytes a row.
#[inline]
pub(crate) const fn fill(columns: &mut [u16], taken: &mut [u8], seed: u64) {
    let mut index = 0;
    while index < columns.len() {
        columns[index] = narrow(index);
        index += 1;
    }
    let mut rng = Rng(seed);
    while !scatter(columns, &[], taken, &mut rng) {}
}

/// How many unused columns a row draws before it starts to trade with the rows above.
const PLAIN_DRAWS: usize = 32;

/// Tries once to give each row without a `pinned` queen one of `columns`, on free diagonals.
///
/// `pinned` has at most one queen a row, from the top down. On success, `columns` starts with
/// those of the other rows. `taken` is scratch space, two bytes a row.
///
/// Nearly every row finds a column within a few draws. One of the last few may not. It then takes
/// the column of an earlier queen, which moves to an unused column.
#[inline]
pub(crate) const fn scatter(
    columns: &mut [u16],
    pinned: &[Square],
    taken: &mut [u8],
    rng: &mut Rng,
) -> bool {
    let size = taken.len() / 2;
    let mut diagonals = Diagonals::new(taken, pinned);
    let (mut index, mut draws) = (0, 0);
    while index < size - pinned.len() {
        let other = if draws < PLAIN_DRAWS {
            index + rng.below(columns.len() - index)
        } else if draws < PLAIN_DRAWS + 4 * size {
            rng.below(columns.len())
        } else {
            return false;
        };
        let queen = (free_row(index, pinned), columns[other] as usize);
        let is_placed = if other < index {
            let row = free_row(other, pinned);
            diagonals.trade((row, queen.1), (row, columns[index] as usize), queen)
        } else {
            diagonals.take(queen)
        };
        if is_placed {
            columns.swap(index, other);
            (index, draws) = (index + 1, 0);
        } else {
            draws += 1;
        }
    }
    true
}

/// The row that has `index` rows without a pinned queen above it.
#[inline]
pub(crate) const fn free_row(mut index: usize, mut pinned: &[Square]) -> usize {
    while let [(row, _), rest @ ..] = pinned
        && *row <= index
    {
        (index, pinned) = (index + 1, rest);
    }
    index
}

/// Bit 0 of each byte marks a diagonal that holds a queen, and bit 1 an anti-diagonal.
struct Diagonals<'a>(&'a mut [u8]);

impl<'a> Diagonals<'a> {
    #[inline]
    const fn new(taken: &'a mut [u8], mut queens: &[Square]) -> Self {
        let mut line = 0;
        while line < taken.len() {
            taken[line] = 0;
            line += 1;
        }
        let mut diagonals = Self(taken);
        while let [queen, rest @ ..] = queens {
            diagonals.mark(*queen);
            queens = rest;
        }
        diagonals
    }

    #[inline]
    const fn through(&self, (row, column): Square) -> (usize, usize) {
        (self.0.len() / 2 + row - column, row + column)
    }

    #[inline]
    const fn mark(&mut self, queen: Square) {
        let (diagonal, anti_diagonal) = self.through(queen);
        self.0[diagonal] |= 1;
        self.0[anti_diagonal] |= 2;
    }

    #[inline]
    const fn clear(&mut self, queen: Square) {
        let (diagonal, anti_diagonal) = self.through(queen);
        self.0[diagonal] &= !1;
        self.0[anti_diagonal] &= !2;
    }

    /// Adds a queen, if both its diagonals are free.
    #[inline]
    const fn take(&mut self, queen: Square) -> bool {
        let (diagonal, anti_diagonal) = self.through(queen);
        let is_free = self.0[diagonal] & 1 == 0 && self.0[anti_diagonal] & 2 == 0;
        if is_free {
            self.mark(queen);
        }
        is_free
    }

    /// Moves one queen and adds another, or else does neither.
    #[inline]
    const fn trade(&mut self, from: Square, to: Square, added: Square) -> bool {
        self.clear(from);
        if self.take(to) {
            if self.take(added) {
                return true;
            }
            self.clear(to);
        }
        self.mark(from);
        false
    }
}

#[test]
fn the_generator_is_split_mix_64() {
    // The upper halves of its published first numbers for the seed 0.
    let published = [0xE220_A839, 0x6E78_9E6A, 0x06C4_5D18, 0xF88B_B8A8, 0x1B39_896A];
    let mut rng = Rng(0);
    // Scaling to a bound of 2³² - 1 takes one off each.
    assert_eq!(published.map(|_| rng.below(0xFFFF_FFFF) + 1), published);
}
