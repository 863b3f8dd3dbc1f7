//! From violations to errors: one for each mistake, with a drawing and a fix.

use queens_board_core::{
    __private::{Draft, Edit, Square, count, repair},
    DynBoard, Violation,
};

use crate::{
    draw,
    error::{Error, Errors, Result, listing},
    read::Board,
};

/// Fails unless the board is a solution.
pub fn require_solution(board: &Board) -> Result<()> {
    let draft = &board.draft;
    let violations = draft.violations();
    if violations.is_empty() {
        return Ok(());
    }
    let (mut mistakes, mut empty_rows) = independent(draft, &violations);
    if !board.shows_rows && draft.queens.len() >= draft.size {
        // With no queen missing, an empty row is only the other side of a shared one.
        empty_rows.clear();
    }
    // Empty rows that have no place of their own would all underline the same tokens.
    let unplaced = if draft.rows.is_empty() { empty_rows.len().saturating_sub(1) } else { 0 };
    mistakes.extend(&empty_rows[..empty_rows.len() - unplaced]);

    let mut errors = Errors::default();
    for (index, &violation) in mistakes.iter().enumerate() {
        errors.push(|| {
            let mut error = describe(board, violation);
            if unplaced > 0 && index + 1 == mistakes.len() {
                let (row_noun, _) = draft.terms.nouns();
                error = error.note(format_args!("nor {}", other_rows(unplaced, row_noun)));
            }
            if index == 0 { advise(error, draft) } else { error }
        });
    }
    Err(errors)
}

fn other_rows(number: usize, noun: &str) -> String {
    let verb = if number == 1 { "does" } else { "do" };
    format!("{verb} {}", count(number, &format!("other {noun}")))
}

/// Fails if any two queens attack each other.
pub fn require_no_attacks(board: &Board) -> Result<()> {
    let (attacks, _) = independent(&board.draft, &board.draft.violations());
    let mut errors = Errors::default();
    for attack in attacks {
        errors.push(|| describe(board, attack));
    }
    errors.or(())
}

/// The attacks that are mistakes in their own right, and the empty rows.
///
/// A surplus queen in a row nearly always shares a column too, so the queens of a shared row are
/// reported for that alone.
fn independent(draft: &Draft, violations: &[Violation]) -> (Vec<Violation>, Vec<Violation>) {
    let (mut attacks, mut empty_rows) = (Vec::new(), Vec::new());
    let mut is_shared = vec![false; draft.size];
    for &violation in violations {
        match violation {
            Violation::SharedRow { first: (row, _), .. } => {
                is_shared[row] = true;
                attacks.push(violation);
            }
            Violation::EmptyRow { .. } => empty_rows.push(violation),
            _ => {}
        }
    }
    let rest = draft.violations_among(&mut draft.squares().filter(|&(row, _)| !is_shared[row]));
    attacks.extend(rest.iter().filter(|rest| !matches!(rest, Violation::EmptyRow { .. })));
    attacks.sort_by_key(|&attack| draft.blame(attack));
    (attacks, empty_rows)
}

fn describe(board: &Board, violation: Violation) -> Error {
    let draft = &board.draft;
    let error = board.source.error(draft.blame(violation), draft.terms.violation(violation));
    match violation {
        Violation::SharedRow { .. } | Violation::EmptyRow { .. } if board.shows_rows => error,
        _ => error.with(draw::violation(draft, violation)),
    }
}

/// Adds the shortest fix, or says that there can be none.
fn advise(error: Error, draft: &Draft) -> Error {
    let Draft { size, terms, .. } = *draft;
    if DynBoard::construct(size).is_none() {
        return error.note(no_solution(size));
    }
    let Some(edits) = repair(size, &draft.squares().collect::<Vec<Square>>()) else { return error };
    let steps = edits.into_iter().map(|edit| match edit {
        Edit::Add(to) => format!("add a queen at {}", terms.square(to)),
        Edit::Remove(from) => format!("remove the queen at {}", terms.square(from)),
        Edit::Move(from, to) => {
            format!("move the queen at {} to {}", terms.square(from), terms.square(to))
        }
    });
    error.help(format_args!("to solve the board, {}", listing(steps, "and")))
}

pub fn no_solution(size: usize) -> String {
    format!("no solution exists for a {size}×{size} board")
}
