//! The matrices one edit away from a solution.

use crate::check::line::Square;

/// One edit to one row of a solution.
#[derive(Clone, Copy)]
pub(crate) struct NearMiss {
    pub(crate) row: usize,
    pub(crate) remove: Option<usize>,
    pub(crate) add: Option<usize>,
}

impl NearMiss {
    pub(crate) fn apply(self, matrix: &mut [impl AsMut<[u8]>]) {
        let row = matrix[self.row].as_mut();
        if let Some(column) = self.remove {
            row[column] = 0;
        }
        if let Some(column) = self.add {
            row[column] = 1;
        }
    }
}

pub(crate) fn edits(
    queens: impl ExactSizeIterator<Item = Square> + Clone,
) -> impl Iterator<Item = NearMiss> + Clone {
    let size = queens.len();
    queens.flat_map(move |(row, queen)| {
        let others = (0..size).filter(move |&column| column != queen).map(Some);
        let added = others.clone().map(move |add| NearMiss { row, remove: None, add });
        let moved_or_removed =
            others.chain([None]).map(move |add| NearMiss { row, remove: Some(queen), add });
        added.chain(moved_or_removed)
    })
}
