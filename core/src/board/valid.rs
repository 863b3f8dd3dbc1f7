//! A solution whose size is part of its type.

use core::fmt;

use super::render;
use crate::{
    check::{
        line::Square,
        rules::{self, Gathered, MAX_SEARCH_SIZE, MAX_SIZE, VACANT, narrow},
        scan,
        violation::Violation,
    },
    search::{construct, enumerate::Enumeration, random},
};

/// A solution to N-Queens: `N` queens, no two of which share a row, column or diagonal.
///
/// Holding one is the proof: a board that you supply is checked, and those of the searches,
/// [`construct`](Self::construct) and the symmetries are right by construction. It takes `2 * N`
/// bytes, and boards are ordered by their [`columns`](Self::columns).
///
/// ```
/// use queens_board::{ValidBoard, queens_board};
///
/// const FOUR: ValidBoard<4> = queens_board![".Q..", "...Q", "Q...", "..Q."];
///
/// assert_eq!(FOUR.to_string(), ". Q . .\n. . . Q\nQ . . .\n. . Q .");
/// assert_eq!(format!("{FOUR:?}"), "ValidBoard { columns: [1, 3, 0, 2] }");
/// assert!(matches!(ValidBoard::from_columns([1, 3, 0, 2]), Ok(FOUR)));
/// ```
///
/// A named constant is a pattern, as `FOUR` is there. A call of the macro is not.
///
/// It converts to and from matrices, lists of columns, text and `DynBoard`:
///
/// ```
/// # use queens_board::ValidBoard;
/// let from_solver: Vec<i32> = vec![1, 3, 0, 2];
/// let board = ValidBoard::<4>::try_from(from_solver)?;
///
/// assert_eq!(Vec::<Vec<i32>>::from(board)[0], [0, 1, 0, 0]);
/// assert_eq!("b4 d3 a2 c1".parse(), Ok(board));
/// # Ok::<(), queens_board::Violation>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ValidBoard<const N: usize> {
    pub(crate) columns: [u16; N],
}

impl<const N: usize> ValidBoard<N> {
    /// Checks a matrix in which 1 is a queen and 0 is empty.
    ///
    /// In a constant, rustc's `long_running_const_eval` lint stops it past size 1,100.
    /// [`from_columns`](Self::from_columns) and the macros do not read every cell there, and take
    /// far larger boards.
    ///
    /// # Errors
    ///
    /// The first [`Violation`], if the matrix is not a solution.
    ///
    /// ```
    /// # use queens_board::{ValidBoard, Violation};
    /// assert!(ValidBoard::from_matrix(&[[1]]).is_ok());
    /// assert_eq!(ValidBoard::from_matrix(&[[0]]), Err(Violation::EmptyRow { row: 0 }));
    /// ```
    #[inline]
    pub const fn from_matrix(matrix: &[[u8; N]; N]) -> Result<Self, Violation> {
        let mut columns = [0; N];
        let mut row = 0;
        while row < N {
            match scan::sole_queen(&matrix[row]) {
                Some(column) => columns[row] = narrow(column),
                None => return Self::from_irregular_matrix(matrix),
            }
            row += 1;
        }
        Self::checked(&columns)
    }

    /// Goes cell by cell, to say what is wrong with a matrix in which some row is not one queen.
    #[cold]
    const fn from_irregular_matrix(matrix: &[[u8; N]; N]) -> Result<Self, Violation> {
        let mut columns = [VACANT; N];
        let mut queens = Gathered::new(&mut columns);
        let mut cell = 0;
        while cell < N * N {
            let (row, column) = (cell / N, cell % N);
            match matrix[row][column] {
                0 => {}
                1 => queens.add((row, column)),
                2.. => return Err(Violation::InvalidCell { row, column }),
            }
            cell += 1;
        }
        match queens.check([[0; N]; 2].as_flattened_mut()) {
            Ok(()) => Ok(Self { columns }),
            Err(violation) => Err(violation),
        }
    }

