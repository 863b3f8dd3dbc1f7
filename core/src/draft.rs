//! The model that every notation ends in: queens on a board, each with its origin.

mod grid;
mod list;
mod mistakes;

use alloc::{string::ToString, vec::Vec};

use crate::{
    Violation,
    fault::{Fault, Origin},
    marks::Mark,
    rules::{self, MAX_SIZE, Square},
    terms::Terms,
};

/// Something read from the input.
#[derive(Clone, Copy)]
pub struct Entry<T> {
    /// What was read.
    pub value: T,
    /// Where it was written.
    pub origin: Origin,
}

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
#[derive(Clone, Copy, PartialEq, Eq)]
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
    Pairs(Vec<Entry<(usize, usize)>>),
    /// A file, from 0, and a rank, from 1, for each queen.
    Names(Vec<Entry<(usize, usize)>>),
}

/// The options that say how to read a notation.
#[derive(Clone, Copy, Default)]
pub struct Settings {
    /// The number of the first row and column.
    pub base: usize,
    /// The size of a board given as squares.
    pub size: Option<usize>,
    /// The mark that stands for a queen.
    pub queen: Option<char>,
}

/// A square board with queens on it, not yet held to the rules.
pub struct Draft {
    /// The number of rows and of columns.
    pub size: usize,
    /// How the user names squares.
    pub terms: Terms,
    /// The queens, in reading order.
    pub queens: Vec<Entry<Square>>,
    /// Where each row was written, if the notation goes row by row.
    pub rows: Vec<Origin>,
    /// Where the board as a whole was written.
    pub origin: Origin,
}

impl Draft {
    /// Works out where the queens stand.
    ///
    /// # Errors
    ///
    /// Every fault of size, shape, mark and range.
    pub fn new(written: Written, origin: Origin, settings: Settings) -> Result<Self, Vec<Fault>> {
        let size = match &written {
            Written::Grid(rows) => rows.len(),
            Written::List(_, entries) => entries.len(),
            Written::Pairs(squares) | Written::Names(squares) => {
                settings.size.unwrap_or(squares.len())
            }
        };
        if let Err(violation) = rules::check_size(size, MAX_SIZE) {
            return Err(Fault::new(origin, violation.to_string()).into());
        }
        let terms = Terms::Numbers { base: settings.base };
        let mut draft = Self { size, terms, queens: Vec::new(), rows: Vec::new(), origin };
        match written {
            Written::Grid(rows) => draft.place_grid(&rows, settings.queen),
            Written::List(axis, entries) => draft.place_list(axis, &entries, settings.base),
            Written::Pairs(pairs) => draft.place_pairs(&pairs, settings),
            Written::Names(names) => draft.place_names(&names, settings),
        }?;
        Ok(draft)
    }

    /// The queens' squares, in reading order.
    #[must_use]
    pub fn squares(&self) -> Vec<Square> {
        let mut squares = Vec::new();
        for queen in &self.queens {
            squares.push(queen.value);
        }
        squares
    }

    /// Whether a queen stands on a square.
    #[must_use]
    pub fn has_queen(&self, square: Square) -> bool {
        self.queen_on(square).is_some()
    }

    fn queen_on(&self, square: Square) -> Option<&Entry<Square>> {
        let index = self.queens.binary_search_by_key(&square, |queen| queen.value).ok()?;
        Some(&self.queens[index])
    }

    /// Everything that keeps the board from being a solution.
    #[must_use]
    pub fn violations(&self) -> Vec<Violation> {
        violations(self.size, &self.queens)
    }
}

fn violations(size: usize, queens: &[Entry<Square>]) -> Vec<Violation> {
    rules::violations(size, queens.iter().map(|queen| queen.value))
}
