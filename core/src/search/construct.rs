//! One solution of any size, by formula.

use crate::check::rules::{MAX_SIZE, narrow};

/// Whether there are boards of a size.
#[must_use]
pub const fn has_solution(size: usize) -> bool {
    !matches!(size, 2 | 3) && size <= MAX_SIZE
}

/// Writes a solution of a size that [`has_solution`].
///
/// An even board gets two staircases of knight's moves, which leave the main diagonal free. So an
/// odd board is the even board one size smaller, with a queen added in the far corner.
pub(crate) const fn fill(columns: &mut [u16]) {
    let half = columns.len() / 2;
    let even = 2 * half;
    // At these sizes, staircases that start at the edge would meet on a diagonal.
    let shift = if even % 6 == 2 { half - 1 } else { 1 };
    let mut row = 0;
    while row < half {
        let column = (2 * row + shift) % even;
        columns[row] = narrow(column);
        columns[even - 1 - row] = narrow(even - 1 - column);
        row += 1;
    }
    if even < columns.len() {
        columns[even] = narrow(even);
    }
}

#[test]
fn the_shortcut_spares_every_small_solution_the_full_check() {
    use crate::check::rules::{MAX_SMALL_SIZE, is_small_solution};

    for size in (0..=MAX_SMALL_SIZE).filter(|&size| has_solution(size)) {
        let columns = &mut [0; MAX_SMALL_SIZE][..size];
        fill(columns);
        assert!(is_small_solution(columns), "{size}");
    }
}
