//! One module for each notation, with its grammar in its header. Each reads all of the records that
//! it is given, or fails.

pub(super) mod fen;
pub(super) mod grid;
pub(super) mod lists;
pub(super) mod stored;
