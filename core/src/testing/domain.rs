//! The kinds of board that a function which counts attacks may rely on.

use alloc::{format, string::String};

use super::measure::Counts;
use crate::check::line::Direction;

/// The boards that a function may have been written for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Domain {
    Any,
    /// As many queens as rows.
    Full,
    OneInEachRow,
    OneInEachColumn,
    Permutation,
}

impl Domain {
    /// The widest first.
    pub(super) const NARROWER: [Self; 4] =
        [Self::Full, Self::OneInEachRow, Self::OneInEachColumn, Self::Permutation];

    /// Whether it has a board of this size and with these counts.
    #[inline]
    pub(super) fn has(self, size: usize, counts: &Counts) -> bool {
        let is_full = counts.queens == size;
        let has_one_in_each = |direction| is_full && counts.pairs_along[direction] == 0;
        match self {
            Self::Any => true,
            Self::Full => is_full,
            Self::OneInEachRow => has_one_in_each(Direction::Row),
            Self::OneInEachColumn => has_one_in_each(Direction::Column),
            Self::Permutation => {
                has_one_in_each(Direction::Row) && has_one_in_each(Direction::Column)
            }
        }
    }

    /// What limits a sentence to these boards, such as " on permutations".
    #[inline]
    pub(super) fn qualifier(self) -> String {
        self.name_and_filter().map(|(name, _)| format!(" on {name}")).unwrap_or_default()
    }

    /// Its name, and what a closure writes to skip the other boards.
    #[inline]
    pub(super) fn name_and_filter(self) -> Option<(&'static str, &'static str)> {
        Some(match self {
            Self::Any => return None,
            Self::Full => {
                ("boards with as many queens as rows", "(p.queens().len() == p.size()).then(|| …)")
            }
            Self::OneInEachRow => ("boards with one queen in each row", "p.columns().map(|c| …)"),
            Self::OneInEachColumn => {
                ("boards with one queen in each column", "p.transposed().columns().map(|c| …)")
            }
            Self::Permutation => ("permutations", "p.permutation::<usize>().map(|c| …)"),
        })
    }
}
