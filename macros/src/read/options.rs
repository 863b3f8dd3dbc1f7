//! The options that follow a board: `name = value`, or a bare `name`.

use proc_macro2::{Span, TokenTree};
use queens_board_core::__private::{
    Axis, List, MAX_PUZZLE_SIZE, MAX_SIZE, Settings, Written, excerpt, listed,
};

use super::tokens::{self, expected, expected_value, is_comma};
use crate::{
    error::{Error, Errors, Result, Underline},
    which::{Macro, OptionName},
};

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

/// An option as the user gave it.
pub struct Given<'a> {
    name: OptionName,
    /// Where its name is.
    pub span: Span,
    /// Empty for a flag.
    pub value: &'a [TokenTree],
}

#[derive(Default)]
pub struct Options<'a> {
    given: Vec<Given<'a>>,
    pub settings: Settings,
}

impl<'a> Options<'a> {
    pub fn parse(input: &'a [TokenTree], which: Macro) -> Result<Self> {
        let (mut options, mut errors) = (Self::default(), Errors::default());
        options.settings.is_puzzle = which.is_for_puzzles();
        options.settings.is_invalid = which == Macro::InvalidBoard;
        for &item in &tokens::items(input) {
            if let Err(error) = options.add(item, which) {
                errors.append(error.into());
            }
        }
        errors.finish()?;
        match options.get(OptionName::Titled) {
            Some(titled) if !options.settings.is_strict => {
                let error = Error::new(titled.span, "`titled` needs `strict`");
                Err(error
                    .help(
                        "add `strict`, and write each title as a `//` comment just above its board",
                    )
                    .into())
            }
            _ => Ok(options),
        }
    }

    /// Splits off one leading argument, and parses the rest.
    pub fn after_argument(input: &'a [TokenTree], which: Macro) -> Result<(&'a [TokenTree], Self)> {
        let Some(comma) = input.iter().position(is_comma) else {
            return Ok((input, Self::parse(&[], which)?));
        };
        Ok((&input[..comma], Self::parse(&input[comma + 1..], which)?))
    }

    fn add(&mut self, item: &'a [TokenTree], which: Macro) -> Result<(), Error> {
        let [word @ TokenTree::Ident(_), rest @ ..] = item else {
            return Err(expected("an option", item));
        };
        let at_name = |message: String| Error::new(word.span(), &message);
        let Some(name) = which.option(word) else {
            let known =
                listed(which.options(), "and", |known, f| write!(f, "`{}`", known.spelling()));
            let error = at_name(format!("unknown option `{}`", excerpt(&word.to_string())));
            return Err(error.help(&format!("this macro takes {known}")));
        };
        if self.get(name).is_some() {
            return Err(at_name(format!("`{word}` is given twice")).help("remove one"));
        }
        let value = match (name.is_flag(), tokens::named(item)) {
            (true, _) if rest.is_empty() => rest,
            (true, None) => return Err(expected("`,`", &rest[..1])),
            (true, _) => return Err(at_name(format!("`{word}` takes no value"))),
            (false, Some((_, value @ [_, ..]))) => value,
            (false, _) => return Err(at_name(format!("expected `{word} = ` and a value"))),
        };
        self.given.push(Given { name, span: word.span(), value });
        let mut settings = self.settings;
        let mut declare = |list| match settings.list.replace(list) {
            None => Ok(()),
            Some(_) => {
                Err(at_name("a list holds only one of `columns`, `rows` and `squares`".into())
                    .help("remove one"))
            }
        };
        match name {
            OptionName::Columns => declare(List::Numbers(Axis::Columns))?,
            OptionName::Rows => declare(List::Numbers(Axis::Rows))?,
            OptionName::Squares => declare(List::Squares)?,
            OptionName::Strict => settings.is_strict = true,
            OptionName::Titled => settings.is_titled = true,
            OptionName::Base => settings.base = base(value)?,
            OptionName::Size => settings.size = Some(size(value, which)?),
            OptionName::Queen => settings.queen = Some(queen(value)?),
            OptionName::Blocked => settings.blocked = blocked(value)?,
            // These are read by the macro that takes them.
            OptionName::Solutions | OptionName::Breaks | OptionName::Distinct => {}
        }
        let underline = Underline::of(if value.is_empty() { item } else { value });
        settings.check().map_err(|bad| Error::new(underline, &bad.to_string()))?;
        self.settings = settings;
        Ok(())
    }

    pub fn get(&self, name: OptionName) -> Option<&Given<'a>> {
        self.given.iter().find(|given| given.name == name)
    }

    /// The `blocked` option, if it lists squares.
    pub fn blocked_list(&self) -> Option<&Given<'a>> {
        self.get(OptionName::Blocked).filter(|_| self.settings.blocked.is_none())
    }

    /// Gives an error for each option that means nothing for this notation, unless it is `exempt`.
    pub fn check_applicable(&self, written: &Written, exempt: &[OptionName]) -> Result<()> {
        use OptionName::{Base, Blocked, Queen, Size};

        let (notation, inapplicable): (_, &[_]) = match written {
            Written::Grid(_) => ("rows of cells", &[Base, Size]),
            Written::List(..) => ("a list of columns or rows", &[Size, Queen]),
            Written::Pairs(_) => ("a list of squares", &[Queen]),
            Written::StoredPuzzle { .. } => ("a stored puzzle", &[Base, Queen]),
            Written::Names(_) => ("chess names", &[Base, Queen]),
        };
        let mut errors = Errors::default();
        for &Given { name, span, .. } in &self.given {
            let applies = match (name, self.blocked_list()) {
                (Base, Some(_)) => true,
                (Blocked, None) => matches!(written, Written::Grid(_)),
                _ => !inapplicable.contains(&name) || exempt.contains(&name),
            };
            if !applies {
                let (kind, help) = match (name, written) {
                    (Size, Written::List(..)) => {
                        ("", "remove it, and write `_` where there is no queen")
                    }
                    (Blocked, _) => {
                        (" as a mark", "list the squares, as in `blocked = [(0, 1), (2, 3)]`")
                    }
                    _ => ("", "remove it"),
                };
                let message = format!("`{}`{kind} does not apply to {notation}", name.spelling());
                errors.push(|| Error::new(span, &message).help(help));
            }
        }
        errors.finish()
    }
}

fn base(value: &[TokenTree]) -> Result<usize, Error> {
    match tokens::integer(value) {
        Some(base @ (0 | 1)) => Ok(base),
        _ => Err(expected_value("`0` or `1`", value)),
    }
}

fn size(value: &[TokenTree], which: Macro) -> Result<usize, Error> {
    let limit = if which.is_for_puzzles() { MAX_PUZZLE_SIZE } else { MAX_SIZE };
    match tokens::integer(value) {
        Some(size) if (1..=limit).contains(&size) => Ok(size),
        _ => Err(expected_value(&format!("a size from 1 to {limit}"), value)),
    }
}

fn queen(value: &[TokenTree]) -> Result<char, Error> {
    tokens::character(value).ok_or_else(|| expected_value("a character such as `'X'`", value))
}

/// The mark that `blocked` names, or `None` if it lists squares.
fn blocked(value: &[TokenTree]) -> Result<Option<char>, Error> {
    match (tokens::character(value), tokens::first_array(value)) {
        (None, None) => {
            Err(expected_value("a character such as `'#'`, or a list of squares", value))
        }
        (mark, _) => Ok(mark),
    }
}
