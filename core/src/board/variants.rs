//! The boards that follow from a [`ValidBoard`]: its near misses, rotations and reflections.

use super::{
    near_miss,
    symmetry::{self, Symmetry},
    valid::ValidBoard,
};

impl<const N: usize> ValidBoard<N> {
    /// Iterates over every matrix one edit away: a queen removed, added, or moved along its
    /// row. There are `N * (2 * N - 1)`, and none is a solution.
    ///
    /// They cannot catch a validator that has no diagonal check, since each also breaks a rule
    /// about rows or columns. `testing::assert_validator` does.
    ///
    /// The matrices are on the stack, and overflow that of a test thread by size 724. For a large
    /// board, use `DynBoard::from(board).near_misses()`.
    ///
    /// ```
    /// let board = queens_board::queens_board![columns = [0, 4, 7, 5, 2, 6, 1, 3]];
    /// assert_eq!(board.near_misses().count(), 120);
    /// assert!(board.near_misses().all(|matrix| !queens_board::is_valid(&matrix)));
    /// ```
    pub fn near_misses(&self) -> impl Iterator<Item = [[u8; N]; N]> + Clone + use<N> {
        let board = *self;
        near_miss::edits(self.queens()).map(move |edit| {
            let mut matrix = board.to_matrix();
            edit.apply(&mut matrix);
            matrix
        })
    }

    /// The board turned a quarter clockwise.
    ///
    /// ```
    /// let board = queens_board::queens_board![columns = [0, 2, 4, 1, 3]];
    /// assert_eq!(board.rotated().columns(), [4, 1, 3, 0, 2]);
    /// ```
    #[must_use]
    pub const fn rotated(&self) -> Self {
        self.transformed(Symmetry::ROTATION)
    }

    /// The board with left and right swapped.
    ///
    /// ```
    /// let board = queens_board::queens_board![columns = [0, 2, 4, 1, 3]];
    /// assert_eq!(board.reflected().columns(), [4, 2, 0, 3, 1]);
    /// ```
    #[must_use]
    pub const fn reflected(&self) -> Self {
        self.transformed(Symmetry::REFLECTION)
    }

    /// The board with rows and columns swapped.
    ///
    /// ```
    /// let board = queens_board::queens_board![columns = [0, 2, 4, 1, 3]];
    /// assert_eq!(board.transposed().columns(), [0, 3, 1, 4, 2]);
    /// ```
    #[must_use]
    pub const fn transposed(&self) -> Self {
        self.transformed(Symmetry::TRANSPOSITION)
    }

    /// The smallest of the board's rotations and reflections, for comparing up to symmetry.
    ///
    /// ```
    /// let board = queens_board::queens_board![columns = [0, 2, 4, 1, 3]];
    /// assert_eq!(board.rotated().canonical(), board.reflected().canonical());
    /// ```
    #[must_use]
    pub const fn canonical(&self) -> Self {
        let mut columns = self.columns;
        symmetry::minimise(&self.columns, &mut columns, &mut [0; N]);
        Self { columns }
    }

    const fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut columns = [0; N];
        symmetry.apply(&self.columns, &mut columns);
        Self { columns }
    }
}
