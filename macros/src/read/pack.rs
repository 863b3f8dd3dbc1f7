//! A file of many boards or puzzles.

use std::rc::Rc;

use queens_board_core::__private::{count, read_pack};

use super::{Board, Source, file::File, options::Options};
use crate::error::{Errors, Result};

/// Reads every board of a file, and gives what `check` makes of each, in order.
pub fn pack<T>(
    file: &Rc<File>,
    options: &Options<'_>,
    mut check: impl FnMut(&Board) -> Result<T>,
) -> Result<Vec<T>> {
    let mut checked = Vec::new();
    check_each(file, options, &mut |board| {
        checked.push(check(board)?);
        Ok(())
    })?;
    Ok(checked)
}

/// Stops once there are as many errors as can be shown, since a check may be a long search.
fn check_each(
    file: &Rc<File>,
    options: &Options<'_>,
    check: &mut dyn FnMut(&Board) -> Result<()>,
) -> Result<()> {
    let settings = options.settings;
    let source = |heading| Source::File { file: Rc::clone(file), heading };
    let mut boards = read_pack(&file.text, settings)
        .map_err(|fault| source(None).faults(&[fault], &settings))?;
    let mut errors = Errors::default();
    while let Some((heading, draft)) = boards.next() {
        let noun = heading.noun;
        if errors.is_full() {
            let rest = count(1 + boards.len(), noun);
            return Err(errors.note(&format!("checking stopped here, with {rest} to go")));
        }
        let board = Board::new(draft, source(Some(heading)), &settings);
        if let Err(more) = board.and_then(|board| check(&board)) {
            errors.append(more.summarise(&format!("in this {noun}")));
        }
    }
    errors.finish()
}
