//! The `blocked` option of the puzzle macros.

use proc_macro2::TokenTree;
use queens_board_core::__private::{MAX_PUZZLE_SIZE, Mark};

use super::{
    Board, Source, list,
    options::Options,
    source::Spots,
    tokens::{self, expected, is_comma},
};
use crate::error::{Error, Errors, Place, Result};

const MAX_SQUARES: usize = MAX_PUZZLE_SIZE * MAX_PUZZLE_SIZE;

/// The mark that the option names, or `None` if it lists squares.
pub fn mark(value: &[TokenTree]) -> std::result::Result<Option<char>, Error> {
    let character = if let [token] = value { tokens::character(token) } else { None };
    match character {
        Some(mark) if matches!(Mark::of_char(mark), Mark::Other(_)) => Ok(Some(mark)),
        Some(_) => {
            Err(expected("a mark that does not always mean a queen or an empty cell", value))
        }
        None if tokens::first_array(value).is_some() => Ok(None),
        None => Err(expected("a character such as `'#'`, or a list of squares", value)),
    }
}

/// Blocks the squares that the option lists, if it does.
pub fn apply_list(board: &mut Board, options: &Options<'_>) -> Result<()> {
    let Some(value) = options.blocked_list() else { return Ok(()) };
    let inside = tokens::inside_array(value).unwrap_or_default();
    if inside.iter().filter(|token| is_comma(token)).count() > MAX_SQUARES {
        let message =
            format!("the list is longer than the {MAX_SQUARES} squares of the largest puzzle");
        let name = options.name("blocked").map_or(Place::of(value), |name| name.span().into());
        return Err(Error::new(name, &message).into());
    }
    let mut spots = Spots::default();
    // A fault of the list as a whole is put at the board's origin, which these spots do not have.
    let board_origin = std::mem::replace(&mut board.draft.origin, spots.add(Place::of(value)));
    let squares = list::read_as(None, value, &mut spots)?;
    let faults = board.draft.block(&squares, options.settings).err().unwrap_or_default();
    board.draft.origin = board_origin;
    let (source, mut errors) = (Source::Tokens(spots), Errors::default());
    for fault in &faults {
        errors.push(&|| source.fault(fault));
    }
    errors.finish()
}

/// Whether the queens were drawn as `#`, which is more likely meant for a blocked square.
pub fn takes_hashes_for_queens(Board { draft, source, .. }: &Board) -> bool {
    let written = draft.queens.first().and_then(|queen| source.text().get(queen.origin..));
    written.is_some_and(|text| text.starts_with('#'))
}
