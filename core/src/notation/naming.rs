//! How a notation names rows and columns.

/// Chess names have one letter for the file, so these also limit the size.
pub(crate) const FILES: &[u8] = b"abcdefghijklmnopqrstuvwxyz";

/// How rows and columns are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// By number, from the top left.
    Numbers {
        /// The number of the first row and column.
        base: usize,
    },
    /// By file and rank, from the bottom left.
    #[cfg_attr(not(feature = "alloc"), expect(dead_code, reason = "only the readers use it"))]
    Chess {
        /// The size of the board, which is the rank of its top row.
        size: usize,
    },
}

impl Naming {
    /// As the library itself names them.
    pub const FROM_ZERO: Self = Self::Numbers { base: 0 };
}
