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
        fault::{Cause, Hint, Item},
        naming::{FILES, Naming},
        text::{MAX_BOARDS, MAX_DEPTH, MAX_RECORDS},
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
                let marks = listed(marks, "or", |mark, f| write!(f, "`{mark}`"));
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
            Self::Expected(item, found) => {
                let item = match item {
                    Item::Number => "a row or column number",
                    Item::Name => "a chess name such as `b4`",
                    Item::Fen => "a FEN",
                };
                match found.trim() {
                    "" => write!(f, "expected {item}, found an empty cell"),
                    found => write!(f, "expected {item}, found `{}`", excerpt(found)),
                }
            }
            Self::NotAPair => f.write_str("expected a row and a column"),
            Self::ColumnFirst => f.write_str("this header puts the column first"),
            Self::StoredAsColumns => f.write_str("a stored board lists columns, not rows"),
            Self::OtherCaption => f.write_str("this list is not the board that is drawn beside it"),
            Self::Binary(byte) => {
                write!(f, "expected text, found binary data: the byte {byte:#04x}")
            }
            Self::Empty => f.write_str("the text is empty, expected a board"),
            Self::NoBoard => f.write_str("the text has words but no board"),
            Self::NoList => f.write_str("the text has words but no list of numbers"),
            Self::SecondBoard => f.write_str("a second board starts here"),
            Self::OverLimit => write!(f, "the board is over the size limit of {MAX_SIZE}"),
            Self::TooManyBoards => write!(f, "the text is over the limit of {MAX_BOARDS} boards"),
            Self::TooLong => {
                write!(f, "the text is over the limit of {MAX_RECORDS} rows and lines")
            }
            Self::TooDeep => write!(f, "brackets are nested more than {MAX_DEPTH} deep"),
            Self::Unclosed(bracket) => write!(f, "`{bracket}` is never closed"),
            Self::Unmatched(bracket) => write!(f, "`{bracket}` has no matching opening bracket"),
            Self::OneRow { length } => write!(f, "found one row of {length} cells, not a board"),
            Self::OneColumn => f.write_str("each row has only one cell"),
            Self::SideBySide => f.write_str("found boards drawn side by side"),
            Self::Shortened => f.write_str("the array was shortened with `...`"),
            Self::StrayValue => f.write_str("found one value among other text, not a board"),
            Self::StrayNumber => f.write_str("this number may be what is left of a board"),
            Self::RunFromZero => f.write_str("a run of empty cells starts with `0`"),
            Self::RowLabels => f.write_str("the row labels are out of order"),
            Self::ColumnLabels => f.write_str("the column labels are out of order"),
            Self::HeaderWidth { labels, size } => {
                write!(
                    f,
                    "the header has {labels} labels, but the board has {}",
                    count(*size, "row")
                )
            }
            Self::KeyedAsColumns => f.write_str("this key may name a column, not a row"),
            Self::QueenInKey => {
                f.write_str("cannot tell whether this is a queen or the row's name")
            }
            Self::BorderOrRow => f.write_str("cannot tell whether this is a border or a row"),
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
            Self::UnknownMark(mark) if mark.chars().filter(|c| c.is_alphabetic()).count() > 2 => {
                "write `Q` for a queen and `.` for an empty cell, and start a note with `//`"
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
            Self::ColumnFirst => "write each square as its row and then its column",
            Self::StoredAsColumns => "read it without `rows`",
            Self::OtherCaption => "correct one of them, or remove the list",
            Self::Binary(_) => "save it as UTF-8, with no colour codes",
            Self::NoBoard => {
                "write a row on each line, with `Q` for a queen and `.` for an empty cell"
            }
            Self::TooManyBoards | Self::TooLong => "split the file",
            Self::OneRow { .. } => "give each row a line or brackets of its own",
            Self::OneColumn => {
                "spaces are not cells unless the row is in quotes, so write `.` for each"
            }
            Self::SideBySide => "put each board under the one before it",
            Self::Shortened => "print all of it, as NumPy does for `array.tolist()`",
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
            Self::QueenInKey | Self::BorderOrRow => "remove it, or make it part of the board",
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
