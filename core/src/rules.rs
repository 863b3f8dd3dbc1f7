//! The rules of N-Queens: no line holds two queens, and every row holds one.

use crate::Violation;

/// A row and a column, counted from the top left.
pub type Square = (usize, usize);

/// The largest board: each column fits a `u16`, with one value to spare for an empty row.
pub const MAX_SIZE: usize = u16::MAX as usize;

/// The largest board that can be searched: a row fits a `u32`.
pub const MAX_SEARCH_SIZE: usize = u32::BITS as usize;

/// The largest board that [`is_small_solution`] takes: a row and one more bit fit a `u64`.
pub(crate) const MAX_SMALL_SIZE: usize = 63;

/// Stands in a list of columns for a row that has no queen.
pub(crate) const VACANT: u16 = u16::MAX;

/// Row, column, diagonal and anti-diagonal.
const DIRECTIONS: usize = 4;

/// The line through a square in each direction, as a number below `2 * size`.
/// Two queens attack each other when they agree in any direction.
#[inline]
const fn lines_through((row, column): Square, size: usize) -> [usize; DIRECTIONS] {
    [row, column, size + row - column, row + column]
}

const fn attack(direction: usize, first: Square, second: Square) -> Violation {
    match direction {
        0 => Violation::SharedRow { first, second },
        1 => Violation::SharedColumn { first, second },
        2 => Violation::SharedDiagonal { first, second },
        _ => Violation::SharedAntiDiagonal { first, second },
    }
}

/// The two queens that a violation names, if it is an attack.
#[cfg(feature = "alloc")]
pub(crate) const fn attackers(violation: Violation) -> Option<[Square; 2]> {
    match violation {
        Violation::SharedRow { first, second }
        | Violation::SharedColumn { first, second }
        | Violation::SharedDiagonal { first, second }
        | Violation::SharedAntiDiagonal { first, second } => Some([first, second]),
        _ => None,
    }
}

/// Whether one line of attack runs through all three squares.
#[cfg(feature = "alloc")]
pub(crate) fn are_in_line(squares: [Square; 3], size: usize) -> bool {
    let [a, b, c] = squares;
    let (a, b, c) = (lines_through(a, size), lines_through(b, size), lines_through(c, size));
    (0..DIRECTIONS).any(|direction| a[direction] == b[direction] && b[direction] == c[direction])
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

/// Whether a board is both small and a solution: a shortcut past [`check`] that gives no reason.
///
/// `const` evaluation runs this once for each board in a user's crate, one statement at a time.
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

/// Finds the first violation, given each row's column or [`VACANT`].
///
/// `taken` is zeroed scratch space, two bytes a row. Bit `d` of byte `n` is set once a queen
/// stands on line `n` in direction `d`.
#[inline]
pub(crate) const fn check(columns: &[u16], taken: &mut [u8]) -> Result<(), Violation> {
    let size = columns.len();
    let mut empty_row = None;
    let mut row = 0;
    while row < size {
        let column = columns[row] as usize;
        if column < size {
            // A list of columns cannot put two queens in a row.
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
    match empty_row {
        Some(row) => Err(Violation::EmptyRow { row }),
        None => Ok(()),
    }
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
pub(crate) fn violations(
    size: usize,
    queens: impl Iterator<Item = Square>,
) -> alloc::vec::Vec<Violation> {
    #[derive(Clone, Copy)]
    enum Line {
        Free,
        Held(Square),
        Reported,
    }

    let mut found = alloc::vec::Vec::new();
    let mut states = alloc::vec![[Line::Free; DIRECTIONS]; 2 * size];
    for queen in queens {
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
pub(crate) fn shape_faults(lengths: &[usize]) -> alloc::vec::Vec<Violation> {
    let size = lengths.len();
    let mut faults = alloc::vec::Vec::new();
    match *lengths {
        // Rows that agree with each other make one mistake, not one each.
        [width, ..] if width != size && lengths.iter().all(|&length| length == width) => {
            faults.push(Violation::WrongRowCount { found: size, expected: width });
        }
        _ => {
            for (row, &found) in lengths.iter().enumerate() {
                if found != size {
                    faults.push(Violation::WrongRowLength { row, found, expected: size });
                }
            }
        }
    }
    faults
}

#[test]
fn the_shortcut_spares_every_small_solution_the_full_check() {
    for size in (0..=MAX_SMALL_SIZE).filter(|&size| crate::construction::has_solution(size)) {
        let columns = &mut [0; MAX_SMALL_SIZE][..size];
        crate::construction::fill(columns);
        assert!(is_small_solution(columns), "{size}");
    }
}
