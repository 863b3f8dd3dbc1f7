//! A user's program as it could be written against release 1, and the data that users have stored.
//!
//! It is the promise of compatibility: add to it, but never change it to suit the library.

mod functions;
mod macros;
mod stored;
mod text;

use queens_board::{ValidBoard, queens_board};

/// A solution with no symmetry, so that reading it in another orientation shows.
const COLUMNS: [usize; 5] = [0, 2, 4, 1, 3];
const FIVE: ValidBoard<5> = queens_board![columns = [0, 2, 4, 1, 3]];
const MATRIX: [[u8; 5]; 5] =
    [[1, 0, 0, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 0, 1], [0, 1, 0, 0, 0], [0, 0, 0, 1, 0]];
const ROWS: [&str; 5] = ["Q....", "..Q..", "....Q", ".Q...", "...Q."];
