//! What to do about a fault, in the terms of whoever asked for the board.

use alloc::{format, string::String, vec, vec::Vec};

use super::wording::listed;
use crate::notation::{
    fault::{Cause, Fault, Hint},
    naming::Naming,
    settings::Settings,
};

/// Who read the board, which decides how an option is spelt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Caller<'a> {
    /// `Reader` or `str::parse`.
    Reader,
    /// An include macro.
    Include,
    /// A macro that was given a string.
    String,
    /// A macro that was given tokens. If those are a bare list, this is how to show it.
    Tokens(&'a str),
}

impl Fault {
    /// The things to try, a sentence for each.
    #[must_use]
    pub fn advice(&self, caller: Caller<'_>, settings: &Settings) -> Vec<String> {
        let mut advice = self.cause.advice(caller, settings);
        if self.may_be_note && !advice.iter().any(|fix| fix.contains("`//`")) {
            advice.insert(0, "if this line is a note, put `//` before it".into());
        }
        advice
    }
}

impl Cause {
    /// The things to try, a sentence for each.
    #[must_use]
    pub fn advice(&self, caller: Caller<'_>, settings: &Settings) -> Vec<String> {
        if let &Self::BareList { has_pairs, base } = self {
            return declarations(has_pairs, base, caller);
        } else if let Self::WallOrNot(marks) = self {
            return meanings(marks, caller, settings);
        }
        if let Some(disguise) = self.disguise() {
            return vec![disguise.fix.into()];
        }
        let in_format = if settings.is_strict { self.in_strict_format(settings) } else { None };
        let fix = in_format.map(String::from).or_else(|| self.by_option(caller));
        let alternative = match (self, caller) {
            (Self::UnknownMark(_), _) if settings.is_strict && settings.is_puzzle => {
                Some("the `queen` and `blocked` options name other marks")
            }
            (Self::UnknownMark(_), _) if settings.is_puzzle => {
                Some("if it is a blocked square, write `%`, or name its mark with `blocked`")
            }
            _ if settings.is_strict || !self.is_about_layout() => None,
            (_, Caller::Reader) => {
                Some("if you write this text yourself, `Reader::strict` reads an exact format")
            }
            (_, Caller::Include) => {
                Some("if you write this file yourself, add `strict` for an exact format")
            }
            (_, Caller::String | Caller::Tokens(_)) => None,
        };
        let fix = fix.or_else(|| self.in_the_text());
        fix.into_iter().chain(alternative.map(String::from)).collect()
    }

    /// Whether the likely fix is an option, so that every board of a pack would have this fault.
    #[must_use]
    pub fn asks_for_an_option(&self) -> bool {
        matches!(self, Self::BareList { .. } | Self::DoubtfulMarks(_) | Self::WallOrNot(_))
            || matches!(self.hint(), Some(Hint::OtherBase(_)))
    }

    /// Whether the lenient reader found no board, or could read one in two ways.
    fn is_about_layout(&self) -> bool {
        !matches!(
            self,
            Self::Shape(_)
                | Self::TooLarge { .. }
                | Self::TooLargeForNames { .. }
                | Self::WrongSize { .. }
                | Self::NotAPuzzle
                | Self::UnusedQueenMark(_)
                | Self::ListedTwice(..)
                | Self::StoredAsColumns
                | Self::Binary(_)
                | Self::OnlyComments
                | Self::SecondBoard
                | Self::OverLimit
                | Self::TooManyBoards
                | Self::TooLong
        ) && self.hint().is_none()
    }

    /// Why an entry of a list is off the board, if that is the fault.
    fn hint(&self) -> Option<Hint> {
        match *self {
            Self::NumberOffBoard { hint, .. }
            | Self::PairOffBoard { hint, .. }
            | Self::NameOffBoard { hint, .. } => Some(hint),
            _ => None,
        }
    }

