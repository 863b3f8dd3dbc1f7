//! Trying an option on a text before it is advised. Nothing here makes a text pass or fail.

use alloc::{vec, vec::Vec};

use super::find::{draft, find_boards};
use crate::{
    check::{mark::Mark, violation::Violation},
    diagnostic::{position::Position, refusal::Refusal},
    notation::{
        fault::{Cause, Fault, Hint, Origin},
        settings::{Axis, List, Settings},
        text,
        written::{Found, Written},
    },
};

/// An option is tried on this many boards, so that an error in a huge pack still comes quickly.
const MAX_BOARDS_TRIED: usize = 1000;

/// A text that has a fault.
pub(super) struct Trial<'a> {
    pub text: &'a str,
    pub settings: Settings,
    pub is_pack: bool,
    /// Reading the text again is slow, so only its first unknown mark is tried as the queen.
    pub has_tried_queen: bool,
}

impl Trial<'_> {
    /// The refusal of the text as a whole.
    pub fn refuse_text(&mut self, mut fault: Fault) -> Refusal {
        let Cause::BareList { has_pairs, base } = fault.cause else {
            return self.own_queen(&fault).unwrap_or_else(|| vec![fault].into());
        };
        let (solutions, misfits) = self.declared(self.text, has_pairs, base);
        let (mut most, origin) = (solutions.len(), fault.origin);
        if most <= misfits {
            // The first list may be the odd one out. If so, speak of one that is like the others.
            // Beside lists of another kind, its line would keep them from being read.
            let line = Position::new(self.text, origin).after.len();
            let others = " ".repeat(origin + line) + &self.text[origin + line..];
            for &(text, has_pairs, base) in &[
                (self.text, has_pairs, 1 - base),
                (&others, !has_pairs, 0),
                (&others, !has_pairs, 1),
            ] {
                let (solutions, _) = self.declared(text, has_pairs, base);
                if solutions.len() > most {
                    most = solutions.len();
                    fault = Cause::BareList { has_pairs, base }.at(solutions[0]);
                }
            }
        }
        vec![fault].into()
    }

    /// With its lists declared so: where each one that is a solution starts, and how many are not.
    fn declared(&self, text: &str, has_pairs: bool, base: usize) -> (Vec<Origin>, usize) {
        let list = if has_pairs { List::Squares } else { List::Numbers(Axis::Columns) };
        let settings = Settings { list: Some(list), base, ..self.settings };
        let (mut solutions, mut misfits) = (Vec::new(), 0);
        let Ok(boards) = find_boards(text, settings, self.is_pack) else { return (solutions, 0) };
        for board in tried(&boards) {
            match (&board.written, draft(board, settings)) {
                (Ok(Written::Grid(_)), Ok(_)) => {}
                (_, Ok(list)) if list.check().is_ok() => solutions.push(board.origin),
                _ => misfits += 1,
            }
        }
        (solutions, misfits)
    }

    /// The refusal of one of these boards.
    pub fn refuse(&mut self, faults: Vec<Fault>, own: &Found<'_>, boards: &[Found<'_>]) -> Refusal {
        if let Some(refusal) = self.own_queen(&faults[0]) {
            return refusal;
        }
        let (now, boards) = (self.settings, tried(boards));
        let contradict = |proposed| contradict(boards, own, now, proposed);
        let mut refusal = match &own.written {
            Ok(written) => Refusal::new(faults, written, own.origin, now),
            Err(_) => faults.into(),
        };
        if matches!(own.written, Ok(Written::Grid(_))) {
            let above = self.text[..own.origin].trim_end();
            let line_above = Position::new(above, above.len()).before;
            refusal.size = text::stated_size(own.title.unwrap_or(line_above));
        }
        let ruled_out = &mut refusal.ruled_out;
        // A list has one hint for all its entries, and a drawing has its doubtful marks last.
        let last = &refusal.faults[refusal.faults.len() - 1].cause;
        ruled_out.option = match (last, refusal.faults[0].cause.hint()) {
            (_, Some(Hint::OtherBase(base))) => contradict(Settings { base, ..now }),
            (_, Some(Hint::SizeNotGiven)) => {
                contradict(Settings { size: Some(size_to_hold(own, boards, now.base)), ..now })
            }
            (Cause::UnusedQueenMark(_), _) => contradict(Settings { queen: None, ..now }),
            (Cause::ListForMarks, _) => boards.iter().any(|board| board.written.is_ok()),
            (Cause::DoubtfulMarks(marks) | Cause::WallOrNot(marks), _) => {
                for &mark in marks {
                    if contradict(Settings { queen: Some(mark), ..now }) {
                        ruled_out.queens.push(mark);
                    }
                    if now.is_puzzle && contradict(Settings { blocked: Some(mark), ..now }) {
                        ruled_out.walls.push(mark);
                    }
                }
                ruled_out.queens.len() == marks.len()
                    && (!now.is_puzzle || ruled_out.walls.len() == marks.len())
            }
            _ => false,
        };
        refusal
    }

    /// The refusal that offers an unknown mark as the queen, if the text would then read.
    fn own_queen(&mut self, fault: &Fault) -> Option<Refusal> {
        let (Cause::UnknownMark(word), now) = (&fault.cause, self.settings) else { return None };
        // The word may be a whole row, or a FEN with its numbers and slashes.
        let is_unknown =
            |&mark: &char| !matches!(mark, '0'..='9' | '/') && !now.knows(Mark::of_char(mark));
        let mark = word.parse().ok().or_else(|| word.chars().find(is_unknown))?;
        let proposed = Settings { queen: Some(mark), ..now };
        let is_misspelt = mark == char::REPLACEMENT_CHARACTER || fault.cause.disguise().is_some();
        if self.has_tried_queen || now.queen.is_some() || is_misspelt || proposed.check().is_err() {
            return None;
        }
        self.has_tried_queen = true;
        let boards = find_boards(self.text, proposed, self.is_pack).ok()?;
        let own = boards.iter().rfind(|board| board.origin <= fault.origin).unwrap_or(&boards[0]);
        let refusal = Refusal::offering_queen(own.written.as_ref().ok()?, self.text, proposed)?;
        (!contradict(tried(&boards), own, now, proposed)).then_some(refusal)
    }
}

