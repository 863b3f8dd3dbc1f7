//! A YAML block sequence of scalars, which stands for one pair of brackets.
//!
//! ```text
//! list = ("- ")+ scalar, then lines of "- " scalar with their dash under the last one
//! ```

use alloc::{vec, vec::Vec};

use super::phrase::MAX_FIELDS;
use crate::notation::{
    fault::{Cause, Fault},
    settings::Settings,
    text::{
        field::Field,
        lex::{Line, Lines, Token, Tokens},
    },
};

#[derive(Debug)]
pub(super) struct List<'a> {
    pub items: Vec<Field<'a>>,
    /// Whether it is the first in a list of lists that is itself in a list.
    pub starts_group: bool,
}

struct Item<'a> {
    dashes: usize,
    indent: usize,
    scalar: Field<'a>,
}

/// The list that starts on this line, whose other lines are then taken from `below`.
pub(super) fn list<'a>(
    line: Line<'a>,
    below: &mut Lines<'a>,
    settings: &Settings,
) -> Result<Option<List<'a>>, Fault> {
    let Some(first) = item(line, settings) else { return Ok(None) };
    let (mut items, mut ahead, mut rest) = (vec![first.scalar], below.clone(), below.clone());
    while let Some(next_line @ Line { blanks_above: 0, .. }) = ahead.next()
        && let Some(next @ Item { dashes: 1, .. }) = item(next_line, settings)
        && next.indent == first.indent
    {
        if items.len() == MAX_FIELDS {
            return Err(Cause::OverLimit.at(line.origin));
        }
        items.push(next.scalar);
        rest = ahead.clone();
    }
    // Fewer may be rows of a small board that has `-` for its empty cells.
    if items.len() < if first.dashes > 1 { 2 } else { 3 } {
        return Ok(None);
    }
    *below = rest;
    Ok(Some(List { items, starts_group: first.dashes > 2 }))
}

fn item<'a>(line: Line<'a>, settings: &Settings) -> Option<Item<'a>> {
    let [b'-', b' ', ..] = line.text.trim_ascii_start().as_bytes() else { return None };
    let (mut tokens, mut dashes, mut indent) = (Tokens::new(line, settings), 0, 0);
    loop {
        let Token::Field(field) = tokens.next()? else { return None };
        if field.text != "-" || field.is_quoted {
            return tokens.next().is_none().then_some(Item { dashes, indent, scalar: field });
        }
        (dashes, indent) = (dashes + 1, field.origin - line.origin);
    }
}
