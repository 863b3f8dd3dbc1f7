//! A solution whose size is known only at run time.
//!
//! The methods are `#[inline]` so that only the crates that call them pay to compile them.

use alloc::{borrow::Cow, string::String, vec, vec::Vec};
use core::fmt;

use super::{
    near_miss, render,
    symmetry::{self, Symmetry},
};
use crate::{
    check::{
        line::Square,
        matrix,
        row::Row,
        rules::{self, MAX_SEARCH_SIZE, MAX_SIZE},
        violation::Violation,
    },
    search::{construct, enumerate::Enumeration, random},
};

/// A solution to N-Queens whose size is known only at run time. Needs the `alloc` feature.
///
/// It does what [`ValidBoard`](crate::ValidBoard) does, under the same names, and the two
/// convert and compare both ways.
///
/// ```
/// use queens_board::{DynBoard, ValidBoard, queens_board};
///
/// let board: DynBoard = "1Q2/3Q/Q3/2Q1".parse()?;
///
/// assert_eq!(board, queens_board![columns = [1, 3, 0, 2]]);
/// assert!(ValidBoard::<4>::try_from(board).is_ok());
/// # Ok::<(), queens_board::ParseBoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DynBoard {
    /// Borrowed in the boards that a macro embeds.
    pub(crate) columns: Cow<'static, [u16]>,
}

impl DynBoard {
    /// Checks a matrix of any kind of [`Row`].
    ///
    /// # Errors
    ///
    /// The first [`Violation`], if the matrix is not a solution.
    ///
    /// ```
    /// # use queens_board::DynBoard;
    /// assert!(DynBoard::from_matrix(&[".Q..", "...Q", "Q...", "..Q."]).is_ok());
    /// ```
    pub fn from_matrix<R: Row>(matrix: &[R]) -> Result<Self, Violation> {
        matrix::check(matrix).map(|columns| Self { columns: columns.into() })
    }

    /// Checks a list that holds the column of each row's queen, counted from 0, in any integer
    /// type.
    ///
    /// # Errors
    ///
    /// The first [`Violation`], if the list is not a solution.
    ///
    /// ```
    /// # use queens_board::DynBoard;
    /// assert!(DynBoard::from_columns(vec![1_i32, 3, 0, 2]).is_ok());
    /// ```
    pub fn from_columns<T: Copy + TryInto<usize>>(
        columns: impl AsRef<[T]>,
    ) -> Result<Self, Violation> {
        let list = columns.as_ref();
        rules::check_size(list.len(), MAX_SIZE)?;
        let mut columns = vec![0; list.len()];
        rules::narrow_all(list, &mut columns)?;
        Self::checked(columns)
    }

    /// Applies the rules to at most `MAX_SIZE` columns.
    #[inline]
    pub(crate) fn checked(columns: Vec<u16>) -> Result<Self, Violation> {
        rules::check_columns(&columns)?;
        Ok(Self { columns: columns.into() })
    }

    /// Builds one solution in O(N), or `None` for the sizes 2 and 3, which have none, and for
    /// sizes over 65,535.
    ///
    /// ```
    /// # use queens_board::DynBoard;
    /// assert_eq!(DynBoard::construct(1000).unwrap().size(), 1000);
    /// ```
    #[must_use]
    #[inline]
    pub fn construct(size: usize) -> Option<Self> {
        construct::has_solution(size).then(|| Self::filled(size, construct::fill))
    }

    /// The solution that a seed picks, in about O(N), or `None` where
    /// [`construct`](Self::construct) gives none.
    ///
    /// A seed gives the same board on every machine and in every later version. Any solution can
    /// come up, though not all equally often.
    ///
    /// ```
    /// # use queens_board::{DynBoard, ValidBoard};
    /// assert_eq!(DynBoard::random(100, 7).unwrap(), ValidBoard::<100>::random(7).unwrap());
    /// ```
    #[must_use]
    #[inline]
    pub fn random(size: usize, seed: u64) -> Option<Self> {
        let fill = |columns: &mut [u16]| random::fill(columns, &mut vec![0; 2 * size], seed);
        construct::has_solution(size).then(|| Self::filled(size, fill))
    }

    /// Iterates lazily over every solution of a size, in order.
    ///
    /// # Errors
    ///
    /// [`Violation::TooLarge`] for a size over 32.
    ///
    /// ```
    /// # use queens_board::DynBoard;
    /// assert_eq!(DynBoard::all(8)?.count(), 92);
    /// # Ok::<(), queens_board::Violation>(())
    /// ```
    #[inline]
    pub fn all(size: usize) -> Result<impl Iterator<Item = Self> + Clone, Violation> {
        rules::check_size(size, MAX_SEARCH_SIZE)?;
        Ok(Enumeration::new(size)
            .map(move |columns| Self { columns: columns[..size].to_vec().into() }))
    }

    /// The number of rows, of columns and of queens.
    ///
    /// ```
    /// let board = queens_board::DynBoard::from_columns([1, 3, 0, 2]).unwrap();
    /// assert_eq!(board.size(), 4);
    /// ```
    #[must_use]
    #[inline]
    pub const fn size(&self) -> usize {
        // A `Cow` cannot be dereferenced in a `const fn`.
        match &self.columns {
            Cow::Borrowed(columns) => columns.len(),
            Cow::Owned(columns) => columns.len(),
        }
    }

