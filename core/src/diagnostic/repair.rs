//! The wording of a fix.

use alloc::{
    format,
    string::{String, ToString},
};

use super::wording::listed;
use crate::{
    notation::draft::Draft,
    search::repair::{Edit, repair},
};

/// A shortest fix in words, if the board is small and the fix short.
#[must_use]
pub fn describe_repair(draft: &Draft) -> Option<String> {
    let name = |square| draft.naming.square(square);
    let edits = repair(draft.size, &draft.squares())?;
    let steps = edits.iter().map(|&edit| match edit {
        Edit::Add(to) => format!("add a queen at {}", name(to)),
        Edit::Remove(from) => format!("remove the queen at {}", name(from)),
        Edit::Move(from, to) => format!("move the queen at {} to {}", name(from), name(to)),
    });
    Some(listed(steps, "and").to_string())
}
