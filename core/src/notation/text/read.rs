//! The notations. Each has its grammar in its header, and reads all of a block or none of it.

pub(super) mod fen;
pub(super) mod grid;
pub(super) mod numbers;
pub(super) mod squares;
pub(super) mod stored;

use alloc::vec::Vec;

use super::field::Field;
use crate::{
    check::rules::MAX_SIZE,
    notation::{
        fault::{Cause, Fault, Item},
        written::Entry,
    },
};

/// Reads each field as one item of a list.
fn entries<'f, 'a: 'f, T>(
    fields: impl Iterator<Item = &'f Field<'a>>,
    item: Item,
    parse: fn(&str) -> Option<T>,
) -> Result<Vec<Entry<T>>, Fault> {
    let entries =
        fields.enumerate().map(|(index, &Field { origin, text, .. })| match parse(text) {
            _ if index == MAX_SIZE => Err(Cause::OverLimit.at(origin)),
            Some(value) => Ok(Entry { value, origin }),
            None if text == "..." => Err(Cause::Shortened.at(origin)),
            None => Err(Cause::Expected(item, text.into()).at(origin)),
        });
    entries.collect()
}
