//! A file of many boards or puzzles.

use std::rc::Rc;

use queens_board_core::__private::{Packed, count, read_pack};

use super::{Source, Unchecked, file::File, options::Options};
use crate::error::{Errors, Result};

/// What was made of each board of a file, in order.
pub struct Pack<T> {
    pub items: Vec<T>,
    /// Their titles, if the `titled` option is given.
    pub titles: Option<Vec<String>>,
}

/// Reads every board of a file, and gives what `check` makes of each.
pub fn pack<T>(
    file: &Rc<File>,
    options: &Options<'_>,
    mut check: impl FnMut(&Unchecked) -> Result<T>,
) -> Result<Pack<T>> {
    let (mut items, mut titles) = (Vec::new(), options.settings.is_titled.then(Vec::new));
    check_each(file, options, &mut |board, title| {
        if let Some(titles) = &mut titles {
            titles.push(intact(title, file, board)?.into());
        }
        items.push(check(board)?);
        Ok(())
    })?;
    Ok(Pack { items, titles })
}

/// The title, unless some of its bytes could not be decoded.
fn intact<'a>(title: &'a str, file: &File, board: &Unchecked) -> Result<&'a str> {
    if file.is_utf8 || !title.contains(char::REPLACEMENT_CHARACTER) {
        return Ok(title);
    }
    let place = file.text[..board.draft.origin].rfind(char::REPLACEMENT_CHARACTER);
    let error = board.source.error(place.unwrap_or(0), "the title is not UTF-8");
    Err(Errors::from(error.help("save the file as UTF-8")).last())
}

/// Stops once there are as many errors as can be shown, since a check may be a long search.
fn check_each(
    file: &Rc<File>,
    options: &Options<'_>,
    check: &mut dyn FnMut(&Unchecked, &str) -> Result<()>,
) -> Result<()> {
    let settings = options.settings;
    let source = |heading| Source::File { file: Rc::clone(file), heading };
    let mut boards = read_pack(&file.text, settings)
        .map_err(|refusal| source(None).refuse(&refusal, &settings))?;
    let mut errors = Errors::default();
    while let Some(Packed { title, heading, draft }) = boards.next() {
        let noun = heading.noun;
        if errors.is_full() {
            let rest = count(1 + boards.len(), noun);
            return Err(errors.note(&format!("checking stopped here, with {rest} to go")));
        }
        let board = Unchecked::new(draft, source(Some(heading)), &settings);
        if let Err(more) = board.and_then(|board| check(&board, title)) {
            errors.append(more.summarise(&format!("in this {noun}")));
        }
    }
    errors.finish()
}
