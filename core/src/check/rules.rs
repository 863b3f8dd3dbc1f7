//! The rules of N-Queens: no line holds two queens, and every row holds one.
//!
//! [`check`] is the validator that gives a reason, and [`violations`] lists everything that is
//! wrong. Two quicker tests give a small board the same verdict with no reason:
//! [`is_small_solution`], on which `is_valid` relies alone, and for packs the one in `table.rs`.

#[cfg(feature = "alloc")]
use alloc::{vec, vec::Vec};

#[cfg(feature = "alloc")]
use super::per_line::PerLine;
use super::{
    line::{Direction, Square},
    violation::Violation,
};

/// The largest board: each column fits a `u16`, with one value to spare for an empty row.
pub const MAX_SIZE: usize = u16::MAX as usize;

/// The largest board that can be searched: a row fits a `u32`.
pub const MAX_SEARCH_SIZE: usize = u32::BITS as usize;

/// The largest board that [`is_small_solution`] takes: a row and one more bit fit a `u64`.
pub(crate) const MAX_SMALL_SIZE: usize = 63;

/// Stands in a list of columns for a row that has no queen.
pub(crate) const VACANT: u16 = u16::MAX;

const fn attack(direction: Direction, first: Square, second: Square) -> Violation {
    match direction {
        Direction::Row => Violation::SharedRow { first, second },
        Direction::Column => Violation::SharedColumn { first, second },
        Direction::Diagonal => Violation::SharedDiagonal { first, second },
        Direction::AntiDiagonal => Violation::SharedAntiDiagonal { first, second },
    }
}

pub(crate) const fn check_size(size: usize, limit: usize) -> Result<(), Violation> {
    if size > limit { Err(Violation::TooLarge { size, limit }) } else { Ok(()) }
}

/// Stores a column of a board whose size has been checked.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "columns are below `MAX_SIZE`")]
pub(crate) const fn narrow(column: usize) -> u16 {
    column as u16
}

/// Stores a list of columns of any integer type, unless one is off the board.
pub(crate) fn narrow_all<T: Copy + TryInto<usize>>(
    list: &[T],
    columns: &mut [u16],
) -> Result<(), Violation> {
    let size = columns.len();
    if list.len() != size {
        return Err(Violation::WrongRowCount { found: list.len(), expected: size });
    }
    for (index, (&entry, slot)) in list.iter().zip(columns).enumerate() {
        let column = entry.try_into().ok().filter(|&column| column < size);
        *slot = narrow(column.ok_or(Violation::OutOfRange { index, size })?);
    }
    Ok(())
}

/// Whether a board is both small and a solution. It is quicker than [`check`], but gives no reason.
///
/// Keep it short: rustc interprets it, one statement at a time, for each board in a user's crate.
#[inline]
pub(crate) const fn is_small_solution(mut columns: &[u16]) -> bool {
    let size = columns.len();
    if size > MAX_SMALL_SIZE {
        return false;
    }
    // The squares of the next row that are attacked in each direction.
    let (mut vertical, mut diagonal, mut anti_diagonal) = (0_u64, 0_u64, 0_u64);
    while let [column @ ..64, rest @ ..] = columns {
        let queen = 1 << *column;
        if (diagonal | anti_diagonal) & queen != 0 {
            return false;
        }
        vertical |= queen;
        diagonal = (diagonal | queen) << 1;
        anti_diagonal = (anti_diagonal | queen) >> 1;
        columns = rest;
    }
    // Only `size` queens in distinct columns can fill the first `size` columns.
    vertical == (1 << size) - 1
}

/// Queens in any order, gathered for [`check`].
pub(crate) struct Gathered<'a> {
    /// The column of each row's leftmost queen, or [`VACANT`].
    columns: &'a mut [u16],
    /// The first queen, in reading order, that is not the leftmost in its row. No later queen can
    /// be part of the first violation.
    surplus: Option<Square>,
}

impl<'a> Gathered<'a> {
    /// Starts from a list of [`VACANT`], one for each row.
    pub(crate) const fn new(columns: &'a mut [u16]) -> Self {
        Self { columns, surplus: None }
    }

    /// Adds a queen that is on the board.
    pub(crate) const fn add(&mut self, (row, column): Square) {
        let held = self.columns[row] as usize;
        let (left, right) = if held < column { (held, column) } else { (column, held) };
        self.columns[row] = narrow(left);
        let is_first = match self.surplus {
            Some(first) => row < first.0 || row == first.0 && right < first.1,
            None => true,
        };
        if held != VACANT as usize && is_first {
            self.surplus = Some((row, right));
        }
    }

    /// Finds the first violation, with scratch space as for [`check`].
    pub(crate) const fn check(&self, taken: &mut [u8]) -> Result<(), Violation> {
        check(self.columns, self.surplus, taken)
    }
}

