//! Where one board ends and the next begins, once the kind of every record is known.
//!
//! A *run* is neighbouring records of one kind. It is *whole* if it reads as one complete board.
//! If it is not, it is cut at its widest gaps, and each part is tried in the same way.

use alloc::vec::Vec;
use core::ops::Range;

use super::{Notation, Segment};
use crate::{
    check::{mark::Mark, rules::MAX_SIZE},
    notation::{
        fault::{Cause, Fault},
        settings::{Axis, List},
        text::{
            field::{Class, Field, TELLING_LENGTH},
            label::Header,
            read::{self, fen, grid, stored},
            record::{Gap, Kind, NonBlank, Object, Record, Scope, count_fields, run_length},
        },
        written::Written,
    },
};

/// Cuts the records into boards, and reads each one.
pub(super) fn read_boards<'a>(records: &[Record<'a>], scope: Scope) -> Vec<Segment<'a>> {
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
    boards: Vec<Segment<'a>>,
}

impl<'a> Segmenter<'_, 'a> {
    /// Adds the boards in the run of like records that starts here, and says where it ends.
    fn add_run(&mut self, start: usize) -> usize {
        let (rest, settings) = (&self.records[start..], &self.scope.settings);
        if let Some(Object { end, .. }) = rest[0].object {
            let length = run_length(rest, &|record| record.origin < end);
            if let Some(written) = stored::read(&rest[..length], settings) {
                self.boards.push(self.board(start..start + length, Notation::Stored, written));
                return start + length;
            }
        }
        let alike =
            || run_length(rest, &|record| record.kind == rest[0].kind && !record.gap.is_bracket());
        let (notation, length) = match rest[0].kind {
            Kind::Row => (Notation::Grid, alike()),
            Kind::Names => (Notation::Names, alike()),
            Kind::Pair => (Notation::Pairs, alike()),
            Kind::Entry => (Notation::Numbers, alike()),
            Kind::Fen => (Notation::Fen, 1),
            Kind::Numbers if settings.list == Some(List::Squares) => (Notation::Pairs, 1),
            Kind::Numbers => (Notation::Numbers, 1),
            Kind::Repeated | Kind::Border | Kind::Value | Kind::Prose => return start + 1,
        };
        self.cut(start..start + length, notation);
        start + length
    }

    /// Adds a run as one board if it is whole, or else as the parts between its widest gaps.
    ///
    /// Returns whether that gave any whole board. If it did not, cutting was no help, and the run
    /// is added as one board with a mistake in it.
    fn cut(&mut self, run: Range<usize>, notation: Notation) -> bool {
        if let Some(tier) = self.side_by_side(&run) {
            self.boards.push(Segment { records: run, ..tier });
            return true;
        }
        let mut as_one = None;
        if self.could_be_one(&self.records[run.clone()], notation) {
            let board = self.read(run.clone(), notation);
            if self.is_whole(&board) {
                let is_certain = board.length != Some(1) || notation != Notation::Grid;
                self.boards.push(board);
                return is_certain;
            }
            as_one = Some(board);
        }
        let (block, count_before) = (&self.records[run.clone()], self.boards.len());
        let widest = block[1..].iter().fold(Gap::NONE, |widest, record| widest.max(record.gap));
        let has_whole = match notation {
            _ if block.len() == 1 => false,
            Notation::Grid
                if grid::is_side_by_side(block, block.len(), width(&block[0]))
                    || !self.scope.is_pack && block.len() > MAX_SIZE =>
            {
                false
            }
            Notation::Grid if run_length(block, &|record| record.gap == widest) == block.len() => {
                self.cut_stack(run.clone())
            }
            _ => self.cut_at(widest, run.clone(), notation),
        };
        if !has_whole {
            self.boards.truncate(count_before);
            let board = as_one.unwrap_or_else(|| self.read(run, notation));
            self.boards.push(board);
        }
        has_whole
    }

    /// The fault for boards that stand side by side in several tiers, and so may make one square.
    fn side_by_side(&self, run: &Range<usize>) -> Option<Segment<'a>> {
        let block = &self.records[run.clone()];
        let first_line = &block[..run_length(block, &|record| record.gap == Gap::NONE)];
        let is_queen =
            |field: &Field<'_>| field.has_queen || field.class == Class::Cell(Mark::Queen);
        if count_fields(first_line, is_queen) < 2 {
            return None;
        }
        let tier = run.start..run.start + run_length(block, &|record| record.gap <= Gap::BLANK_ROW);
        let board = (tier != *run).then(|| self.read(tier, Notation::Grid))?;
        matches!(board.written, Err(Fault { cause: Cause::SideBySide, .. })).then_some(board)
    }

    fn cut_at(&mut self, gap: Gap, mut run: Range<usize>, notation: Notation) -> bool {
        let (mut has_whole, mut are_whole) = (false, true);
        // A comment between the lines of a list is a better place to cut than any other line end.
        let is_titled = |record: &Record<'_>| record.gap == gap && record.follows_comment;
        let has_titles = gap == Gap::LINE
            && notation != Notation::Grid
            && self.records[run.clone()][1..].iter().any(is_titled);
        while !run.is_empty() {
            let goes_on = |record: &Record<'_>| {
                if has_titles { !is_titled(record) } else { record.gap != gap }
            };
            let end = run.start + run_length(&self.records[run.clone()], &goes_on);
            let is_whole = self.cut(run.start..end, notation);
            (has_whole, are_whole, run.start) = (has_whole || is_whole, are_whole && is_whole, end);
        }
        // Rows usually have a line each, so line ends separate boards only if every part is whole.
        if notation == Notation::Grid && gap == Gap::LINE { are_whole } else { has_whole }
    }

    /// Cuts boards that are stacked with nothing between them. Fails unless all come out whole.
    fn cut_stack(&mut self, mut run: Range<usize>) -> bool {
        'boards: while !run.is_empty() {
            // Labels and outer walls add up to four fields.
            let width = width(&self.records[run.start]);
            for size in (width.saturating_sub(4).max(2)..=width.min(run.len())).rev() {
                let board = self.read(run.start..run.start + size, Notation::Grid);
                if self.is_whole(&board) {
                    self.boards.push(board);
                    run.start += size;
                    continue 'boards;
                }
            }
            return false;
        }
        true
    }

    /// Whether to try a run as one board. Saying no saves time on a long run of rows, and keeps
    /// apart puzzles that are each a short list of squares.
    fn could_be_one(&self, block: &[Record<'_>], notation: Notation) -> bool {
        match notation {
            _ if block.len() == 1 => true,
            Notation::Grid => {
                let is_marked = |record: &Record<'_>| !record.is_blank();
                let first = block.iter().position(is_marked).unwrap_or(0);
                let last = block.iter().rposition(is_marked).unwrap_or(0);
                // Blank rows may be padding, but not if a blank line splits the other rows too.
                let is_split = block[first..=last][1..].iter().any(|row| row.gap > Gap::BLANK_ROW);
                let padding = block.iter().filter(|row| !is_split && row.is_blank()).count();
                block.len() <= width(&block[first]) + padding
            }
            Notation::Names | Notation::Pairs if self.has_few_squares() => {
                let is_one_square = |record: &Record<'_>| {
                    notation == Notation::Pairs || record.value().sole().is_some()
                };
                let goes_on =
                    |record: &Record<'_>| record.gap == block[1].gap && is_one_square(record);
                block[1].gap <= Gap::LINE
                    && is_one_square(&block[0])
                    && run_length(block, &goes_on) == block.len()
            }
            _ => block.len() <= MAX_SIZE,
        }
    }

    /// A puzzle may list any number of squares, so in a pack their count cannot show where it ends.
    fn has_few_squares(&self) -> bool {
        self.scope.is_pack && self.scope.settings.is_puzzle
    }

    /// Whether it is a square grid, or a list whose largest number is what its length calls for.
    fn is_whole(&self, board: &Segment<'_>) -> bool {
        let (Ok(written), Some(length)) = (&board.written, board.length) else { return false };
        let last = match written {
            Written::Grid(_) | Written::StoredPuzzle { .. } => return !board.is_ragged(),
            Written::Pairs(_) | Written::Names(_) if self.has_few_squares() => return true,
            Written::List(_, numbers) => {
                numbers.iter().fold(0, |last, number| last.max(number.value.unwrap_or(0)))
            }
            Written::Pairs(squares) | Written::Names(squares) => {
                let first_file = usize::from(board.notation == Notation::Names);
                squares.iter().fold(0, |last, square| {
                    last.max(square.value.0.saturating_add(first_file)).max(square.value.1)
                })
            }
        };
        length >= TELLING_LENGTH
            && match self.scope.settings.size {
                Some(size) => length == size,
                None if board.notation == Notation::Names => last == length,
                None => last == length - 1 + self.scope.settings.base,
            }
    }

    fn read(&self, records: Range<usize>, mut notation: Notation) -> Segment<'a> {
        let (block, axis) = (&self.records[records.clone()], self.scope.settings.axis());
        // A list of nothing but `0` and `1` looks like a row.
        if let (Notation::Grid, Some(_), [row]) = (notation, axis, block)
            && !row.is_blank()
            && row.value().all(Field::is_digits)
        {
            notation = Notation::Numbers;
        }
        let written = match notation {
            Notation::Grid => grid::read(block, self.surroundings(&records)).map(Written::Grid),
            Notation::Fen => fen::read(&block[0].value()[0]),
            Notation::Names => read::lists::names(block).map(Written::Names),
            Notation::Pairs => read::lists::pairs(block).map(Written::Pairs),
            Notation::Numbers | Notation::Stored => {
                read::lists::numbers(block, axis.unwrap_or(Axis::Columns))
            }
        };
        self.board(records, notation, written)
    }

    fn board(
        &self,
        records: Range<usize>,
        notation: Notation,
        written: Result<Written, Fault>,
    ) -> Segment<'a> {
        let mut origin = self.records[records.start].origin;
        if let Ok(Written::Grid(rows)) = &written
            && let [first, ..] = &rows[..]
        {
            origin = first.origin;
        }
        let length = if let Ok(written) = &written { Some(written.length()) } else { None };
        Segment { title: None, origin, written, records, notation, length }
    }

    fn surroundings(&self, block: &Range<usize>) -> grid::Surroundings {
        let header = match &self.records[..block.start] {
            [.., above] if above.kind != Kind::Row => Header::of(above).map(|header| header.width),
            _ => None,
        };
        grid::Surroundings {
            header,
            is_alone: self.records.len() == block.len(),
            settings: self.scope.settings,
        }
    }
}

/// How many cells a row has at most.
fn width(record: &Record<'_>) -> usize {
    let value = record.value();
    let mut width = value.len();
    for field in &value[..value.len().min(4)] {
        if !field.is_cell() && !field.is_blank() {
            width = width.max(field.length());
        }
    }
    width
}
