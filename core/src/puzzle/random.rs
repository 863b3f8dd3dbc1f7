//! A puzzle chosen by a seed, with one solution and no clue to spare.
//!
//! It starts from a random solution with every possible clue. Each clue is then tried once, and
//! dropped unless that allows a second solution. A clue that was needed stays needed, since
//! dropping others only allows more solutions.
//!
//! The puzzle that a seed gives is kept for good. So no change here may alter a single draw, and a
//! search may only be asked whether there is a solution: which one it finds can change.

use super::constraints::Constraints;
use crate::{
    check::rules::{VACANT, narrow},
    search::{
        complete::{Bits, Columns, Completions, MAX_PUZZLE_SIZE},
        construct::has_solution,
        random::{self, Rng},
    },
};

/// Past this size, the searches for a puzzle of blocked squares soon take seconds.
const MAX_BLOCKED_SIZE: usize = 32;

/// How many more rows start to lose their blocked squares in each round.
const ROWS_PER_ROUND: usize = 2;

/// A puzzle with given queens only, and its solution.
#[inline]
pub(super) fn with_givens(size: usize, seed: u64) -> Option<(Constraints, Columns)> {
    let (solution, mut rng) = start(size, MAX_PUZZLE_SIZE, seed)?;
    let (mut givens, mut given_rows) = (solution, all(size));
    let mut untried = given_rows;
    while let Some(row) = take_any(&mut untried, &mut rng) {
        // A second solution would have this row's queen on another square.
        let mut blocked = [0; MAX_PUZZLE_SIZE];
        (givens[row], blocked[row]) = (VACANT, 1 << solution[row]);
        if is_solvable(&givens[..size], &blocked) {
            givens[row] = solution[row];
        } else {
            given_rows ^= 1 << row;
        }
    }
    Some((Constraints::of(&solution[..size], given_rows, &[0; MAX_PUZZLE_SIZE][..size]), solution))
}

/// A puzzle with blocked squares only, and its solution.
///
/// If the squares were tried in a uniform order, every row would end with about as many open
/// squares, which is the hardest case for a search. So the rows start one after another, and the
/// late ones keep few open squares. The puzzle is far quicker to make, and to prove in a build.
#[inline]
pub(super) fn with_blocked(size: usize, seed: u64) -> Option<(Constraints, Columns)> {
    let (solution, mut rng) = start(size, MAX_BLOCKED_SIZE, seed)?;
    let mut blocked = solution.map(|column| all(size) & !(1 << column));
    let (mut untried, mut waiting_rows) = (blocked, all(size));
    // Every row has started after `size` rounds, and has fewer than `size` squares to try.
    for _round in 0..2 * size {
        for _ in 0..ROWS_PER_ROUND {
            take_any(&mut waiting_rows, &mut rng);
        }
        for row in Bits(all(size) & !waiting_rows) {
            let Some(column) = take_any(&mut untried[row], &mut rng) else { continue };
            // A second solution would have a queen on this square.
            let mut givens = [VACANT; MAX_PUZZLE_SIZE];
            givens[row] = narrow(column);
            if !is_solvable(&givens[..size], &blocked) {
                blocked[row] ^= 1 << column;
            }
        }
    }
    Some((Constraints::of(&solution[..size], 0, &blocked[..size]), solution))
}

/// The solution for a seed, and a generator whose draws are not those that made the solution.
#[inline]
fn start(size: usize, limit: usize, seed: u64) -> Option<(Columns, Rng)> {
    if size > limit || !has_solution(size) {
        return None;
    }
    let mut solution = [0; MAX_PUZZLE_SIZE];
    random::fill(&mut solution[..size], &mut [0; 2 * MAX_PUZZLE_SIZE][..2 * size], seed);
    Some((solution, Rng(!seed)))
}

#[inline]
fn is_solvable(givens: &[u16], blocked: &[u64; MAX_PUZZLE_SIZE]) -> bool {
    Completions::new(givens, blocked).next().is_some()
}

/// A bit for each row, or for each column.
#[inline]
fn all(size: usize) -> u64 {
    !u64::MAX.unbounded_shl(narrow(size).into())
}

/// Clears one of the set bits at random, and gives its index.
#[inline]
fn take_any(bits: &mut u64, rng: &mut Rng) -> Option<usize> {
    let index = Bits(*bits).nth(rng.below(bits.count_ones() as usize))?;
    *bits ^= 1 << index;
    Some(index)
}
