//! Checking a small board by table lookup, for packs of many boards.
//!
//! Most of a pack's compile time is the `const` evaluation that checks it again. There every
//! statement costs about the same, so one lookup for each queen is twice as fast as shifting masks.

use super::line::Direction;

/// The largest size whose columns and diagonals all fit in a `u128`.
pub(crate) const MAX_SIZE: usize = 25;

/// For each square, one bit for its column and one for each of its two diagonals.
///
/// A `static` is evaluated once, with this crate. A `const` would be evaluated again in the user's.
static LINES: [[u128; MAX_SIZE]; MAX_SIZE] = {
    let (mut table, mut index) = ([[0; MAX_SIZE]; MAX_SIZE], 0);
    while index < MAX_SIZE * MAX_SIZE {
        let square @ (row, column) = (index / MAX_SIZE, index % MAX_SIZE);
        let diagonal = Direction::Diagonal.line_through(square, MAX_SIZE);
        let anti_diagonal = Direction::AntiDiagonal.line_through(square, MAX_SIZE);
        table[row][column] =
            1 << column | 1 << (MAX_SIZE + diagonal) | 1 << (3 * MAX_SIZE + anti_diagonal);
        index += 1;
    }
    table
};

/// Widens the columns of a solution, and panics if they are not one.
pub(crate) const fn require_solution<const N: usize>(bytes: [u8; N]) -> [u16; N] {
    let (mut columns, mut lines, mut row) = ([0; N], 0, 0);
    while row < N {
        let column = bytes[row];
        columns[row] = column as u16;
        lines |= LINES[row][column as usize];
        row += 1;
    }
    // The queens fill the board's N columns, and no two have a line in common.
    assert!(lines.trailing_ones() as usize >= N && lines.count_ones() as usize == 3 * N);
    columns
}
