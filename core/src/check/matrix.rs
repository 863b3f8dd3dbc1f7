//! Checking matrices whose size is known only at run time.

use alloc::{vec, vec::Vec};

use super::{
    line::Square,
    mark::Legend,
    row::Row,
    rules::{self, MAX_SIZE, narrow},
    violation::Violation,
};

/// Whether a matrix is a solution. Needs the `alloc` feature.
///
/// It takes any kind of [`Row`]. An empty matrix is valid.
///
/// ```
/// use queens_board::is_valid;
///
/// assert!(is_valid(&[".Q..", "...Q", "Q...", "..Q."]));
/// assert!(!is_valid(&vec![vec![1, 0], vec![1, 0]]));
/// ```
#[must_use]
pub fn is_valid<R: Row>(matrix: &[R]) -> bool {
    // On a small board, an allocation would take a quarter of the time.
    match [0; rules::MAX_SMALL_SIZE].get_mut(..matrix.len()) {
        Some(columns) => find_columns(matrix, columns) && rules::is_small_solution(columns),
        None => columns(matrix).is_some_and(|columns| rules::check_columns(&columns).is_ok()),
    }
}

/// Checks that a matrix is a solution. Needs the `alloc` feature.
///
/// # Errors
///
/// The first of its [`violations`].
///
/// ```
/// use queens_board::{Violation, validate};
///
/// assert_eq!(validate(&[[true]]), Ok(()));
/// assert_eq!(validate(&[[2]]), Err(Violation::InvalidCell { row: 0, column: 0 }));
/// ```
pub fn validate<R: Row>(matrix: &[R]) -> Result<(), Violation> {
    check(matrix).map(drop)
}

/// The columns of a matrix that is a solution.
pub(crate) fn check<R: Row>(matrix: &[R]) -> Result<Vec<u16>, Violation> {
    match columns(matrix) {
        Some(columns) => rules::check_columns(&columns).map(|()| columns),
        None => rules::check_squares(matrix.len(), &read(matrix).0?),
    }
}

/// Iterates over everything wrong with a matrix, in the order that [`Violation`] describes.
/// Needs the `alloc` feature.
///
/// ```
/// use queens_board::{Violation, violations};
///
/// assert!(violations(&["Q..", ".Q.", "..."]).eq([
///     Violation::SharedDiagonal { first: (0, 0), second: (1, 1) },
///     Violation::EmptyRow { row: 2 },
/// ]));
/// ```
pub fn violations<R: Row>(matrix: &[R]) -> impl Iterator<Item = Violation> {
    let (queens, further_faults) = read(matrix);
    let found =
        queens.map_or_else(|fault| vec![fault], |queens| rules::violations(matrix.len(), &queens));
    found.into_iter().chain(further_faults)
}

/// The queens in reading order, or the first violation of size, shape or cell.
pub(crate) fn queens<R: Row>(matrix: &[R]) -> Result<Vec<Square>, Violation> {
    match columns(matrix) {
        Some(columns) => Ok(columns.into_iter().map(usize::from).enumerate().collect()),
        None => read(matrix).0,
    }
}

/// Goes cell by cell, for the [`queens`] and any violations of shape or cell after the first.
fn read<R: Row>(matrix: &[R]) -> (Result<Vec<Square>, Violation>, impl Iterator<Item = Violation>) {
    let too_large = rules::check_size(matrix.len(), MAX_SIZE).err();
    let matrix = if too_large.is_some() { &[] } else { matrix };
    let (size, legend) = (matrix.len(), legend(matrix));
    let lengths: Vec<usize> = matrix.iter().map(|row| row.marks(size).count()).collect();
    let mut shape_faults = too_large.into_iter().chain(rules::shape_faults(&lengths));
    let mut cells = matrix.iter().enumerate().flat_map(move |(row, cells)| {
        let marks = cells.marks(size).enumerate();
        marks.map(move |(column, mark)| ((row, column), legend.is_queen(mark)))
    });
    let invalid = |((row, column), is_queen): (Square, Option<bool>)| {
        is_queen.is_none().then_some(Violation::InvalidCell { row, column })
    };

    let mut queens = Vec::with_capacity(size);
    let first = shape_faults.next().or_else(|| {
        cells.find_map(|cell| {
            if let (square, Some(true)) = cell {
                queens.push(square);
            }
            invalid(cell)
        })
    });
    (first.map_or(Ok(queens), Err), shape_faults.chain(cells.filter_map(invalid)))
}

/// Each row's column, if the matrix is square and has one queen in every row.
fn columns<R: Row>(matrix: &[R]) -> Option<Vec<u16>> {
    rules::check_size(matrix.len(), MAX_SIZE).ok()?;
    let mut columns = vec![0; matrix.len()];
    find_columns(matrix, &mut columns).then_some(columns)
}

fn find_columns<R: Row>(matrix: &[R], columns: &mut [u16]) -> bool {
    let legend = legend(matrix);
    for (row, slot) in matrix.iter().zip(columns) {
        let Some(column) = row.sole_queen(matrix.len(), legend) else { return false };
        *slot = narrow(column);
    }
    true
}

fn legend<R: Row>(matrix: &[R]) -> Legend {
    let mut legend = Legend::default();
    if R::IS_TEXT {
        matrix.iter().flat_map(|row| row.marks(matrix.len())).for_each(|mark| legend.note(mark));
    }
    legend
}
