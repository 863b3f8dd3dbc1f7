//! The eight symmetries of a square, applied to lists of columns.

use crate::check::rules::narrow;

/// An optional transposition, followed by optional flips, as three bits.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry(u8);

impl Symmetry {
    pub(crate) const TRANSPOSITION: Self = Self(0b001);
    pub(crate) const REFLECTION: Self = Self(0b010);
    pub(crate) const ROTATION: Self = Self(0b011);
    const UPSIDE_DOWN: Self = Self(0b100);
    const COUNT: u8 = 8;

    const fn includes(self, part: Self) -> bool {
        self.0 & part.0 != 0
    }

    pub(crate) const fn apply(self, columns: &[u16], image: &mut [u16]) {
        let size = columns.len();
        let transpose = self.includes(Self::TRANSPOSITION);
        let reflect = self.includes(Self::REFLECTION);
        let upend = self.includes(Self::UPSIDE_DOWN);
        let mut index = 0;
        while index < size {
            let queen = columns[index] as usize;
            let (row, column) = if transpose { (queen, index) } else { (index, queen) };
            let row = if upend { size - 1 - row } else { row };
            image[row] = narrow(if reflect { size - 1 - column } else { column });
            index += 1;
        }
    }
}

/// Writes the smallest rotation or reflection of `columns` to `smallest`, which must start as a
/// copy of them.
pub const fn minimise(columns: &[u16], smallest: &mut [u16], scratch: &mut [u16]) {
    let mut bits = 1;
    while bits < Symmetry::COUNT {
        Symmetry(bits).apply(columns, scratch);
        if precedes(scratch, smallest) {
            smallest.copy_from_slice(scratch);
        }
        bits += 1;
    }
}

const fn precedes(mut left: &[u16], mut right: &[u16]) -> bool {
    while let ([a, left_rest @ ..], [b, right_rest @ ..]) = (left, right) {
        if *a != *b {
            return *a < *b;
        }
        (left, right) = (left_rest, right_rest);
    }
    false
}
