//! Advice that changes an option, and what to say if the text's other boards contradict it.

use alloc::{format, string::String, vec, vec::Vec};

use super::{caller::Caller, wording::listed};
use crate::notation::{
    fault::{Cause, Hint},
    settings::Settings,
};

/// The options that would mend one board of a text, but spoil another.
#[derive(Debug, Default)]
pub struct RuledOut {
    /// Every option that the fault would suggest.
    pub(crate) option: bool,
    /// These marks for `queen`.
    pub(crate) queens: Vec<char>,
    /// These marks for `blocked`.
    pub(crate) walls: Vec<char>,
}

impl Cause {
    /// Whether the likely fix is an option, so that every board of a pack would have this fault.
    pub(super) fn asks_for_an_option(&self) -> bool {
        matches!(self, Self::BareList { .. } | Self::DoubtfulMarks(_) | Self::WallOrNot(_))
            || matches!(self.hint(), Some(Hint::OtherBase(_)))
    }

    /// Why an entry of a list is off the board, if that is the fault.
    pub(crate) fn hint(&self) -> Option<Hint> {
        match *self {
            Self::NumberOffBoard { hint, .. }
            | Self::PairOffBoard { hint, .. }
            | Self::NameOffBoard { hint, .. } => Some(hint),
            _ => None,
        }
    }

    /// A fix that changes the call. It may lead to another error, so each starts with "if".
    pub(super) fn by_option(&self, caller: Caller<'_>, ruled_out: &RuledOut) -> Option<String> {
        let spelt =
            |for_reader, for_macro| if caller == Caller::Reader { for_reader } else { for_macro };
        let advice = match (self, self.hint()) {
            (Self::DoubtfulMarks(_), _) if caller == Caller::Reader => {
                "if a mark is the queen, name it with `Reader::queen`, or write it as `Q`"
            }
            (Self::DoubtfulMarks(marks), _) => {
                let marks = except(marks, &ruled_out.queens);
                let options = listed(&marks, "or", |mark, f| write!(f, "`queen = {mark:?}`"));
                return Some(format!(
                    "if a mark is the queen, give the macro {options}, or write it as `Q`"
                ));
            }
            (Self::UnusedQueenMark(_), _) => {
                "if the queens have another mark, correct the `queen` option, or remove it"
            }
            (Self::SecondBoard, _) if caller == Caller::Include => {
                "if the file is meant to hold several boards, read it with `include_boards!`"
            }
            (Self::NotAPuzzle, _) => match caller {
                Caller::Reader => "if it is a puzzle, read it as one",
                Caller::Include => "if it is a puzzle, read it with `include_puzzles!`",
                Caller::String | Caller::Tokens(_) => return None,
            },
            (_, Some(Hint::OtherBase(0))) => spelt(
                "if the list counts from 0, remove `.base(1)`",
                "if the list counts from 0, remove `base = 1`",
            ),
            (_, Some(Hint::OtherBase(_))) => spelt(
                "if the list counts from 1, use `Reader::base`",
                "if the list counts from 1, add `base = 1`",
            ),
            (_, Some(Hint::SizeNotGiven)) => spelt(
                "if the board is larger than its number of squares, give its size with `Reader::size`",
                "if the board is larger than its number of squares, give the macro `size`",
            ),
            _ => return None,
        };
        Some(advice.into())
    }

    /// What to do instead, if the option is ruled out.
    pub(super) fn without_option(&self) -> Option<String> {
        let fix = match self {
            Self::DoubtfulMarks(_) => "write each queen as `Q`",
            Self::UnusedQueenMark(_) => {
                "another board in the text needs that mark, so use it for these queens too"
            }
            _ => return self.like_the_other_lists(),
        };
        Some(fix.into())
    }

    /// The same for a list. One that differs from the others may be a note, so each fix offers `//`.
    pub(super) fn like_the_other_lists(&self) -> Option<String> {
        let fix = match (self, self.hint()) {
            (_, Some(Hint::OtherBase(other))) => {
                return Some(format!(
                    "another list in the text counts from {}, so make them agree, or put `//` before this one if it is a note",
                    1 - other
                ));
            }
            (_, Some(Hint::SizeNotGiven)) => {
                "correct the square or add the missing ones, or put `//` before the list if it is a note"
            }
            (Self::ListForMarks, _) => {
                "if it is a board, draw it like the others; if it is a header, put `//` before it"
            }
            _ => return None,
        };
        Some(fix.into())
    }
}

fn except(marks: &[char], ruled_out: &[char]) -> Vec<char> {
    marks.iter().copied().filter(|mark| !ruled_out.contains(mark)).collect()
}

/// The ways to say what the doubtful marks of a puzzle are.
pub(super) fn meanings(
    marks: &[char],
    caller: Caller<'_>,
    settings: &Settings,
    ruled_out: &RuledOut,
) -> Vec<String> {
    let name = |meaning, plain, option, named: Option<char>, ruled_out| {
        let marks = except(marks, ruled_out);
        let options = listed(&marks, "or", |mark, f| match caller {
            Caller::Reader => write!(f, "`.{option}({mark:?})`"),
            _ => write!(f, "`{option} = {mark:?}`"),
        });
        // An option names only one mark.
        if named.is_some() || marks.is_empty() {
            format!("if it is {meaning}, write it as `{plain}`")
        } else if caller == Caller::Reader {
            format!("if it is {meaning}, use a `Reader` with {options}, or write it as `{plain}`")
        } else {
            format!("if it is {meaning}, add {options}, or write it as `{plain}`")
        }
    };
    vec![
        name("a blocked square", '%', "blocked", settings.blocked, &ruled_out.walls),
        name("a queen", 'Q', "queen", settings.queen, &ruled_out.queens),
        "if it is an empty square, write it as `.`".into(),
    ]
}

/// The options that would say what a bare list holds. `base` is the one under which the list fits
/// the board.
pub(super) fn declarations(has_pairs: bool, base: usize, caller: Caller<'_>) -> Vec<String> {
    let (option_base, method_base) = if base == 1 { (", base = 1", ".base(1)") } else { ("", "") };
    let declare = |option, meaning| match caller {
        Caller::Reader => {
            format!("if it is {meaning}, use `Reader::new().{option}(){method_base}`")
        }
        Caller::Include => {
            format!("if it is {meaning}, add `{option}{option_base}` after the path")
        }
        Caller::String => {
            format!("if it is {meaning}, write `{option} = […]{option_base}`, with no quotes")
        }
        Caller::Tokens(list) => {
            format!("if it is {meaning}, write `{option} = {list}{option_base}`")
        }
    };
    if has_pairs {
        vec![declare("squares", "the row and column of each queen")]
    } else {
        vec![
            declare("columns", "the column of each row's queen"),
            declare("rows", "the row of each column's queen"),
        ]
    }
}
