//! Telling people what is wrong: words, pictures, and where to point.

#[cfg(feature = "alloc")]
pub(crate) mod advice;
#[cfg(feature = "alloc")]
pub(crate) mod blame;
#[cfg(feature = "alloc")]
pub(crate) mod disguise;
pub(crate) mod excerpt;
#[cfg(feature = "alloc")]
pub(crate) mod fault;
#[cfg(feature = "alloc")]
pub(crate) mod heading;
#[cfg(feature = "alloc")]
pub(crate) mod picture;
#[cfg(feature = "alloc")]
pub(crate) mod position;
pub(crate) mod puzzle_error;
#[cfg(feature = "alloc")]
pub(crate) mod repair;
#[cfg(feature = "alloc")]
pub(crate) mod slips;
pub(crate) mod wording;
