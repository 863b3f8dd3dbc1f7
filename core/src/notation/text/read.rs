//! The notations. Each has its grammar in its header, and reads all of a block or none of it.

pub(super) mod fen;
pub(super) mod grid;
pub(super) mod lists;
pub(super) mod stored;
