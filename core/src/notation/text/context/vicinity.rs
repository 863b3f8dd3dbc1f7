//! A board among the others, with the notes that belong to it.

use crate::notation::text::{
    field::Field,
    record::{Kind, NonBlank, Record, Role, Scope},
    segment::{Notation, Segment},
};

/// What may stand between a title and its board.
const AFTER_TITLE: &[char] = &[' ', ':', '=', ',', ';', '[', '{', '"'];

pub(super) struct Vicinity<'p, 'a> {
    pub text: &'a str,
    pub records: &'p [Record<'a>],
    pub boards: &'p [Segment<'a>],
    pub index: usize,
    /// The notes that belong to it.
    pub above: &'p [Record<'a>],
    pub below: &'p [Record<'a>],
    pub scope: Scope,
}

impl<'p, 'a> Vicinity<'p, 'a> {
    /// The notes above the board begin at record `start`. Those between it and the next board are
    /// shared out at the widest gap.
    pub fn new(
        text: &'a str,
        records: &'p [Record<'a>],
        boards: &'p [Segment<'a>],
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

    pub fn board(&self) -> &'p Segment<'a> {
        &self.boards[self.index]
    }

    pub fn first(&self) -> &'p Record<'a> {
        &self.records[self.board().records.start]
    }

    pub fn notes(&self) -> impl Iterator<Item = &'p Record<'a>> {
        self.above.iter().chain(self.below)
    }

    /// The boards before and after it.
    pub fn neighbours(&self) -> [Option<&'p Segment<'a>>; 2] {
        [self.boards[..self.index].last(), self.boards.get(self.index + 1)]
    }

    pub fn has_neighbour_of(&self, size: usize) -> bool {
        let is_of_size =
            |board: Option<&Segment<'_>>| board.is_some_and(|board| board.length == Some(size));
        let [above, below] = self.neighbours();
        is_of_size(above) || is_of_size(below)
    }

    pub fn title(&self) -> Option<(usize, &'a str)> {
        let (board, first) = (self.board(), self.first());
        let is_title = |note: &Record<'_>| {
            let is_name =
                note.role != Role::Member || note.key().any(|key| key.is_any(&["title", "name"]));
            let is_prose = note.kind == Kind::Prose && !note.is_checked;
            is_prose && is_name && note.fields.any(Field::is_word)
        };
        let is_keyed = board.records.len() == 1
            && first.has_key()
            && first.role != Role::Member
            && board.notation != Notation::Stored;
        let (index, end) = if is_keyed {
            (board.records.start, first.origin)
        } else {
            let index =
                board.records.start - self.above.len() + self.above.iter().rposition(is_title)?;
            (index, self.records[index + 1].start())
        };
        let record = &self.records[index];
        let title = if record.role == Role::Member {
            record.value().sole()?.text
        } else {
            let line = self.text.get(record.start()..end)?.split(['\n', '\r'].as_slice()).next()?;
            line.trim_end().trim_end_matches(AFTER_TITLE)
        };
        Some((index, title))
    }
}
