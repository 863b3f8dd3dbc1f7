//! The fewest edits that turn a wrong board into a solution.

use alloc::{vec, vec::Vec};

use super::{
    complete::{Columns, Completions, MAX_PUZZLE_SIZE},
    enumerate::low_bits,
};
use crate::check::{
    line::Square,
    rules::{self, MAX_SEARCH_SIZE, VACANT, narrow},
    violation::Violation,
};

/// A longer fix would be a different board, and no help. The limit also bounds the work, since a
/// search has at most this many rows to fill.
const MAX_EDITS: usize = 3;

/// One change to a board.
#[derive(Clone, Copy)]
pub(crate) enum Edit {
    /// Put a queen on an empty square.
    Add(Square),
    /// Take a queen from the first square to the second.
    Move(Square, Square),
    /// Take a queen off the board.
    Remove(Square),
}

/// A shortest fix, if it is one edit, or if the board is small and the fix short.
pub(crate) fn repair(size: usize, queens: &[Square]) -> Option<Vec<Edit>> {
    if let Some(edit) = one_edit(size, queens) {
        return Some(vec![edit]);
    } else if size > MAX_SEARCH_SIZE {
        return None;
    }
    // Each queen that stays saves one edit, so the best solution is one that keeps the most.
    let most_edits = size.max(queens.len());
    for edit_count in most_edits - size..=MAX_EDITS.min(most_edits) {
        if let Some(columns) = complete_some(size, &mut Vec::new(), queens, most_edits - edit_count)
        {
            return Some(edits(queens, &columns[..size]));
        }
    }
    None
}

/// A fix of one edit needs no search. It must take away one queen of any attack, and then only one
/// square can complete the board.
fn one_edit(size: usize, queens: &[Square]) -> Option<Edit> {
    if queens.len().abs_diff(size) > 1 {
        return None;
    }
    let Some([first, second]) = rules::check_squares(size, queens).err()?.attackers() else {
        return last_square(size, queens).map(Edit::Add);
    };
    for from in [second, first] {
        let mut others = queens.to_vec();
        others.retain(|&queen| queen != from);
        if rules::check_squares(size, &others).is_ok() {
            return Some(Edit::Remove(from));
        } else if let Some(to) = last_square(size, &others) {
            return Some(Edit::Move(from, to));
        }
    }
    None
}

/// The square on which one more queen makes a solution.
pub(crate) fn last_square(size: usize, queens: &[Square]) -> Option<Square> {
    let square = free_square(size, queens)?;
    rules::check_squares(size, &[queens, &[square]].concat()).is_ok().then_some(square)
}

/// Where the first row with no queen meets the first column with none.
pub(super) fn free_square(size: usize, queens: &[Square]) -> Option<Square> {
    let (mut in_row, mut in_column) = (vec![false; size], vec![false; size]);
    for &(row, column) in queens {
        (in_row[row], in_column[column]) = (true, true);
    }
    let first_free = |is_taken: &[bool]| is_taken.iter().position(|&is_taken| !is_taken);
    first_free(&in_row).zip(first_free(&in_column))
}

/// Finds a solution that keeps `count` queens: those in `kept`, and any of the `candidates`.
fn complete_some(
    size: usize,
    kept: &mut Vec<Square>,
    candidates: &[Square],
    count: usize,
) -> Option<Columns> {
    if kept.len() + candidates.len() < count {
        return None;
    }
    if !matches!(rules::check_squares(size, kept), Ok(_) | Err(Violation::EmptyRow { .. })) {
        return None;
    }
    if kept.len() == count {
        let mut givens = [VACANT; MAX_SEARCH_SIZE];
        for &(row, column) in &*kept {
            givens[row] = narrow(column);
        }
        return Completions::new(&givens[..size], &[0; MAX_PUZZLE_SIZE]).next();
    }
    for (index, &candidate) in candidates.iter().enumerate() {
        kept.push(candidate);
        if let Some(solution) = complete_some(size, kept, &candidates[index + 1..], count) {
            return Some(solution);
        }
        kept.pop();
    }
    None
}

/// The edits from some queens to a solution. A queen is moved along its row if possible, since that
/// is easiest to type.
fn edits(queens: &[Square], solution: &[u16]) -> Vec<Edit> {
    let target = |row: usize| (row, usize::from(solution[row]));
    // A bit for each row that lacks its queen of the solution.
    let mut missing = low_bits(solution.len());
    for &queen in queens {
        missing &= !(u32::from(queen == target(queen.0)) << queen.0);
    }

    let (mut edits, mut unpaired) = (Vec::new(), Vec::new());
    for &from in queens {
        let (row, _) = from;
        if missing & 1 << row != 0 {
            edits.push(Edit::Move(from, target(row)));
            missing ^= 1 << row;
        } else if from != target(row) {
            unpaired.push(from);
        }
    }
    let mut unpaired = unpaired.iter();
    for row in 0..solution.len() {
        if missing & 1 << row != 0 {
            edits.push(match unpaired.next() {
                Some(&from) => Edit::Move(from, target(row)),
                None => Edit::Add(target(row)),
            });
        }
    }
    for &from in unpaired {
        edits.push(Edit::Remove(from));
    }
    edits
}
