//! `queens_puzzle!`

use proc_macro2::{Literal, TokenStream, TokenTree};
use queens_board_core::{
    __private::{Completions, Draft, MAX_SEARCH_SIZE, MAX_STEPS, Square, Undecided, count},
    DynBoard, PuzzleError,
};
use quote::quote;

use super::{checked_board, constant};
use crate::{
    draw,
    error::{Error, Place, Result},
    read::{self, Board, tokens},
    report,
};

/// How far past the expected count the search goes, to tell the user the real one.
const EXTRA_SOLUTIONS: usize = 100;

pub fn queens_puzzle(krate: &TokenTree, input: &[TokenTree]) -> Result<TokenStream> {
    let (board, options) = read::board(input, &["solutions"])?;
    let Board { draft, source, .. } = &board;
    let expected = options.value("solutions").map(expected_count).transpose()?;
    if draft.size > MAX_SEARCH_SIZE {
        let limit = format!("`queens_puzzle!` takes sizes up to {MAX_SEARCH_SIZE}");
        return Err(source.error(draft.origin, format_args!("{limit}, not {}", draft.size)).into());
    }
    report::require_no_attacks(&board)?;

    let wanted = expected.map_or(1, |(count, _)| count.saturating_add(EXTRA_SOLUTIONS));
    let found = search(draft, wanted);
    let Some(solution) = found.examples.first() else {
        return Err(no_solution(&board, found.end).into());
    };
    if let Some((count, place)) = expected {
        require_count(count, place, draft, &found)?;
    }

    let solution = checked_board(krate, solution.iter().map(|&(_, column)| column));
    let given_rows = Literal::u32_unsuffixed(draft.squares().map(|(row, _)| 1 << row).sum());
    Ok(constant(quote!(#krate::__private::puzzle(#solution, #given_rows))))
}

fn expected_count(value: &[TokenTree]) -> std::result::Result<(usize, Place), Error> {
    let count = tokens::integer(value).filter(|&count| count > 0);
    Ok((count.ok_or_else(|| tokens::expected("a count of 1 or more", value))?, Place::of(value)))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Exhausted,
    EnoughFound,
    OutOfSteps,
}

struct Found {
    count: usize,
    /// The first two solutions.
    examples: Vec<Vec<Square>>,
    end: End,
}

fn search(draft: &Draft, wanted: usize) -> Found {
    let mut found = Found { count: 0, examples: Vec::new(), end: End::Exhausted };
    let Some(mut search) = Completions::new(draft.size, &mut draft.squares()) else { return found };
    found.end = loop {
        let columns = match search.next_within(MAX_STEPS) {
            Ok(Some(columns)) => columns,
            Ok(None) => break End::Exhausted,
            Err(Undecided) => break End::OutOfSteps,
        };
        if found.examples.len() < 2 {
            found.examples.push((0..draft.size).map(|row| (row, columns[row].into())).collect());
        }
        found.count += 1;
        if found.count == wanted {
            break End::EnoughFound;
        }
    };
    found
}

fn no_solution(Board { draft, source, .. }: &Board, end: End) -> Error {
    if end == End::OutOfSteps {
        return source.error(draft.origin, PuzzleError::Undecided).help("give more queens");
    }
    let error = source.error(draft.origin, PuzzleError::Unsolvable);
    if DynBoard::construct(draft.size).is_none() {
        return error.note(report::no_solution(draft.size));
    }
    error
        .with(drawing(draft, &draft.squares().collect::<Vec<_>>()))
        .help("move or remove a given queen")
}

fn require_count(expected: usize, place: Place, draft: &Draft, found: &Found) -> Result<()> {
    let solutions = count(found.count, "solution");
    let mut error = match found.end {
        End::Exhausted if found.count == expected => return Ok(()),
        End::OutOfSteps if found.count <= expected => {
            let error = Error::new(place, PuzzleError::Undecided)
                .note(format_args!("{solutions} found so far"));
            return Err(error.help("give more queens, or remove `solutions`").into());
        }
        End::Exhausted => {
            Error::new(place, format_args!("the puzzle has {solutions}, expected {expected}"))
        }
        _ => Error::new(place, format!("the puzzle has at least {solutions}, expected {expected}")),
    };
    let mut help = "remove a given queen, or correct `solutions`";
    if let [first, second] = &found.examples[..]
        && found.count > expected
    {
        for (name, solution) in [("one", first), ("another", second)] {
            error = error.note(format_args!("{name} solution, with the givens as `Q`:"));
            error = error.with(drawing(draft, solution));
        }
        help = "give another queen, or correct `solutions`";
    }
    Err(error.help(help).into())
}

fn drawing(draft: &Draft, queens: &[Square]) -> String {
    draw::board(draft, queens, |square| match square {
        _ if draft.has_queen(square) => 'Q',
        _ if queens.contains(&square) => 'q',
        _ => '.',
    })
}
