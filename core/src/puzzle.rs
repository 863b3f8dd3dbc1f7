//! Partly filled boards that are known to have a solution.

pub(crate) mod constraints;
#[cfg(feature = "alloc")]
pub(crate) mod dynamic;
pub(crate) mod fixed;
#[cfg(feature = "alloc")]
mod parse;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "alloc")]
pub(crate) mod survey;
