//! Which rows to blame when a board is not square.
//!
//! A `Violation` measures each row against the number of rows. If a row is missing, that blames
//! the rows that are right, so a message measures them against each other.

use alloc::{format, string::String, vec, vec::Vec};

use super::{advice::Caller, refusal::Complaint, wording::count};
use crate::{
    check::violation::Violation,
    notation::{fault::Origin, written::Entry},
};

/// Sizes 2 and 3 have no solution, and one cell may be anything.
const MIN_WHOLE_SIZE: usize = 4;

/// The size that rows of these lengths were meant to have.
///
/// That is the stated size, unless nothing bears it out. Otherwise it is the most common length, or
/// of several the nearest to the number of rows. If each row differs from the rest, it is that number.
#[must_use]
pub fn likely_size(lengths: &[usize], stated: Option<usize>) -> usize {
    let (rows, mut votes) = (lengths.len(), Vec::new());
    let (mut size, mut most_votes) = (rows, usize::from(rows > 1));
    for &length in lengths {
        if stated == Some(length) || stated == Some(rows) {
            return stated.unwrap_or(rows);
        }
        votes.resize(votes.len().max(length + 1), 0_usize);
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
/// `rows` has each row's length, and `advice` is what to say where no likely slip is known.
pub(super) fn complaints(
    rows: &[Entry<usize>],
    board: Origin,
    stated: Option<usize>,
    caller: Caller<'_>,
    advice: &[String],
) -> Vec<Complaint> {
    let lengths: Vec<usize> = rows.iter().map(|row| row.value).collect();
    if let Some(complaint) = run_together(rows, &lengths, caller) {
        return vec![complaint];
    }
    let expected = likely_size(&lengths, stated);
    let row_count = Violation::WrongRowCount { found: rows.len(), expected };
    let mut complaints = Vec::new();
    for (row, &Entry { value: found, origin }) in rows.iter().enumerate() {
        if found == expected {
            continue;
        }
        let length = Violation::WrongRowLength { row, found, expected };
        let message = if complaints.is_empty() && rows.len() != expected {
            format!("{length}, and {row_count}")
        } else {
            format!("{length}")
        };
        let advice = if found == 2 * expected && rows.len() < expected {
            vec![format!("if it is two rows, split it after its first {}", count(expected, "cell"))]
        } else {
            advice.to_vec()
        };
        complaints.push(Complaint { origin, message, advice });
    }
    if complaints.is_empty() {
        let (message, advice) = (format!("{row_count}"), advice.to_vec());
        complaints.push(Complaint { origin: board, message, advice });
    }
    complaints
}

/// The complaint for a square with most of another below it. No row of those is to blame.
fn run_together(rows: &[Entry<usize>], lengths: &[usize], caller: Caller<'_>) -> Option<Complaint> {
    let size = lengths[0];
    let &Entry { value: next_size, origin } = rows.get(size)?;
    let alike = lengths.iter().take_while(|&&length| length == size).count();
    // Rows that all agree need only be told their number.
    let is_two_boards = (size..rows.len()).contains(&alike)
        && size.min(next_size) >= MIN_WHOLE_SIZE
        && 2 * (rows.len() - size) > next_size;
    let fix = match caller {
        Caller::Reader | Caller::Include => "put a blank line above it",
        Caller::String | Caller::Tokens(_) => "give it a call of its own",
    };
    is_two_boards.then(|| Complaint {
        origin,
        message: format!(
            "the board has {} rows, but the first {size} already make a {size}×{size} board",
            rows.len()
        ),
        advice: vec![format!("if a second board starts here, {fix}")],
    })
}
