//! The options that follow a board: `name = value`, or a bare `name`.

use proc_macro2::{Ident, TokenTree};
use queens_board_core::__private::{Axis, List, MAX_SIZE, Settings, Written, excerpt};

use super::tokens::{self, expected, is_comma};
use crate::{
    error::{Error, Errors, Result, Underline, quoted_list},
    which::Macro,
};

/// The options that take no value.
const FLAGS: [&str; 5] = ["strict", "columns", "rows", "squares", "distinct"];

/// Splits the input at the first `, name =`.
pub fn split_off(input: &[TokenTree]) -> (&[TokenTree], &[TokenTree]) {
    for at in 0..input.len() {
        let rest = &input[at + 1..];
        if is_comma(&input[at]) && (rest.is_empty() || tokens::named(rest).is_some()) {
            return (&input[..at], rest);
        }
    }
    (input, &[])
}

#[derive(Default)]
pub struct Options<'a> {
    given: Vec<(&'a Ident, &'a [TokenTree])>,
    pub settings: Settings,
}

impl<'a> Options<'a> {
    pub fn parse(input: &'a [TokenTree], which: Macro) -> Result<Self> {
        let (mut options, mut errors) = (Self::default(), Errors::default());
        options.settings.is_puzzle = which.is_for_puzzles();
        for &item in &tokens::items(input) {
            if let Err(error) = options.add(item, which.options()) {
                errors.append(error.into());
            }
        }
        errors.finish()?;
        Ok(options)
    }

    /// Splits off one leading argument, and parses the rest.
    pub fn after_argument(input: &'a [TokenTree], which: Macro) -> Result<(&'a [TokenTree], Self)> {
        let Some(comma) = input.iter().position(is_comma) else {
            return Ok((input, Self::parse(&[], which)?));
        };
        Ok((&input[..comma], Self::parse(&input[comma + 1..], which)?))
    }

    fn add(&mut self, item: &'a [TokenTree], allowed: &[&str]) -> Result<(), Error> {
        let [TokenTree::Ident(ident), rest @ ..] = item else {
            return Err(expected("an option", item));
        };
        let name = ident.to_string();
        let at_name = |message: String| Error::new(ident.span(), &message);
        if !allowed.contains(&name.as_str()) {
            let error = at_name(format!("unknown option `{}`", excerpt(&name)));
            return Err(error.help(&format!("this macro takes {}", quoted_list(allowed, "and"))));
        }
        if self.name(&name).is_some() {
            return Err(at_name(format!("`{name}` is given twice")).help("remove one"));
        }
        let value = match (FLAGS.contains(&name.as_str()), tokens::named(item)) {
            (true, _) if rest.is_empty() => rest,
            (true, _) => return Err(at_name(format!("`{name}` takes no value"))),
            (false, Some((_, value @ [_, ..]))) => value,
            (false, _) => return Err(at_name(format!("expected `{name} = ` and a value"))),
        };
        self.given.push((ident, value));
        let mut settings = self.settings;
        let mut declare = |list| match settings.list.replace(list) {
            None => Ok(()),
            Some(_) => {
                Err(at_name("a list holds only one of `columns`, `rows` and `squares`".into())
                    .help("remove one"))
            }
        };
        match name.as_str() {
            "columns" => declare(List::Numbers(Axis::Columns))?,
            "rows" => declare(List::Numbers(Axis::Rows))?,
            "squares" => declare(List::Squares)?,
            "strict" => settings.is_strict = true,
            "base" => settings.base = base(value)?,
            "size" => settings.size = Some(size(value)?),
            "queen" => settings.queen = Some(queen(value)?),
            "blocked" => settings.blocked = blocked(value)?,
            // Other options, such as `breaks`, are read by the macro that takes them.
            _ => {}
        }
        let underline = Underline::of(if value.is_empty() { item } else { value });
        settings.check().map_err(|bad| Error::new(underline, &bad.to_string()))?;
        self.settings = settings;
        Ok(())
    }

    /// The option's name as the user wrote it, if it was given.
    pub fn name(&self, name: &str) -> Option<&'a Ident> {
        Some(self.find(name)?.0)
    }

    pub fn value(&self, name: &str) -> Option<&'a [TokenTree]> {
        Some(self.find(name)?.1)
    }

    /// The value of `blocked`, if it lists squares.
    pub fn blocked_list(&self) -> Option<&'a [TokenTree]> {
        self.value("blocked").filter(|_| self.settings.blocked.is_none())
    }

    fn find(&self, name: &str) -> Option<&(&'a Ident, &'a [TokenTree])> {
        self.given.iter().find(|(ident, _)| *ident == name)
    }

    /// Gives an error for each option that means nothing for this notation, unless it is `exempt`.
    pub fn check_applicable(&self, written: &Written, exempt: &[&str]) -> Result<()> {
        let (notation, inapplicable): (_, &[_]) = match written {
            Written::Grid(_) => ("rows of cells", &["base", "size"]),
            Written::List(..) => ("a list of columns or rows", &["size", "queen"]),
            Written::Pairs(_) => ("a list of squares", &["queen"]),
            Written::StoredPuzzle { .. } => ("a stored puzzle", &["base", "queen"]),
            Written::Names(_) => ("chess names", &["base", "queen"]),
        };
        let mut errors = Errors::default();
        for (ident, _) in &self.given {
            let name = ident.to_string();
            let applies = match (name.as_str(), self.blocked_list()) {
                ("base", Some(_)) => true,
                ("blocked", None) => matches!(written, Written::Grid(_)),
                (name, _) => !inapplicable.contains(&name) || exempt.contains(&name),
            };
            if !applies {
                let help = if name == "size" && matches!(written, Written::List(..)) {
                    "remove it, and write `_` where there is no queen"
                } else if name == "blocked" {
                    "list the squares, as in `blocked = [(0, 1), (2, 3)]`"
                } else {
                    "remove it"
                };
                let kind = if name == "blocked" { " as a mark" } else { "" };
                let message = format!("`{name}`{kind} does not apply to {notation}");
                errors.push(|| Error::new(ident.span(), &message).help(help));
            }
        }
        errors.finish()
    }
}

fn base(value: &[TokenTree]) -> Result<usize, Error> {
    match tokens::integer(value) {
        Some(base @ (0 | 1)) => Ok(base),
        _ => Err(expected("`0` or `1`", value)),
    }
}

fn size(value: &[TokenTree]) -> Result<usize, Error> {
    match tokens::integer(value) {
        Some(size @ 1..=MAX_SIZE) => Ok(size),
        _ => Err(expected(&format!("a size from 1 to {MAX_SIZE}"), value)),
    }
}

fn queen(value: &[TokenTree]) -> Result<char, Error> {
    tokens::character(value).ok_or_else(|| expected("a character such as `'X'`", value))
}

/// The mark that `blocked` names, or `None` if it lists squares.
fn blocked(value: &[TokenTree]) -> Result<Option<char>, Error> {
    match (tokens::character(value), tokens::first_array(value)) {
        (None, None) => Err(expected("a character such as `'#'`, or a list of squares", value)),
        (mark, _) => Ok(mark),
    }
}
