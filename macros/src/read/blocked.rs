//! The `blocked` option of the puzzle macros.

use queens_board_core::__private::MAX_PUZZLE_SIZE;

use super::{
    Source, Unchecked, list,
    options::{Given, Options},
    source::Origins,
    tokens,
};
use crate::error::{Error, Result, Underline};

const MAX_SQUARES: usize = MAX_PUZZLE_SIZE * MAX_PUZZLE_SIZE;

/// Blocks the squares that the option lists, if it does.
pub fn apply_list(board: &mut Unchecked, options: &Options<'_>) -> Result<()> {
    let Some(&Given { span, value, .. }) = options.blocked_list() else { return Ok(()) };
    let inside = tokens::inside_array(value).unwrap_or_default();
    if tokens::items(&inside).len() > MAX_SQUARES {
        let message =
            format!("the list is longer than the {MAX_SQUARES} squares of the largest puzzle");
        return Err(Error::new(span, &message).into());
    }
    let mut origins = Origins::default();
    // `block` reports an error about the whole list at the draft's origin. So for this call, make
    // that the list.
    let board_origin =
        std::mem::replace(&mut board.draft.origin, origins.add(Underline::of(value)));
    let squares = list::read_as(None, value, &mut origins)?;
    let faults = board.draft.block(&squares, options.settings).err().unwrap_or_default();
    board.draft.origin = board_origin;
    Source::Tokens(origins).refuse(&faults.into(), &options.settings).finish()
}
