//! From a text to its drafts, for `Reader` and the macros alike.

use alloc::{vec, vec::Vec};

use crate::{
    diagnostic::{heading::Heading, slips},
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
        let boards = strict::read(text, &settings).map_err(|fault| slips::of_line(text, &fault))?;
        Ok(slips::explain(text, boards))
    } else {
        text::read(text, settings, is_pack)
    }
}

/// One of the boards of a pack.
pub struct Packed<'a> {
    /// Its title, which is empty if it has none.
    pub title: &'a str,
    /// The name that an error gives it.
    pub heading: Heading,
    /// The board, or why it cannot be read.
    pub draft: Result<Draft, Vec<Fault>>,
}

/// The boards of a text. There is at least one.
///
/// # Errors
///
/// A fault of the text as a whole. One board that cannot be read does not stop the others.
pub fn read_pack(
    text: &str,
    settings: Settings,
) -> Result<impl ExactSizeIterator<Item = Packed<'_>>, Fault> {
    let boards = find_boards(text, settings, true)?;
    if let Some(surplus) = boards.get(MAX_BOARDS) {
        return Err(Cause::TooManyBoards.at(surplus.origin));
    }
    Ok(boards.into_iter().enumerate().map(move |(index, Found { title, origin, written })| {
        let written = written.map_err(|fault| vec![fault]);
        let mut draft = written.and_then(|written| Draft::new(&written, origin, settings));
        if settings.is_titled
            && draft.is_ok()
            && let Some(fault) = title_fault(text, title, origin)
        {
            draft = Err(vec![fault]);
        }
        let heading = Heading::new(&settings, Some(index + 1), title);
        Packed { title: title.unwrap_or_default(), heading, draft }
    }))
}

/// A title is the only comment just above its board, so that no other line is taken for it.
fn title_fault(text: &str, title: Option<&str>, board: Origin) -> Option<Fault> {
    let comment_above = |place: Origin| {
        let (above, _) = text[..place].rsplit_once('\n')?;
        let line = above.rsplit_once('\n').map_or(above, |(_, line)| line);
        let comment = line.trim_start_matches([' ', '\t', '\u{FEFF}'].as_slice());
        comment.starts_with("//").then_some(above.len() - comment.len())
    };
    if let Some(other) = comment_above(board).and_then(comment_above) {
        return Some(Cause::SeveralTitles.at(other));
    }
    title.is_none().then(|| Cause::NoTitle.at(board))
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
        (Ok(first), Some(Found { written: Ok(second), origin: start, .. })) => {
            // Either may be only a piece of a board, which a fault of its own would explain better.
            let fault = certain_fault(&first, origin, settings)
                .or_else(|| certain_fault(second, *start, settings));
            (None, Err(fault.unwrap_or(Cause::SecondBoard.at(*start))))
        }
        (written, _) => {
            let title = title.filter(|_| settings.is_strict);
            let heading = title.map(|title| Heading::new(&settings, None, Some(title)));
            (heading, written.map(|written| (written, origin)))
        }
    }
}

/// An unknown mark, or in the strict format a wrong shape. Neither rests on a guess at the layout.
fn certain_fault(written: &Written, origin: Origin, settings: Settings) -> Option<Fault> {
    let faults = Draft::new(written, origin, settings).err()?;
    // `Draft` lists those first.
    match faults[0].cause {
        Cause::UnknownMark(_) => Some(faults[0].clone()),
        Cause::Shape(_) if settings.is_strict => Some(faults[0].clone()),
        _ => None,
    }
}
