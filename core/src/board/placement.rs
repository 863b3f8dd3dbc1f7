//! Any queens on a board, right or wrong.
//!
//! The methods are `#[inline]` so that only the crates that call them pay to compile them.

mod convert;

use alloc::{string::String, vec, vec::Vec};
use core::{any, fmt, str::FromStr};

use super::{parse, parse_error::ParseBoardError, render};
use crate::{
    check::{
        attacks,
        line::{self, Square},
        matrix,
        row::Row,
        rules::{self, MAX_SIZE},
        violation::Violation,
    },
    notation::settings::Settings,
};

/// Any queens on a board, right or wrong: a game in progress, a solver's bad answer, an invalid
/// fixture. Needs the `alloc` feature.
///
/// It comes from squares, a matrix, text or a board, and converts to a board if it is a solution.
///
/// ```
/// use queens_board::{DynBoard, Placement, queens_board};
///
/// let game: Placement = "Q...\n..Q.\n....\n...Q".parse()?;
/// assert!(game.attacks().eq([((0, 0), (3, 3))]));
/// assert!(DynBoard::try_from(game).is_err());
///
/// let solved = Placement::from(queens_board![columns = [1, 3, 0, 2]]);
/// assert!(DynBoard::try_from(solved).is_ok());
/// # Ok::<(), queens_board::ParseBoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    pub(crate) size: usize,
    /// On the board, in reading order, and each once.
    pub(crate) queens: Vec<Square>,
}

impl Placement {
    /// Puts queens on these `(row, column)` squares, which come in any order.
    ///
    /// # Errors
    ///
    /// [`Violation::TooLarge`] for a size over 65,535, or else [`Violation::OutOfRange`] for a
    /// square off the board. A square given twice is a [`Violation::SharedRow`] with itself.
    ///
    /// ```
    /// # use queens_board::{Placement, Violation};
    /// assert!(Placement::from_squares(4, [(2, 2), (0, 0)]).is_ok());
    /// assert_eq!(
    ///     Placement::from_squares(4, [(2, 2), (0, 4)]),
    ///     Err(Violation::OutOfRange { index: 1, size: 4 }),
    /// );
    /// ```
    pub fn from_squares(
        size: usize,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Self, Violation> {
        rules::check_size(size, MAX_SIZE)?;
        let on_board = |(index, (row, column))| {
            let is_on_board = row < size && column < size;
            is_on_board.then_some((row, column)).ok_or(Violation::OutOfRange { index, size })
        };
        // A list that is longer than the board has squares has repeated one by then.
        let squares = squares.into_iter().take(size * size + 1).enumerate();
        let placement = Self::sorted(size, squares.map(on_board).collect::<Result<_, _>>()?);
        match placement.queens.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => Err(Violation::SharedRow { first: pair[0], second: pair[1] }),
            None => Ok(placement),
        }
    }

    /// Takes the queens of a matrix of any kind of [`Row`].
    ///
    /// # Errors
    ///
    /// The first [`Violation`] of size, shape or cell.
    ///
    /// ```
    /// # use queens_board::{Placement, invalid_board};
    /// let placement = Placement::from_matrix(&invalid_board!["Q.", ".Q"])?;
    /// assert!(placement.queens().eq([(0, 0), (1, 1)]));
    /// # Ok::<(), queens_board::Violation>(())
    /// ```
    pub fn from_matrix<R: Row>(matrix: &[R]) -> Result<Self, Violation> {
        matrix::queens(matrix).map(|queens| Self { size: matrix.len(), queens })
    }

    /// Takes distinct squares of the board, in any order.
    #[inline]
    pub(crate) fn sorted(size: usize, mut queens: Vec<Square>) -> Self {
        queens.sort_unstable();
        Self { size, queens }
    }

