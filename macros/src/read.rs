//! From a macro's tokens to a [`Board`], whatever the notation.

mod bare;
pub mod file;
mod grid;
mod list;
pub mod options;
mod source;
pub mod tokens;

use proc_macro2::TokenTree;
use queens_board_core::__private::{self as core, Axis, Draft, Entry, List, Settings, Written};

pub use self::source::Source;
use self::{options::Options, source::Spots};
use crate::error::{Errors, Place, Result};

/// The options that every board takes.
const BOARD_OPTIONS: [&str; 3] = ["base", "size", "queen"];

/// A board that has been read, but not yet held to the rules.
pub struct Board {
    pub draft: Draft,
    pub source: Source,
    /// Whether an underline can show a whole row, so that no drawing has to.
    pub shows_rows: bool,
}

/// Reads a board and the options after it, of which `extra` are the calling macro's own.
pub fn board<'a>(input: &'a [TokenTree], extra: &[&str]) -> Result<(Board, Options<'a>)> {
    let (tokens, rest) = options::split_off(input);
    let allowed = [&BOARD_OPTIONS, extra].concat();
    if let Some(first) = tokens.first()
        && allowed.iter().any(|option| tokens::is_word(first, option))
        && tokens.len() > 1
    {
        return Err(tokens::expected("a board", &tokens[..1])
            .help("put options after the board")
            .into());
    }
    // A board read without the options it was meant to have would only add false errors.
    let options = Options::parse(rest, &allowed)?;
    let board = if let [token] = tokens
        && let Some(text) = tokens::string(token)
    {
        from_text(Source::Text { text, span: token.span(), path: None }, None, &options)
    } else {
        from_tokens(tokens, &options)
    };
    Ok((board?, options))
}

/// Reads a string or a file, in which `axis` declares a bare list.
pub fn from_text(source: Source, axis: Option<Axis>, options: &Options<'_>) -> Result<Board> {
    let written = core::read_one(
        source.text(),
        Settings { list: axis.map(List::Numbers), ..options.settings },
    );
    draft(written.map_err(|fault| source.fault(&fault))?, source, options)
}

fn from_tokens(tokens: &[TokenTree], options: &Options<'_>) -> Result<Board> {
    let mut spots = Spots::default();
    let origin = spots.add(Place::of(tokens));
    // Faults of shape in one row can join bad cells in another.
    let mut errors = Errors::default();
    let value = match tokens {
        [TokenTree::Ident(name), equals, list @ ..] if tokens::is_punct(equals, '=') => {
            list::read(name, list, &mut spots)?
        }
        _ => Written::Grid(grid::read(tokens, options.settings.queen, &mut spots, &mut errors)?),
    };
    match draft(Entry { value, origin }, Source::Tokens(spots), options) {
        Ok(board) if errors.is_empty() => return Ok(board),
        Ok(_) => {}
        Err(faults) => errors.append(faults),
    }
    Err(errors)
}

fn draft(
    Entry { value: written, origin }: Entry<Written>,
    source: Source,
    options: &Options<'_>,
) -> Result<Board> {
    options.refuse_inapplicable(&written)?;
    let shows_rows = matches!((&source, &written), (Source::Tokens(_), Written::Grid(_)));
    match Draft::new(&written, origin, options.settings) {
        Ok(draft) if draft.size == 0 => {
            let error = source.error(origin, "the board is empty");
            Err(error.help("write at least one row, as in `[1]`").into())
        }
        Ok(draft) => Ok(Board { draft, source, shows_rows }),
        Err(faults) => {
            let mut errors = Errors::default();
            for fault in &faults {
                errors.push(&|| source.fault(fault));
            }
            Err(errors)
        }
    }
}
