//! Users' programs as they could be written against each release, and the data that users have
//! stored. Between them they use every public name and option.
//!
//! | Release | Commit |
//! |---|---|
//! | 1 | 03bcd8d |
//! | 2 | 5acb6df |
//! | 3 | 3dd2a14 |
//! | 4 | 5ba700c |
//! | 5 | d37df8f |
//! | 6 | 9c61413 |
//!
//! A commit cannot name itself, so the first change after a release adds its row.
//!
//! These tests keep two promises:
//!
//! 1. A program that follows a released manual keeps working. It is broken only where users gain,
//!    and `CHANGELOG.md` then gives the upgrade step. That step is the only change to make here.
//! 2. What users stored with a release, through serde or `Display`, opens whole in every later
//!    one. Never change the stored data.

mod release_1;
mod release_2;
mod release_3;
mod release_4;
mod release_5;
mod release_7;
mod stored;

use queens_board::{Puzzle, ValidBoard, queens_board, queens_puzzle};

/// A solution with no symmetry, so that reading it in another orientation shows.
const COLUMNS: [usize; 5] = [0, 2, 4, 1, 3];
const FIVE: ValidBoard<5> = queens_board![columns = [0, 2, 4, 1, 3]];
const MATRIX: [[u8; 5]; 5] =
    [[1, 0, 0, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 0, 1], [0, 1, 0, 0, 0], [0, 0, 0, 1, 0]];
const ROWS: [&str; 5] = ["Q....", "..Q..", "....Q", ".Q...", "...Q."];

/// A puzzle whose one solution is `FIVE`.
const LEVEL: Puzzle<5> = queens_puzzle![squares = [(0, 0)], size = 5, blocked = [(1, 3), (4, 4)]];
