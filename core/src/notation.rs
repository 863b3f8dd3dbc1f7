//! From a board as it was written to queens on squares.
//!
//! Two readers turn text into a [`Written`](written::Written): `strict` follows an exact grammar,
//! and `text` works out the layout of other programs' output. The macros read tokens into the same
//! type. A [`Draft`](draft::Draft) then puts the queens on their squares.

#[cfg(feature = "alloc")]
pub(crate) mod decode;
#[cfg(feature = "alloc")]
pub(crate) mod draft;
#[cfg(feature = "alloc")]
pub(crate) mod fault;
pub(crate) mod naming;
#[cfg(feature = "alloc")]
pub(crate) mod settings;
#[cfg(feature = "alloc")]
pub(crate) mod strict;
#[cfg(feature = "alloc")]
pub(crate) mod text;
#[cfg(feature = "alloc")]
pub(crate) mod written;
