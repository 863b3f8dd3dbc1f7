//! Lists that stand with a drawing. One is a caption, a header or prose, or else it is a board.

use alloc::vec::Vec;

use super::size;
use crate::{
    check::rules::Square,
    notation::{
        draft::Draft,
        fault::{Cause, Fault},
        text::{
            field::Field,
            label,
            record::{Frame, Gap, Record},
            segment::{Board, MIN_SIZE, Notation},
        },
        written::{Axis, Entry, List, Settings, Written},
    },
};

/// A grid or a FEN.
struct Drawing {
    board: usize,
    size: usize,
    /// `None` if it cannot be read, which is an error of its own.
    queens: Option<Vec<Square>>,
    /// The notation of its caption that has no key. A second one stands for a lost drawing.
    caption: Option<Notation>,
}

/// Leaves only the lists that are boards in their own right.
///
/// # Errors
///
/// A list that is no caption, and that the settings do not say how to read.
pub(super) fn remove(
    records: &[Record<'_>],
    boards: &mut Vec<Board>,
    settings: &Settings,
) -> Result<(), Fault> {
    let has_grid = boards.iter().any(|board| board.notation == Notation::Grid);
    let is_list = |board: &Board| match board.notation {
        Notation::Grid | Notation::Stored => false,
        // As in `Fen: …` under a drawing.
        Notation::Fen => has_grid && !records[board.records.start].key.is_empty(),
        Notation::Names | Notation::Numbers | Notation::Pairs => true,
    };
    if let [board] = &boards[..] {
        refuse_lone_row(records, board)?;
    }
    if !boards.iter().any(is_list) {
        return Ok(());
    }
    let is_drawing =
        |(_, board): &(usize, &Board)| !is_list(board) && board.notation != Notation::Stored;
    let mut drawings: Vec<_> = boards
        .iter()
        .enumerate()
        .filter(is_drawing)
        .map(|(index, board)| Drawing {
            board: index,
            size: size(board).unwrap_or(0),
            queens: board.written.as_ref().ok().and_then(|written| queens(written, *settings)),
            caption: None,
        })
        .collect();

    let mut is_board = Vec::with_capacity(boards.len());
    for (index, list) in boards.iter().enumerate() {
        let below = drawings.partition_point(|drawing| drawing.board < index);
        let beside = below.saturating_sub(1)..drawings.len().min(below + 1);
        let standing = Standing { records, boards, index, settings };
        is_board.push(!is_list(list) || standing.is_board(&mut drawings[beside])?);
    }
    let mut is_board = is_board.into_iter();
    boards.retain(|_| is_board.next() == Some(true));
    Ok(())
}

/// `0 1 0 2` is mostly cells, but on its own it is a list.
fn refuse_lone_row(records: &[Record<'_>], board: &Board) -> Result<(), Fault> {
    match &records[board.records.clone()] {
        [row]
            if board.notation == Notation::Grid
                && row.fields.len() > 1
                && row.filled().all(|field| field.number().is_some())
                && !row.filled().all(Field::is_cell) =>
        {
            Err(bare_list(core::slice::from_ref(row), false))
        }
        _ => Ok(()),
    }
}

fn bare_list(list: &[Record<'_>], has_pairs: bool) -> Fault {
    let has_zero = |field: &Field<'_>| {
        field.text == "0"
            || list[0].sole().is_some() && field.text.contains('0') && field.text.len() >= MIN_SIZE
    };
    let base = usize::from(!list.iter().flat_map(Record::filled).any(has_zero));
    Cause::BareList { has_pairs, base }.at(list[0].origin)
}

fn queens(written: &Written, settings: Settings) -> Option<Vec<Square>> {
    Draft::new(written, 0, settings).ok().map(|draft| draft.squares())
}

/// One list, among the boards.
struct Standing<'s, 'a> {
    records: &'s [Record<'a>],
    boards: &'s [Board],
    index: usize,
    settings: &'s Settings,
}

impl Standing<'_, '_> {
    fn is_board(&self, drawings: &mut [Drawing]) -> Result<bool, Fault> {
        let list = &self.boards[self.index];
        let block = &self.records[list.records.clone()];
        let header = label::header(&block[0]).filter(|_| block.len() == 1);
        let is_declared = match list.notation {
            Notation::Numbers => matches!(self.settings.list, Some(List::Numbers(_))),
            Notation::Pairs => self.settings.list == Some(List::Squares),
            _ => true,
        };
        // `c1,c2,c3,c4` also heads a table of lists.
        let heads_lists = list.notation == Notation::Names && self.settings.list.is_some();
        let is_beside_grid = drawings.iter().any(|drawing| {
            self.is_next_to(drawing) && self.boards[drawing.board].notation == Notation::Grid
        });
        if header
            .as_ref()
            .is_some_and(|header| header.is_in_order || list.notation == Notation::Names)
            && (heads_lists
                || is_beside_grid
                    && (list.notation == Notation::Names
                        || !is_declared
                        || drawings.iter().any(|drawing| self.touches(drawing))))
        {
            return Ok(false);
        }
        for drawing in
            drawings.iter_mut().filter(|drawing| !is_declared || self.is_next_to(drawing))
        {
            let is_keyed = !block[0].key.is_empty();
            let is_free = is_keyed || drawing.caption != Some(list.notation);
            if is_free && self.tells_of(drawing, !is_declared || self.touches(drawing)) {
                drawing.caption = if is_keyed { drawing.caption } else { Some(list.notation) };
                return Ok(false);
            }
        }
        let length = size(list).unwrap_or(block[0].filled().count());
        let stands_with =
            |drawing: &&Drawing| !is_declared || self.touches(drawing) && drawing.caption.is_none();
        let is_numbers = matches!(list.notation, Notation::Numbers | Notation::Pairs);
        let is_in_range = block
            .iter()
            .flat_map(Record::filled)
            .filter_map(Field::number)
            .all(|number| number <= length);
        let is_in_code = block[0].frame == Frame::Brackets;
        match drawings.iter().filter(stands_with).find(|drawing| drawing.size == length) {
            Some(_) if is_numbers && (is_in_range || is_in_code) => {
                let counts_down =
                    block[0].filled().filter_map(Field::number).is_sorted_by(|a, b| a > b);
                let cause = if header.is_some() && counts_down {
                    Cause::ColumnLabels
                } else {
                    Cause::OtherCaption
                };
                Err(cause.at(if header.is_some() { block[0].start() } else { block[0].origin }))
            }
            _ if list.notation == Notation::Names => Ok(length >= MIN_SIZE
                || drawings.is_empty()
                || self.boards.len() > 2
                    && block[0].sole().is_some_and(|name| name.is_any(&["a1"]))),
            _ if is_declared => Ok(true),
            // Too short, or too far off any board, to be a list of queens.
            _ if self.boards.len() > 1
                && self
                    .boards
                    .iter()
                    .take(self.index + 2)
                    .skip(self.index.saturating_sub(1))
                    .any(|board| {
                        !matches!(board.notation, Notation::Numbers | Notation::Pairs)
                    })
                    | !drawings.is_empty()
                && (length < MIN_SIZE
                    || !is_in_range
                    || block.len() > 1 && !block[0].key.is_empty()) =>
            {
                Ok(false)
            }
            _ => Err(bare_list(block, list.notation == Notation::Pairs)),
        }
    }

    fn is_next_to(&self, drawing: &Drawing) -> bool {
        drawing.board.abs_diff(self.index) == 1
    }

    /// Whether no line stands between the list and a drawing.
    fn touches(&self, drawing: &Drawing) -> bool {
        let (upper, lower) = (drawing.board.min(self.index), drawing.board.max(self.index));
        let start = self.boards[lower].records.start;
        self.boards[upper].records.end == start && self.records[start].gap <= Gap::Line
    }

    /// Whether the list is the drawing's board: as declared, or else by any axis and base.
    fn tells_of(&self, drawing: &Drawing, by_any_reading: bool) -> bool {
        let (Ok(written), Some(drawn)) = (&self.boards[self.index].written, &drawing.queens) else {
            return drawing.queens.is_none() && self.is_next_to(drawing);
        };
        if !matches!(written, Written::Grid(_))
            && size(&self.boards[self.index]) != Some(drawn.len())
        {
            return false;
        }
        let swap = |&Entry { value: (a, b), origin }| Entry { value: (b, a), origin };
        let transposed = match written {
            Written::List(Axis::Columns, numbers) => {
                Some(Written::List(Axis::Rows, numbers.clone()))
            }
            Written::List(Axis::Rows, numbers) => {
                Some(Written::List(Axis::Columns, numbers.clone()))
            }
            Written::Pairs(pairs) => Some(Written::Pairs(pairs.iter().map(swap).collect())),
            _ => None,
        };
        let is_drawn = |written: &Written, base| {
            queens(written, Settings { base, size: Some(drawing.size), ..*self.settings }).as_ref()
                == Some(drawn)
        };
        let readings = [Some(written), transposed.as_ref()].into_iter().flatten();
        is_drawn(written, self.settings.base)
            || by_any_reading
                && readings.into_iter().any(|written| is_drawn(written, 0) || is_drawn(written, 1))
    }
}
