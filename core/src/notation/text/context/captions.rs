//! Deciding what a list beside a drawing is: a header, prose, a board of its own, or a *caption*,
//! which is the drawn board written again as a list.

use alloc::vec::Vec;

use crate::{
    check::line::Square,
    notation::{
        draft::Draft,
        fault::{Cause, Fault},
        settings::{List, Settings},
        text::{
            field::{Field, TELLING_LENGTH},
            label::{Header, out_of_step},
            record::{Frame, Gap, NonBlank, Record},
            segment::{Notation, Segment},
        },
        written::{Written, chess_name},
    },
};

/// A grid or a FEN.
struct Drawing {
    board: usize,
    size: usize,
    /// `None` if it cannot be read, which is an error of its own.
    queens: Option<Vec<Square>>,
    /// The notation of its caption, if it has one with no key. A second such list is no caption: it
    /// may belong to a drawing that was lost.
    caption: Option<Notation>,
}

/// Removes from `boards` the lists that are headers, captions or prose.
///
/// # Errors
///
/// A list that is no caption, and that the settings do not say how to read.
pub(super) fn remove(
    records: &mut [Record<'_>],
    boards: &mut Vec<Segment<'_>>,
    settings: &Settings,
) -> Result<(), Fault> {
    let has_grid = boards.iter().any(|board| matches!(board.notation, Notation::Grid));
    let is_list = |board: &Segment<'_>| match board.notation {
        Notation::Grid | Notation::Stored => false,
        // As in `Fen: …` under a drawing.
        Notation::Fen => has_grid && records[board.records.start].has_key(),
        Notation::Names | Notation::Numbers | Notation::Pairs => true,
    };
    // `0 1 0 2` is mostly cells, but on its own it is a list.
    if let [Segment { notation: Notation::Grid, records: block, .. }] = &boards[..]
        && let rows @ [row] = &records[block.clone()]
        && row.value().len() > 1
        && row.value().all(Field::is_number)
        && !row.value().all(Field::is_cell)
    {
        return Err(bare_list(rows, false));
    } else if !boards.iter().any(is_list) {
        return Ok(());
    }

    let mut drawings = Vec::new();
    for (index, board) in boards.iter().enumerate() {
        if !is_list(board) && board.notation != Notation::Stored {
            let queens =
                if let Ok(written) = &board.written { queens(written, *settings) } else { None };
            drawings.push(Drawing {
                board: index,
                size: board.length.unwrap_or(0),
                queens,
                caption: None,
            });
        }
    }
    let (mut is_board, mut captions, mut below) = (Vec::new(), Vec::new(), 0_usize);
    for (index, board) in boards.iter().enumerate() {
        let beside = below.saturating_sub(1)..drawings.len().min(below + 1);
        let list = Listed { records, boards, index, settings };
        let drawn = &mut drawings[beside];
        let is_caption = is_list(board) && (list.is_header(drawn) || list.is_caption(drawn));
        is_board.push(!is_list(board) || !is_caption && list.is_board(drawn)?);
        if is_caption {
            captions.push(board.records.clone());
        }
        below +=
            usize::from(matches!(drawings.get(below), Some(drawing) if drawing.board == index));
    }
    for caption in captions {
        for record in &mut records[caption] {
            record.is_checked = true;
        }
    }
    let mut is_board = is_board.iter();
    boards.retain(|_| is_board.next() == Some(&true));
    Ok(())
}

fn bare_list(list: &[Record<'_>], has_pairs: bool) -> Fault {
    let has_zero = |field: &Field<'_>| {
        field.text == "0" || list.len() == 1 && field.is_digit_string() && field.text.contains('0')
    };
    let base = usize::from(!list.iter().any(|record| record.value().non_blank().any(has_zero)));
    Cause::BareList { has_pairs, base }.at(list[0].origin)
}

fn queens(written: &Written, settings: Settings) -> Option<Vec<Square>> {
    Some(Draft::new(written, 0, settings).ok()?.squares())
}

/// One list, among the boards.
struct Listed<'l, 'a> {
    records: &'l [Record<'a>],
    boards: &'l [Segment<'a>],
    index: usize,
    settings: &'l Settings,
}

impl<'l, 'a> Listed<'l, 'a> {
    /// `drawings` are the nearest above it and below it.
    fn is_board(&self, drawings: &[Drawing]) -> Result<bool, Fault> {
        if self.may_head_lists() {
            return Err(Cause::HeaderOrList.at(self.block()[0].origin));
        }
        let (list, first) = (self.list(), &self.block()[0]);
        let length = list.length.unwrap_or(first.value().non_blank().count());
        let is_beyond = |field: &Field<'_>| field.number().unwrap_or(0) > length;
        let fits = !self.block().iter().any(|record| record.value().non_blank().any(is_beyond));
        if matches!(list.notation, Notation::Numbers | Notation::Pairs)
            && (fits || first.frame == Frame::Brackets || first.value().sole().is_some())
        {
            self.reject_other_caption(drawings, length)?;
        }
        // It is prose if it is too short, has a number too large for its length, or is a log of
        // moves.
        let is_prose =
            length < TELLING_LENGTH || !fits || self.block().len() > 1 && first.has_key();
        let is_alone = drawings.is_empty()
            && !self.is_beside(Notation::Names)
            && !self.is_beside(Notation::Stored);
        match list.notation {
            // Beside drawings, a name or two may be a title such as `v2`.
            Notation::Names => {
                Ok(length > 2 || drawings.is_empty() || self.is_beside(Notation::Names))
            }
            _ if self.is_declared() => Ok(true),
            _ if is_prose && !is_alone => Ok(false),
            _ => Err(bare_list(self.block(), list.notation == Notation::Pairs)),
        }
    }

