//! A partly filled board that is known to have a solution.

use core::{error::Error, fmt};

use crate::{
    board::{render, valid::ValidBoard},
    check::{
        rules::{self, Gathered, MAX_SEARCH_SIZE, Square, VACANT},
        violation::Violation,
    },
    search::complete::{Completions, MAX_STEPS, Undecided},
};

/// A partly filled board that can be completed to a solution.
///
/// It carries a checked solution, so holding one proves that it is solvable. Puzzles are equal
/// when their givens are, and `Display` draws the givens. `N` is at most 32.
///
/// ```
/// use queens_board::{Puzzle, queens_puzzle};
///
/// const NAUCK: Puzzle<8> = queens_puzzle![squares = [b4, d5], size = 8, solutions = 2];
///
/// assert!(NAUCK.is_solved_by(&NAUCK.solution()));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Puzzle<const N: usize> {
    /// One bit for each row whose queen in `solution` is given.
    pub(crate) given_rows: u32,
    /// The first that the search finds, so equal givens come with equal solutions.
    pub(crate) solution: ValidBoard<N>,
}

impl<const N: usize> Puzzle<N> {
    /// Checks that some solution keeps these `(row, column)` queens, which come in any order.
    ///
    /// # Errors
    ///
    /// A [`PuzzleError`], if the givens break a rule or the bounded search finds no solution.
    ///
    /// ```
    /// # use queens_board::{Puzzle, PuzzleError};
    /// assert!(Puzzle::<8>::from_givens([(4, 1), (3, 3)]).is_ok());
    /// assert_eq!(Puzzle::<8>::from_givens([(0, 0), (1, 2)]), Err(PuzzleError::Unsolvable));
    /// ```
    pub fn from_givens(givens: impl IntoIterator<Item = Square>) -> Result<Self, PuzzleError> {
        rules::check_size(N, MAX_SEARCH_SIZE)?;
        let mut columns = [VACANT; N];
        let (mut queens, mut given_rows) = (Gathered::new(&mut columns), 0);
        for (index, (row, column)) in givens.into_iter().enumerate() {
            if row >= N || column >= N {
                return Err(Violation::OutOfRange { index, size: N }.into());
            }
            queens.add((row, column));
            given_rows |= 1 << row;
        }
        match queens.check([[0; N]; 2].as_flattened_mut()) {
            Ok(()) | Err(Violation::EmptyRow { .. }) => {}
            Err(attack) => return Err(attack.into()),
        }
        let search = completions(columns);
        match search.map_or(Ok(None), |mut search| search.next_within(MAX_STEPS)) {
            Ok(Some(columns)) => Ok(Self { given_rows, solution: ValidBoard::found(columns) }),
            Ok(None) => Err(PuzzleError::Unsolvable),
            Err(Undecided) => Err(PuzzleError::Undecided),
        }
    }

    /// The number of rows and of columns.
    ///
    /// ```
    /// let puzzle = queens_board::queens_puzzle![squares = [b4, d5], size = 8];
    /// assert_eq!(puzzle.size(), 8);
    /// ```
    #[must_use]
    pub const fn size(&self) -> usize {
        N
    }

    /// Iterates over the given queens as `(row, column)` pairs, from the top.
    ///
    /// ```
    /// let puzzle = queens_board::queens_puzzle![squares = [b4, d5], size = 8];
    /// assert!(puzzle.givens().eq([(3, 3), (4, 1)]));
    /// ```
    pub fn givens(&self) -> impl Iterator<Item = Square> + Clone + use<N> {
        queens(self.given_columns())
    }

    /// The givens as a matrix in which 1 is a queen and 0 is empty.
    ///
    /// ```
    /// let puzzle = queens_board::queens_puzzle![columns = [1, _, _, _]];
    /// assert_eq!(puzzle.to_matrix(), [[0, 1, 0, 0], [0; 4], [0; 4], [0; 4]]);
    /// ```
    #[must_use]
    pub const fn to_matrix(&self) -> [[u8; N]; N] {
        let mut matrix = [[0; N]; N];
        let mut row = 0;
        while row < N {
            matrix[row][self.solution.columns[row] as usize] = self.is_given(row) as u8;
            row += 1;
        }
        matrix
    }

