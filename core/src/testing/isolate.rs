//! Filling a board around one or two *pinned* queens, so that an attack between those is the only
//! one.
//!
//! A validator that lacks one check is wrong only on a board that breaks that rule alone. A
//! solution with one edit will not do: it always breaks a rule about rows or columns too.

use alloc::{vec, vec::Vec};

use crate::{
    board::placement::Placement,
    check::{
        line::{Square, attacks},
        rules::narrow,
    },
    search::random::{Rng, free_row, scatter},
};

/// The largest size that is searched exhaustively.
pub(super) const MAX_EXHAUSTIVE_SIZE: usize = 12;

/// How many random tries a larger board gets before we give up on its pinned queens.
const MAX_ATTEMPTS: usize = 1000;

/// `size` queens, among them the one or two that are `pinned`, in reading order. No other queen
/// attacks or is attacked.
#[inline]
pub(super) fn around(size: usize, pinned: &[Square], rng: &mut Rng) -> Option<Placement> {
    // Both searches put one queen in each row, so a shared row is found as a shared column.
    if let [(row, left), (other_row, right)] = *pinned
        && row == other_row
    {
        return Some(around(size, &[(left, row), (right, row)], rng)?.transposed());
    }
    let others = if size <= MAX_EXHAUSTIVE_SIZE {
        searched(size, pinned)?
    } else {
        scattered(size, pinned, rng)?
    };
    Some(Placement::sorted(size, [pinned, &others].concat()))
}

#[inline]
fn searched(size: usize, pinned: &[Square]) -> Option<Vec<Square>> {
    let is_open = |square| !pinned.iter().any(|&pin| attacks(pin, square));
    let open_in = |row| (0..size).filter(|&c| is_open((row, c))).map(|c| 1 << c).sum();
    let rows = (0..size - pinned.len()).map(|index| free_row(index, pinned));
    backtrack(&rows.map(|row| (row, open_in(row))).collect::<Vec<_>>(), [0; 3])
}

/// Puts a queen in each of these rows, on a column in its mask of open ones.
///
/// The columns, diagonals and anti-diagonals that are taken have a bit each.
#[inline]
fn backtrack(rows: &[(usize, u64)], taken: [u64; 3]) -> Option<Vec<Square>> {
    let &[(row, open), ref below @ ..] = rows else { return Some(Vec::new()) };
    let [columns, diagonals, anti_diagonals] = taken;
    let rise = MAX_EXHAUSTIVE_SIZE - row;
    let mut untried = open & !(columns | diagonals >> rise | anti_diagonals >> row);
    while untried != 0 {
        let column = untried.trailing_zeros() as usize;
        let queen = 1 << column;
        untried -= queen;
        let taken = [columns + queen, diagonals + (queen << rise), anti_diagonals + (queen << row)];
        if let Some(mut queens) = backtrack(below, taken) {
            queens.push((row, column));
            return Some(queens);
        }
    }
    None
}

#[inline]
fn scattered(size: usize, pinned: &[Square], rng: &mut Rng) -> Option<Vec<Square>> {
    let is_free = |column: &usize| pinned.iter().all(|pin| pin.1 != *column);
    let mut columns: Vec<u16> = (0..size).filter(is_free).map(narrow).collect();
    let mut taken = vec![0; 2 * size];
    (0..MAX_ATTEMPTS).find(|_| scatter(&mut columns, pinned, &mut taken, rng))?;
    let queen = |index| (free_row(index, pinned), usize::from(columns[index]));
    Some((0..size - pinned.len()).map(queen).collect())
}
