//! From a macro's tokens to an [`Unchecked`] board, whatever the notation.

pub mod blocked;
mod cell;
pub mod file;
mod grid;
mod list;
pub mod lookalike;
pub mod options;
mod pack;
mod paste;
pub mod path;
mod source;
pub mod tokens;

use std::rc::Rc;

use proc_macro2::TokenTree;
use queens_board_core::__private::{Draft, Mark, Refusal, Settings, Sole, Written, read_one};

use self::{file::File, grid::Grid, options::Options, source::Origins};
pub use self::{
    pack::{Pack, pack},
    source::Source,
};
use crate::{
    error::{Errors, Result, Underline},
    which::{
        Macro,
        OptionName::{Base, Queen, Size},
    },
};

/// A board that has been read, but not yet checked against the rules.
pub struct Unchecked {
    pub draft: Draft,
    pub source: Source,
    /// Whether an error can underline a whole row, and so needs no drawing to show it.
    pub shows_rows: bool,
}

impl Unchecked {
    fn new(draft: Result<Draft, Refusal>, source: Source, settings: &Settings) -> Result<Self> {
        match draft {
            Ok(draft) if draft.size == 0 => {
                let error = source.error(draft.origin, "the board is empty");
                Err(error.help("write at least one row, as in `[1]`").into())
            }
            Ok(draft) => Ok(Self { draft, source, shows_rows: false }),
            Err(refusal) => Err(source.refuse(&refusal, settings)),
        }
    }
}

/// Reads a board and the options after it.
pub fn board(input: &[TokenTree], which: Macro) -> Result<(Unchecked, Options<'_>)> {
    if let Some(error) = lookalike::of_leading_option(input, which) {
        return Err(error.into());
    }
    let (tokens, rest) = options::split_off(input);
    // Read the options first. If one is wrong, reading the board would only add false errors.
    let options = Options::parse(rest, which)?;
    let board = match tokens::lone_string(tokens) {
        Some(text) => from_text(Source::String { text, span: tokens[0].span() }, &options),
        None => from_tokens(tokens, &options),
    };
    Ok((board?, options))
}

/// Reads the one board of a file.
pub fn from_file(file: &Rc<File>, options: &Options<'_>) -> Result<Unchecked> {
    from_text(Source::File { file: Rc::clone(file), heading: None }, options)
}

fn from_text(mut source: Source, options: &Options<'_>) -> Result<Unchecked> {
    let settings = options.settings;
    let Sole { heading: title, written, draft } = read_one(source.text(), settings);
    if let Source::File { heading, .. } = &mut source {
        *heading = title;
    }
    // `size` applies to any text. If lists are declared, the text may hold a list, a drawing or
    // both, so the options of either apply.
    let exempt: &[_] = if settings.list.is_some() { &[Size, Base, Queen] } else { &[Size] };
    if let Some(written) = &written {
        options.check_applicable(written, exempt)?;
    }
    Unchecked::new(draft, source, &settings)
}

fn from_tokens(tokens: &[TokenTree], options: &Options<'_>) -> Result<Unchecked> {
    let (settings, mut origins) = (options.settings, Origins::default());
    let origin = origins.add(Underline::of(tokens));
    // Reading goes on after a bad cell, so that a short row elsewhere is reported in the same
    // compile.
    let mut errors = Errors::default();
    let written = if let Some((name, list)) = tokens::named(tokens) {
        list::read(name, list, &mut origins)
            .map_err(|exact| paste::error(tokens, settings).map_or(exact, Errors::from))?
    } else {
        let Grid { rows, unknown_mark, has_rows } =
            grid::read(tokens, settings, &mut origins, &mut errors)?;
        if let Some(offer) = unknown_mark.and_then(|mark| offer_queen(tokens, mark, settings)) {
            return Err(offer);
        }
        let other_notation = match &rows[..] {
            _ if !has_rows && !errors.is_empty() => paste::error(tokens, settings),
            [row] => lookalike::of_only_row(row, tokens),
            _ => None,
        };
        if let Some(error) = other_notation {
            return Err(error.into());
        }
        Written::Grid(rows)
    };
    let board = options.check_applicable(&written, &[]).and_then(|()| {
        let draft = Draft::new(&written, origin, settings)
            .map_err(|faults| Refusal::new(faults, &written, origin, settings));
        Unchecked::new(draft, Source::Tokens(origins), &settings)
    });
    match board {
        Ok(board) if errors.is_empty() => {
            return Ok(Unchecked { shows_rows: matches!(written, Written::Grid(_)), ..board });
        }
        Ok(_) => {}
        Err(faults) => errors.append(faults),
    }
    Err(errors)
}

/// The one error for rows that would be read if `queen` named this mark.
fn offer_queen(tokens: &[TokenTree], mark: char, settings: Settings) -> Option<Errors> {
    let proposed = Settings { queen: Some(mark), ..settings };
    // In a puzzle, a mark such as `#` has an error of its own, which also offers `blocked`.
    let may_be_wall = settings.is_puzzle && settings.knows(Mark::of_char(mark));
    if settings.queen.is_some() || may_be_wall || proposed.check().is_err() {
        return None;
    }
    let (mut origins, mut errors) = (Origins::default(), Errors::default());
    let Grid { rows, .. } = grid::read(tokens, proposed, &mut origins, &mut errors).ok()?;
    errors.finish().ok()?;
    let refusal = Refusal::offering_queen(&Written::Grid(rows), "", proposed)?;
    Some(Source::Tokens(origins).refuse(&refusal, &settings))
}
