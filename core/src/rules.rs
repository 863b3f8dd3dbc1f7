//! The rules of N-Queens: no line holds two queens, and every row holds one.

use crate::Violation;

/// A row and a column, counted from the top left.
pub type Square = (usize, usize);

/// The largest board: each column fits a `u16`, with one value to spare for [`VACANT`].
pub const MAX_SIZE: usize = u16::MAX as usize;

/// The largest board that can be searched: a row fits a `u32`.
pub const MAX_SEARCH_SIZE: usize = u32::BITS as usize;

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
#[must_use]
pub const fn attackers(violation: Violation) -> Option<[Square; 2]> {
    match violation {
        Violation::SharedRow { first, second }
        | Violation::SharedColumn { first, second }
        | Violation::SharedDiagonal { first, second }
        | Violation::SharedAntiDiagonal { first, second } => Some([first, second]),
        _ => None,
    }
}

/// Whether one line of attack runs through all three squares.
#[must_use]
pub fn are_in_line(squares: [Square; 3], size: usize) -> bool {
    let [a, b, c] = squares.map(|square| lines_through(square, size));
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

/// Finds the first violation, given each row's column (on the board, or [`VACANT`]).
///
/// `taken` is zeroed scratch space, two bytes per row.
#[inline]
pub(crate) const fn check(columns: &[u16], taken: &mut [u8]) -> Result<(), Violation> {
    let size = columns.len();
    let mut verdict = Ok(());
    let mut row = 0;
    while row < size {
        if columns[row] != VACANT {
            let queen = (row, columns[row] as usize);
            let lines = lines_through(queen, size);
            // A list of columns cannot put two queens in a row, so direction 0 is skipped.
            let mut direction = 1;
            while direction < DIRECTIONS {
                if taken[lines[direction]] & (1 << direction) != 0 {
                    let first = first_on_line(columns, direction, lines[direction]);
                    return Err(attack(direction, first, queen));
                }
                taken[lines[direction]] |= 1 << direction;
                direction += 1;
            }
        } else if verdict.is_ok() {
            verdict = Err(Violation::EmptyRow { row });
        }
        row += 1;
    }
    verdict
}

#[cold]
const fn first_on_line(columns: &[u16], direction: usize, line: usize) -> Square {
    let mut row = 0;
    loop {
        let queen = (row, columns[row] as usize);
        if columns[row] != VACANT && lines_through(queen, columns.len())[direction] == line {
            return queen;
        }
        row += 1;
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
        for (direction, line) in lines_through(queen, size).into_iter().enumerate() {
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
    for (row, [state, ..]) in states[..size].iter().enumerate() {
        if matches!(state, Line::Free) {
            found.push(Violation::EmptyRow { row });
        }
    }
    found
}

/// Lists what keeps rows of these lengths from being a square.
#[cfg(feature = "alloc")]
pub(crate) fn shape_faults(lengths: &[usize]) -> alloc::vec::Vec<Violation> {
    let size = lengths.len();
    match lengths {
        // Rows that agree with each other make one mistake, not one each.
        &[width, ref rest @ ..] if width != size && rest.iter().all(|&length| length == width) => {
            alloc::vec![Violation::WrongRowCount { found: size, expected: width }]
        }
        _ => (lengths.iter().enumerate())
            .filter(|&(_, &length)| length != size)
            .map(|(row, &found)| Violation::WrongRowLength { row, found, expected: size })
            .collect(),
    }
}
