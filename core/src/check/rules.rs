//! The rules of N-Queens: no line holds two queens, and every row holds one.
//!
//! [`check`] is the validator. [`is_small_solution`] is a quicker test that can only say yes, and
//! [`violations`] lists everything that is wrong once `check` has said no.

#[cfg(feature = "alloc")]
use alloc::{vec, vec::Vec};

#[cfg(feature = "alloc")]
use super::line::DIRECTIONS;
use super::{
    line::{Square, lines_through},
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

const fn attack(direction: usize, first: Square, second: Square) -> Violation {
    match direction {
        0 => Violation::SharedRow { first, second },
        1 => Violation::SharedColumn { first, second },
        2 => Violation::SharedDiagonal { first, second },
        _ => Violation::SharedAntiDiagonal { first, second },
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
/// `taken` is zeroed scratch space, two bytes a row. Bit `d` of byte `n` is set once a queen
/// stands on line `n` in direction `d`.
#[inline]
pub(crate) const fn check(
    columns: &[u16],
    surplus: Option<Square>,
    taken: &mut [u8],
) -> Result<(), Violation> {
    let size = columns.len();
    let mut empty_row = None;
    let mut row = 0;
    let end = if let Some((row, _)) = surplus { row + 1 } else { size };
    while row < end {
        let column = columns[row] as usize;
        if column < size {
            let [_, vertical, diagonal, anti_diagonal] = lines_through((row, column), size);
            if taken[vertical] & 2 != 0 || taken[diagonal] & 4 != 0 || taken[anti_diagonal] & 8 != 0
            {
                return Err(attack_on((row, column), columns));
            }
            taken[vertical] |= 2;
            taken[diagonal] |= 4;
            taken[anti_diagonal] |= 8;
        } else if columns[row] != VACANT {
            return Err(Violation::OutOfRange { index: row, size });
        } else if empty_row.is_none() {
            empty_row = Some(row);
        }
        row += 1;
    }
    match (surplus, empty_row) {
        (Some(second @ (row, _)), _) => Err(attack(0, (row, columns[row] as usize), second)),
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
    let lines = lines_through(queen, columns.len());
    let mut direction = 0;
    loop {
        let mut row = 0;
        while row < queen.0 {
            let other = (row, columns[row] as usize);
            if columns[row] != VACANT
                && lines_through(other, columns.len())[direction] == lines[direction]
            {
                return attack(direction, other, queen);
            }
            row += 1;
        }
        direction += 1;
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
    let mut states = vec![[Line::Free; DIRECTIONS]; 2 * size];
    for &queen in queens {
        for (direction, &line) in lines_through(queen, size).iter().enumerate() {
            let state = &mut states[line][direction];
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
    for (row, lines) in states[..size].iter().enumerate() {
        if let [Line::Free, ..] = lines {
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
