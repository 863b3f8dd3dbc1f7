//! `invalid_board!`

use proc_macro2::{Literal, TokenStream, TokenTree};
use queens_board_core::{
    __private::{Picture, Rule, breaks_option, listed},
    Violation,
};
use quote::quote;

use super::constant;
use crate::{
    error::{Error, Errors, Result, Underline},
    read::{self, Unchecked, tokens},
    which::{Macro, OptionName},
};

/// The limit is lower than for a valid board, because this expansion holds every cell.
const MAX_SIZE: usize = 1024;

pub fn invalid_board(input: &[TokenTree]) -> Result<TokenStream> {
    let (board, options) = read::board(input, Macro::InvalidBoard)?;
    let Unchecked { draft, source, .. } = &board;
    let breaks = options.get(OptionName::Breaks).map_or(&[][..], |breaks| breaks.value);
    let named = named_rules(breaks)?;
    if draft.size > MAX_SIZE {
        let message = format!("`invalid_board!` takes sizes up to {MAX_SIZE}, not {}", draft.size);
        let help = "build a larger one at run time, for example with `near_misses`";
        return Err(source.error(draft.origin, &message).help(help).into());
    }

    let violations = draft.violations();
    if violations.is_empty() {
        let error = source.error(draft.origin, "the board is valid, expected it to break a rule");
        return Err(error.help("move a queen, or use `queens_board!`").into());
    }
    if !named.is_empty() {
        require_exactly(&named, Underline::of(breaks), &board, &violations)?;
    }

    let (mut cells, mut rows) = (vec![0; draft.size * draft.size], TokenStream::new());
    for &(row, column) in &draft.squares() {
        cells[row * draft.size + column] = 1;
    }
    for row in cells.chunks(draft.size) {
        let row = Literal::byte_string(row);
        rows.extend(quote!(*#row,));
    }
    Ok(constant(quote!([#rows])))
}

/// The rules that `breaks` names.
fn named_rules(value: &[TokenTree]) -> Result<Vec<Rule>> {
    let list = tokens::inside_array(value).unwrap_or_default();
    let (mut named, mut errors) = (Vec::new(), Errors::default());
    for &item in &tokens::items(if list.is_empty() { value } else { &list }) {
        let is_named = |rule: &Rule| matches!(item, [name] if tokens::is_word(name, rule.name()));
        match Rule::ALL.into_iter().find(is_named) {
            Some(rule) if named.contains(&rule) => errors.push(|| {
                let message = format!("`{}` is given twice", rule.name());
                Error::new(Underline::of(item), &message).help("remove one")
            }),
            Some(rule) => named.push(rule),
            None => errors.push(|| tokens::expected(&names(&Rule::ALL, "or"), item)),
        }
    }
    errors.finish()?;
    Ok(named)
}

/// A fixture that also breaks another rule would pass its test for the wrong reason.
fn require_exactly(
    named: &[Rule],
    underline: Underline,
    Unchecked { draft, .. }: &Unchecked,
    violations: &[Violation],
) -> Result<()> {
    let broken = Rule::broken_by(violations);
    if broken.len() == named.len() && broken.iter().all(|rule| named.contains(rule)) {
        return Ok(());
    }
    let (found, expected) = (names(&broken, "and"), names(named, "and"));
    let mut error =
        Error::new(underline, &format!("the board breaks {found}, expected exactly {expected}"));
    for &rule in &broken {
        let example = violations.iter().find(|&&violation| Rule::of(violation) == Some(rule));
        if let (Some(&example), false) = (example, named.contains(&rule)) {
            error = error
                .note(&draft.naming.violation(example).to_string())
                .with(&Picture::from(draft).violation(example));
        }
    }
    Err(error.help(&format!("change the board, or write `{}`", breaks_option(&broken))).into())
}

fn names(rules: &[Rule], conjunction: &str) -> String {
    listed(rules, conjunction, |rule, f| write!(f, "`{}`", rule.name())).to_string()
}
