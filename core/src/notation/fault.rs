//! Why some input could not be taken as a board, as data. `diagnostic::fault` has the words.

use alloc::{string::String, vec::Vec};

use super::{naming::Naming, settings::Axis};
use crate::check::{line::Square, violation::Violation};

/// Where something was written, in a numbering that belongs to its reader: a byte offset for
/// text, an index into a table of spans for tokens.
pub type Origin = usize;

/// The most boards in one text.
pub(crate) const MAX_BOARDS: usize = 100_000;

/// The most rows, lists and lines of prose in a text of many boards.
pub(crate) const MAX_RECORDS: usize = 1_200_000;

/// A mistake in the input.
#[derive(Clone, Debug)]
pub struct Fault {
    /// Where it is.
    pub origin: Origin,
    /// What it is.
    pub cause: Cause,
    /// Whether it is in a line or two that may be a note, and no board at all.
    pub may_be_note: bool,
}

/// What is wrong with some input.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "its `Display` puts each into words")]
pub enum Cause {
    // The board as a whole.
    /// It is not square. The violations are for programs, and the rest for the message.
    Shape {
        violations: Vec<Violation>,
        lengths: Vec<usize>,
        origins: Vec<Origin>,
        queens: Vec<Square>,
    },
    TooLarge {
        size: usize,
    },
    TooLargeForNames {
        size: usize,
    },
    WrongSize {
        found: usize,
        stated: usize,
    },
    NotAPuzzle,

    // Marks.
    UnknownMark(String),
    DoubtfulMarks(Vec<char>),
    WallOrNot(Vec<char>),
    UnusedQueenMark(char),

    // Lists.
    NumberOffBoard {
        axis: Axis,
        number: usize,
        size: usize,
        hint: Hint,
    },
    PairOffBoard {
        pair: (usize, usize),
        size: usize,
        hint: Hint,
    },
    NameOffBoard {
        name: (usize, usize),
        size: usize,
        hint: Hint,
    },
    ListedTwice(Naming, Square),
    /// A list that no option declares. It would fit the board if it counted from `base`.
    BareList {
        has_pairs: bool,
        base: usize,
    },

    Expected(Item, String),
    NotAPair,
    ColumnFirst,
    StoredAsColumns,
    OtherCaption,

    // Text as a whole.
    Binary(u8),
    LoneCarriageReturn,
    Empty,
    OnlyComments,
    NoBoard,
    NoList,
    SecondBoard,
    OverLimit,
    TooManyBoards,
    TooLong,
    TooDeep,
    Unclosed(char),
    Unmatched(char),

    // Slips in the strict format.
    NoTitle,
    SeveralTitles,
    TitleWithoutSlashes,
    LoneDigit,
    EndedByComment,
    EndedByBlankLine,
    ListForMarks,

    // Text that is something other than a board.
    OneRow {
        length: usize,
    },
    OneColumn,
    BoardOnEachLine {
        size: usize,
    },
    SideBySide,
    Shortened,
    StrayValue,
    StrayNumber,
    RunFromZero,
    EmptyRank,

    // Drawings that are in doubt.
    RowLabels,
    ColumnLabels,
    HeaderWidth {
        labels: usize,
        size: usize,
    },
    KeyedAsColumns,
    QueenInKey,
    BorderOrRow,
    BorderOrLevel,
    CellOrDecoration(char),
    TrimmedRow,

    // Packs and lists that are in doubt.
    LostLine,
    SkippedBoard,
    ListOfOne,
    CornerOrNote,
    CommentOrTitle,
    MissingValue(String),
    EntryWithoutBoard,
    BlockedList,
    OneOrTwoPuzzles,
    HeaderOrList,
    TitleOrEntry,
    ListHeader {
        labels: usize,
        size: usize,
    },
}

/// What a list holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// A row or a column.
    Number,
    /// A chess name.
    Name,
    /// A whole board.
    Fen,
}

/// The likely reason why an entry of a list is off the board.
#[derive(Clone, Copy, Debug)]
pub enum Hint {
    /// The whole list would be on the board if it counted from this.
    OtherBase(usize),
    /// The size was taken from the number of squares.
    SizeNotGiven,
    /// Only this entry is wrong. The number is what the list counts from.
    OutOfRange(usize),
}

impl Fault {
    /// The same fault, for a line that is in no board.
    pub(crate) fn in_note(self) -> Self {
        Self { may_be_note: true, ..self }
    }
}

impl Cause {
    pub(crate) fn at(self, origin: Origin) -> Fault {
        Fault { origin, cause: self, may_be_note: false }
    }
}
