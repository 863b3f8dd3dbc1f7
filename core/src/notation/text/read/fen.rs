//! The placement field of FEN, which may be followed by its other fields and EPD's operations.
//!
//! ```text
//! placement = rank ("/" rank)*
//! rank      = (mark | number of empty cells)*
//! ```

use alloc::vec::Vec;
use core::mem;

use crate::{
    check::{mark::Mark, rules::MAX_SIZE},
    notation::{
        fault::{Cause, Fault},
        text::field::Field,
        written::{GridRow, Origin, Written},
    },
};

pub(in crate::notation::text) fn read(field: &Field<'_>) -> Result<Written, Fault> {
    let text = field.decoded();
    let placement = text.split(' ').next().unwrap_or_default();
    // An escape has moved what follows it, so the field as a whole is the place.
    let origin =
        |offset| if text.len() == field.text.len() { field.origin + offset } else { field.origin };
    let (mut rows, mut start) = (Vec::new(), 0);
    for rank in placement.split('/') {
        if rows.len() == MAX_SIZE {
            return Err(Cause::OverLimit.at(field.origin));
        }
        rows.push(row(rank, &|offset| origin(start + offset))?);
        start += rank.len() + 1;
    }
    Ok(Written::Grid(rows))
}

fn row(rank: &str, origin: &dyn Fn(usize) -> Origin) -> Result<GridRow, Fault> {
    let (mut row, mut run) = (GridRow::new(origin(0)), 0);
    for (offset, character) in rank.char_indices() {
        match character.to_digit(10) {
            Some(0) if run == 0 => return Err(Cause::RunFromZero.at(origin(offset))),
            Some(digit) => run = 10 * run + digit as usize,
            None => {
                row.length += mem::take(&mut run);
                row.push(Mark::of_char(character), origin(offset));
            }
        }
        if row.length + run > MAX_SIZE {
            return Err(Cause::OverLimit.at(origin(offset)));
        }
    }
    row.length += run;
    Ok(row)
}
