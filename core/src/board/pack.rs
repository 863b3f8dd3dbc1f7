//! From a text to its drafts, for `Reader` and the macros alike.

use alloc::vec;

use super::{
    find::{draft, find_boards},
    trial::Trial,
};
use crate::{
    diagnostic::{heading::Heading, refusal::Refusal},
    notation::{
        draft::Draft,
        fault::{Cause, Fault, MAX_BOARDS, Origin},
        settings::Settings,
        written::{Found, Written},
    },
};

/// One of the boards of a pack.
pub struct Packed<'a> {
    /// Its title, which is empty if it has none.
    pub title: &'a str,
    /// The name that an error gives it.
    pub heading: Heading,
    /// The board, or why it cannot be read.
    pub draft: Result<Draft, Refusal>,
}

/// The boards of a text. There is at least one.
///
/// # Errors
///
/// A fault of the text as a whole. One board that cannot be read does not stop the others.
pub fn read_pack(
    text: &str,
    settings: Settings,
) -> Result<impl ExactSizeIterator<Item = Packed<'_>>, Refusal> {
    let mut trial = Trial { text, settings, is_pack: true, has_tried_queen: false };
    let boards = find_boards(text, settings, true).map_err(|fault| trial.refuse_text(fault))?;
    if let Some(surplus) = boards.get(MAX_BOARDS) {
        return Err(vec![Cause::TooManyBoards.at(surplus.origin)].into());
    }
    Ok((0..boards.len()).map(move |index| {
        let board = &boards[index];
        let (mut title, mut draft) = (board.title, draft(board, settings));
        if settings.is_titled
            && draft.is_ok()
            && let Some(fault) = title_fault(text, title, board.origin)
        {
            (draft, title) = (Err(vec![fault]), None);
        }
        let draft = draft.map_err(|mut faults| {
            faults[0].may_be_note = board.may_be_note;
            trial.refuse(faults, board, &boards)
        });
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

/// The one board of a text.
pub struct Sole {
    /// The name that an error gives it, if it has a title in the strict format.
    pub heading: Option<Heading>,
    /// The board as it is written, if it got that far.
    pub written: Option<Written>,
    /// The board, or why it cannot be read.
    pub draft: Result<Draft, Refusal>,
}

/// Reads a text that must hold one board.
#[must_use]
pub fn read_one(text: &str, settings: Settings) -> Sole {
    let refused = |refusal| Sole { heading: None, written: None, draft: Err(refusal) };
    let mut trial = Trial { text, settings, is_pack: false, has_tried_queen: false };
    let mut boards = match find_boards(text, settings, false) {
        Ok(boards) => boards,
        Err(fault) => return refused(trial.refuse_text(fault)),
    };
    if let [first, second, ..] = &boards[..]
        && (first.written.is_ok() || first.may_be_note)
    {
        // Either may be only a piece of a board, which a fault of its own would explain better.
        for board in &boards[..2] {
            if let Some(fault) = own_fault(board, settings) {
                return refused(trial.refuse(vec![fault], board, &boards));
            }
        }
        let another =
            Fault { may_be_note: second.may_be_note, ..Cause::SecondBoard.at(second.origin) };
        return refused(vec![another].into());
    }
    let draft =
        draft(&boards[0], settings).map_err(|faults| trial.refuse(faults, &boards[0], &boards));
    let Found { title, written, .. } = boards.swap_remove(0);
    let title = title.filter(|_| settings.is_strict);
    let heading = title.map(|title| Heading::new(&settings, None, Some(title)));
    Sole { heading, written: written.ok(), draft }
}

/// Why one of several boards cannot be read, unless that rests on a guess at where it ends.
fn own_fault(board: &Found<'_>, settings: Settings) -> Option<Fault> {
    // `Draft` lists an unknown mark first, and then a wrong shape.
    let mut fault = draft(board, settings).err()?.swap_remove(0);
    match &mut fault.cause {
        _ if board.written.is_err() => {}
        Cause::UnknownMark(_) => {}
        Cause::Shape { violations, .. } if settings.is_strict => violations.truncate(1),
        Cause::Shape { .. } if board.may_be_note => fault = Cause::LostLine.at(board.origin),
        _ if board.may_be_note => {}
        _ => return None,
    }
    Some(Fault { may_be_note: board.may_be_note, ..fault })
}