    /// Checks a list that holds the column of each row's queen, counted from 0.
    ///
    /// For other integer types, use `try_from` on a slice or a `Vec`.
    ///
    /// # Errors
    ///
    /// The first [`Violation`], if the list is not a solution.
    ///
    /// ```
    /// # use queens_board::{ValidBoard, Violation};
    /// assert!(ValidBoard::from_columns([1, 3, 0, 2]).is_ok());
    /// assert_eq!(
    ///     ValidBoard::from_columns([2, 4, 1, 3]),
    ///     Err(Violation::OutOfRange { index: 1, size: 4 }),
    /// );
    /// ```
    ///
    /// `Result::unwrap` is not `const`, so a constant needs a `match`:
    ///
    /// ```
    /// # use queens_board::ValidBoard;
    /// const FOUR: ValidBoard<4> = match ValidBoard::from_columns([1, 3, 0, 2]) {
    ///     Ok(board) => board,
    ///     Err(_) => panic!("not a solution"),
    /// };
    /// ```
    pub const fn from_columns(columns: [usize; N]) -> Result<Self, Violation> {
        let mut narrowed = [0; N];
        let mut row = 0;
        while row < N {
            if columns[row] >= N {
                return Err(Violation::OutOfRange { index: row, size: N });
            }
            narrowed[row] = narrow(columns[row]);
            row += 1;
        }
        Self::checked(&narrowed)
    }

    /// Applies the rules to each row's column or `VACANT`.
    #[inline]
    pub(crate) const fn checked(columns: &[u16; N]) -> Result<Self, Violation> {
        if !rules::is_small_solution(columns)
            && let Err(violation) = Self::check_in_full(columns)
        {
            return Err(violation);
        }
        Ok(Self { columns: *columns })
    }

    const fn check_in_full(columns: &[u16; N]) -> Result<(), Violation> {
        match rules::check_size(N, MAX_SIZE) {
            Ok(()) => rules::check(columns, None, [[0; N]; 2].as_flattened_mut()),
            too_large => too_large,
        }
    }

    /// Builds one solution in O(N), or `None` for the sizes 2 and 3, which have none, and for
    /// sizes over 65,535.
    ///
    /// ```
    /// # use queens_board::ValidBoard;
    /// const HUNDRED: ValidBoard<100> = ValidBoard::construct().unwrap();
    /// assert_eq!(ValidBoard::<3>::construct(), None);
    /// ```
    #[must_use]
    pub const fn construct() -> Option<Self> {
        if !construct::has_solution(N) {
            return None;
        }
        let mut columns = [0; N];
        construct::fill(&mut columns);
        Some(Self { columns })
    }

    /// The solution that a seed picks, in about O(N), or `None` where
    /// [`construct`](Self::construct) gives none.
    ///
    /// A seed gives the same board on every machine and in every later version. Any solution can
    /// come up, though not all equally often. In a constant, rustc's `long_running_const_eval` lint
    /// stops it between sizes 20,000 and 40,000, depending on the seed.
    ///
    /// ```
    /// # use queens_board::ValidBoard;
    /// const BOARD: ValidBoard<8> = ValidBoard::random(7).unwrap();
    /// assert_ne!(ValidBoard::random(8), Some(BOARD));
    /// ```
    #[must_use]
    pub const fn random(seed: u64) -> Option<Self> {
        if !construct::has_solution(N) {
            return None;
        }
        let mut columns = [0; N];
        random::fill(&mut columns, [[0; N]; 2].as_flattened_mut(), seed);
        Some(Self { columns })
    }