    /// A fix that changes the call. The text has not been tried with it, so each starts with "if".
    fn by_option(&self, caller: Caller<'_>) -> Option<String> {
        let spelt =
            |for_reader, for_macro| if caller == Caller::Reader { for_reader } else { for_macro };
        let advice = match (self, self.hint()) {
            (Self::DoubtfulMarks(_), _) if caller == Caller::Reader => {
                "if a mark is the queen, name it with `Reader::queen`, or write it as `Q`"
            }
            (Self::DoubtfulMarks(marks), _) => {
                let options = listed(marks, "or", |mark, f| write!(f, "`queen = {mark:?}`"));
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

    /// What the strict format wants instead.
    fn in_strict_format(&self, settings: &Settings) -> Option<&'static str> {
        Some(match self {
            Self::UnknownMark(mark) if mark.contains(char::REPLACEMENT_CHARACTER) => return None,
            Self::ListForMarks => {
                "if it is a board, a list of numbers needs `columns` or `rows`; if it is a header, put `//` before it"
            }
            Self::NoTitle => {
                "give each board a title such as `// Warm-up`, with no blank line below it"
            }
            Self::SeveralTitles => {
                "keep only the title there, and put a blank line between it and any other comment"
            }
            Self::NumberOffBoard { size: 1, .. } => {
                "if it is a title, put `//` before it; if it is a list, put spaces between its numbers"
            }
            Self::TitleWithoutSlashes => "if it is a title, put `//` before it",
            Self::LoneDigit => {
                "if it is a title, put `//` before it; if it is a board, write it as `Q` or `.`"
            }
            Self::EndedByComment => {
                "if it is a row, remove its `//`; if not, move it above the board"
            }
            Self::EndedByBlankLine => "remove it, since blank lines separate boards",
            Self::Expected(..) | Self::Empty if settings.list.is_some() => {
                "write whole numbers, separated by spaces or single commas, and `//` before a title or a note"
            }
            Self::UnknownMark(_) | Self::Empty if settings.is_puzzle => {
                "write `Q` for a queen, `.` for an empty square, `%` for a blocked one, and `//` before a title or a note"
            }
            Self::UnknownMark(_) | Self::Empty => {
                "write `Q` for a queen, `.` for an empty square, and `//` before a title or a note"
            }
            Self::Shape(_) => {
                "write N lines of N marks, with a blank line between boards and none within one"
            }
            _ => return None,
        })
    }

    /// A fix that changes the board or the text around it.
    fn in_the_text(&self) -> Option<String> {
        let help = match self {
            Self::Shape(_) => "a board has as many cells in each row as it has rows",
            Self::TooLargeForNames { .. } => "write the squares as `(row, column)` pairs",
            Self::UnknownMark(mark) if mark.contains(char::REPLACEMENT_CHARACTER) => {
                "save the file as UTF-8"
            }
            Self::UnknownMark(mark) if mark.chars().filter(|c| c.is_alphabetic()).count() > 2 => {
                "write `Q` for a queen and `.` for an empty cell, and start a note with `//`"
            }
            Self::UnknownMark(_) => {
                "write `Q` or `1` for a queen, and `.` or `0` for an empty cell"
            }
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
            Self::ColumnFirst => "write each square as its row and then its column",
            Self::StoredAsColumns => "if the text has no list of rows, read it without `rows`",
            Self::OtherCaption => "correct one of them, or remove the list",
            Self::Binary(_) => "save it as UTF-8, with no colour codes",
            Self::LoneCarriageReturn => "end each line with `\\n` or `\\r\\n`",
            Self::NoBoard => {
                "write a row on each line, with `Q` for a queen and `.` for an empty cell"
            }
            Self::TooManyBoards | Self::TooLong => "split the file",
            Self::OneRow { .. } => "give each row a line or brackets of its own",
            Self::BoardOnEachLine { .. } => {
                "give each row a line of its own, and put each board under the one before it"
            }
            Self::OnlyComments => "if a comment holds the board, remove its `//`, `#` or `/*`",
            Self::OneColumn => {
                "spaces are not cells unless the row is in quotes, so write `.` for each"
            }
            Self::SideBySide => "put each board under the one before it",
            Self::Shortened => {
                "print all of it, with `.tolist()` in NumPy or pandas, or `JSON.stringify` in Node"
            }
            Self::StrayValue => "write a board of size 1 as `Q`, on a line of its own",
            Self::StrayNumber => "if it is not, remove it or say what it counts",
            Self::RunFromZero => "in FEN a number counts empty cells, so write `Q` for each queen",
            Self::RowLabels => {
                "put the rows in order, or remove their labels to read them as drawn"
            }
            Self::ColumnLabels => {
                "put the columns in order, or remove this line to read them as drawn"
            }
            Self::HeaderWidth { .. } => "a row may be missing, or else correct the header",
            Self::KeyedAsColumns => {
                "write the board row by row, with no keys or with keys such as `row0`"
            }
            Self::CellOrDecoration(_) => "remove it, or use one mark for every empty cell",
            Self::TrimmedRow => "write every cell of the row, even the blank ones at its end",
            Self::EntryWithoutBoard => "correct the entry, or remove it",
            Self::LostLine | Self::MissingValue(_) => {
                "correct it, or put `//` before it if it is a note"
            }
            Self::SkippedBoard => {
                "if it is a board, correct it and write it like the others; if not, move it into a `//` comment"
            }
            Self::ListOfOne => {
                "if it is a board, give it a line of its own under `N = 1`; if not, move it into a `//` comment"
            }
            Self::CornerOrNote => {
                "if it is a queen, write it like the others; if not, put `//` before it"
            }
            Self::CommentOrTitle => "if it does, write `//` in its place; if not, remove it",
            Self::EmptyRank => "remove it, or write the rank",
            Self::BlockedList => "draw each blocked square as `%`",
            Self::OneOrTwoPuzzles => "put a blank line between puzzles, and no title within one",
            Self::HeaderOrList => "remove the header, and any column of ids",
            Self::TitleOrEntry => "put `:` between the title and the list",
            Self::ListHeader { .. } => {
                "give each line one number for each label, and remove any other column"
            }
            Self::BorderOrLevel => {
                "if it is a border, remove it; if it is a level, put `N = 1` above it"
            }
            Self::QueenInKey | Self::BorderOrRow => "remove it, or make it part of the board",
            _ => return None,
        };
        Some(help.into())
    }
}

/// The ways to say what the doubtful marks of a puzzle are.
fn meanings(marks: &[char], caller: Caller<'_>, settings: &Settings) -> Vec<String> {
    let name = |meaning, plain, option, named: Option<char>| {
        let options = listed(marks, "or", |mark, f| match caller {
            Caller::Reader => write!(f, "`.{option}({mark:?})`"),
            _ => write!(f, "`{option} = {mark:?}`"),
        });
        match (named, caller) {
            // An option names only one mark.
            (Some(_), _) => format!("if it is {meaning}, write it as `{plain}`"),
            (None, Caller::Reader) => format!(
                "if it is {meaning}, use a `Reader` with {options}, or write it as `{plain}`"
            ),
            (None, _) => format!("if it is {meaning}, add {options}, or write it as `{plain}`"),
        }
    };
    vec![
        name("a blocked square", '%', "blocked", settings.blocked),
        name("a queen", 'Q', "queen", settings.queen),
        "if it is an empty square, write it as `.`".into(),
    ]
}

/// The options that would say what a bare list holds. `base` is the one under which the list fits
/// the board.
fn declarations(has_pairs: bool, base: usize, caller: Caller<'_>) -> Vec<String> {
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
