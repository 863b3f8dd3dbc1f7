//! `invalid_board!`

use proc_macro2::{Literal, TokenStream, TokenTree};
use queens_board_core::Violation;
use quote::quote;

use super::constant;
use crate::{
    draw,
    error::{Error, Errors, Place, Result, names},
    read::{self, Board, tokens},
};

/// The expansion holds every cell, unlike a valid board's.
const MAX_SIZE: usize = 1024;

const RULES: [&str; 5] = ["row", "column", "diagonal", "anti_diagonal", "empty_row"];

fn rule(violation: Violation) -> &'static str {
    match violation {
        Violation::SharedRow { .. } => "row",
        Violation::SharedColumn { .. } => "column",
        Violation::SharedDiagonal { .. } => "diagonal",
        Violation::SharedAntiDiagonal { .. } => "anti_diagonal",
        _ => "empty_row",
    }
}

pub fn invalid_board(_: &TokenTree, input: &[TokenTree]) -> Result<TokenStream> {
    let (board, options) = read::board(input, &["breaks"])?;
    let Board { draft, source, .. } = &board;
    let breaks = options.value("breaks");
    let named = breaks.map(named_rules).transpose()?;
    if draft.size > MAX_SIZE {
        let message = format!("`invalid_board!` takes sizes up to {MAX_SIZE}, not {}", draft.size);
        let help = "build a larger one at run time, for example with `near_misses`";
        return Err(source.error(draft.origin, message).help(help).into());
    }

    let violations = draft.violations();
    if violations.is_empty() {
        let error = source.error(draft.origin, "the board is valid, expected it to break a rule");
        return Err(error.help("move a queen, or use `queens_board!`").into());
    }
    if let Some((tokens, named)) = breaks.zip(named) {
        require_exactly(&named, Place::of(tokens), &board, &violations)?;
    }

    let mut matrix = vec![vec![0; draft.size]; draft.size];
    for (row, column) in draft.squares() {
        matrix[row][column] = 1;
    }
    let rows = matrix.iter().map(|row| Literal::byte_string(row));
    Ok(constant(quote!([#(*#rows),*])))
}

/// The rules that `breaks` names, in the order of [`RULES`].
fn named_rules(value: &[TokenTree]) -> Result<Vec<&'static str>> {
    let list = if let [token] = value { tokens::brackets(token) } else { None };
    let list = list.map(|list| tokens::flatten(list.stream())).filter(|list| !list.is_empty());
    let (mut named, mut errors) = (Vec::new(), Errors::default());
    for item in tokens::items(list.as_deref().unwrap_or(value)) {
        let is_item = |rule: &&str| matches!(item, [name] if tokens::is_word(name, rule));
        match RULES.into_iter().find(is_item) {
            Some(rule) if named.contains(&rule) => errors.push(|| {
                Error::new(Place::of(item), format!("`{rule}` is given twice")).help("remove one")
            }),
            Some(rule) => named.push(rule),
            None => errors.push(|| tokens::expected(&names(&RULES, "or"), item)),
        }
    }
    errors.or(RULES.into_iter().filter(|rule| named.contains(rule)).collect())
}

/// A fixture that also breaks another rule would pass its test for the wrong reason.
fn require_exactly(
    named: &[&str],
    place: Place,
    Board { draft, .. }: &Board,
    violations: &[Violation],
) -> Result<()> {
    let first_of = |name| violations.iter().copied().find(|&violation| rule(violation) == name);
    let examples: Vec<Violation> = RULES.into_iter().filter_map(first_of).collect();
    let broken: Vec<&str> = examples.iter().copied().map(rule).collect();
    if broken == named {
        return Ok(());
    }
    let message = format!(
        "the board breaks {}, expected exactly {}",
        names(&broken, "and"),
        names(named, "and")
    );
    let mut error = Error::new(place, message);
    for violation in examples.into_iter().filter(|&example| !named.contains(&rule(example))) {
        error =
            error.note(draft.terms.violation(violation)).with(draw::violation(draft, violation));
    }
    let fix =
        if let [rule] = broken[..] { rule.into() } else { format!("[{}]", broken.join(", ")) };
    Err(error.help(format_args!("change the board, or write `breaks = {fix}`")).into())
}
