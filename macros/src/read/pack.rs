//! A file of many boards or puzzles.

use std::{rc::Rc, slice};

use queens_board_core::__private::{count, read_all};

use super::{Board, Source, draft, file::File, options::Options, source::Label};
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
    let noun = if options.settings.is_puzzle { "level" } else { "board" };
    let source = |label| Source::File { file: Rc::clone(file), label };
    let all = read_all(&file.text, options.settings).map_err(|fault| source(None).fault(&fault))?;
    let (total, mut errors) = (all.len(), Errors::default());
    for (index, found) in all.iter().enumerate() {
        if errors.is_full() {
            let rest = count(total - index, noun);
            return Err(errors.note(&format!("checking stopped here, with {rest} to go")));
        }
        let title = found.title.map(String::from);
        let source = source(Some(Label { noun, number: index + 1, title }));
        let board = match &found.written {
            Ok(written) => draft(written, found.origin, source, options),
            Err(fault) => Err(source.faults(slice::from_ref(fault))),
        };
        if let Err(more) = board.and_then(|board| check(&board)) {
            errors.append(more.summarise(&format!("in this {noun}")));
        }
    }
    errors.finish()
}
