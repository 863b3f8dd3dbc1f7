//! Which rows to blame when a board is not square.
//!
//! A `Violation` measures each row against the number of rows. If a row is missing, that blames
//! the rows that are right, so a message measures them against each other.

use alloc::{format, string::String, vec, vec::Vec};

use super::{
    caller::Caller,
    complaint::Complaint,
    repair::{Resize, Rows, to_solve},
    wording::count,
};
use crate::{
    check::violation::Violation,
    notation::{fault::Origin, settings::Settings},
};

/// Sizes 2 and 3 have no solution, and one cell may be anything.
const MIN_WHOLE_SIZE: usize = 4;

/// The size that rows of these lengths were meant to have.
///
/// That is the stated size, unless nothing bears it out. Otherwise it is the most common length, or
/// in a tie the one nearest to the number of rows. If every row differs from the rest, it is that
/// number.
#[must_use]
pub fn likely_size(lengths: &[usize], stated: Option<usize>) -> usize {
    let (rows, mut votes) = (lengths.len(), Vec::new());
    let (mut size, mut most_votes) = (rows, usize::from(rows > 1));
    for &length in lengths {
        if stated == Some(length) || stated == Some(rows) {
            return stated.unwrap_or(rows);
        }
        votes.resize(votes.len().max(length + 1), 0);
        votes[length] += usize::from(length > 0);
        let is_nearer = length.abs_diff(rows) < size.abs_diff(rows);
        if votes[length] > most_votes || votes[length] == most_votes && is_nearer {
            (size, most_votes) = (length, votes[length]);
        }
    }
    size
}

/// One complaint for each row that differs. The first also says if the number of rows is wrong.
///
/// `advice` gives what to say where no likely slip is known.
pub(super) fn complaints(
    rows @ Rows { origins, lengths, .. }: &Rows<'_>,
    board: Origin,
    settings: &Settings,
    caller: Caller<'_>,
    advice: &dyn Fn() -> Vec<String>,
) -> Vec<Complaint> {
    if let Some(complaint) = run_together(lengths, origins, caller) {
        return vec![complaint];
    }
    let expected = likely_size(lengths, settings.size);
    let row_count = Violation::WrongRowCount { found: lengths.len(), expected };
    let fix = Resize::of_rows(rows, expected).filter(|_| !settings.is_invalid);
    let mut complaints = Vec::new();
    for (row, &found) in lengths.iter().enumerate() {
        if found == expected {
            continue;
        }
        let length = Violation::WrongRowLength { row, found, expected };
        let message = if complaints.is_empty() && lengths.len() != expected {
            format!("{length}, and {row_count}")
        } else {
            format!("{length}")
        };
        let mut advice = if found == 2 * expected && lengths.len() < expected {
            vec![format!("if it is two rows, split it after its first {}", count(expected, "cell"))]
        } else {
            advice()
        };
        // The other advice stays, since a row of another length may start a second board.
        if let Some(fix) = &fix {
            advice.insert(0, to_solve(&fix.change));
        }
        complaints.push(Complaint { origin: origins[row], message, advice });
    }
    if complaints.is_empty() {
        let (origin, advice) = match fix {
            Some(fix) => (fix.origin, vec![to_solve(&fix.change)]),
            None => (board, advice()),
        };
        complaints.push(Complaint { origin, message: format!("{row_count}"), advice });
    }
    complaints
}

/// The complaint for a square with most of another below it. No row of those is to blame.
fn run_together(lengths: &[usize], origins: &[Origin], caller: Caller<'_>) -> Option<Complaint> {
    let (size, rows) = (lengths[0], lengths.len());
    let (next_size, origin) = (*lengths.get(size)?, origins[size]);
    // Rows that all agree need only be told their number.
    let first_other = lengths.iter().position(|&length| length != size)?;
    if first_other < size || size.min(next_size) < MIN_WHOLE_SIZE || 2 * (rows - size) <= next_size
    {
        return None;
    }
    let fix = match caller {
        Caller::Reader | Caller::Include => "put a blank line above it",
        Caller::String | Caller::Tokens(_) => "give it a call of its own",
    };
    let message = format!(
        "the board has {rows} rows, but the first {size} already make a {size}×{size} board"
    );
    Some(Complaint {
        origin,
        message,
        advice: vec![format!("if a second board starts here, {fix}")],
    })
}
