//! The wording of faults. Advice about options is left to the callers, who each spell their own.

use alloc::{format, string::String};
use core::fmt::{self, Display, Formatter};

use super::{
    excerpt::excerpt,
    wording::{count, listed},
};
use crate::{
    check::{rules::MAX_SIZE, violation::Violation},
    notation::{
        fault::{Cause, Hint},
        naming::{FILES, Naming},
        written::Axis,
    },
};

impl Display for Cause {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shape(violation) => violation.fmt(f),
            &Self::TooLarge { size } => Violation::TooLarge { size, limit: MAX_SIZE }.fmt(f),
            Self::TooLargeForNames { size } => {
                write!(f, "chess names take sizes up to {}, not {size}", FILES.len())
            }
            Self::WrongSize { found, stated } => {
                write!(
                    f,
                    "the board has {}, but its size is given as {stated}",
                    count(*found, "row")
                )
            }
            Self::NotAPuzzle => f.write_str("only a puzzle has blocked squares"),
            Self::UnknownMark(mark) => {
                write!(f, "`{}` is neither a queen nor an empty cell", excerpt(mark))
            }
            Self::DoubtfulMarks(marks) => {
                let marks = listed(marks.iter().map(|mark| format!("`{mark}`")), "or");
                write!(f, "cannot tell whether {marks} is the queen")
            }
            Self::UnusedQueenMark(mark) => {
                write!(f, "the board has no `{}`", excerpt(&String::from(*mark)))
            }
            Self::NumberOffBoard { axis, number, size, .. } => {
                let noun = if *axis == Axis::Columns { "column" } else { "row" };
                write!(f, "{noun} {number} is off the {size}×{size} board")
            }
            Self::PairOffBoard { pair, size, .. } => {
                write!(f, "{} is off the {size}×{size} board", Naming::FROM_ZERO.square(*pair))
            }
            &Self::NameOffBoard { name: (file, rank), size, .. } => {
                write!(f, "{}{rank} is off the {size}×{size} board", char::from(FILES[file]))
            }
            Self::ListedTwice(naming, square) => {
                write!(f, "{} is listed twice", naming.square(*square))
            }
            Self::BareList { .. } => f.write_str("a bare list does not say what it holds"),
            Self::SecondBoard => f.write_str("a second board starts here"),
            Self::Other(message, _) => f.write_str(message),
        }
    }
}

impl Cause {
    /// How to mend the input itself.
    #[must_use]
    pub fn help(&self) -> Option<String> {
        let help = match self {
            Self::Shape(_) => "a board has as many cells in each row as it has rows",
            Self::TooLargeForNames { .. } => "write the squares as `(row, column)` pairs",
            Self::UnknownMark(mark) if mark.contains(char::REPLACEMENT_CHARACTER) => {
                "save the file as UTF-8"
            }
            Self::UnknownMark(_) => {
                "write `Q` or `1` for a queen, and `.` or `0` for an empty cell"
            }
            Self::DoubtfulMarks(_) => "write queens as `Q`",
            &Self::NameOffBoard { size, hint: Hint::OutOfRange(_), .. } => {
                let corner = Naming::Chess { size }.square((0, size.saturating_sub(1)));
                return Some(format!("the squares run from a1 to {corner}"));
            }
            &Self::NumberOffBoard { size, hint: Hint::OutOfRange(base), .. }
            | &Self::PairOffBoard { size, hint: Hint::OutOfRange(base), .. } => {
                let last = (size + base).saturating_sub(1);
                return Some(format!("rows and columns run from {base} to {last}"));
            }
            Self::SecondBoard => "keep one board in each file or string",
            Self::Other(_, help) => return help.clone(),
            _ => return None,
        };
        Some(help.into())
    }

    /// Why an entry of a list is off the board, if that is the fault.
    #[must_use]
    pub fn hint(&self) -> Option<Hint> {
        match *self {
            Self::NumberOffBoard { hint, .. }
            | Self::PairOffBoard { hint, .. }
            | Self::NameOffBoard { hint, .. } => Some(hint),
            _ => None,
        }
    }
}
