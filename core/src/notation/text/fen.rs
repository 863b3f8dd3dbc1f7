//! The placement field of FEN: ranks between slashes, with a number for each run of empty cells.

use alloc::vec::Vec;

use super::{records::Record, second_board, tokens::Field, too_large};
use crate::{
    check::mark::Mark, check::rules::MAX_SIZE, notation::chars, notation::fault::Fault,
    notation::written::GridRow,
};

/// Other chess pieces pass here, so that they are refused by name later. Dates do not.
pub(super) fn is_fen(text: &str, queen: Option<char>) -> bool {
    let Some((_, rest)) = text.split_once('/') else { return false };
    for character in chars::take(text, super::kind::SAMPLE).chars() {
        if !chars::has("/23456789KRBNPkrbnp", character)
            && !Mark::of_char(character).is_known(queen)
        {
            return false;
        }
    }
    let has_four_ranks = matches!(rest.split_once('/'), Some((_, rest)) if chars::has(rest, '/'));
    has_four_ranks || chars::any(text, |c| c != '1' && Mark::of_char(c) == Mark::Queen)
}

pub(super) fn read(record: &Record<'_>) -> Result<Vec<GridRow>, Fault> {
    // The fields after the first say whose move it is and the like, and none has a slash.
    let has_slash = |field: &Field<'_>| chars::has(field.text, '/');
    let mut fields = record.fields.iter();
    let Some(field) = fields.find(|field| has_slash(field)) else { return Ok(Vec::new()) };
    if let Some(another) = fields.find(|field| has_slash(field)) {
        return Err(second_board(another.origin));
    }
    let mut rows = Vec::new();
    let mut rest = *field;
    while rows.len() < MAX_SIZE {
        let Some((rank, after)) = rest.text.split_once('/') else {
            rows.push(row(rest)?);
            return Ok(rows);
        };
        rows.push(row(Field::new(rest.origin, rank))?);
        rest = Field::new(rest.origin + rank.len() + 1, after);
    }
    Err(too_large(field.origin))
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
