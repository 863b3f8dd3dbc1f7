//! The wording of faults. `advice` says what to do about them.

use alloc::string::String;
use core::fmt::{self, Display, Formatter};

use super::{
    disguise::Disguise,
    excerpt::excerpt,
    wording::{count, listed},
};
use crate::{
    check::{rules::MAX_SIZE, violation::Violation},
    notation::{
        fault::{Cause, Item, MAX_BOARDS, MAX_RECORDS},
        naming::{FILES, Naming},
        settings::{Axis, BadOption},
        text::MAX_DEPTH,
    },
};

impl Display for Cause {
    #[expect(clippy::too_many_lines, reason = "it is a table, with one message for each cause")]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(Disguise { character, nature, .. }) = self.disguise() {
            return write!(f, "`{}` is {nature}", character.escape_debug());
        }
        match self {
            Self::Shape { .. } => f.write_str("the board is not square"),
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
            Self::WallOrNot(marks) => {
                let marks = listed(marks, "or", |mark, f| write!(f, "`{mark}`"));
                write!(
                    f,
                    "cannot tell whether {marks} is a blocked square, a queen or an empty square"
                )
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
            Self::Binary(0) => f.write_str("expected text, found binary data: the byte 0x00"),
            Self::Binary(byte) => {
                write!(f, "expected text, found a control character: the byte {byte:#04x}")
            }
            Self::LoneCarriageReturn => f.write_str("this line ends in a lone `\\r`"),
            Self::Empty => f.write_str("the text is empty, expected a board"),
            Self::OnlyComments => f.write_str("the text has no board outside comments"),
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
            Self::NoTitle => f.write_str("there is no title on the line above"),
            Self::SeveralTitles => {
                f.write_str("cannot tell which of the comments above the board is its title")
            }
            Self::TitleWithoutSlashes => {
                f.write_str("this line is not a row of the board below it")
            }
            Self::LoneDigit => {
                f.write_str("cannot tell whether this is a title or a board of size 1")
            }
            Self::EndedByComment => f.write_str("this comment ends the board before its last row"),
            Self::EndedByBlankLine => {
                f.write_str("this blank line ends the board before its last row")
            }
            Self::ListForMarks => f.write_str("expected a row of marks, found a list of numbers"),
            Self::OneRow { length } => write!(f, "found one row of {length} cells, not a board"),
            Self::BoardOnEachLine { size } => write!(
                f,
                "a line of {} cells may be a whole {size}×{size} board, but is read as one row",
                size * size
            ),
            Self::OneColumn => f.write_str("each row has only one cell"),
            Self::SideBySide => f.write_str("found boards drawn side by side"),
            Self::Shortened => {
                f.write_str("the output looks shortened here, so part of it is missing")
            }
            Self::StrayValue => f.write_str("found one value among other text, not a board"),
            Self::StrayNumber => f.write_str("this number may be what is left of a board"),
            Self::RunFromZero => f.write_str("a run of empty cells starts with `0`"),
            Self::EmptyRank => f.write_str("no rank follows this `/`"),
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
            Self::BorderOrLevel => {
                f.write_str("cannot tell whether this is a border or a level of size 1")
            }
            Self::CellOrDecoration(mark) => write!(
                f,
                "cannot tell whether this `{mark}` is a cell, or a frame, bullet or comment"
            ),
            Self::TrimmedRow => {
                f.write_str("this row is shorter than the others, so cells may be missing")
            }
            Self::EntryWithoutBoard => {
                f.write_str("this entry has no board that can be read, but others like it have")
            }
            Self::LostLine => {
                f.write_str("this line looks like part of a board, but cannot be read as one")
            }
            Self::SkippedBoard => f.write_str("this looks like a board, but cannot be read as one"),
            Self::ListOfOne => {
                f.write_str("cannot tell whether this is a board of size 1 or a note")
            }
            Self::CornerOrNote => {
                f.write_str("cannot tell whether this is one more queen or a note")
            }
            Self::CommentOrTitle => f.write_str("cannot tell whether this `#` starts a comment"),
            Self::MissingValue(value) => {
                write!(
                    f,
                    "this line looks like part of a board, with `{}` for a value",
                    excerpt(value)
                )
            }
            Self::BlockedList => {
                f.write_str("this looks like a list of blocked squares, which is not read")
            }
            Self::OneOrTwoPuzzles => f.write_str("cannot tell whether this starts another puzzle"),
            Self::HeaderOrList => f.write_str("cannot tell whether this is a header or a board"),
            Self::TitleOrEntry => {
                f.write_str("cannot tell whether this number ends the title or starts the list")
            }
            Self::ListHeader { labels, size } => {
                let others = if labels == size { " and has other columns" } else { "" };
                write!(
                    f,
                    "this list of {size} does not fit the header, which labels {labels} queens{others}"
                )
            }
        }
    }
}

impl Display for BadOption {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Base(base) => write!(f, "the base must be 0 or 1, not {base}"),
            Self::Queen(mark) => {
                write!(f, "{mark:?} always means an empty cell, so it cannot be the queen")
            }
            Self::Blocked(mark) => {
                write!(
                    f,
                    "{mark:?} always means a queen or an empty cell, so it cannot be `blocked`"
                )
            }
            Self::SameMark(mark) => write!(f, "`queen` and `blocked` both name {mark:?}"),
            Self::StrictSquares => f.write_str(
                "`squares` does not go with `strict`, which reads drawings, `columns` or `rows`",
            ),
        }
    }
}
