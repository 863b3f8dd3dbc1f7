//! The board types.

mod convert;
#[cfg(feature = "alloc")]
pub(crate) mod dynamic;
#[cfg(feature = "alloc")]
pub(crate) mod find;
pub(crate) mod near_miss;
#[cfg(feature = "alloc")]
pub(crate) mod pack;
#[cfg(feature = "alloc")]
pub(crate) mod parse;
#[cfg(feature = "alloc")]
pub(crate) mod parse_error;
#[cfg(feature = "alloc")]
pub(crate) mod placement;
#[cfg(feature = "alloc")]
pub(crate) mod reader;
pub(crate) mod render;
#[cfg(feature = "serde")]
pub(crate) mod serde;
pub(crate) mod symmetry;
#[cfg(feature = "alloc")]
mod trial;
pub(crate) mod valid;
mod variants;