    /// One solution: the first of [`solutions`](Self::solutions), without a search.
    ///
    /// ```
    /// let puzzle = queens_board::queens_puzzle![columns = [1, _, _, _]];
    /// assert_eq!(puzzle.solution().columns(), [1, 3, 0, 2]);
    /// ```
    #[must_use]
    pub const fn solution(&self) -> ValidBoard<N> {
        self.solution
    }

    /// Iterates lazily over every solution, without a heap or a bound on the search.
    ///
    /// The order is the search's own, and may change between versions.
    /// Sort the boards to compare them with a list.
    ///
    /// ```
    /// let puzzle = queens_board::queens_puzzle![squares = [b4, d5], size = 8];
    /// assert_eq!(puzzle.solutions().count(), 2);
    /// ```
    pub fn solutions(&self) -> impl Iterator<Item = ValidBoard<N>> + Clone + use<N> {
        completions(self.given_columns()).into_iter().flatten().map(ValidBoard::found)
    }

    /// Whether a board keeps every given queen.
    ///
    /// ```
    /// # use queens_board::{queens_board, queens_puzzle};
    /// let puzzle = queens_puzzle![columns = [1, _, _, _]];
    /// assert!(puzzle.is_solved_by(&queens_board![columns = [1, 3, 0, 2]]));
    /// assert!(!puzzle.is_solved_by(&queens_board![columns = [2, 0, 3, 1]]));
    /// ```
    #[must_use]
    pub const fn is_solved_by(&self, board: &ValidBoard<N>) -> bool {
        let mut row = 0;
        while row < N {
            if self.is_given(row) && board.columns[row] != self.solution.columns[row] {
                return false;
            }
            row += 1;
        }
        true
    }

    const fn is_given(&self, row: usize) -> bool {
        self.given_rows & (1 << row) != 0
    }

    fn given_columns(&self) -> [u16; N] {
        let columns = &self.solution.columns;
        core::array::from_fn(|row| if self.is_given(row) { columns[row] } else { VACANT })
    }
}

fn queens<const N: usize>(columns: [u16; N]) -> impl Iterator<Item = Square> + Clone {
    let filled = columns.into_iter().enumerate().filter(|&(_, column)| column != VACANT);
    filled.map(|(row, column)| (row, column.into()))
}

fn completions<const N: usize>(columns: [u16; N]) -> Option<Completions> {
    let (mut givens, mut count) = ([(0, 0); N], 0);
    for queen in queens(columns) {
        givens[count] = queen;
        count += 1;
    }
    Completions::new(N, &givens[..count])
}

impl<const N: usize> fmt::Display for Puzzle<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        render::draw(&self.given_columns(), f)
    }
}

impl<const N: usize> fmt::Debug for Puzzle<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Puzzle {{ size: {N}, givens: ")?;
        f.debug_list().entries(self.givens()).finish()?;
        f.write_str(" }")
    }
}

/// Why some given queens do not make a [`Puzzle`].
///
/// ```
/// use queens_board::{Puzzle, PuzzleError, Violation};
///
/// let error = Puzzle::<8>::from_givens([(0, 0), (1, 1)]).unwrap_err();
/// assert!(matches!(error, PuzzleError::Invalid(Violation::SharedDiagonal { .. })));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The givens attack each other or are off the board, or the board is too large. A square
    /// given twice shares a row with itself.
    Invalid(Violation),
    /// No solution keeps all the givens.
    Unsolvable,
    /// The search reached its bound, so there may or may not be a solution.
    Undecided,
}

impl From<Violation> for PuzzleError {
    fn from(violation: Violation) -> Self {
        Self::Invalid(violation)
    }
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invalid(violation) => violation.fmt(f),
            Self::Unsolvable => f.write_str("the puzzle has no solution"),
            Self::Undecided => {
                write!(f, "the puzzle is undecided after {MAX_STEPS} steps of search")
            }
        }
    }
}

impl Error for PuzzleError {}
