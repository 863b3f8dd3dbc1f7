//! Finding solutions, on slices and bit sets.

pub(crate) mod complete;
pub(crate) mod construct;
pub(crate) mod enumerate;
pub(crate) mod random;
#[cfg(feature = "alloc")]
pub(crate) mod repair;
#[cfg(feature = "alloc")]
pub(crate) mod resize;