    /// The number of rows and of columns.
    ///
    /// ```
    /// let placement = queens_board::Placement::from_squares(4, [(0, 1)]).unwrap();
    /// assert_eq!(placement.size(), 4);
    /// ```
    #[must_use]
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// The column of each row's queen, or `None` unless each row has exactly one.
    ///
    /// ```
    /// # use queens_board::Placement;
    /// assert_eq!(Placement::from_matrix(&["Q.", "Q."]).unwrap().columns(), Some(vec![0, 0]));
    /// assert_eq!(Placement::from_matrix(&["QQ", ".."]).unwrap().columns(), None);
    /// ```
    #[must_use]
    #[inline]
    pub fn columns(&self) -> Option<Vec<usize>> {
        let (rows, columns) = (self.queens().map(|(row, _)| row), self.queens().map(|(_, c)| c));
        rows.eq(0..self.size).then(|| columns.collect())
    }

    /// The [`columns`](Self::columns) in any integer type.
    ///
    /// # Panics
    ///
    /// If a column does not fit the type. A `None` would make an assertion skip the board.
    ///
    /// ```
    /// # use queens_board::Placement;
    /// assert_eq!(Placement::from_matrix(&[".Q", "Q."]).unwrap().columns_as(), Some(vec![1_u8, 0]));
    /// ```
    #[must_use]
    #[track_caller]
    pub fn columns_as<T: TryFrom<usize>>(&self) -> Option<Vec<T>> {
        let mut converted = Vec::new();
        // A loop, because a panic in a closure would not point to the caller.
        for column in self.columns()? {
            let Ok(column) = T::try_from(column) else {
                panic!("column {column} does not fit in `{}`", any::type_name::<T>());
            };
            converted.push(column);
        }
        Some(converted)
    }

    /// The [`columns`](Self::columns) in any integer type, or `None` unless each row and each column
    /// has exactly one queen.
    ///
    /// # Panics
    ///
    /// If a column does not fit the type, as [`columns_as`](Self::columns_as) does.
    ///
    /// ```
    /// # use queens_board::Placement;
    /// assert_eq!(Placement::from_matrix(&[".Q", "Q."]).unwrap().permutation(), Some(vec![1_u8, 0]));
    /// assert_eq!(Placement::from_matrix(&["Q.", "Q."]).unwrap().permutation::<u8>(), None);
    /// ```
    #[must_use]
    #[track_caller]
    pub fn permutation<T: TryFrom<usize>>(&self) -> Option<Vec<T>> {
        if self.is_permutation() { self.columns_as() } else { None }
    }

    #[inline]
    pub(crate) fn is_permutation(&self) -> bool {
        self.columns().is_some() && self.transposed().columns().is_some()
    }

    /// Whether a queen stands on a square. No queen stands off the board.
    ///
    /// ```
    /// let placement = queens_board::Placement::from_squares(4, [(0, 1)]).unwrap();
    /// assert!(placement.has_queen(0, 1));
    /// ```
    #[must_use]
    #[inline]
    pub fn has_queen(&self, row: usize, column: usize) -> bool {
        self.queens.binary_search(&(row, column)).is_ok()
    }

    /// Whether a queen on another square attacks this one. No square off the board is attacked.
    ///
    /// A queen does not attack its own square, so this also tells which queens are in conflict.
    ///
    /// ```
    /// let placement = queens_board::Placement::from_squares(4, [(0, 1)]).unwrap();
    /// assert!(placement.is_attacked(2, 3));
    /// assert!(!placement.is_attacked(1, 3) && !placement.is_attacked(0, 1));
    /// ```
    #[must_use]
    #[inline]
    pub fn is_attacked(&self, row: usize, column: usize) -> bool {
        row < self.size
            && column < self.size
            && self.queens.iter().any(|&queen| line::attacks(queen, (row, column)))
    }

    /// Iterates over the queens as `(row, column)` pairs, in reading order.
    ///
    /// ```
    /// let placement = queens_board::Placement::from_squares(4, [(2, 2), (0, 1)]).unwrap();
    /// assert!(placement.queens().eq([(0, 1), (2, 2)]));
    /// ```
    #[expect(clippy::implied_bounds_in_impls, reason = "rustdoc shows `Item` only on `Iterator`")]
    #[inline]
    pub fn queens(
        &self,
    ) -> impl Iterator<Item = Square> + ExactSizeIterator + DoubleEndedIterator + Clone {
        self.queens.iter().copied()
    }

