//! A partly filled board that is known to have a solution.

use core::{array, fmt};

use super::{
    constraints::{self, Constraints, has_bit},
    random,
};
use crate::{
    board::valid::ValidBoard, check::line::Square, diagnostic::puzzle_error::PuzzleError,
    search::complete::Columns,
};

/// A board with some queens given and some squares blocked, which can be completed to a solution.
///
/// It carries a checked solution, so holding one proves that it is solvable. Puzzles are equal
/// when their givens and blocked squares are. `N` is at most 64.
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
    pub(crate) given_rows: u64,
    /// For each row, one bit for each column that is blocked.
    pub(crate) blocked: [u64; N],
    /// The first that the search finds, so equal constraints come with equal solutions.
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
        Self::solved(&Constraints::of_squares(N, givens, [])?)
    }

    /// A puzzle of given queens that has one solution, and would have more without any one of them.
    /// `None` for the sizes 2 and 3, which have no solution, and for sizes over 64.
    ///
    /// A seed gives the same puzzle on every machine and in every later version.
    ///
    /// ```
    /// let level = queens_board::Puzzle::<8>::random_with_givens(1).unwrap();
    /// assert_eq!(level.solutions().count(), 1);
    /// ```
    #[must_use]
    pub fn random_with_givens(seed: u64) -> Option<Self> {
        let (constraints, solution) = random::with_givens(N, seed)?;
        Some(Self::new(&constraints, &solution))
    }

    /// A puzzle of blocked squares that has one solution, and would have more without any one of
    /// them. `None` for the sizes 2 and 3, which have no solution, and for sizes over 32.
    ///
    /// A seed gives the same puzzle on every machine and in every later version.
    ///
    /// ```
    /// let level = queens_board::Puzzle::<8>::random_with_blocked(1).unwrap();
    /// assert_eq!(level.solutions().count(), 1);
    /// ```
    #[must_use]
    pub fn random_with_blocked(seed: u64) -> Option<Self> {
        let (constraints, solution) = random::with_blocked(N, seed)?;
        Some(Self::new(&constraints, &solution))
    }

    /// The puzzle with these queens given too, such as a player's moves.
    ///
    /// # Errors
    ///
    /// A [`PuzzleError`], if a queen breaks a rule or the bounded search finds no solution.
    ///
    /// ```
    /// # use queens_board::{PuzzleError, queens_puzzle};
    /// let puzzle = queens_puzzle![squares = [b4, d5], size = 8];
    /// assert!(puzzle.with_givens([(0, 4)]).is_ok());
    /// assert_eq!(puzzle.with_givens([(0, 2)]), Err(PuzzleError::Unsolvable));
    /// ```
    pub fn with_givens(
        &self,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Self, PuzzleError> {
        Self::solved(&self.constraints().with(squares, [])?)
    }

    /// The puzzle with these squares blocked too. Blocking a square again changes nothing.
    ///
    /// # Errors
    ///
    /// A [`PuzzleError`], if a square is off the board or has a given queen, or the bounded search
    /// finds no solution.
    ///
    /// ```
    /// let puzzle = queens_board::Puzzle::<4>::from_givens([])?.with_blocked([(0, 1)])?;
    /// assert_eq!(puzzle.solution().columns(), [2, 0, 3, 1]);
    /// # Ok::<(), queens_board::PuzzleError>(())
    /// ```
    pub fn with_blocked(
        &self,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Self, PuzzleError> {
        Self::solved(&self.constraints().with([], squares)?)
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
        self.constraints().givens()
    }

    /// Iterates over the blocked squares as `(row, column)` pairs, in reading order.
    ///
    /// ```
    /// let puzzle = queens_board::Puzzle::<4>::from_givens([])?.with_blocked([(3, 0), (0, 1)])?;
    /// assert!(puzzle.blocked().eq([(0, 1), (3, 0)]));
    /// # Ok::<(), queens_board::PuzzleError>(())
    /// ```
    pub fn blocked(&self) -> impl Iterator<Item = Square> + Clone + use<N> {
        self.constraints().blocked()
    }

    /// Whether a queen is given on this square. A square off the board has none.
    ///
    /// ```
    /// let puzzle = queens_board::queens_puzzle![columns = [1, _, _, _]];
    /// assert!(puzzle.is_given(0, 1) && !puzzle.is_given(1, 3));
    /// ```
    #[must_use]
    pub const fn is_given(&self, row: usize, column: usize) -> bool {
        self.solution.has_queen(row, column) && has_bit(self.given_rows, row)
    }

    /// Whether this square is blocked. A square off the board is not.
    ///
    /// ```
    /// let puzzle = queens_board::queens_puzzle![".%..", "....", "....", "...."];
    /// assert!(puzzle.is_blocked(0, 1) && !puzzle.is_blocked(1, 0));
    /// ```
    #[must_use]
    pub const fn is_blocked(&self, row: usize, column: usize) -> bool {
        row < N && column < N && has_bit(self.blocked[row], column)
    }

    /// The givens as a matrix in which 1 is a queen and 0 is any other square.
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
            matrix[row][self.solution.columns[row] as usize] = has_bit(self.given_rows, row) as u8;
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
        self.constraints().search().map(|columns| board(&columns))
    }

    /// Whether a board keeps every given queen, and has none on a blocked square.
    ///
    /// ```
    /// # use queens_board::{queens_board, queens_puzzle};
    /// let puzzle = queens_puzzle![columns = [1, _, _, _]];
    /// assert!(puzzle.is_solved_by(&queens_board![columns = [1, 3, 0, 2]]));
    /// assert!(!puzzle.is_solved_by(&queens_board![columns = [2, 0, 3, 1]]));
    /// ```
    #[must_use]
    pub const fn is_solved_by(&self, board: &ValidBoard<N>) -> bool {
        let solution = &self.solution.columns;
        constraints::is_solved_by(solution, self.given_rows, &self.blocked, &board.columns)
    }

    pub(super) fn constraints(&self) -> Constraints {
        Constraints::of(&self.solution.columns, self.given_rows, &self.blocked)
    }

    /// Searches for a solution to constraints of size `N`.
    pub(super) fn solved(constraints: &Constraints) -> Result<Self, PuzzleError> {
        Ok(Self::new(constraints, &constraints.solve()?))
    }

    /// Takes the first solution that the search found.
    fn new(constraints: &Constraints, solution: &Columns) -> Self {
        Self {
            solution: board(solution),
            given_rows: constraints.given_rows(),
            blocked: array::from_fn(|row| constraints.blocked_rows()[row]),
        }
    }
}

fn board<const N: usize>(found: &Columns) -> ValidBoard<N> {
    ValidBoard { columns: array::from_fn(|row| found[row]) }
}

/// Draws a given queen as `Q` and a blocked square as `%`, in a form that parses back.
impl<const N: usize> fmt::Display for Puzzle<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.constraints().draw(f)
    }
}

/// Lists the givens and the blocked squares on one line; `{:#?}` adds the drawing.
impl<const N: usize> fmt::Debug for Puzzle<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.constraints().debug("Puzzle", f)
    }
}