/// Finds the first violation. `columns` has the column of each row's leftmost queen, or [`VACANT`].
/// `surplus` is the first queen that is not the leftmost in its row.
///
/// `taken` is zeroed scratch space, two bytes a row. Byte `n` has a bit for each direction, which
/// is set once a queen stands on line `n` in that direction.
#[inline]
pub(crate) const fn check(
    columns: &[u16],
    surplus: Option<Square>,
    taken: &mut [u8],
) -> Result<(), Violation> {
    const COLUMN: u8 = 1 << Direction::Column as u8;
    const DIAGONAL: u8 = 1 << Direction::Diagonal as u8;
    const ANTI_DIAGONAL: u8 = 1 << Direction::AntiDiagonal as u8;

    let size = columns.len();
    let mut empty_row = None;
    let mut row = 0;
    let end = if let Some((row, _)) = surplus { row + 1 } else { size };
    while row < end {
        let column = columns[row] as usize;
        if column < size {
            let diagonal = Direction::Diagonal.line_through((row, column), size);
            let anti_diagonal = Direction::AntiDiagonal.line_through((row, column), size);
            if taken[column] & COLUMN != 0
                || taken[diagonal] & DIAGONAL != 0
                || taken[anti_diagonal] & ANTI_DIAGONAL != 0
            {
                return Err(attack_on((row, column), columns));
            }
            taken[column] |= COLUMN;
            taken[diagonal] |= DIAGONAL;
            taken[anti_diagonal] |= ANTI_DIAGONAL;
        } else if columns[row] != VACANT {
            return Err(Violation::OutOfRange { index: row, size });
        } else if empty_row.is_none() {
            empty_row = Some(row);
        }
        row += 1;
    }
    match (surplus, empty_row) {
        (Some(second @ (row, _)), _) => {
            Err(attack(Direction::Row, (row, columns[row] as usize), second))
        }
        (None, Some(row)) => Err(Violation::EmptyRow { row }),
        (None, None) => Ok(()),
    }
}

/// [`check`] for at most [`MAX_SIZE`] columns, with its scratch space on the heap.
#[cfg(feature = "alloc")]
#[inline]
pub(crate) fn check_columns(columns: &[u16]) -> Result<(), Violation> {
    if is_small_solution(columns) {
        return Ok(());
    }
    check(columns, None, &mut vec![0; 2 * columns.len()])
}

/// [`check`] for queens that are on the board. It gives the columns of a solution.
#[cfg(feature = "alloc")]
pub(crate) fn check_squares(size: usize, queens: &[Square]) -> Result<Vec<u16>, Violation> {
    let mut columns = vec![VACANT; size];
    let mut gathered = Gathered::new(&mut columns);
    for &queen in queens {
        gathered.add(queen);
    }
    gathered.check(&mut vec![0; 2 * size])?;
    Ok(columns)
}

/// Names the attack on a queen that is known to be attacked from above.
#[cold]
const fn attack_on(queen: Square, columns: &[u16]) -> Violation {
    let (size, mut index) = (columns.len(), 0);
    loop {
        let (direction, mut row) = (Direction::ALL[index], 0);
        let line = direction.line_through(queen, size);
        while row < queen.0 {
            let other = (row, columns[row] as usize);
            if columns[row] != VACANT && direction.line_through(other, size) == line {
                return attack(direction, other, queen);
            }
            row += 1;
        }
        index += 1;
    }
}

/// Lists every violation among queens that are on the board and in reading order.
#[cfg(feature = "alloc")]
pub(crate) fn violations(size: usize, queens: &[Square]) -> Vec<Violation> {
    #[derive(Clone, Copy)]
    enum Line {
        Free,
        Held(Square),
        Reported,
    }

    let mut found = Vec::new();
    if check_squares(size, queens).is_ok() {
        return found;
    }
    let mut states = PerLine::new(size, Line::Free);
    for &queen in queens {
        for direction in Direction::ALL {
            let state = states.through(queen, direction);
            match *state {
                Line::Free => *state = Line::Held(queen),
                Line::Held(first) => {
                    found.push(attack(direction, first, queen));
                    *state = Line::Reported;
                }
                Line::Reported => {}
            }
        }
    }
    for row in 0..size {
        if let Line::Free = states.through((row, 0), Direction::Row) {
            found.push(Violation::EmptyRow { row });
        }
    }
    found
}

/// Lists what keeps rows of these lengths from being a square.
#[cfg(feature = "alloc")]
pub(crate) fn shape_faults(lengths: &[usize]) -> Vec<Violation> {
    let (size, mut faults, mut are_equal) = (lengths.len(), Vec::new(), true);
    for (row, &found) in lengths.iter().enumerate() {
        are_equal &= found == lengths[0];
        if found != size {
            faults.push(Violation::WrongRowLength { row, found, expected: size });
        }
    }
    // Rows that agree with each other make one mistake, not one each.
    if are_equal && !faults.is_empty() {
        return vec![Violation::WrongRowCount { found: size, expected: lengths[0] }];
    }
    faults
}

/// Only the hidden constructors pass such a column to `check`, and they must not make a wrong
/// board.
#[test]
fn a_column_just_off_the_board_is_rejected() {
    let verdict = check(&[2, 4, 1, 3], None, &mut [0; 8]);
    assert_eq!(verdict, Err(Violation::OutOfRange { index: 1, size: 4 }));
}