    /// The board as a matrix in which 1 is a queen and 0 is empty.
    ///
    /// ```
    /// let placement = queens_board::Placement::from_squares(2, [(0, 1)]).unwrap();
    /// assert_eq!(placement.to_matrix(), [[0, 1], [0, 0]]);
    /// ```
    #[must_use]
    #[inline]
    pub fn to_matrix(&self) -> Vec<Vec<u8>> {
        self.to_cells(1, 0)
    }

    /// The board as a matrix of your own cells, such as `char`s or an enum.
    ///
    /// ```
    /// let placement = queens_board::Placement::from_squares(2, [(0, 1)]).unwrap();
    /// assert_eq!(placement.to_cells('Q', '-'), [['-', 'Q'], ['-', '-']]);
    /// ```
    #[must_use]
    pub fn to_cells<T: Clone>(&self, queen: T, empty: T) -> Vec<Vec<T>> {
        let mut matrix = vec![vec![empty; self.size]; self.size];
        for &(row, column) in &self.queens {
            matrix[row][column] = queen.clone();
        }
        matrix
    }

    /// The board as row strings of `Q` and `.`.
    ///
    /// ```
    /// let placement = queens_board::Placement::from_squares(2, [(0, 1)]).unwrap();
    /// assert_eq!(placement.to_rows(), [".Q", ".."]);
    /// ```
    #[must_use]
    #[inline]
    pub fn to_rows(&self) -> Vec<String> {
        let mut rows = vec![".".repeat(self.size); self.size];
        for (row, column) in self.queens() {
            rows[row].replace_range(column..=column, "Q");
        }
        rows
    }

    /// Iterates lazily over every pair of queens that share a line, in reading order.
    ///
    /// A queen between two others does not shield them, so three in a line make three pairs. It
    /// takes time in proportion to the size, the queens and the pairs.
    ///
    /// ```
    /// let placement = queens_board::Placement::from_matrix(&["Q..", ".Q.", "..Q"]).unwrap();
    /// assert!(placement.attacks().eq([((0, 0), (1, 1)), ((0, 0), (2, 2)), ((1, 1), (2, 2))]));
    /// ```
    #[inline]
    pub fn attacks(&self) -> impl Iterator<Item = (Square, Square)> + Clone {
        attacks::pairs(self.size, &self.queens)
    }

    /// Iterates over everything that keeps this from being a solution, as
    /// [`violations`](crate::violations) does for its matrix.
    ///
    /// ```
    /// # use queens_board::{Placement, Violation};
    /// let placement = Placement::from_squares(2, [(0, 1)]).unwrap();
    /// assert!(placement.violations().eq([Violation::EmptyRow { row: 1 }]));
    /// ```
    #[inline]
    pub fn violations(&self) -> impl Iterator<Item = Violation> + Clone + use<> {
        rules::violations(self.size, &self.queens).into_iter()
    }

    /// The board with rows and columns swapped.
    ///
    /// Its [`columns`](Self::columns) are the row of each column's queen on this board.
    ///
    /// ```
    /// let placement = queens_board::Placement::from_matrix(&["QQ", ".."]).unwrap();
    /// assert_eq!(placement.transposed().columns(), Some(vec![0, 0]));
    /// ```
    #[must_use]
    #[inline]
    pub fn transposed(&self) -> Self {
        Self::sorted(self.size, self.queens().map(|(row, column)| (column, row)).collect())
    }
}

/// Draws the board with `Q` and `.`, in a form that parses back.
impl fmt::Display for Placement {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut queens = self.queens().peekable();
        render::draw_marks(self.size, f, |square| {
            render::mark(queens.next_if_eq(&square).is_some())
        })
    }
}

/// Lists the size and the queens on one line; `{:#?}` adds the drawing.
impl fmt::Debug for Placement {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, queens } = self;
        write!(f, "Placement {{ size: {size}, queens: {queens:?} }}")?;
        if f.alternate() { write!(f, "\n{self}") } else { Ok(()) }
    }
}

/// Reads the text that [`DynBoard`](crate::DynBoard) does, whether or not it is a solution.
impl FromStr for Placement {
    type Err = ParseBoardError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        parse::one(text, Settings::default(), |draft, _| {
            Ok(Self { size: draft.size, queens: draft.squares() })
        })
    }
}
