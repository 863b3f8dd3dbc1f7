//! Why some input could not be taken as a board.

use alloc::{
    string::{String, ToString},
    vec,
    vec::Vec,
};

use crate::{Violation, chars, excerpt::excerpt};

/// Where something was written, in a numbering that belongs to its reader: a byte offset for
/// text, an index into a table of spans for tokens.
pub type Origin = usize;

/// A mistake in the input, worded for the user.
pub struct Fault {
    /// Where it is.
    pub origin: Origin,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
    /// The same mistake as data, if the input is a board but a wrong one.
    pub violation: Option<Violation>,
}

impl Fault {
    pub(crate) fn new(origin: Origin, message: impl Into<String>) -> Self {
        Self { origin, message: message.into(), help: None, violation: None }
    }

    pub(crate) fn of_violation(origin: Origin, violation: Violation) -> Self {
        Self { violation: Some(violation), ..Self::new(origin, violation.to_string()) }
    }

    pub(crate) fn unknown_mark(origin: Origin, mark: &str) -> Self {
        let message = alloc::format!("`{}` is neither a queen nor an empty cell", excerpt(mark));
        Self::new(origin, message).help(if chars::has(mark, char::REPLACEMENT_CHARACTER) {
            "save the file as UTF-8"
        } else {
            "write `Q` or `1` for a queen, and `.` or `0` for an empty cell"
        })
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}

impl From<Fault> for Vec<Fault> {
    fn from(fault: Fault) -> Self {
        vec![fault]
    }
}
