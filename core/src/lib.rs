//! The rules, board types, text reader and searches behind `queens-board`.
//!
//! Depend on `queens-board`, which re-exports everything here and adds the macros.

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

mod board;
mod completion;
mod construction;
mod convert;
mod enumeration;
mod excerpt;
mod expansion;
mod puzzle;
mod rules;
mod scan;
#[cfg(feature = "serde")]
mod serde;
mod symmetry;
mod terms;
mod view;
mod violation;

#[cfg(feature = "alloc")]
mod chars;
#[cfg(feature = "alloc")]
mod draft;
#[cfg(feature = "alloc")]
mod draw;
#[cfg(feature = "alloc")]
mod dyn_board;
#[cfg(feature = "alloc")]
mod fault;
#[cfg(feature = "alloc")]
mod marks;
#[cfg(feature = "alloc")]
mod matrix;
#[cfg(feature = "alloc")]
mod parse;
#[cfg(feature = "alloc")]
mod repair;
#[cfg(feature = "alloc")]
mod row;
#[cfg(feature = "alloc")]
mod survey;
#[cfg(feature = "alloc")]
mod text;

pub use crate::{
    board::ValidBoard,
    puzzle::{Puzzle, PuzzleError},
    violation::Violation,
};
#[cfg(feature = "alloc")]
pub use crate::{
    dyn_board::DynBoard,
    matrix::{is_valid, validate, violations},
    parse::ParseBoardError,
    row::Row,
};

/// What only the macros need. Not public API: any version may change it.
#[doc(hidden)]
pub mod __private {
    pub use crate::{
        construction::has_solution,
        excerpt::{escaped, excerpt},
        expansion::{board, puzzle, rejected},
        rules::{MAX_SEARCH_SIZE, MAX_SIZE, Square},
        terms::{Terms, count, joint},
    };
    #[cfg(feature = "alloc")]
    pub use crate::{
        draft::{Axis, Draft, Entry, GridRow, Settings, Written},
        draw::{draw_completion, draw_violation},
        fault::{Fault, Origin},
        marks::{Mark, row_string},
        repair::describe_repair,
        survey::{End, Survey, all_solutions},
        text::{chess_name, decode, position, read},
    };
}
