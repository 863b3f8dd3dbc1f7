//! A square for each queen, in any order.
//!
//! ```text
//! names = name+                 such as `b4` or `Qb4`
//! pairs = (row column)+         in brackets each, on a line each, or all on one line
//! ```

use alloc::vec::Vec;

use super::{entries, numbers::items};
use crate::{
    check::rules::MAX_SIZE,
    notation::{
        fault::{Cause, Fault, Item},
        text::record::{Frame, Record},
        written::{Entry, Pairs, Written, chess_name},
    },
};

pub(in crate::notation::text) fn names(block: &[Record<'_>]) -> Result<Written, Fault> {
    entries(block.iter().flat_map(Record::filled), Item::Name, chess_name).map(Written::Names)
}

pub(in crate::notation::text) fn pairs(block: &[Record<'_>]) -> Result<Pairs, Fault> {
    let mut pairs = Vec::new();
    for record in block {
        let numbers = entries(items(record).iter(), Item::Number, |number| number.parse().ok())?;
        let (chunks, []) = numbers.as_chunks() else {
            return Err(Cause::NotAPair.at(record.origin));
        };
        if chunks.is_empty()
            || chunks.len() > 1 && block.len() > 1 && record.frame == Frame::Brackets
        {
            return Err(Cause::NotAPair.at(record.origin));
        } else if pairs.len() > MAX_SIZE {
            return Err(Cause::OverLimit.at(record.origin));
        }
        pairs.extend(chunks.iter().map(|[row, column]| {
            let origin = if chunks.len() == 1 { record.origin } else { row.origin };
            Entry { value: (row.value, column.value), origin }
        }));
    }
    Ok(pairs)
}
