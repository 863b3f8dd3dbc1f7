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
        written::{GridRow, Written},
    },
};

pub(in crate::notation::text) fn read(field: &Field<'_>) -> Result<Written, Fault> {
    let text = field.decoded();
    let (mut rows, mut row, mut run) = (Vec::new(), GridRow::new(field.origin), 0);
    for (offset, character) in text.char_indices() {
        let origin = field.origin_of(&text, offset);
        match (character, character.to_digit(10)) {
            (' ', _) => break,
            ('0', _) if run == 0 => return Err(Cause::RunFromZero.at(origin)),
            (_, Some(digit)) => run = 10 * run + digit as usize,
            ('/', _) => {
                row.length += mem::take(&mut run);
                rows.push(mem::replace(&mut row, GridRow::new(field.origin_of(&text, offset + 1))));
            }
            _ => {
                row.length += mem::take(&mut run);
                row.push(Mark::of_char(character), origin);
            }
        }
        if rows.len() == MAX_SIZE {
            return Err(Cause::OverLimit.at(field.origin));
        } else if row.length + run > MAX_SIZE {
            return Err(Cause::OverLimit.at(origin));
        } else if matches!(text.as_bytes()[offset..], [b'/'] | [b'/', b'/' | b' ', ..]) {
            return Err(Cause::EmptyRank.at(origin));
        }
    }
    row.length += run;
    rows.push(row);
    Ok(Written::Grid(rows))
}
