//! From a text to its drafts, for `Reader` and the macros alike.

use alloc::{vec, vec::Vec};

use crate::{
    diagnostic::heading::Heading,
    notation::{
        draft::Draft,
        fault::{Cause, Fault, MAX_BOARDS, Origin},
        settings::Settings,
        strict, text,
        written::{Found, Written},
    },
};

/// The boards of a text as they are written, by the reader that the settings choose.
///
/// # Errors
///
/// A fault of the text as a whole.
pub fn find_boards(text: &str, settings: Settings, is_pack: bool) -> Result<Vec<Found<'_>>, Fault> {
    if settings.is_strict {
        strict::read(text, &settings)
    } else {
        text::read(text, settings, is_pack)
    }
}

/// The boards of a text, each with the name that an error gives it. There is at least one.
///
/// # Errors
///
/// A fault of the text as a whole. One board that cannot be read does not stop the others.
pub fn read_pack(
    text: &str,
    settings: Settings,
) -> Result<impl ExactSizeIterator<Item = (Heading, Result<Draft, Vec<Fault>>)>, Fault> {
    let boards = find_boards(text, settings, true)?;
    if let Some(surplus) = boards.get(MAX_BOARDS) {
        return Err(Cause::TooManyBoards.at(surplus.origin));
    }
    Ok(boards.into_iter().enumerate().map(move |(index, Found { title, origin, written })| {
        let written = written.map_err(|fault| vec![fault]);
        let draft = written.and_then(|written| Draft::new(&written, origin, settings));
        (Heading::new(&settings, Some(index + 1), title), draft)
    }))
}

/// The one board of a text, and where it starts. A title in the strict format gives it a heading.
pub fn read_one(
    text: &str,
    settings: Settings,
) -> (Option<Heading>, Result<(Written, Origin), Fault>) {
    let mut boards = match find_boards(text, settings, false) {
        Ok(boards) => boards,
        Err(fault) => return (None, Err(fault)),
    };
    let Found { title, origin, written } = boards.remove(0);
    match (written, boards.first()) {
        (Ok(_), Some(Found { written: Err(fault), .. })) => (None, Err(fault.clone())),
        (Ok(_), Some(second)) => (None, Err(Cause::SecondBoard.at(second.origin))),
        (written, _) => {
            let title = title.filter(|_| settings.is_strict);
            let heading = title.map(|title| Heading::new(&settings, None, Some(title)));
            (heading, written.map(|written| (written, origin)))
        }
    }
}
