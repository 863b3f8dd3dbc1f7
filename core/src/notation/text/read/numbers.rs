//! A number for each queen.
//!
//! ```text
//! list = word* number+          on one line, or in one pair of brackets
//!      | (number, line end)+
//!      | digit{4,}
//! ```

use alloc::vec::Vec;

use super::entries;
use crate::notation::{
    fault::{Cause, Fault, Item},
    text::{
        field::Field,
        record::{Frame, Record},
    },
    written::{Axis, Entry, Written},
};

/// The fewest digits that are a board and not a number.
pub(in crate::notation::text) const MIN_DIGITS: usize = 4;

pub(in crate::notation::text) fn read(block: &[Record<'_>], axis: Axis) -> Result<Written, Fault> {
    if let [record] = block
        && let Some(digits) = record.sole().filter(|sole| is_digit_string(sole))
    {
        return digit_string(digits, axis);
    }
    let numbers =
        entries(block.iter().flat_map(items), Item::Number, |number| number.parse().ok().map(Some));
    Ok(Written::List(axis, numbers?))
}

pub(in crate::notation::text) fn is_digit_string(field: &Field<'_>) -> bool {
    field.is_digits() && field.text.len() >= MIN_DIGITS
}

fn digit_string(digits: &Field<'_>, axis: Axis) -> Result<Written, Fault> {
    // Past ten there are not enough digits to go round.
    if digits.text.len() > 10 {
        return Err(Cause::Expected(Item::Number, digits.text.into()).at(digits.origin));
    }
    let entry = |(digit, origin): (u8, _)| Entry { value: Some((digit - b'0').into()), origin };
    Ok(Written::List(axis, digits.text.bytes().zip(digits.origin..).map(entry).collect::<Vec<_>>()))
}

/// A record's fields, less the words that lead them and the blank ones at either end.
pub(super) fn items<'r, 'a>(record: &'r Record<'a>) -> &'r [Field<'a>] {
    let start = record.fields.iter().position(|field| !field.is_blank()).unwrap_or(0);
    let end = record.fields.iter().rposition(|field| !field.is_blank()).map_or(0, |last| last + 1);
    let fields = &record.fields[start..end];
    // As in `Solution 1 is 2 4 1 3`, but not where a word interrupts the list.
    match fields.iter().rposition(|field| field.is_word() && !field.is_null()) {
        Some(last)
            if record.frame != Frame::Brackets
                && fields.len() - last > MIN_DIGITS
                && fields[..last].iter().filter(|field| field.is_digits()).count() < 2 =>
        {
            &fields[last + 1..]
        }
        _ => fields,
    }
}
