//! Proving what a puzzle claims, or saying why that failed.

use queens_board_core::{
    __private::{
        Bound, Budget, Constraints, Diagnosis, Draft, End, Picture, SolutionCount, Square, count,
        has_solution,
    },
    PuzzleError, Violation,
};

use crate::{
    error::{Error, Errors, Result, Underline},
    read::{
        Source, Unchecked,
        options::{Given, Options},
        tokens,
    },
    report,
    which::OptionName,
};

/// How far past the expected count the search goes, to tell the user the real one.
const EXTRA_SOLUTIONS: usize = 100;

/// The fields of a puzzle.
pub struct Proved {
    pub solution: Vec<u16>,
    pub given_rows: u64,
    pub blocked: Vec<u64>,
}

/// Proves the puzzles of one call.
pub struct Prover {
    /// The `solutions` option.
    expected: Option<(usize, Underline)>,
    budget: Budget,
}

impl Prover {
    pub fn new(options: &Options<'_>) -> Result<Self> {
        let mut prover = Self { expected: None, budget: Budget::default() };
        if let Some(&Given { value, .. }) = options.get(OptionName::Solutions) {
            let Some(count @ 1..) = tokens::integer(value) else {
                return Err(tokens::expected_value("a count of 1 or more", value).into());
            };
            prover.expected = Some((count, Underline::of(value)));
        }
        Ok(prover)
    }

    pub fn prove(&mut self, board: &Unchecked) -> Result<Proved> {
        let constraints =
            Constraints::from_draft(&board.draft).map_err(|first| invalid(board, first))?;
        let wanted = self.expected.map_or(1, |(count, _)| count.saturating_add(EXTRA_SOLUTIONS));
        let mut found = SolutionCount::new(&constraints, wanted, &mut self.budget);
        let error = match (found.end, self.expected) {
            (End::Exhausted, _) if found.count == 0 => unsolvable(board),
            (End::OutOfSteps(bound), _) if found.count == 0 => {
                let error = board.source.error(board.draft.origin, &bound.message());
                error.help(advice(bound, "give more queens"))
            }
            (end, Some((expected, underline)))
                if end != End::Exhausted || found.count != expected =>
            {
                wrong_count(board, &found, expected, underline)
            }
            _ => {
                let (given_rows, blocked) = (constraints.given_rows(), constraints.blocked_rows());
                let solution = found.examples.swap_remove(0);
                return Ok(Proved { solution, given_rows, blocked: blocked.to_vec() });
            }
        };
        // Stop a pack at an undecided puzzle, since each further one might take as long.
        let errors = Errors::from(error);
        Err(if matches!(found.end, End::OutOfSteps(_)) { errors.last() } else { errors })
    }
}

fn invalid(board @ Unchecked { draft, source, .. }: &Unchecked, first: Violation) -> Errors {
    match first {
        Violation::TooLarge { size, limit } => source
            .error(draft.origin, &format!("puzzles have sizes up to {limit}, not {size}"))
            .into(),
        Violation::BlockedSquare { .. } => {
            let origin = Diagnosis::of_puzzle(draft).blame(first);
            let error = source.error(origin, &draft.naming.violation(first).to_string());
            error.help("move the queen, or take the square out of `blocked`").into()
        }
        _ => report::attacks(board),
    }
}

fn unsolvable(Unchecked { draft, source, .. }: &Unchecked) -> Error {
    let error = source.error(draft.origin, &PuzzleError::Unsolvable.to_string());
    if !has_solution(draft.size) {
        return error.note(&report::no_solution(draft.size));
    }
    if let Some(line) = blocked_line(draft) {
        let error = error.note(&format!("every square of {line} is blocked"));
        return error.help(&format!("leave a square of {line} open for its queen"));
    }
    if draft.queens.is_empty() {
        return error.help("block fewer squares");
    }
    error.with(&Picture::from(draft).completion(&draft.squares())).help(match draft.blocked[..] {
        [] => "move or remove a given queen",
        _ => "move or remove a given queen, or block fewer squares",
    })
}

/// The name of the first row or column that has no open square.
fn blocked_line(Draft { size, naming, blocked, .. }: &Draft) -> Option<String> {
    let (row_noun, column_noun) = naming.nouns();
    for line in 0..*size {
        let (mut in_row, mut in_column) = (0, 0);
        for square in blocked {
            in_row += usize::from(square.value.0 == line);
            in_column += usize::from(square.value.1 == line);
        }
        if in_row == *size {
            return Some(format!("{row_noun} {}", naming.row_label(line)));
        } else if in_column == *size {
            return Some(format!("{column_noun} {}", naming.column_label(line)));
        }
    }
    None
}

fn wrong_count(
    board: &Unchecked,
    found: &SolutionCount,
    expected: usize,
    option: Underline,
) -> Error {
    let Unchecked { draft, source, .. } = board;
    // For a file, the error must say which puzzle it is. Otherwise it underlines the option.
    let error = |message: &str| match source {
        Source::File { .. } => source.error(draft.origin, message),
        _ => Error::new(option, message),
    };
    let solutions = count(found.count, "solution");
    let at_least = if found.end == End::Exhausted { "" } else { "at least " };
    let mismatch = error(&format!("the puzzle has {at_least}{solutions}, expected {expected}"));
    match (&found.examples[..], found.best_given(expected), found.end) {
        ([first, second], Some((given, left)), end) if found.count > expected => {
            let draw = |columns| Picture::from(draft).completion(&queens(columns));
            let given = draft.naming.square(given);
            let left = match end {
                End::Exhausted => count(left, "solution").to_string(),
                _ => "fewer solutions".into(),
            };
            mismatch
                .note("one solution, with the givens as `Q`:")
                .with(&draw(first))
                .note("another solution, with the givens as `Q`:")
                .with(&draw(second))
                .help(&format!(
                    "give a queen at {given}, which leaves {left}, or correct `solutions`"
                ))
        }
        (.., End::OutOfSteps(bound)) => {
            error(&bound.message()).note(&format!("{solutions} found so far")).help(advice(
                bound,
                "give more queens, or remove `solutions` to prove only that there is one",
            ))
        }
        _ => mismatch.help(match (&draft.queens[..], &draft.blocked[..]) {
            ([], []) => "correct `solutions`",
            ([], _) => "block fewer squares, or correct `solutions`",
            _ => "remove a given queen, or correct `solutions`",
        }),
    }
}

fn advice(bound: Bound, for_one_puzzle: &str) -> &str {
    match bound {
        Bound::Puzzle => for_one_puzzle,
        Bound::Pack => "move this puzzle and those after it to another file",
    }
}

fn queens(columns: &[u16]) -> Vec<Square> {
    let mut queens = Vec::new();
    for &column in columns {
        queens.push((queens.len(), column.into()));
    }
    queens
}
