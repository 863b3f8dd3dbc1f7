//! A puzzle whose size is known only at run time.
//!
//! The methods are `#[inline]` so that only the crates that call them pay to compile them.

use alloc::{borrow::Cow, vec, vec::Vec};
use core::fmt;

use super::{
    constraints::{self, Constraints, has_bit},
    random,
};
use crate::{
    board::dynamic::DynBoard,
    check::{line::Square, violation::Violation},
    diagnostic::puzzle_error::PuzzleError,
};

/// A solvable puzzle whose size, at most 64, is known only at run time. Needs the `alloc` feature.
///
/// It does what [`Puzzle`](crate::Puzzle) does, under the same names, and the two convert and
/// compare both ways.
///
/// ```
/// use queens_board::{DynPuzzle, Puzzle};
///
/// let puzzle: DynPuzzle = ". % . .\n. . . .\n. . . .\n. . . .".parse()?;
///
/// assert_eq!(puzzle.solution().columns(), [2, 0, 3, 1]);
/// assert!(Puzzle::<4>::try_from(puzzle).is_ok());
/// # Ok::<(), queens_board::ParseBoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct DynPuzzle {
    // The fields are those of `Puzzle`, borrowed in the puzzles that a macro embeds.
    pub(crate) given_rows: u64,
    pub(crate) blocked: Cow<'static, [u64]>,
    pub(crate) solution: DynBoard,
}

impl DynPuzzle {
    /// Checks that some solution keeps these `(row, column)` queens, which come in any order.
    ///
    /// # Errors
    ///
    /// A [`PuzzleError`], if the size is over 64, the givens break a rule, or the bounded search
    /// finds no solution.
    ///
    /// ```
    /// # use queens_board::{DynPuzzle, PuzzleError};
    /// assert!(DynPuzzle::from_givens(8, [(4, 1), (3, 3)]).is_ok());
    /// assert_eq!(DynPuzzle::from_givens(8, [(0, 0), (1, 2)]), Err(PuzzleError::Unsolvable));
    /// ```
    pub fn from_givens(
        size: usize,
        givens: impl IntoIterator<Item = Square>,
    ) -> Result<Self, PuzzleError> {
        Self::solved(&Constraints::of_squares(size, givens, [])?)
    }

    /// A puzzle of given queens that has one solution, and would have more without any one of them.
    /// `None` for the sizes 2 and 3, which have no solution, and for sizes over 64.
    ///
    /// A size and a seed give the same puzzle on every machine and in every later version.
    ///
    /// ```
    /// let level = queens_board::DynPuzzle::random_with_givens(8, 1).unwrap();
    /// assert_eq!(level.solutions().count(), 1);
    /// ```
    #[must_use]
    #[inline]
    pub fn random_with_givens(size: usize, seed: u64) -> Option<Self> {
        let (constraints, solution) = random::with_givens(size, seed)?;
        Some(Self::new(&constraints, &solution[..size]))
    }

    /// A puzzle of blocked squares that has one solution, and would have more without any one of
    /// them. `None` for the sizes 2 and 3, which have no solution, and for sizes over 32.
    ///
    /// A size and a seed give the same puzzle on every machine and in every later version.
    ///
    /// ```
    /// let level = queens_board::DynPuzzle::random_with_blocked(8, 1).unwrap();
    /// assert_eq!(level.solutions().count(), 1);
    /// ```
    #[must_use]
    #[inline]
    pub fn random_with_blocked(size: usize, seed: u64) -> Option<Self> {
        let (constraints, solution) = random::with_blocked(size, seed)?;
        Some(Self::new(&constraints, &solution[..size]))
    }

    /// The puzzle with these queens given too, such as a player's moves.
    ///
    /// # Errors
    ///
    /// A [`PuzzleError`], if a queen breaks a rule or the bounded search finds no solution.
    ///
    /// ```
    /// # use queens_board::{DynPuzzle, PuzzleError};
    /// let puzzle = DynPuzzle::from_givens(4, [])?;
    /// assert!(puzzle.with_givens([(0, 1)]).is_ok());
    /// assert_eq!(puzzle.with_givens([(0, 0)]), Err(PuzzleError::Unsolvable));
    /// # Ok::<(), PuzzleError>(())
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
    /// let puzzle = queens_board::DynPuzzle::from_givens(4, [])?.with_blocked([(0, 1)])?;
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
    /// let puzzle = queens_board::DynPuzzle::from_givens(8, [(4, 1)]).unwrap();
    /// assert_eq!(puzzle.size(), 8);
    /// ```
    #[must_use]
    #[inline]
    pub const fn size(&self) -> usize {
        self.solution.size()
    }

    /// Iterates over the given queens as `(row, column)` pairs, from the top.
    ///
    /// ```
    /// let puzzle = queens_board::DynPuzzle::from_givens(8, [(4, 1), (3, 3)]).unwrap();
    /// assert!(puzzle.givens().eq([(3, 3), (4, 1)]));
    /// ```
    #[inline]
    pub fn givens(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        self.constraints().givens()
    }

    /// Iterates over the blocked squares as `(row, column)` pairs, in reading order.
    ///
    /// ```
    /// let puzzle: queens_board::DynPuzzle = ".%..\n....\n....\n%...".parse().unwrap();
    /// assert!(puzzle.blocked().eq([(0, 1), (3, 0)]));
    /// ```
    #[inline]
    pub fn blocked(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        self.constraints().blocked()
    }

