//! Passes the macros on to a crate that does not depend on `queens-board`.

pub use queens_board::{include_board, queens_board as board};
