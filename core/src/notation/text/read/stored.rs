//! The stored formats, as JSON.
//!
//! ```text
//! board  = { "columns": [number*] }
//! puzzle = { "size": number, "givens": [pair*], "blocked": [pair*] }     in any order
//! ```

use super::{numbers, squares};
use crate::notation::{
    fault::{Cause, Fault},
    text::record::{Frame, Record},
    written::{Axis, List, Settings, Written},
};

/// Reads the records of one pair of braces, unless they are something else.
pub(in crate::notation::text) fn read(
    object: &[Record<'_>],
    settings: &Settings,
) -> Option<Result<Written, Fault>> {
    match object {
        [list] if is_keyed(list, "columns") && list.frame == Frame::Brackets => {
            Some(if settings.list == Some(List::Numbers(Axis::Rows)) {
                Err(Cause::StoredAsColumns.at(list.start()))
            } else {
                numbers::read(object, Axis::Columns)
            })
        }
        _ => puzzle(object),
    }
}

fn is_keyed(record: &Record<'_>, key: &str) -> bool {
    matches!(&record.key[..], [only] if only.is_quoted && only.text == key)
}

fn puzzle(object: &[Record<'_>]) -> Option<Result<Written, Fault>> {
    let members = || object.chunk_by(|_, record| record.key.is_empty());
    let member = |key| members().find(|member| is_keyed(&member[0], key));
    let (givens, blocked, [size]) = (member("givens")?, member("blocked")?, member("size")?) else {
        return None;
    };
    let size = size.sole()?.number().filter(|_| members().count() == 3)?;
    // A list of pairs leaves its key in a record of its own.
    let pairs = |member: &[Record<'_>]| match member[0].fields[..] {
        [] => squares::pairs(&member[1..]),
        _ => Err(Cause::NotAPair.at(member[0].origin)),
    };
    Some(
        pairs(givens).and_then(|givens| {
            Ok(Written::StoredPuzzle { size, givens, blocked: pairs(blocked)? })
        }),
    )
}
