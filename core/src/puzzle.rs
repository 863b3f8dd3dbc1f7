//! Partly filled boards that are known to have a solution.

#[cfg(feature = "alloc")]
pub(crate) mod count;
pub(crate) mod fixed;
