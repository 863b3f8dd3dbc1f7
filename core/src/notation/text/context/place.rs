//! A board among the others, with the notes that belong to it.

use crate::notation::text::{
    field::Field,
    record::{Filled, Kind, Record, Role, Scope},
    segment::{Board, Notation},
};

/// What may stand between a title and its board.
const AFTER_TITLE: &[char] = &[' ', ':', '=', ',', ';', '[', '{', '"'];

pub(super) struct Place<'p, 'a> {
    pub text: &'a str,
    pub records: &'p [Record<'a>],
    pub boards: &'p [Board<'a>],
    pub index: usize,
    pub above: &'p [Record<'a>],
    pub below: &'p [Record<'a>],
    pub scope: Scope,
}

impl<'p, 'a> Place<'p, 'a> {
    /// The place of a board whose notes begin at `start`. They end at the widest gap below it.
    pub fn new(
        text: &'a str,
        records: &'p [Record<'a>],
        boards: &'p [Board<'a>],
        index: usize,
        start: usize,
        scope: Scope,
    ) -> Self {
        let block = &boards[index].records;
        let mut end = records.len();
        if let Some(next) = boards.get(index + 1) {
            end = block.end;
            for other in block.end..=next.records.start {
                if records[other].gap > records[end].gap {
                    end = other;
                }
            }
        }
        Self {
            text,
            records,
            boards,
            index,
            above: &records[start..block.start],
            below: &records[block.end..end],
            scope,
        }
    }

    pub fn board(&self) -> &'p Board<'a> {
        &self.boards[self.index]
    }

    pub fn first(&self) -> &'p Record<'a> {
        &self.records[self.board().records.start]
    }

    /// The boards before and after it.
    pub fn neighbours(&self) -> [Option<&'p Board<'a>>; 2] {
        [self.boards[..self.index].last(), self.boards.get(self.index + 1)]
    }

    pub fn has_neighbour_of(&self, size: usize) -> bool {
        let is_of_size =
            |board: Option<&Board<'_>>| matches!(board, Some(board) if board.length == Some(size));
        let [above, below] = self.neighbours();
        is_of_size(above) || is_of_size(below)
    }

    pub fn title(&self) -> Option<&'a str> {
        let (board, first) = (self.board(), self.first());
        let is_title = |note: &Record<'_>| {
            let is_name =
                note.role != Role::Member || note.key().any(&|key| key.is_any(&["title", "name"]));
            note.kind == Kind::Prose && is_name && note.fields.any(&Field::is_word)
        };
        let is_keyed = board.records.len() == 1
            && first.has_key()
            && first.role != Role::Member
            && board.notation != Notation::Stored;
        let (start, end) = if is_keyed {
            (first.start(), first.origin)
        } else {
            let index = self.above.iter().rposition(is_title)?;
            if self.above[index].role == Role::Member {
                return Some(self.above[index].value().sole()?.text);
            }
            (self.above[index].start(), self.above.get(index + 1).unwrap_or(first).start())
        };
        Some(
            self.text
                .get(start..end)?
                .split(['\n', '\r'])
                .next()?
                .trim_end()
                .trim_end_matches(AFTER_TITLE),
        )
    }
}
