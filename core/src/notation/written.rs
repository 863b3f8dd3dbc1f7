//! A board as its notation gives it, and the options that say how to read it.

use alloc::vec::Vec;

use crate::check::mark::{BLOCKED, Mark, is_queen_letter};

/// Where something was written, in a numbering that belongs to its reader: a byte offset for
/// text, an index into a table of spans for tokens.
pub type Origin = usize;

/// Something read from the input.
#[derive(Clone, Copy)]
pub struct Entry<T> {
    /// What was read.
    pub value: T,
    /// Where it was written.
    pub origin: Origin,
}

/// Two numbers for each square, as they were written.
pub(crate) type Pairs = Vec<Entry<(usize, usize)>>;

/// A row that was written cell by cell.
pub struct GridRow {
    /// Where it was written.
    pub origin: Origin,
    /// How many cells it has.
    pub length: usize,
    /// The column and mark of each cell that is not plainly empty.
    pub marks: Vec<Entry<(usize, Mark)>>,
}

impl GridRow {
    /// A row with no cells yet.
    #[must_use]
    pub fn new(origin: Origin) -> Self {
        Self { origin, length: 0, marks: Vec::new() }
    }

    /// Adds a cell.
    pub fn push(&mut self, mark: Mark, origin: Origin) {
        if !matches!(mark, Mark::Empty) {
            self.marks.push(Entry { value: (self.length, mark), origin });
        }
        self.length += 1;
    }
}

/// What the numbers in a list are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// The column of each row's queen.
    Columns,
    /// The row of each column's queen.
    Rows,
}

/// A board as its notation gives it.
pub enum Written {
    /// Rows of cells.
    Grid(Vec<GridRow>),
    /// A number for each line that has a queen.
    List(Axis, Vec<Entry<Option<usize>>>),
    /// A row and a column for each queen.
    Pairs(Pairs),
    /// A file, from 0, and a rank, from 1, for each queen.
    Names(Pairs),
    /// Stored format 2, which counts from 0.
    StoredPuzzle {
        /// The number of rows and of columns.
        size: usize,
        /// A row and a column for each queen.
        givens: Pairs,
        /// A row and a column for each blocked square.
        blocked: Pairs,
    },
}

impl Written {
    /// How many rows, numbers or squares it has.
    pub(crate) fn length(&self) -> usize {
        match self {
            Self::Grid(rows) => rows.len(),
            Self::List(_, numbers) => numbers.len(),
            Self::Pairs(squares) | Self::Names(squares) => squares.len(),
            Self::StoredPuzzle { size, .. } => *size,
        }
    }
}

/// What the bare lists of a text are declared to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    /// One number for each queen.
    Numbers(Axis),
    /// A row and a column for each queen.
    Squares,
}

/// The options that say how to read a notation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// What the bare lists of a text hold.
    pub list: Option<List>,
    /// The number of the first row and column.
    pub base: usize,
    /// The size of a board given as squares, and the size that any other must have.
    pub size: Option<usize>,
    /// One more mark for a queen.
    pub queen: Option<char>,
    /// One more mark for a blocked square.
    pub blocked: Option<char>,
    /// Whether puzzles are being read, which may have blocked squares and few queens or none.
    pub is_puzzle: bool,
}

/// The file, from 0, and rank, from 1, of a name such as `b4`, `B4` or `Qb4`.
#[must_use]
pub fn chess_name(name: &str) -> Option<(usize, usize)> {
    let mut characters = name.chars();
    let after_queen = if is_queen_letter(characters.next()?) { characters.as_str() } else { "" };
    plain_name(name).or(plain_name(after_queen))
}

fn plain_name(name: &str) -> Option<(usize, usize)> {
    let (file, rank) = match *name.as_bytes() {
        [file, units @ b'0'..=b'9'] => (file, units - b'0'),
        [file, tens @ b'1'..=b'9', units @ b'0'..=b'9'] => {
            (file, 10 * (tens - b'0') + (units - b'0'))
        }
        _ => return None,
    };
    let file @ b'a'..=b'z' = file.to_ascii_lowercase() else { return None };
    Some(((file - b'a').into(), rank.into()))
}

/// A mark of the settings that already means something else.
#[derive(Clone, Copy)]
pub enum Clash {
    /// The queen's is always an empty cell.
    Queen(char),
    /// That of a blocked square is always a queen or an empty cell.
    Blocked(char),
    /// They are the same.
    Both(char),
}

impl Settings {
    /// Why the marks cannot be used, if they cannot.
    #[must_use]
    pub fn clash(&self) -> Option<Clash> {
        match (self.queen, self.blocked) {
            (Some(queen), _) if Mark::of_char(queen) == Mark::Empty => Some(Clash::Queen(queen)),
            (_, Some(blocked)) if !matches!(Mark::of_char(blocked), Mark::Other(_)) => {
                Some(Clash::Blocked(blocked))
            }
            (Some(queen), Some(blocked)) if Mark::of_char(blocked).is(queen) => {
                Some(Clash::Both(blocked))
            }
            _ => None,
        }
    }

    /// What the bare lists hold, if it is one number for each queen.
    pub(crate) fn axis(&self) -> Option<Axis> {
        if let Some(List::Numbers(axis)) = self.list { Some(axis) } else { None }
    }

    /// Whether a mark can be a cell.
    pub(crate) fn knows(&self, mark: Mark) -> bool {
        mark.is_known(self.queen) || self.blocks(mark)
    }

    /// Whether a mark stands for a blocked square.
    #[must_use]
    pub fn blocks(&self, mark: Mark) -> bool {
        self.is_puzzle
            && (self.blocked.is_some_and(|blocked| mark.is(blocked))
                || mark.is(BLOCKED) && self.queen != Some(BLOCKED))
    }
}
