//! What a solution is.

#[cfg(feature = "alloc")]
pub(crate) mod attacks;
#[cfg(feature = "alloc")]
pub(crate) mod breaks;
pub(crate) mod line;
#[cfg(feature = "alloc")]
pub(crate) mod mark;
#[cfg(feature = "alloc")]
pub(crate) mod matrix;
#[cfg(feature = "alloc")]
pub(crate) mod per_line;
#[cfg(feature = "alloc")]
pub(crate) mod row;
pub(crate) mod rules;
pub(crate) mod scan;
pub(crate) mod table;
#[cfg(feature = "alloc")]
pub(crate) mod tally;
pub(crate) mod violation;

/// The mark that stands for a blocked square in any puzzle.
pub const BLOCKED: char = '%';