    fn list(&self) -> &'l Segment<'a> {
        &self.boards[self.index]
    }

    fn block(&self) -> &'l [Record<'a>] {
        &self.records[self.list().records.clone()]
    }

    /// Whether it can be read without a guess.
    fn is_declared(&self) -> bool {
        match self.list().notation {
            Notation::Numbers => self.settings.axis().is_some(),
            Notation::Pairs => self.settings.list == Some(List::Squares),
            _ => true,
        }
    }

    /// Whether the board before it, or the one after it, is in a notation.
    fn is_beside(&self, notation: Notation) -> bool {
        let is_in_it =
            |index: usize| self.boards.get(index).map(|board| board.notation) == Some(notation);
        is_in_it(self.index.wrapping_sub(1)) || is_in_it(self.index + 1)
    }

    /// Whether no line stands between it and a drawing.
    fn touches(&self, drawing: &Drawing) -> bool {
        let (upper, lower) = (drawing.board.min(self.index), drawing.board.max(self.index));
        let start = self.boards[lower].records.start;
        self.boards[upper].records.end == start && self.records[start].gap <= Gap::LINE
    }

    fn is_header(&self, drawings: &[Drawing]) -> bool {
        let [record] = self.block() else { return false };
        let Some(header @ Header { width: 2.., .. }) = Header::of(record) else { return false };
        if self.list().notation == Notation::Names {
            // `c1,c2,c3,c4` also heads a table of lists, and `V1,V2,V3,V4` is on no board.
            let is_off_board = |name: &Field<'_>| {
                chess_name(name.text).is_some_and(|(file, _)| file >= header.width)
            };
            return self.is_beside(Notation::Grid)
                || self.settings.list.is_some()
                || self.is_beside(Notation::Fen) && record.value().non_blank().all(is_off_board);
        }
        let is_with_grid =
            !self.is_declared() || drawings.iter().any(|drawing| self.touches(drawing));
        header.is_in_order && self.is_beside(Notation::Grid) && is_with_grid
    }

    /// Whether it is the first line of a table, such as `0,1,2,3`, which is how pandas heads one.
    fn may_head_lists(&self) -> bool {
        let [record] = self.block() else { return false };
        let is_table =
            record.frame != Frame::Brackets && !record.value().any(|field| field.is_joined);
        let is_in_order =
            matches!(Header::of(record), Some(Header { width: 3.., is_in_order: true, .. }));
        self.index == 0
            && self.is_declared()
            && self.is_beside(Notation::Numbers)
            && is_table
            && is_in_order
    }

    fn is_caption(&self, drawings: &mut [Drawing]) -> bool {
        let (notation, has_key) = (self.list().notation, self.block()[0].has_key());
        for drawing in drawings {
            let is_next = drawing.board.abs_diff(self.index) == 1;
            let is_free = has_key || drawing.caption != Some(notation);
            let tells_of_it = match (&drawing.queens, &self.list().written) {
                _ if !is_free || self.is_declared() && !is_next => false,
                (Some(queens), Ok(written)) => self.tells_of(written, drawing, queens),
                // One row is no drawing, and may be a damaged list.
                (queens, _) => {
                    queens.is_none() && is_next && self.boards[drawing.board].records.len() > 1
                }
            };
            if tells_of_it {
                drawing.caption = if has_key { drawing.caption } else { Some(notation) };
                return true;
            }
        }
        false
    }

    /// Whether the list is the drawn board. A list that could be a board of its own is read as the
    /// options declare. Any other may hold rows or columns, from 0 or from 1.
    fn tells_of(&self, written: &Written, drawing: &Drawing, drawn: &[Square]) -> bool {
        if self.list().notation != Notation::Fen && self.list().length != Some(drawn.len()) {
            return false;
        }
        let is_drawn = |base, may_be_transposed| {
            let Some(listed) =
                queens(written, Settings { base, size: Some(drawing.size), ..*self.settings })
            else {
                return false;
            };
            let is_transposed =
                || listed.iter().all(|&(row, column)| drawn.binary_search(&(column, row)).is_ok());
            listed == drawn || may_be_transposed && is_transposed()
        };
        let is_numbers = matches!(self.list().notation, Notation::Numbers | Notation::Pairs);
        if is_numbers && (!self.is_declared() || self.touches(drawing)) {
            is_drawn(0, true) || is_drawn(1, true)
        } else {
            is_drawn(self.settings.base, false)
        }
    }

    /// A list that is as long as the drawing beside it must be that board, so it is an error if it
    /// differs.
    fn reject_other_caption(&self, drawings: &[Drawing], length: usize) -> Result<(), Fault> {
        let first = &self.block()[0];
        for drawing in drawings {
            if drawing.size == length
                && (!self.is_declared() || self.touches(drawing) && drawing.caption.is_none())
            {
                let labels = first.value().trimmed();
                let counts_down = labels.len() > 1
                    && Header::is(first)
                    && out_of_step(&labels[1..], -1).is_none();
                return Err(if counts_down { Cause::ColumnLabels } else { Cause::OtherCaption }
                    .at(first.origin));
            }
        }
        Ok(())
    }
}