fn tried<'b, 'a>(boards: &'b [Found<'a>]) -> &'b [Found<'a>] {
    &boards[..boards.len().min(MAX_BOARDS_TRIED)]
}

/// Whether other options would spoil a board that reads now.
///
/// A wrong board does not count against options that make `own` right, since it may be a note.
fn contradict(boards: &[Found<'_>], own: &Found<'_>, now: Settings, proposed: Settings) -> bool {
    // Whether a board is right, and how many of its squares are blocked.
    let judge = |board: &Found<'_>, settings: Settings| {
        let draft = draft(board, settings).ok()?;
        let is_right = match draft.check() {
            Err(Violation::EmptyRow { .. }) => settings.is_puzzle,
            verdict => verdict.is_ok(),
        };
        Some((is_right, draft.blocked.len()))
    };
    let mends_own = matches!(judge(own, proposed), Some((true, _)));
    for board in boards {
        match judge(board, now) {
            Some(right @ (true, _)) if judge(board, proposed) != Some(right) => return true,
            Some(_) if !mends_own && judge(board, proposed).is_none() => return true,
            _ => {}
        }
    }
    false
}

/// The smallest `size` that holds the squares of `own`, and the rows or queens of each other board.
fn size_to_hold(own: &Found<'_>, boards: &[Found<'_>], base: usize) -> usize {
    let mut size = 0;
    for board in boards {
        if let Ok(written) = &board.written {
            size = size.max(written.length());
        }
    }
    let (squares, bases) = match &own.written {
        Ok(Written::Pairs(pairs)) => (&pairs[..], (base, base)),
        Ok(Written::Names(names)) => (&names[..], (0, 1)),
        _ => return size,
    };
    for square in squares {
        let (first, second) = square.value;
        let last = first.saturating_sub(bases.0).max(second.saturating_sub(bases.1));
        size = size.max(last.saturating_add(1));
    }
    size
}
