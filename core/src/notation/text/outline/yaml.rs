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

pub(super) struct List<'a> {
    pub items: Vec<Field<'a>>,
    /// Whether its first line has three dashes or more, as in `- - - 0`, and so starts a new board.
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
    let (mut items, mut rest) = (vec![first.scalar], below.clone());
    // A comment may be the title of the next list, so it ends this one once that is long enough.
    let mut needed = length_needed(&first.scalar, settings);
    loop {
        let mut ahead = rest.clone();
        if first.dashes > 1 || items.len() < needed {
            skip_comments(line, &mut ahead);
        }
        let next = ahead.next().filter(|next| next.blanks_above == 0);
        let Some(next @ Item { dashes: 1, .. }) = next.and_then(|next| item(next, settings)) else {
            break;
        };
        if next.indent != first.indent {
            break;
        } else if items.len() == MAX_FIELDS {
            return Err(Cause::OverLimit.at(line.origin));
        }
        needed = needed.max(length_needed(&next.scalar, settings));
        items.push(next.scalar);
        rest = ahead;
    }
    // A shorter run of dashed lines may be a small board that has `-` for its empty cells.
    if items.len() < if first.dashes > 1 { 2 } else { 3 } {
        return Ok(None);
    }
    *below = rest;
    Ok(Some(List { items, starts_group: first.dashes > 2 }))
}

/// How long a list must be to hold this row string or this number.
fn length_needed(scalar: &Field<'_>, settings: &Settings) -> usize {
    match scalar.number() {
        Some(number) if !scalar.is_string() => number.saturating_add(1) - settings.base,
        _ if scalar.is_string() => scalar.length(),
        _ => 0,
    }
}

/// Passes over lines such as `# 2nd`, if they stand between an item and the next one.
pub(super) fn skip_comments(above: Line<'_>, below: &mut Lines<'_>) {
    let starts_with = |line: Line<'_>, sign| match *line.text.trim_ascii().as_bytes() {
        [first] | [first, b' ' | b'\t', ..] => first == sign,
        _ => false,
    };
    let mut ahead = below.clone();
    if starts_with(above, b'-') {
        while ahead.clone().next().is_some_and(|line| starts_with(line, b'#')) {
            ahead.next();
        }
        if ahead.clone().next().is_some_and(|line| starts_with(line, b'-')) {
            *below = ahead;
        }
    }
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
