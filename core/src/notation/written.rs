//! A board as its notation gives it.

use alloc::vec::Vec;

use super::{
    fault::{Cause, Fault, Origin},
    settings::Axis,
};
use crate::check::mark::{Mark, is_queen_letter};

/// Something read from the input.
#[derive(Clone, Copy, Debug)]
pub struct Entry<T> {
    /// What was read.
    pub value: T,
    /// Where it was written.
    pub origin: Origin,
}

/// Two numbers for each square, as they were written.
pub(crate) type Pairs = Vec<Entry<(usize, usize)>>;

/// A row that was written cell by cell.
#[derive(Debug)]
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

/// The fault for rows that may each be a whole board, as a line of 16 cells with 4 queens may.
pub(crate) fn board_on_each_line(rows: &[GridRow], size: Option<usize>) -> Option<Fault> {
    let is_board = |row: &GridRow| row.length >= 16 && row.length.isqrt().pow(2) == row.length;
    let GridRow { origin, length, marks } = rows.first()?;
    let is_likely = size == Some(length.isqrt())
        || *length != rows.len() && (2..*length).contains(&marks.len());
    (is_likely && rows.iter().all(is_board))
        .then(|| Cause::BoardOnEachLine { size: length.isqrt() }.at(*origin))
}

/// A board as its notation gives it.
#[derive(Debug)]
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

/// One of the boards that a reader found in a text.
pub struct Found<'a> {
    /// The line that names it.
    pub title: Option<&'a str>,
    /// Where it starts.
    pub origin: Origin,
    /// The board, or why it cannot be read.
    pub written: Result<Written, Fault>,
    /// Whether it is only a line or two, in a text that has a whole board elsewhere.
    pub may_be_note: bool,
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
