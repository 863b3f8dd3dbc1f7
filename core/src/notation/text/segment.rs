//! Records to boards. A record that is in no board is a note.

mod borders;
mod doubts;
mod markdown;
mod style;

use alloc::vec::Vec;
use core::ops::Range;

use super::{
    field::Field,
    label,
    read::{fen, grid, numbers, squares, stored},
    record::{Gap, Kind, Record},
};
use crate::{
    check::rules::MAX_SIZE,
    notation::{
        fault::Fault,
        written::{Axis, List, Settings, Written},
    },
};

/// How a text is to be read.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    pub settings: Settings,
    /// Whether it may hold many boards.
    pub is_pack: bool,
}

/// A block of records that a notation has read.
pub(super) struct Board {
    pub records: Range<usize>,
    pub notation: Notation,
    pub written: Result<Written, Fault>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Notation {
    Grid,
    Fen,
    Names,
    Numbers,
    Pairs,
    Stored,
}

/// The smallest board but one that has a solution.
pub(super) const MIN_SIZE: usize = 4;

/// Settles what each record is, removes the borders, and reads the boards.
pub(super) fn segment(records: &mut Vec<Record<'_>>, scope: Scope) -> Vec<Board> {
    markdown::read_tables(records);
    doubts::settle_pairs(records, &scope.settings);
    borders::remove(records, &scope.settings);
    doubts::settle(records, &scope.settings);

    let mut segmenter = Segmenter { records, scope, boards: Vec::new() };
    let mut start = 0;
    while start < records.len() {
        start = segmenter.add_run(start);
    }
    segmenter.boards
}

struct Segmenter<'r, 'a> {
    records: &'r [Record<'a>],
    scope: Scope,
    boards: Vec<Board>,
}

impl Segmenter<'_, '_> {
    /// Adds the boards in the run of like records that starts here, and says where it ends.
    fn add_run(&mut self, start: usize) -> usize {
        let (first, settings) = (&self.records[start], self.scope.settings);
        let is_inside = |record: &&Record<'_>| Some(record.origin) < first.object_end;
        let object = start..start + self.records[start..].iter().take_while(is_inside).count();
        if let Some(written) = stored::read(&self.records[object.clone()], &settings) {
            self.boards.push(Board {
                records: object.clone(),
                notation: Notation::Stored,
                written,
            });
            return object.end;
        }
        let is_alike = |record: &&Record<'_>| record.kind == first.kind && !record.gap.is_bracket();
        let run =
            || start..start + 1 + self.records[start + 1..].iter().take_while(is_alike).count();
        let (notation, run) = match first.kind {
            Kind::Row => (Notation::Grid, run()),
            Kind::Names => (Notation::Names, run()),
            Kind::Pair => (Notation::Pairs, run()),
            Kind::Entry => (Notation::Numbers, run()),
            Kind::Fen => (Notation::Fen, start..start + 1),
            Kind::Numbers if settings.list == Some(List::Squares) => {
                (Notation::Pairs, start..start + 1)
            }
            Kind::Numbers => (Notation::Numbers, start..start + 1),
            Kind::Rule | Kind::Value | Kind::Prose => return start + 1,
        };
        self.cut(run.clone(), notation);
        run.end
    }

    /// Adds a run as one board if it is whole, or else as the parts between its widest gaps.
    ///
    /// If that gives no whole board either, the run is one board with something wrong with it.
    fn cut(&mut self, run: Range<usize>, notation: Notation) -> bool {
        let as_one =
            self.could_be_one(run.clone(), notation).then(|| self.read(run.clone(), notation));
        if let Some(size) = as_one.as_ref().and_then(|board| self.size_if_whole(board)) {
            self.boards.extend(as_one);
            return size > 1;
        }
        let gaps = || self.records[run.start + 1..run.end].iter().map(|record| record.gap);
        let (narrowest, widest) = (gaps().min(), gaps().max());
        let count = self.boards.len();
        let has_whole = if notation == Notation::Grid
            && (self.is_side_by_side(run.clone()) || !self.scope.is_pack && run.len() > MAX_SIZE)
        {
            false
        } else if notation == Notation::Grid && narrowest == widest {
            self.cut_stack(run.clone())
        } else {
            widest.is_some_and(|gap| self.cut_at(gap, run.clone(), notation))
        };
        if !has_whole {
            self.boards.truncate(count);
            let board = as_one.unwrap_or_else(|| self.read(run, notation));
            self.boards.push(board);
        }
        has_whole
    }

    fn cut_at(&mut self, gap: Gap, run: Range<usize>, notation: Notation) -> bool {
        let (mut start, mut has_whole, mut are_whole) = (run.start, false, true);
        for part in self.records[run].chunk_by(|_, record| record.gap != gap) {
            let is_whole = self.cut(start..start + part.len(), notation);
            (has_whole, are_whole) = (has_whole || is_whole, are_whole && is_whole);
            start += part.len();
        }
        // A mere line end parts rows only if that leaves nothing over.
        if notation == Notation::Grid && gap == Gap::Line { are_whole } else { has_whole }
    }

