//! The fewest edits that turn a wrong board into a solution.

use alloc::vec::Vec;

use crate::{
    completion::Completions,
    rules::{MAX_SEARCH_SIZE, Square},
};

/// More edits than this make another board rather than a fix. It also bounds the work: a search
/// has this many rows to fill at most.
const MAX_EDITS: usize = 3;

/// One change to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Put a queen on an empty square.
    Add(Square),
    /// Take a queen from the first square to the second.
    Move(Square, Square),
    /// Take a queen off the board.
    Remove(Square),
}

/// A shortest list of edits that solves the board, if the board is small and the list short.
#[must_use]
pub fn repair(size: usize, queens: &[Square]) -> Option<Vec<Edit>> {
    if size > MAX_SEARCH_SIZE {
        return None;
    }
    // Each queen that stays saves one edit, so the best solution is one that keeps the most.
    let most_edits = size.max(queens.len());
    let columns = (most_edits.saturating_sub(MAX_EDITS)..=size)
        .rev()
        .find_map(|count| complete_some(size, &mut Vec::new(), queens, count))?;
    let solution: Vec<Square> = columns[..size].iter().map(|&c| c.into()).enumerate().collect();
    Some(edits(difference(queens, &solution), difference(&solution, queens)))
}

/// Tries every way to bring `kept` up to `count` queens from `candidates`, earliest first.
fn complete_some(
    size: usize,
    kept: &mut Vec<Square>,
    candidates: &[Square],
    count: usize,
) -> Option<[u16; MAX_SEARCH_SIZE]> {
    if kept.len() + candidates.len() < count {
        return None;
    }
    let mut search = Completions::new(size, &mut kept.iter().copied())?;
    if kept.len() == count {
        return search.next();
    }
    (0..candidates.len()).find_map(|index| {
        kept.push(candidates[index]);
        let solution = complete_some(size, kept, &candidates[index + 1..], count);
        kept.pop();
        solution
    })
}

fn difference(squares: &[Square], others: &[Square]) -> Vec<Square> {
    squares.iter().copied().filter(|square| !others.contains(square)).collect()
}

/// Pairs surplus queens with missing ones, along a row where it can, as that is easiest to type.
fn edits(surplus: Vec<Square>, mut missing: Vec<Square>) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut unpaired = Vec::new();
    for from in surplus {
        match missing.iter().position(|to| to.0 == from.0) {
            Some(index) => edits.push(Edit::Move(from, missing.remove(index))),
            None => unpaired.push(from),
        }
    }
    let mut missing = missing.into_iter();
    for from in unpaired {
        edits.push(missing.next().map_or(Edit::Remove(from), |to| Edit::Move(from, to)));
    }
    edits.extend(missing.map(Edit::Add));
    edits
}
