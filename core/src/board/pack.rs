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
        Ok(slips::with_real_causes(text, boards))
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
    Ok(boards.into_iter().enumerate().map(
        move |(index, Found { mut title, origin, written, may_be_note })| {
            let written = written.map_err(|fault| vec![fault]);
            let mut draft = written.and_then(|written| Draft::new(&written, origin, settings));
            if settings.is_titled
                && draft.is_ok()
                && let Some(fault) = title_fault(text, title, origin)
            {
                (draft, title) = (Err(vec![fault]), None);
            }
            if let Err(faults) = &mut draft {
                faults[0].may_be_note = may_be_note;
            }
            let heading = Heading::new(&settings, Some(index + 1), title);
            Packed { title: title.unwrap_or_default(), heading, draft }
        },
    ))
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
    if let [first, second, ..] = &boards[..]
        && (first.written.is_ok() || first.may_be_note)
    {
        // Either may be only a piece of a board, which a fault of its own would explain better.
        let fault = own_fault(first, settings).or_else(|| own_fault(second, settings));
        let another =
            Fault { may_be_note: second.may_be_note, ..Cause::SecondBoard.at(second.origin) };
        return (None, Err(fault.unwrap_or(another)));
    }
    let Found { title, origin, written, .. } = boards.swap_remove(0);
    let title = title.filter(|_| settings.is_strict);
    let heading = title.map(|title| Heading::new(&settings, None, Some(title)));
    (heading, written.map(|written| (written, origin)))
}

/// Why one of several boards cannot be read, unless that rests on a guess at where it ends.
fn own_fault(board: &Found<'_>, settings: Settings) -> Option<Fault> {
    let fault = match &board.written {
        Err(fault) => fault.clone(),
        // `Draft` lists an unknown mark first, and then a wrong shape.
        Ok(written) => match Draft::new(written, board.origin, settings).err()?.swap_remove(0) {
            fault @ Fault { cause: Cause::UnknownMark(_), .. } => fault,
            fault @ Fault { cause: Cause::Shape(_), .. } if settings.is_strict => fault,
            Fault { cause: Cause::Shape(_), .. } if board.may_be_note => {
                Cause::LostLine.at(board.origin)
            }
            fault if board.may_be_note => fault,
            _ => return None,
        },
    };
    Some(Fault { may_be_note: board.may_be_note, ..fault })
}
