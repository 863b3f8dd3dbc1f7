//! `queens_puzzle!`

use proc_macro2::{Literal, TokenStream, TokenTree};
use queens_board_core::{
    __private::{Draft, End, MAX_PUZZLE_SIZE, Picture, Survey, count, has_solution},
    PuzzleError,
};
use quote::quote;

use super::{checked_board, constant};
use crate::{
    error::{Error, Place, Result},
    read::{self, Board, tokens},
    report,
};

/// How far past the expected count the search goes, to tell the user the real one.
const EXTRA_SOLUTIONS: usize = 100;

pub fn queens_puzzle(krate: &TokenTree, input: &[TokenTree]) -> Result<TokenStream> {
    let (board, options) = read::board(input, &["solutions"])?;
    let Board { draft, source, .. } = &board;
    let expected = match options.value("solutions") {
        Some(value) => Some((expected_count(value)?, Place::of(value))),
        None => None,
    };
    if draft.size > MAX_PUZZLE_SIZE {
        let limit = format!("`queens_puzzle!` takes sizes up to {MAX_PUZZLE_SIZE}");
        return Err(source.error(draft.origin, &format!("{limit}, not {}", draft.size)).into());
    }
    report::require_no_attacks(&board)?;

    let wanted = expected.map_or(1, |(count, _)| count.saturating_add(EXTRA_SOLUTIONS));
    let found = Survey::new(draft, wanted);
    let Some(solution) = found.examples.first() else {
        return Err(no_solution(&board, found.end).into());
    };
    if let Some((count, place)) = expected {
        require_count(count, place, draft, &found)?;
    }

    let solution = checked_board(krate, solution.iter().map(|queen| queen.1));
    let mut given_rows = 0;
    for &(row, _) in &draft.squares() {
        given_rows |= 1 << row;
    }
    let given_rows = Literal::u64_unsuffixed(given_rows);
    let size = draft.size;
    Ok(constant(quote!(#krate::__private::puzzle(#solution, #given_rows, [0; #size]))))
}

fn expected_count(value: &[TokenTree]) -> Result<usize> {
    match tokens::integer(value) {
        Some(count @ 1..) => Ok(count),
        _ => Err(tokens::expected("a count of 1 or more", value).into()),
    }
}

fn no_solution(Board { draft, source, .. }: &Board, end: End) -> Error {
    if matches!(end, End::OutOfSteps) {
        return source
            .error(draft.origin, &PuzzleError::Undecided.to_string())
            .help("give more queens");
    }
    let error = source.error(draft.origin, &PuzzleError::Unsolvable.to_string());
    if !has_solution(draft.size) {
        return error.note(&report::no_solution(draft.size));
    }
    error
        .with(&Picture::from(draft).completion(&draft.squares()))
        .help("move or remove a given queen")
}

fn require_count(expected: usize, place: Place, draft: &Draft, found: &Survey) -> Result<()> {
    let solutions = count(found.count, "solution");
    let mut error = match found.end {
        End::Exhausted if found.count == expected => return Ok(()),
        End::OutOfSteps if found.count <= expected => {
            let error = Error::new(place, &PuzzleError::Undecided.to_string())
                .note(&format!("{solutions} found so far"));
            return Err(error.help("give more queens, or remove `solutions`").into());
        }
        End::Exhausted => {
            Error::new(place, &format!("the puzzle has {solutions}, expected {expected}"))
        }
        _ => {
            Error::new(place, &format!("the puzzle has at least {solutions}, expected {expected}"))
        }
    };
    let mut help = "remove a given queen, or correct `solutions`";
    if let [first, second] = &found.examples[..]
        && found.count > expected
    {
        error = error
            .note("one solution, with the givens as `Q`:")
            .with(&Picture::from(draft).completion(first))
            .note("another solution, with the givens as `Q`:")
            .with(&Picture::from(draft).completion(second));
        help = "give another queen, or correct `solutions`";
    }
    Err(error.help(help).into())
}
