//! From violations to errors: one for each mistake, with a drawing and a fix.

use queens_board_core::{
    __private::{Draft, Picture, count, describe_repair, has_solution},
    Violation,
};

use crate::{
    error::{Error, Errors, Result},
    read::Unchecked,
};

/// The columns of the board, if the `const` validator finds it a solution.
pub fn require_solution(board: &Unchecked) -> Result<Vec<u16>> {
    let draft = &board.draft;
    draft.check().map_err(|_| {
        // In a list of N queens, a row is empty only because another has two. That is one mistake.
        let with_empty_rows = board.shows_rows || draft.queens.len() < draft.size;
        errors(board, &draft.mistakes(with_empty_rows), advise)
    })
}

/// The errors for queens that attack each other.
pub fn attacks(board: &Unchecked) -> Errors {
    errors(board, &board.draft.mistakes(false), |error, _| error)
}

/// Violations with the same underline are one mistake, and make one error. `advise` adds to the
/// first error only.
fn errors(
    board: &Unchecked,
    violations: &[Violation],
    advise: fn(Error, &Draft) -> Error,
) -> Errors {
    let (draft, mut errors) = (&board.draft, board.source.errors());
    for mistake in violations.chunk_by(|&one, &other| draft.blame(one) == draft.blame(other)) {
        let is_first = errors.is_empty();
        errors.push(|| {
            let error = describe(board, mistake);
            if is_first { advise(error, draft) } else { error }
        });
    }
    errors
}

fn describe(
    Unchecked { draft, source, shows_rows }: &Unchecked,
    violations: &[Violation],
) -> Error {
    let (first, others) = (violations[0], &violations[1..]);
    let error = source.error(draft.blame(first), &draft.naming.violation(first).to_string());
    let mut error = match first {
        Violation::SharedRow { .. } | Violation::EmptyRow { .. } if *shows_rows => error,
        _ => error.with(&Picture::from(draft).violation(first)),
    };
    if matches!(first, Violation::EmptyRow { .. }) && !others.is_empty() {
        let (row_noun, _) = draft.naming.nouns();
        let noun = format!("other {row_noun}");
        return error.note(&format!("there is none in {} either", count(others.len(), &noun)));
    }
    for &other in others {
        error = error.note(&draft.naming.violation(other).to_string());
    }
    error
}

/// Adds the shortest fix, or says that there can be none.
fn advise(error: Error, draft: &Draft) -> Error {
    if !has_solution(draft.size) {
        return error.note(&no_solution(draft.size));
    }
    let Some(fix) = describe_repair(draft) else { return error };
    error.help(&fix)
}

pub fn no_solution(size: usize) -> String {
    format!("no solution exists for a {size}×{size} board")
}
