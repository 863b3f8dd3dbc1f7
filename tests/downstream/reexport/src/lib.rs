//! Passes the macros of a renamed dependency on to a crate that does not depend on `queens-board`.

pub use chess::{include_board, include_boards, include_puzzles, queens_board as board};
