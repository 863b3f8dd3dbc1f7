//! The wording of a fix.

use alloc::{format, string::String};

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
    let steps = listed(&edits, "and", |&edit, f| match edit {
        Edit::Add(to) => write!(f, "add a queen at {}", name(to)),
        Edit::Remove(from) => write!(f, "remove the queen at {}", name(from)),
        Edit::Move(from, to) => write!(f, "move the queen at {} to {}", name(from), name(to)),
    });
    Some(format!("to solve the board, {steps}"))
}
