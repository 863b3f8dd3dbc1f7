//! A number or a square for each queen.
//!
//! ```text
//! numbers = word* number+       on one line, in one pair of brackets, or on a line each
//!         | digit{4,10}
//! pairs   = (row column)+       in brackets each, on a line each, or all on one line
//! names   = name+               such as `b4` or `Qb4`
//! ```

use alloc::vec::Vec;

use crate::{
    check::rules::MAX_SIZE,
    notation::{
        fault::{Cause, Fault, Item},
        settings::Axis,
        text::{
            field::{Field, TELLING_LENGTH},
            record::{Frame, NonBlank, Record},
        },
        written::{Entry, Pairs, Written, chess_name},
    },
};

pub(in crate::notation::text) fn numbers(
    block: &[Record<'_>],
    axis: Axis,
) -> Result<Written, Fault> {
    let mut numbers = Vec::new();
    for record in block {
        match items(record) {
            // `2413` is one digit for each queen. That cannot work past size 10.
            [digits] if block.len() == 1 && digits.is_digit_string() && digits.text.len() <= 10 => {
                for (offset, digit) in digits.text.bytes().enumerate() {
                    numbers.push(Entry {
                        value: Some((digit - b'0').into()),
                        origin: digits.origin + offset,
                    });
                }
            }
            fields => {
                for field in fields {
                    reject_surplus(numbers.len(), field)?;
                    numbers.push(Entry { value: Some(number(field)?), origin: field.origin });
                }
            }
        }
    }
    Ok(Written::List(axis, numbers))
}

pub(in crate::notation::text) fn pairs(block: &[Record<'_>]) -> Result<Pairs, Fault> {
    let mut pairs = Vec::new();
    for record in block {
        let mut fields = items(record).trimmed();
        let is_one_pair = fields.len() == 2;
        while let [row, column, rest @ ..] = fields {
            reject_surplus(pairs.len(), row)?;
            let origin = if is_one_pair { record.origin } else { row.origin };
            pairs.push(Entry { value: (number(row)?, number(column)?), origin });
            fields = rest;
        }
        if let [odd] = fields {
            number(odd)?;
        }
        // `0 1 1 3` is two pairs only if that line is the whole list.
        if !is_one_pair && (!fields.is_empty() || block.len() > 1) {
            return Err(Cause::NotAPair.at(record.origin));
        }
    }
    Ok(pairs)
}

pub(in crate::notation::text) fn names(block: &[Record<'_>]) -> Result<Pairs, Fault> {
    let mut names = Vec::new();
    for record in block {
        for field in record.value() {
            reject_surplus(names.len(), field)?;
            match chess_name(field.text) {
                Some(value) => names.push(Entry { value, origin: field.origin }),
                None if field.is_blank() => {}
                None => return Err(expected(Item::Name, field)),
            }
        }
    }
    Ok(names)
}

/// A record's value, less the words that lead it, as in `Solution 1 is 2 4 1 3`.
pub(in crate::notation::text) fn items<'r, 'a>(record: &'r Record<'a>) -> &'r [Field<'a>] {
    // Blank cells may pad a line of a table, but in brackets they are entries.
    if record.frame == Frame::Brackets {
        return record.value();
    }
    let fields = record.value().trimmed();
    let has_words = fields.any(Field::is_word);
    let ends_lead = |field: &Field<'_>| {
        field.is_text() && !field.is_null() || field.text == "->" || has_words && field.text == "-"
    };
    let Some(last_word) = fields.iter().rposition(ends_lead) else {
        return fields;
    };
    let (lead, list) = fields.split_at(last_word + 1);
    let is_lead = list.len() >= TELLING_LENGTH && lead.count(Field::is_digits) < 2;
    if is_lead { list } else { fields }
}

fn number(field: &Field<'_>) -> Result<usize, Fault> {
    field.whole_number().ok_or_else(|| expected(Item::Number, field))
}

fn reject_surplus(count: usize, field: &Field<'_>) -> Result<(), Fault> {
    if count == MAX_SIZE && !field.is_blank() {
        Err(Cause::OverLimit.at(field.origin))
    } else {
        Ok(())
    }
}

pub(in crate::notation::text) fn expected(item: Item, field: &Field<'_>) -> Fault {
    let cause = if matches!(field.text, "..." | "…") {
        Cause::Shortened
    } else {
        Cause::Expected(item, field.text.into())
    };
    cause.at(field.origin)
}
