//! From a board as it was written to queens on squares.

#[cfg(feature = "alloc")]
pub(crate) mod draft;
#[cfg(feature = "alloc")]
pub(crate) mod fault;
pub(crate) mod naming;
#[cfg(feature = "alloc")]
pub(crate) mod text;
#[cfg(feature = "alloc")]
pub(crate) mod written;
