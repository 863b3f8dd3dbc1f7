//! Partly filled boards that are known to have a solution.

pub(crate) mod constraints;
#[cfg(feature = "alloc")]
mod convert;
#[cfg(feature = "alloc")]
pub(crate) mod counting;
#[cfg(feature = "alloc")]
pub(crate) mod dynamic;
pub(crate) mod fixed;
#[cfg(feature = "alloc")]
mod parse;
mod random;
#[cfg(feature = "serde")]
mod serde;
