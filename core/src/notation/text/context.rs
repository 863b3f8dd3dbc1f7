//! Holding each board to what the text around it says.

mod captions;
mod notes;
mod one_square;

use alloc::vec::Vec;
use core::ops::Range;

use super::{
    field::Field,
    record::{Kind, Record, Role},
    segment::{Board, Notation, Scope},
};
use crate::notation::{
    fault::Fault,
    written::{Origin, Written},
};

/// One of the boards of a text.
pub struct Found<'a> {
    /// The line of prose just above it, or its key.
    pub title: Option<&'a str>,
    /// Where it starts.
    pub origin: Origin,
    /// The board, or why it cannot be read.
    pub written: Result<Written, Fault>,
}

/// A board, among the others and with the notes that belong to it.
struct Place<'p, 'a> {
    text: &'a str,
    records: &'p [Record<'a>],
    boards: &'p [Board],
    index: usize,
    above: Range<usize>,
    below: Range<usize>,
    scope: Scope,
}

pub(super) fn check<'a>(
    text: &'a str,
    records: &[Record<'a>],
    mut boards: Vec<Board>,
    scope: Scope,
) -> Result<Vec<Found<'a>>, Fault> {
    captions::remove(records, &mut boards, &scope.settings)?;
    let is_numbered =
        records.iter().filter(|record| record.kind == Kind::Value).count() >= boards.len();
    let (mut checked, mut start) = (Vec::with_capacity(boards.len()), 0);
    for (index, board) in boards.iter().enumerate() {
        // The notes between two boards part at the widest gap.
        let end = boards.get(index + 1).map_or(records.len(), |next| {
            let gaps = (board.records.end..=next.records.start).rev();
            gaps.max_by_key(|&index| records[index].gap).unwrap_or(board.records.end)
        });
        let (above, below) = (start..board.records.start, board.records.end..end);
        let place = Place { text, records, boards: &boards, index, above, below, scope };
        checked.push((
            place.title(),
            notes::check(&place, is_numbered).and_then(|()| one_square::check(&place)),
        ));
        start = end;
    }
    let found = boards.into_iter().zip(checked).map(|(board, (title, checked))| {
        let origin = match &board.written {
            Ok(Written::Grid(rows)) if !rows.is_empty() => rows[0].origin,
            _ => records[board.records.start].origin,
        };
        Found {
            title,
            origin,
            written: board.written.and_then(|written| checked.map(|()| written)),
        }
    });
    Ok(found.collect())
}

impl<'p, 'a> Place<'p, 'a> {
    fn board(&self) -> &'p Board {
        &self.boards[self.index]
    }

    /// The boards before and after it.
    fn neighbours(&self) -> impl Iterator<Item = &'p Board> {
        [self.index.wrapping_sub(1), self.index + 1]
            .into_iter()
            .filter_map(|index| self.boards.get(index))
    }

    fn title(&self) -> Option<&'a str> {
        let first = &self.records[self.board().records.start];
        let is_title = |record: &Record<'_>| {
            record.kind == Kind::Prose
                && record.words().any(Field::is_word)
                && (record.role != Role::Member
                    || record.key.iter().any(|key| key.is_any(&["title", "name"])))
        };
        let (start, end) = if self.board().records.len() == 1
            && self.board().notation != Notation::Stored
            && first.role != Role::Member
            && !first.key.is_empty()
        {
            (first.start(), first.origin)
        } else {
            let index = self.above.clone().rfind(|&index| is_title(&self.records[index]))?;
            match &self.records[index] {
                member @ Record { role: Role::Member, .. } => {
                    return member.sole().map(|value| value.text);
                }
                title => (title.start(), self.records[index + 1].start()),
            }
        };
        let line = self.text.get(start..end)?.split(['\n', '\r']).next()?;
        Some(line.trim_end_matches([' ', '\t', ':', '=', ',', ';', '[', '{', '"']))
    }
}

/// The size of a board whose notation shows it, or how many squares it has.
fn size(board: &Board) -> Option<usize> {
    Some(match board.written.as_ref().ok()? {
        Written::Grid(rows) => rows.len(),
        Written::List(_, numbers) => numbers.len(),
        Written::Pairs(squares) | Written::Names(squares) => squares.len(),
        Written::StoredPuzzle { size, .. } => *size,
    })
}
