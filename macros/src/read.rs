//! From a macro's tokens to a [`Board`], whatever the notation.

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
use queens_board_core::__private::{Draft, Origin, Written, read_one};

use self::{file::File, options::Options, source::Origins};
pub use self::{pack::pack, source::Source};
use crate::error::{Errors, Place, Result};

/// A board that has been read, but not yet held to the rules.
pub struct Board {
    pub draft: Draft,
    pub source: Source,
    /// Whether an underline can show a whole row, so that no drawing has to.
    pub shows_rows: bool,
}

/// Reads a board and the options after it.
pub fn board<'a>(input: &'a [TokenTree], allowed: &[&str]) -> Result<(Board, Options<'a>)> {
    let (tokens, rest) = options::split_off(input);

    if let Some(first) = tokens.first()
        && allowed.iter().any(|option| tokens::is_word(first, option))
        && tokens.len() > 1
    {
        let help = if allowed.contains(&"blocked") {
            "put options after the board, which is `squares = []` if no queen is given"
        } else {
            "put options after the board"
        };
        return Err(tokens::expected("a board", &tokens[..1]).help(help).into());
    }
    // A board read without the options it was meant to have would only add false errors.
    let options = Options::parse(rest, allowed)?;
    let board = match tokens::lone_string(tokens) {
        Some(text) => from_text(Source::String { text, span: tokens[0].span() }, &options),
        None => from_tokens(tokens, &options),
    };
    Ok((board?, options))
}

/// Reads the one board of a file.
pub fn from_file(file: &Rc<File>, options: &Options<'_>) -> Result<Board> {
    from_text(Source::File { file: Rc::clone(file), label: None }, options)
}

fn from_text(source: Source, options: &Options<'_>) -> Result<Board> {
    let board = read_one(source.text(), options.settings).map_err(|fault| source.fault(&fault))?;
    // A file can be held to a size, and may have a list as the caption of a drawing.
    let exempt: &[_] = match source {
        Source::File { .. } if options.settings.list.is_some() => &["size", "base"],
        Source::File { .. } => &["size"],
        _ => &[],
    };
    options.refuse_inapplicable(&board.value, exempt)?;
    draft(&board.value, board.origin, source, options)
}

fn from_tokens(tokens: &[TokenTree], options: &Options<'_>) -> Result<Board> {
    let mut origins = Origins::default();
    let origin = origins.add(Place::of(tokens));
    // Faults of shape in one row can join bad cells in another.
    let mut errors = Errors::default();
    let value = match tokens::named(tokens) {
        Some((name, list)) => list::read(name, list, &mut origins)?,
        None => Written::Grid(grid::read(tokens, options.settings, &mut origins, &mut errors)?),
    };
    let board = options
        .refuse_inapplicable(&value, &[])
        .and_then(|()| draft(&value, origin, Source::Tokens(origins), options));
    match board {
        Ok(board) if errors.is_empty() => return Ok(board),
        Ok(_) => {}
        Err(faults) => errors.append(faults),
    }
    Err(errors)
}

fn draft(
    written: &Written,
    origin: Origin,
    source: Source,
    options: &Options<'_>,
) -> Result<Board> {
    let shows_rows = matches!((&source, written), (Source::Tokens(_), Written::Grid(_)));
    match Draft::new(written, origin, options.settings) {
        Ok(draft) if draft.size == 0 => {
            let error = source.error(origin, "the board is empty");
            Err(error.help("write at least one row, as in `[1]`").into())
        }
        Ok(draft) => Ok(Board { draft, source, shows_rows }),
        Err(faults) => Err(source.faults(&faults)),
    }
}
