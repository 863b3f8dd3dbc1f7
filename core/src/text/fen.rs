//! The placement field of FEN: ranks between slashes, with a number for each run of empty cells.

use alloc::vec::Vec;

use super::{records::Record, second_board, tokens::Field, too_large};
use crate::{draft::GridRow, fault::Fault, marks::Mark, rules::MAX_SIZE};

/// Other chess pieces pass here, so that they are refused by name later. Dates do not.
pub(super) fn is_fen(text: &str, queen: Option<char>) -> bool {
    let fits = |c: char| "/23456789KRBNPkrbnp".contains(c) || Mark::of_char(c).is_known(queen);
    let is_queen = |c: char| c != '1' && Mark::of_char(c) == Mark::Queen;
    text.contains('/')
        && text.chars().take(super::kind::SAMPLE).all(fits)
        && (text.matches('/').nth(2).is_some() || text.contains(is_queen))
}

pub(super) fn read(record: &Record<'_>) -> Result<Vec<GridRow>, Fault> {
    // The fields after the first say whose move it is and the like, and none has a slash.
    let mut fields = record.filled_fields().filter(|field| field.text.contains('/'));
    let Some(field) = fields.next() else { return Ok(Vec::new()) };
    if let Some(another) = fields.next() {
        return Err(second_board(another.origin));
    }
    let mut rows = Vec::new();
    let mut origin = field.origin;
    for rank in field.text.split('/') {
        if rows.len() == MAX_SIZE {
            return Err(too_large(field.origin));
        }
        rows.push(row(Field::new(origin, rank))?);
        origin += rank.len() + 1;
    }
    Ok(rows)
}

fn row(rank: Field<'_>) -> Result<GridRow, Fault> {
    let mut row = GridRow::new(rank.origin);
    let mut run = 0;
    for (offset, character) in rank.text.char_indices() {
        let origin = rank.origin + offset;
        match character.to_digit(10) {
            Some(0) if run == 0 => {
                let help = "in FEN a number counts empty cells, so write `Q` for each queen";
                return Err(Fault::new(origin, "a run of empty cells starts with `0`").help(help));
            }
            Some(digit) => run = 10 * run + digit as usize,
            None => {
                row.length += core::mem::take(&mut run);
                row.push(Mark::of_char(character), origin);
            }
        }
        if row.length + run > MAX_SIZE {
            return Err(too_large(origin));
        }
    }
    row.length += run;
    Ok(row)
}