    /// The column of each row's queen.
    ///
    /// ```
    /// let board: queens_board::DynBoard = "b4 d3 a2 c1".parse().unwrap();
    /// assert_eq!(board.columns(), [1, 3, 0, 2]);
    /// ```
    #[must_use]
    #[inline]
    pub fn columns(&self) -> Vec<usize> {
        self.queens().map(|(_, column)| column).collect()
    }

    /// Whether a queen stands on a square. No queen stands off the board.
    ///
    /// ```
    /// let board = queens_board::DynBoard::from_columns([1, 3, 0, 2]).unwrap();
    /// assert!(board.has_queen(0, 1));
    /// ```
    #[must_use]
    #[inline]
    pub fn has_queen(&self, row: usize, column: usize) -> bool {
        render::has_queen(&self.columns, row, column)
    }

    /// Iterates over the queens as `(row, column)` pairs, from the top.
    ///
    /// ```
    /// let board = queens_board::DynBoard::from_columns([1, 3, 0, 2]).unwrap();
    /// assert!(board.queens().eq([(0, 1), (1, 3), (2, 0), (3, 2)]));
    /// ```
    #[expect(clippy::implied_bounds_in_impls, reason = "rustdoc shows `Item` only on `Iterator`")]
    #[inline]
    pub fn queens(
        &self,
    ) -> impl Iterator<Item = Square> + ExactSizeIterator + DoubleEndedIterator + Clone {
        self.columns.iter().map(|&column| usize::from(column)).enumerate()
    }

    /// The board as a matrix in which 1 is a queen and 0 is empty.
    ///
    /// ```
    /// let board = queens_board::DynBoard::from_columns([1, 3, 0, 2]).unwrap();
    /// assert_eq!(board.to_matrix()[0], [0, 1, 0, 0]);
    /// ```
    #[must_use]
    #[inline]
    pub fn to_matrix(&self) -> Vec<Vec<u8>> {
        render::to_matrix(&self.columns)
    }

    /// The board as row strings of `Q` and `.`.
    ///
    /// ```
    /// let board = queens_board::DynBoard::from_columns([1, 3, 0, 2]).unwrap();
    /// assert_eq!(board.to_rows(), [".Q..", "...Q", "Q...", "..Q."]);
    /// ```
    #[must_use]
    #[inline]
    pub fn to_rows(&self) -> Vec<String> {
        render::to_rows(&self.columns)
    }

    /// Iterates over every matrix one edit away: a queen removed, added, or moved along its
    /// row. None is a solution.
    ///
    /// They cannot catch a validator that has no diagonal check, since each also breaks a rule
    /// about rows or columns. [`assert_validator`](crate::testing::assert_validator) does.
    ///
    /// ```
    /// let board = queens_board::DynBoard::construct(8).unwrap();
    /// assert_eq!(board.near_misses().count(), 120);
    /// ```
    #[inline]
    pub fn near_misses(&self) -> impl Iterator<Item = Vec<Vec<u8>>> + Clone + use<> {
        let board = self.clone();
        near_miss::edits(self.columns().into_iter().enumerate()).map(move |edit| {
            let mut matrix = board.to_matrix();
            edit.apply(&mut matrix);
            matrix
        })
    }

    /// The board turned a quarter clockwise.
    ///
    /// ```
    /// let board = queens_board::DynBoard::from_columns([0, 2, 4, 1, 3]).unwrap();
    /// assert_eq!(board.rotated().columns(), [4, 1, 3, 0, 2]);
    /// ```
    #[must_use]
    #[inline]
    pub fn rotated(&self) -> Self {
        self.transformed(Symmetry::ROTATION)
    }

    /// The board with left and right swapped.
    ///
    /// ```
    /// let board = queens_board::DynBoard::from_columns([0, 2, 4, 1, 3]).unwrap();
    /// assert_eq!(board.reflected().columns(), [4, 2, 0, 3, 1]);
    /// ```
    #[must_use]
    #[inline]
    pub fn reflected(&self) -> Self {
        self.transformed(Symmetry::REFLECTION)
    }

    /// The board with rows and columns swapped.
    ///
    /// ```
    /// let board = queens_board::DynBoard::from_columns([0, 2, 4, 1, 3]).unwrap();
    /// assert_eq!(board.transposed().columns(), [0, 3, 1, 4, 2]);
    /// ```
    #[must_use]
    #[inline]
    pub fn transposed(&self) -> Self {
        self.transformed(Symmetry::TRANSPOSITION)
    }

    /// The smallest of the board's rotations and reflections, for comparing up to symmetry.
    ///
    /// ```
    /// let board = queens_board::DynBoard::construct(20).unwrap();
    /// assert_eq!(board.rotated().canonical(), board.canonical());
    /// ```
    #[must_use]
    #[inline]
    pub fn canonical(&self) -> Self {
        let mut columns = self.columns.to_vec();
        symmetry::minimise(&self.columns, &mut columns, &mut vec![0; self.size()]);
        Self { columns: columns.into() }
    }

    #[inline]
    fn transformed(&self, symmetry: Symmetry) -> Self {
        Self::filled(self.size(), |image| symmetry.apply(&self.columns, image))
    }

    fn filled(size: usize, fill: impl FnOnce(&mut [u16])) -> Self {
        let mut columns = vec![0; size];
        fill(&mut columns);
        Self { columns: columns.into() }
    }
}

/// Draws the board with `Q` and `.`, in a form that parses back.
impl fmt::Display for DynBoard {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        render::draw(&self.columns, f)
    }
}

/// Lists the columns on one line; `{:#?}` adds the drawing.
impl fmt::Debug for DynBoard {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        render::debug("DynBoard", &self.columns, f)
    }
}
