//! The stored formats, as JSON.
//!
//! ```text
//! board  = { "columns": [number*] }
//! puzzle = { "size": number, "givens": [pair*], "blocked": [pair*] }     in any order
//! ```

use super::lists;
use crate::notation::{
    fault::{Cause, Fault},
    settings::{Axis, Settings},
    text::record::{Frame, NonBlank, Record, run_length},
    written::{Pairs, Written},
};

/// Reads the records of one pair of braces, unless they are something else.
pub(in crate::notation::text) fn read(
    object: &[Record<'_>],
    settings: &Settings,
) -> Option<Result<Written, Fault>> {
    match object {
        [list] if key(list) == "columns" && list.frame == Frame::Brackets => {
            Some(match settings.axis() {
                Some(Axis::Rows) => Err(Cause::StoredAsColumns.at(list.start())),
                _ => lists::numbers(object, Axis::Columns),
            })
        }
        _ => puzzle(object),
    }
}

fn key<'a>(record: &Record<'a>) -> &'a str {
    if let [key] = record.key()
        && key.is_quoted
    {
        key.text
    } else {
        ""
    }
}

fn puzzle(mut object: &[Record<'_>]) -> Option<Result<Written, Fault>> {
    let (mut size, mut givens, mut blocked) = (None, None, None);
    while !object.is_empty() {
        let member;
        (member, object) = object.split_at(run_length(object, &|record| !record.has_key()));
        match (key(&member[0]), member) {
            ("size", [number]) if size.is_none() => size = Some(number.value().sole()?.number()?),
            ("givens", _) if givens.is_none() => givens = Some(member),
            ("blocked", _) if blocked.is_none() => blocked = Some(member),
            _ => return None,
        }
    }
    let (size, givens, blocked) = (size?, givens?, blocked?);
    Some(
        pairs(givens).and_then(|givens| {
            Ok(Written::StoredPuzzle { size, givens, blocked: pairs(blocked)? })
        }),
    )
}

/// Reads `"givens": [[0, 1], …]`. Its key is one record, and each pair is another.
fn pairs(member: &[Record<'_>]) -> Result<Pairs, Fault> {
    let is_pair = |record: &Record<'_>| record.value().len() == 2;
    if member[0].value().is_empty() && run_length(member, &is_pair) == member.len() {
        lists::pairs(&member[1..])
    } else {
        Err(Cause::NotAPair
            .at(member[member.len().min(run_length(member, &is_pair) + 1) - 1].origin))
    }
}
