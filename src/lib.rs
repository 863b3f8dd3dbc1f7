//! Makes an invalid N-Queens board a compile error.
//!
//! An N×N board is a solution when it has N queens and no two share a row, column or diagonal.
//! [`queens_board!`] checks a literal board as it compiles, and gives a [`ValidBoard<N>`]:
//!
//! ```
//! use queens_board::{ValidBoard, queens_board};
//!
//! const FOUR: ValidBoard<4> = queens_board![
//!     [0, 1, 0, 0],
//!     [0, 0, 0, 1],
//!     [1, 0, 0, 0],
//!     [0, 0, 1, 0],
//! ];
//!
//! assert_eq!(FOUR.columns(), [1, 3, 0, 2]);
//! ```
//!
//! Put the first queen one cell to the left, and `cargo check` says:
//!
//! ```text
//! error: queens at (row 0, column 0) and (row 2, column 0) share a column
//!            0 1 2 3
//!          0 Q . . .
//!          1 | . . q
//!          2 Q . . .
//!          3 . . q .
//!        help: to solve the board, move the queen at (row 0, column 0) to (row 0, column 1)
//!  --> src/main.rs:4:6
//!   |
//! 4 |     [1, 0, 0, 0],
//!   |      ^
//! ```
//!
//! Rows and columns count from 0, with row 0 at the top.
//!
//! | To | Use |
//! |---|---|
//! | write a solution in code | [`queens_board!`] |
//! | read a solution from a file | [`include_board!`] |
//! | read a file of many solutions | [`include_boards!`] |
//! | put boards or puzzles of different sizes in one `static` | `as_dyn`, on [`ValidBoard`] and [`Puzzle`] |
//! | write a board that is wrong in a stated way | [`invalid_board!`] |
//! | have every solution of a size | [`all_boards!`] |
//! | write a solvable puzzle | [`queens_puzzle!`] |
//! | make a puzzle from a seed | [`Puzzle::random_with_givens`], [`Puzzle::random_with_blocked`] |
//! | read a file of puzzles | [`include_puzzles!`] |
//! | test a solver, a validator or a part of one | [`testing`], [`Placement`] |
//! | check a board at run time | [`is_valid`], [`validate`], [`violations`], [`DynBoard`] |
//! | read boards or puzzles from text at run time | [`Reader`] |
//!
//! # Features
//!
//! The crate is `no_std`. [`ValidBoard`], [`Puzzle`] and their macros need no allocator.
//!
//! - `alloc` (default): whatever has a size that is known only at run time, such as [`DynBoard`],
//!   packs, the run-time checks, parsing and [`testing`].
//! - `std`: makes [`testing`] report a panic in the code under test, with the board that caused it.
//!   Turn it on in `dev-dependencies`.
//! - `serde`: stores a board as `{"columns":[1,3,0,2]}`, and puzzles too, checked on the way in.
//!
//! Cargo's first feature resolver, the default before edition 2021, shares features between a
//! macro's dependencies and the program's, and so turns `alloc` on. A crate of that age with no
//! allocator needs `resolver = "2"`.
//!
// Without `alloc`, the links to what is left out lead to the section above.
#![cfg_attr(
    not(feature = "alloc"),
    doc = "
 [`DynBoard`]: #features
 [`Placement`]: #features
 [`Reader`]: #features
 [`is_valid`]: #features
 [`testing`]: #features
 [`validate`]: #features
 [`violations`]: #features"
)]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod macros;

#[cfg(feature = "alloc")]
#[doc(inline)]
pub use queens_board_core::{
    DynBoard, DynPuzzle, ParseBoardError, Placement, Reader, Row, is_valid, testing, validate,
    violations,
};
#[doc(inline)]
pub use queens_board_core::{Puzzle, PuzzleError, ValidBoard, Violation};

/// What only the macros need. Not public API: any version may change it.
#[doc(hidden)]
pub mod __private {
    pub use core::{compile_error, env, include_bytes};

    #[cfg(feature = "alloc")]
    pub use queens_board_core::__private::{
        Titled, Titles, blank_pack, fill_pack, fill_puzzle_pack, titled_pack,
    };
    pub use queens_board_core::__private::{board, boards, puzzle, puzzles, rejected, reported};
    pub use queens_board_macros::expand;
    #[cfg(feature = "alloc")]
    pub use queens_board_macros::expand as expand_with_alloc;

    #[cfg(not(feature = "alloc"))]
    pub use crate::__needs_alloc as expand_with_alloc;
}

/// Runs the examples in the manual as tests.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../README.md")]
    mod readme {}
    #[doc = include_str!("../docs/notations.md")]
    mod notations {}
    #[doc = include_str!("../docs/lenient.md")]
    mod lenient {}
    #[doc = include_str!("../docs/errors.md")]
    mod errors {}
    #[doc = include_str!("../docs/files.md")]
    mod files {}
    #[doc = include_str!("../docs/fixtures.md")]
    mod fixtures {}
    #[doc = include_str!("../docs/puzzles.md")]
    mod puzzles {}
}
