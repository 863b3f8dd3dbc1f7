//! Makes an invalid N-Queens board a compile error.
//!
//! An N×N board is a solution when it has N queens and no two share a row, column or diagonal.
//! [`queens_board!`] checks a literal board as it compiles, and gives a [`ValidBoard<N>`]:
//!
//! ```
//! use queens_board::{ValidBoard, queens_board};
//!
//! const FIVE: ValidBoard<5> = queens_board![
//!     [0, 0, 0, 1, 0],
//!     [0, 1, 0, 0, 0],
//!     [0, 0, 0, 0, 1],
//!     [0, 0, 1, 0, 0],
//!     [1, 0, 0, 0, 0],
//! ];
//!
//! assert_eq!(FIVE.columns(), [3, 1, 4, 2, 0]);
//! ```
//!
//! Put the last queen one cell to the right, and `cargo check` says:
//!
//! ```text
//! ERROR
//! ```
//!
//! Rows and columns count from 0, with row 0 at the top.
//!
//! | To | Use |
//! |---|---|
//! | write a solution in code | [`queens_board!`] |
//! | read a solution from a file | [`include_board!`] |
//! | write a board that is wrong in a stated way | [`invalid_board!`] |
//! | have every solution of a size | [`all_boards!`] |
//! | write a solvable puzzle | [`queens_puzzle!`] |
//! | check a board at run time | [`is_valid`], [`validate`], [`violations`], [`DynBoard`] |
//!
//! # Features
//!
//! The crate is `no_std`. The macros, [`ValidBoard`] and [`Puzzle`] need no allocator.
//!
//! - `alloc` (default): [`DynBoard`], the run-time checks, and parsing text.
//! - `serde`: stores a board as `{"columns":[1,3,0,2]}`, and checks it on the way in.

#![no_std]

mod macros;

#[cfg(feature = "alloc")]
#[doc(inline)]
pub use queens_board_core::{DynBoard, ParseBoardError, Row, is_valid, validate, violations};
#[doc(inline)]
pub use queens_board_core::{Puzzle, PuzzleError, ValidBoard, Violation};

/// What only the macros need. Not public API: any version may change it.
#[doc(hidden)]
pub mod __private {
    pub use core::include_bytes;

    pub use queens_board_core::__private::{board, puzzle, rejected};
    pub use queens_board_macros::{
        all_boards, include_board, invalid_board, queens_board, queens_puzzle,
    };
}
