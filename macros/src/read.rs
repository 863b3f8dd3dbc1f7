//! From a macro's tokens to an [`Unchecked`] board, whatever the notation.

pub mod blocked;
mod cell;
pub mod file;
mod grid;
mod list;
pub mod lookalike;
pub mod options;
mod pack;
pub mod path;
mod source;
pub mod tokens;

use std::rc::Rc;

use proc_macro2::TokenTree;
use queens_board_core::__private::{Draft, Fault, Settings, Written, read_one};

use self::{file::File, options::Options, source::Origins};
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
    fn new(draft: Result<Draft, Vec<Fault>>, source: Source, settings: &Settings) -> Result<Self> {
        match draft {
            Ok(draft) if draft.size == 0 => {
                let error = source.error(draft.origin, "the board is empty");
                Err(error.help("write at least one row, as in `[1]`").into())
            }
            Ok(draft) => Ok(Self { draft, source, shows_rows: false }),
            Err(faults) => Err(source.faults(&faults, settings)),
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
    let (title, board) = read_one(source.text(), settings);
    if let Source::File { heading, .. } = &mut source {
        *heading = title;
    }
    let (written, origin) = board.map_err(|fault| source.faults(&[fault], &settings))?;
    // `size` applies to any text. If lists are declared, the text may hold a list, a drawing or
    // both, so the options of either apply.
    let exempt: &[_] = if settings.list.is_some() { &[Size, Base, Queen] } else { &[Size] };
    options.check_applicable(&written, exempt)?;
    Unchecked::new(Draft::new(&written, origin, settings), source, &settings)
}

fn from_tokens(tokens: &[TokenTree], options: &Options<'_>) -> Result<Unchecked> {
    let (settings, mut origins) = (options.settings, Origins::default());
    let origin = origins.add(Underline::of(tokens));
    // Reading goes on after a bad cell, so that a short row elsewhere is reported in the same
    // compile.
    let mut errors = Errors::default();
    let written = match tokens::named(tokens) {
        Some((name, list)) => list::read(name, list, &mut origins)?,
        None => Written::Grid(grid::read(tokens, settings, &mut origins, &mut errors)?),
    };
    let board = options.check_applicable(&written, &[]).and_then(|()| {
        Unchecked::new(Draft::new(&written, origin, settings), Source::Tokens(origins), &settings)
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