    /// Whether a queen is given on this square. A square off the board has none.
    ///
    /// ```
    /// let puzzle = queens_board::DynPuzzle::from_givens(4, [(0, 1)]).unwrap();
    /// assert!(puzzle.is_given(0, 1) && !puzzle.is_given(1, 3));
    /// ```
    #[must_use]
    #[inline]
    pub fn is_given(&self, row: usize, column: usize) -> bool {
        self.solution.has_queen(row, column) && has_bit(self.given_rows, row)
    }

    /// Whether this square is blocked. A square off the board is not.
    ///
    /// ```
    /// let puzzle: queens_board::DynPuzzle = ".%..\n....\n....\n....".parse().unwrap();
    /// assert!(puzzle.is_blocked(0, 1) && !puzzle.is_blocked(1, 0));
    /// ```
    #[must_use]
    #[inline]
    pub fn is_blocked(&self, row: usize, column: usize) -> bool {
        row < self.size() && column < self.size() && has_bit(self.blocked[row], column)
    }

    /// The givens as a matrix in which 1 is a queen and 0 is any other square.
    ///
    /// ```
    /// let puzzle = queens_board::DynPuzzle::from_givens(4, [(0, 1)]).unwrap();
    /// assert_eq!(puzzle.to_matrix(), [[0, 1, 0, 0], [0; 4], [0; 4], [0; 4]]);
    /// ```
    #[must_use]
    #[inline]
    pub fn to_matrix(&self) -> Vec<Vec<u8>> {
        let mut matrix = vec![vec![0; self.size()]; self.size()];
        self.givens().for_each(|(row, column)| matrix[row][column] = 1);
        matrix
    }

    /// One solution: the first of [`solutions`](Self::solutions), without a search.
    ///
    /// ```
    /// let puzzle = queens_board::DynPuzzle::from_givens(4, [(0, 1)]).unwrap();
    /// assert_eq!(puzzle.solution().columns(), [1, 3, 0, 2]);
    /// ```
    #[must_use]
    #[inline]
    pub fn solution(&self) -> DynBoard {
        self.solution.clone()
    }

    /// Iterates lazily over every solution, without a bound on the search.
    ///
    /// The order is the search's own, and may change between versions.
    /// Sort the boards to compare them with a list.
    ///
    /// ```
    /// let puzzle = queens_board::DynPuzzle::from_givens(8, [(4, 1), (3, 3)]).unwrap();
    /// assert_eq!(puzzle.solutions().count(), 2);
    /// ```
    #[inline]
    pub fn solutions(&self) -> impl Iterator<Item = DynBoard> + Clone + use<> {
        boards(&self.constraints())
    }

    /// Whether a board is of this size, keeps every given queen, and has none on a blocked square.
    ///
    /// ```
    /// # use queens_board::{DynBoard, DynPuzzle};
    /// let puzzle = DynPuzzle::from_givens(4, [(0, 1)]).unwrap();
    /// assert!(puzzle.is_solved_by(&DynBoard::from_columns([1, 3, 0, 2]).unwrap()));
    /// assert!(!puzzle.is_solved_by(&DynBoard::from_columns([2, 0, 3, 1]).unwrap()));
    /// ```
    #[must_use]
    #[inline]
    pub fn is_solved_by(&self, board: &DynBoard) -> bool {
        let solution = &self.solution.columns;
        constraints::is_solved_by(solution, self.given_rows, &self.blocked, &board.columns)
    }

    #[inline]
    pub(super) fn constraints(&self) -> Constraints {
        Constraints::of(&self.solution.columns, self.given_rows, &self.blocked)
    }

    #[inline]
    pub(super) fn solved(constraints: &Constraints) -> Result<Self, PuzzleError> {
        Ok(Self::new(constraints, &constraints.solve()?[..constraints.size]))
    }

    /// Takes the first solution that the search found.
    #[inline]
    pub(super) fn new(constraints: &Constraints, solution: &[u16]) -> Self {
        let blocked = constraints.blocked_rows().to_vec().into();
        Self { given_rows: constraints.given_rows(), blocked, solution: board(solution) }
    }
}

impl DynBoard {
    /// Iterates lazily over every solution that keeps the `givens` and avoids the `blocked`
    /// squares, both as `(row, column)` pairs.
    ///
    /// The search has no bound, and a hard puzzle can keep it busy for good. The order is its own,
    /// and may change between versions.
    ///
    /// # Errors
    ///
    /// The first of these: [`Violation::TooLarge`] for a size over 64, a given off the board, a
    /// blocked square off the board, givens that attack each other, a given on a blocked square.
    ///
    /// ```
    /// # use queens_board::DynBoard;
    /// assert_eq!(DynBoard::completions(8, [(0, 0)], [(1, 6)])?.count(), 2);
    /// # Ok::<(), queens_board::Violation>(())
    /// ```
    pub fn completions(
        size: usize,
        givens: impl IntoIterator<Item = Square>,
        blocked: impl IntoIterator<Item = Square>,
    ) -> Result<impl Iterator<Item = Self> + Clone, Violation> {
        Ok(boards(&Constraints::of_squares(size, givens, blocked)?))
    }
}

#[inline]
fn board(found: &[u16]) -> DynBoard {
    DynBoard { columns: found.to_vec().into() }
}

#[inline]
fn boards(constraints: &Constraints) -> impl Iterator<Item = DynBoard> + Clone + use<> {
    let size = constraints.size;
    constraints.search().map(move |columns| board(&columns[..size]))
}

/// Draws a given queen as `Q` and a blocked square as `%`, in a form that parses back.
impl fmt::Display for DynPuzzle {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.constraints().draw(f)
    }
}

/// Lists the givens and the blocked squares on one line; `{:#?}` adds the drawing.
impl fmt::Debug for DynPuzzle {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.constraints().debug("DynPuzzle", f)
    }
}