    /// Iterates lazily over every solution, in order and without a heap.
    ///
    /// ```
    /// # use queens_board::ValidBoard;
    /// assert_eq!(ValidBoard::<8>::all().count(), 92);
    /// ```
    ///
    /// A size over 32 fails to build:
    ///
    /// ```compile_fail,E0080
    /// # use queens_board::ValidBoard;
    /// ValidBoard::<33>::all();
    /// ```
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        const { assert!(N <= MAX_SEARCH_SIZE, "`all` takes sizes up to 32") };
        Enumeration::new(N).map(Self::found)
    }

    /// Takes a board from a search, which pads its results to the largest size.
    pub(crate) fn found(columns: [u16; MAX_SEARCH_SIZE]) -> Self {
        Self { columns: core::array::from_fn(|row| columns[row]) }
    }

    /// The number of rows, of columns and of queens.
    ///
    /// ```
    /// # let board = queens_board::queens_board![columns = [1, 3, 0, 2]];
    /// assert_eq!(board.size(), 4);
    /// ```
    #[must_use]
    pub const fn size(&self) -> usize {
        N
    }

    /// The column of each row's queen.
    ///
    /// ```
    /// let board = queens_board::queens_board![".Q..", "...Q", "Q...", "..Q."];
    /// assert_eq!(board.columns(), [1, 3, 0, 2]);
    /// ```
    #[must_use]
    pub const fn columns(&self) -> [usize; N] {
        let mut columns = [0; N];
        let mut row = 0;
        while row < N {
            columns[row] = self.columns[row] as usize;
            row += 1;
        }
        columns
    }

    /// Whether a queen stands on a square. No queen stands off the board.
    ///
    /// ```
    /// let board = queens_board::queens_board![columns = [1, 3, 0, 2]];
    /// assert!(board.has_queen(0, 1));
    /// assert!(!board.has_queen(9, 9));
    /// ```
    #[must_use]
    pub const fn has_queen(&self, row: usize, column: usize) -> bool {
        render::has_queen(&self.columns, row, column)
    }

    /// Iterates over the queens as `(row, column)` pairs, from the top.
    ///
    /// ```
    /// let board = queens_board::queens_board![columns = [1, 3, 0, 2]];
    /// assert!(board.queens().eq([(0, 1), (1, 3), (2, 0), (3, 2)]));
    /// ```
    #[expect(clippy::implied_bounds_in_impls, reason = "rustdoc shows `Item` only on `Iterator`")]
    pub fn queens(
        &self,
    ) -> impl Iterator<Item = Square> + ExactSizeIterator + DoubleEndedIterator + Clone + use<N>
    {
        self.columns.into_iter().map(usize::from).enumerate()
    }

    /// The board as a matrix in which 1 is a queen and 0 is empty.
    ///
    /// The array is on the stack, and overflows that of a test thread by size 1,024. For a large
    /// board, use `Vec::<Vec<u8>>::from(board)`.
    ///
    /// ```
    /// let board = queens_board::queens_board![columns = [1, 3, 0, 2]];
    /// assert_eq!(board.to_matrix()[0], [0, 1, 0, 0]);
    /// ```
    #[must_use]
    pub const fn to_matrix(&self) -> [[u8; N]; N] {
        let mut matrix = [[0; N]; N];
        let mut row = 0;
        while row < N {
            matrix[row][self.columns[row] as usize] = 1;
            row += 1;
        }
        matrix
    }

    /// The board as row strings of `Q` and `.`. Needs the `alloc` feature.
    ///
    /// ```
    /// let board = queens_board::queens_board![columns = [1, 3, 0, 2]];
    /// assert_eq!(board.to_rows(), [".Q..", "...Q", "Q...", "..Q."]);
    /// ```
    #[cfg(feature = "alloc")]
    #[must_use]
    pub fn to_rows(&self) -> alloc::vec::Vec<alloc::string::String> {
        render::to_rows(&self.columns)
    }
}

/// Draws the board with `Q` and `.`, in a form that parses back.
impl<const N: usize> fmt::Display for ValidBoard<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        render::draw(&self.columns, f)
    }
}

/// Lists the columns on one line; `{:#?}` adds the drawing.
impl<const N: usize> fmt::Debug for ValidBoard<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        render::debug("ValidBoard", &self.columns, f)
    }
}