    /// Cuts evenly spaced rows by their width, if that leaves nothing but whole boards.
    fn cut_stack(&mut self, mut run: Range<usize>) -> bool {
        let first = run.start;
        while !run.is_empty() {
            // Labels and outer walls add up to four fields.
            let width = width(&self.records[run.start]);
            let sizes = width.saturating_sub(4).max(2)..=width.min(run.len());
            let blocks = sizes.rev().map(|size| run.start..run.start + size);
            let mut boards = blocks
                .filter(|block| *block != (first..run.end))
                .map(|block| self.read(block, Notation::Grid));
            let Some(board) = boards.find(|board| self.size_if_whole(board).is_some()) else {
                return false;
            };
            run.start = board.records.end;
            self.boards.push(board);
        }
        true
    }

    /// Whether there are as many lines as a row has cells, and several rows on each.
    fn is_side_by_side(&self, run: Range<usize>) -> bool {
        let lines = || self.records[run.clone()].chunk_by(|_, record| record.gap == Gap::None);
        let size = lines().count();
        size > 1 && size == width(&self.records[run.start]) && lines().all(|line| line.len() > 1)
    }

    /// Saves reading a long run as one board, and keeps the levels of a pack apart.
    fn could_be_one(&self, run: Range<usize>, notation: Notation) -> bool {
        let block = &self.records[run];
        match notation {
            Notation::Grid => {
                let mut drawn = block.iter().filter(|record| !record.is_blank());
                drawn.next().is_none_or(|first| drawn.nth(width(first).saturating_sub(1)).is_none())
            }
            Notation::Names | Notation::Pairs if self.has_few_squares() => {
                let are_all = |gap| block[1..].iter().all(|record| record.gap == gap);
                let is_one_square =
                    |record: &Record<'_>| notation == Notation::Pairs || record.sole().is_some();
                block.len() == 1
                    || (are_all(Gap::None) || are_all(Gap::Line)) && block.iter().all(is_one_square)
            }
            _ => block.len() <= MAX_SIZE,
        }
    }

    /// Whether the number of squares in a list says nothing of where it ends.
    fn has_few_squares(&self) -> bool {
        self.scope.is_pack && self.scope.settings.is_puzzle
    }

    /// The size of a square grid, or of a list that reaches as far as it is long.
    fn size_if_whole(&self, board: &Board) -> Option<usize> {
        let (length, last) = match board.written.as_ref().ok()? {
            Written::Grid(rows) => return grid::is_square(rows).then_some(rows.len()),
            Written::Pairs(_) | Written::Names(_) if self.has_few_squares() => {
                return Some(MIN_SIZE);
            }
            Written::Names(names) => {
                (names.len(), names.iter().map(|name| name.value.1.max(name.value.0 + 1)).max())
            }
            Written::Pairs(squares) => (
                squares.len(),
                squares.iter().map(|square| square.value.0.max(square.value.1)).max(),
            ),
            Written::List(_, numbers) => {
                (numbers.len(), numbers.iter().filter_map(|number| number.value).max())
            }
            Written::StoredPuzzle { .. } => return None,
        };
        let fits = match self.scope.settings.size {
            Some(size) => length == size,
            None if board.notation == Notation::Names => last == Some(length),
            None if self.scope.settings.list.is_some() => {
                last.map(|last| last.saturating_add(1)) == Some(length + self.scope.settings.base)
            }
            None => last.is_some_and(|last| (length - 1..=length).contains(&last)),
        };
        (fits && length >= MIN_SIZE).then_some(length)
    }

    fn read(&self, records: Range<usize>, mut notation: Notation) -> Board {
        let block = &self.records[records.clone()];
        let axis = match self.scope.settings.list {
            Some(List::Numbers(axis)) => Some(axis),
            _ => None,
        };
        // A list of nothing but `0` and `1` looks like a row.
        if notation == Notation::Grid
            && axis.is_some()
            && matches!(block, [row] if !row.is_blank() && row.filled().all(Field::is_digits))
        {
            notation = Notation::Numbers;
        }
        let written = match notation {
            Notation::Grid => grid::read(block, self.surroundings(&records)).map(Written::Grid),
            Notation::Fen => fen::read(&block[0].fields[0]),
            Notation::Names => squares::names(block),
            Notation::Pairs => squares::pairs(block).map(Written::Pairs),
            Notation::Numbers | Notation::Stored => {
                numbers::read(block, axis.unwrap_or(Axis::Columns))
            }
        };
        Board { records, notation, written }
    }

    fn surroundings(&self, block: &Range<usize>) -> grid::Surroundings {
        let above = self.records[..block.start].last().filter(|record| record.kind != Kind::Row);
        let header = above.and_then(label::header).map(|header| header.width);
        let is_alone = self.records.len() == block.len();
        grid::Surroundings { header, is_alone }
    }
}

/// How many cells a row has at most.
fn width(record: &Record<'_>) -> usize {
    let mut strings =
        record.fields.iter().take(4).filter(|field| !field.is_cell() && !field.is_blank());
    let longest = strings.by_ref().map(|string| string.decoded().chars().count()).max();
    longest.unwrap_or(0).max(record.fields.len())
}
