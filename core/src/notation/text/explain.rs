//! What the reader took each piece of a text for, for the `check` example to print.

use alloc::vec::Vec;

use super::{
    context,
    label::Header,
    lex::{self, Lines, Tokens},
    outline::outline,
    record::{Kind, NonBlank, Record, Scope},
    segment::segment,
};
use crate::notation::{
    fault::{Fault, Origin},
    settings::Settings,
};

/// What a piece of text was taken for. Boards count from 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Taken {
    /// A row of a board.
    Row(usize),
    /// Any other part of a board, or all of it: a list, a square or a FEN.
    Part(usize),
    /// The title of a board.
    Title(usize),
    /// A board's labels, or a list that repeats it.
    Caption,
    /// Words or numbers that are no part of a board.
    Note,
    /// A line that separates boards or rows.
    Border,
    /// Brackets and separators.
    Punctuation,
}

/// What stands at each of some offsets. A line with none is blank, or a comment.
///
/// # Errors
///
/// A fault that stops the text from being split into records.
#[inline]
pub fn explain(
    text: &str,
    settings: Settings,
    is_pack: bool,
) -> Result<Vec<(Origin, Taken)>, Fault> {
    let scope = Scope { settings, is_pack };
    let mut records = outline(text, scope)?;
    let places = |record: &Record<'_>| -> Vec<_> {
        record.fields.non_blank().map(|field| field.origin).chain([record.origin]).collect()
    };
    // What `segment` removes is a border, or else a remark. Later entries replace these.
    let mut pieces = Vec::new();
    for line in Lines::new(text).filter(|&line| Tokens::new(line, &settings).next().is_some()) {
        pieces.push((
            line.origin,
            if lex::is_border(line.text) { Taken::Border } else { Taken::Punctuation },
        ));
    }
    for record in &records {
        let is_border = record.kind == Kind::Repeated || record.is_blank();
        let taken = if is_border { Taken::Border } else { Taken::Note };
        pieces.extend(places(record).into_iter().map(|origin| (origin, taken)));
    }

    let mut boards = segment(&mut records, scope)?;
    let note = |record| if Header::is(record) { Taken::Caption } else { Taken::Note };
    let mut taken: Vec<_> = records.iter().map(note).collect();
    for board in &boards {
        taken[board.records.clone()].fill(Taken::Caption);
    }
    // The caller reports any fault, and the boards are still there to show.
    _ = context::check(text, &mut records, &mut boards, scope);
    for (board, number) in boards.iter().zip(1..) {
        for index in board.records.clone() {
            let part = if records[index].kind == Kind::Row { Taken::Row } else { Taken::Part };
            taken[index] = part(number);
        }
        if let Some((index, _)) = board.title.filter(|&(index, _)| index < board.records.start) {
            taken[index] = Taken::Title(number);
        }
    }
    for (record, taken) in records.iter().zip(taken) {
        pieces.extend(places(record).into_iter().map(|origin| (origin, taken)));
    }
    Ok(pieces)
}
