//! Passes the macros of a renamed dependency on to a crate that does not depend on `queens-board`.

pub use chess::{include_board, include_boards, queens_board as board};
