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
    let mut mistakes = independent_attacks(draft, &violations);
    // In a list with no queen missing, an empty row is only the other side of a shared one.
    if board.shows_rows || draft.queens.len() < draft.size {
        mistakes.extend(violations.iter().filter(|violation| is_empty_row(violation)));
    }
    let mut errors = Errors::default();
    for (index, violations) in by_place(draft, &mistakes).enumerate() {
        errors.push(|| {
            let error = describe(board, violations);
            if index == 0 { advise(error, draft) } else { error }
        });
    }
    Err(errors)
}

/// Fails if any two queens attack each other.
pub fn require_no_attacks(board: &Board) -> Result<()> {
    let attacks = independent_attacks(&board.draft, &board.draft.violations());
    let mut errors = Errors::default();
    for violations in by_place(&board.draft, &attacks) {
        errors.push(|| describe(board, violations));
    }
    errors.or(())
}

fn is_empty_row(violation: &Violation) -> bool {
    matches!(violation, Violation::EmptyRow { .. })
}

/// The attacks that are mistakes in their own right.
///
/// A surplus queen in a row nearly always shares a column too, so the queens of a shared row are
/// reported for that alone.
fn independent_attacks(draft: &Draft, violations: &[Violation]) -> Vec<Violation> {
    let (mut attacks, mut is_shared) = (Vec::new(), vec![false; draft.size]);
    for &violation in violations {
        if let Violation::SharedRow { first: (row, _), .. } = violation {
            is_shared[row] = true;
            attacks.push(violation);
        }
    }
    let rest = draft.violations_among(&mut draft.squares().filter(|&(row, _)| !is_shared[row]));
    attacks.extend(rest.iter().filter(|violation| !is_empty_row(violation)));
    attacks
}

/// Violations with the same underline are one mistake, and make one error.
fn by_place<'a>(
    draft: &Draft,
    violations: &'a [Violation],
) -> impl Iterator<Item = &'a [Violation]> {
    violations.chunk_by(|&one, &other| draft.blame(one) == draft.blame(other))
}

fn describe(Board { draft, source, shows_rows }: &Board, violations: &[Violation]) -> Error {
    let (first, others) = (violations[0], &violations[1..]);
    let error = source.error(draft.blame(first), draft.terms.violation(first));
    let error = match first {
        Violation::SharedRow { .. } | Violation::EmptyRow { .. } if *shows_rows => error,
        _ => error.with(draw::violation(draft, first)),
    };
    if is_empty_row(&first) && !others.is_empty() {
        let (row_noun, _) = draft.terms.nouns();
        let noun = format!("other {row_noun}");
        return error.note(format_args!("there is none in {} either", count(others.len(), &noun)));
    }
    others.iter().fold(error, |error, &other| error.note(draft.terms.violation(other)))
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
