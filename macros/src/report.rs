//! From violations to errors: one for each mistake, with a drawing and a fix.

use queens_board_core::{
    __private::{Diagnosis, Draft, Mistake, Picture, count, has_solution},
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
        let mut diagnosis = Diagnosis::of_board(draft);
        let mistakes = diagnosis.mistakes(with_empty_rows);
        errors(board, &mistakes, &|error| advise(error, draft, &diagnosis))
    })
}

/// The errors for the given queens of a puzzle that attack each other.
pub fn attacks(board: &Unchecked) -> Errors {
    errors(board, &Diagnosis::of_puzzle(&board.draft).mistakes(false), &|error| error)
}

/// An error for each mistake. `advise` adds to the first only.
fn errors(board: &Unchecked, mistakes: &[Mistake], advise: &dyn Fn(Error) -> Error) -> Errors {
    let mut errors = board.source.errors();
    for mistake in mistakes {
        let is_first = errors.is_empty();
        errors.push(|| {
            let error = describe(board, mistake);
            if is_first { advise(error) } else { error }
        });
    }
    errors
}

fn describe(
    Unchecked { draft, source, shows_rows }: &Unchecked,
    Mistake { origin, violations }: &Mistake,
) -> Error {
    let (first, others) = (violations[0], &violations[1..]);
    let error = source.error(*origin, &draft.naming.violation(first).to_string());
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

/// Adds the shortest fix, and says if a board of this size has none.
fn advise(mut error: Error, draft: &Draft, diagnosis: &Diagnosis<'_>) -> Error {
    if !has_solution(draft.size) {
        error = error.note(&no_solution(draft.size));
    }
    error.helps(&diagnosis.advice())
}

pub fn no_solution(size: usize) -> String {
    format!("no solution exists for a {size}×{size} board")
}
