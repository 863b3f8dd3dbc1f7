//! The questions that an `is_safe` function is asked: some queens that do not attack each other,
//! and an empty square.

use alloc::{vec, vec::Vec};

use super::{
    isolate::{self, MAX_EXHAUSTIVE_SIZE},
    sample,
};
use crate::{board::placement::Placement, check::line::Square, search::random::Rng};

/// The largest size at which every row-by-row question is asked. Size 8 has 15,720.
const MAX_PROVED_SIZE: usize = 8;

/// Where the queens stand when a solver asks about a square, for
/// [`assert_is_safe`](super::assert_is_safe).
///
/// Most `is_safe` functions look only where their solver has already put queens, so they are right
/// for one order alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveOrder {
    /// Each row above the square has one queen, and there are no others.
    RowByRow,
    /// Each column to the left of the square has one queen, and there are no others.
    ColumnByColumn,
    /// The queens are anywhere, as in a game.
    Any,
}

/// Queens that do not attack each other, and the empty squares to ask about.
pub(super) struct Position {
    pub(super) placed: Placement,
    pub(super) squares: Vec<Square>,
}

impl Position {
    /// Leaves out the squares that have a queen.
    #[inline]
    fn new(placed: Placement, mut squares: Vec<Square>) -> Self {
        squares.retain(|&(row, column)| !placed.has_queen(row, column));
        squares.sort_unstable();
        squares.dedup();
        Self { placed, squares }
    }

    #[inline]
    fn transposed(&self) -> Self {
        let squares = self.squares.iter().map(|&(row, column)| (column, row)).collect();
        Self { placed: self.placed.transposed(), squares }
    }
}

impl MoveOrder {
    /// The positions of a size of at least 1, those with the fewest queens first.
    #[inline]
    pub(super) fn positions(self, size: usize) -> Vec<Position> {
        let rng = &mut Rng(0);
        let by_rows =
            if size <= MAX_PROVED_SIZE { all_by_rows(size) } else { some_by_rows(size, rng) };
        let by_columns = || by_rows.iter().map(Position::transposed).collect();
        let mut positions = match self {
            Self::RowByRow => by_rows,
            Self::ColumnByColumn => by_columns(),
            Self::Any => {
                let groups =
                    [lone_queens(size, rng), by_columns(), by_rows, fuller_boards(size, rng)];
                groups.into_iter().flatten().collect()
            }
        };
        positions.sort_by(|one, other| {
            let (one, other) = (&one.placed.queens, &other.placed.queens);
            one.len().cmp(&other.len()).then_with(|| one.cmp(other))
        });
        // Each question is asked once, so that the counts in a failure are true.
        let mut merged: Vec<Position> = Vec::new();
        for Position { placed, mut squares } in positions {
            if let Some(same) = merged.pop_if(|last| last.placed == placed) {
                squares.extend(same.squares);
            }
            merged.push(Position::new(placed, squares));
        }
        merged
    }

    /// Whether a solver that moves in this order may already have a queen on one square when it
    /// asks about another.
    #[inline]
    pub(super) fn has_passed(self, queen: Square, square: Square) -> bool {
        match self {
            Self::RowByRow => queen.0 < square.0,
            Self::ColumnByColumn => queen.1 < square.1,
            Self::Any => true,
        }
    }

    /// Whether a solver that moves in this order could ask about a square. No two of the queens
    /// attack each other.
    #[inline]
    pub(super) fn allows(self, placed: &Placement, square: Square) -> bool {
        let filled = match self {
            Self::RowByRow => square.0,
            Self::ColumnByColumn => square.1,
            Self::Any => return true,
        };
        placed.queens.len() == filled && placed.queens().all(|queen| self.has_passed(queen, square))
    }
}

/// Every position that a row-by-row solver can reach, with every square of the next row.
#[inline]
fn all_by_rows(size: usize) -> Vec<Position> {
    let (mut positions, mut pending) = (Vec::new(), vec![Placement { size, queens: Vec::new() }]);
    while let Some(placed) = pending.pop() {
        let row = placed.queens.len();
        let squares: Vec<_> = (0..size).map(|column| (row, column)).collect();
        for &square in &squares {
            if row + 1 < size && !placed.is_attacked(row, square.1) {
                pending.push(Placement { size, queens: [&placed.queens[..], &[square]].concat() });
            }
        }
        positions.push(Position { placed, squares });
    }
    positions
}

/// For each of the [`pinned_boards`], asks about its lower pinned square, with only the queens in
/// the rows above.
#[inline]
fn some_by_rows(size: usize, rng: &mut Rng) -> Vec<Position> {
    let mut positions = Vec::new();
    for (mut placed, [first, last @ (row, column)]) in pinned_boards(size, rng) {
        if first.0 == row && first != last {
            continue;
        }
        placed.queens.truncate(row);
        let columns = match size {
            ..=MAX_EXHAUSTIVE_SIZE => (0..size).collect(),
            _ => vec![column, 0, size - 1, rng.below(size)],
        };
        let squares = columns.into_iter().map(|column| (row, column)).collect();
        positions.push(Position { placed, squares });
    }
    positions
}

/// One queen, and a square that it does or does not attack.
#[inline]
fn lone_queens(size: usize, rng: &mut Rng) -> Vec<Position> {
    let lone =
        |queen, squares| Position { placed: Placement { size, queens: vec![queen] }, squares };
    if size <= MAX_EXHAUSTIVE_SIZE {
        let squares = sample::all_squares(size);
        let empty =
            Position { placed: Placement { size, queens: Vec::new() }, squares: squares.clone() };
        return squares.iter().map(|&queen| lone(queen, squares.clone())).chain([empty]).collect();
    }
    let mut pairs = sample::pairs(size, rng);
    pairs.extend(sample::squares(size, rng).into_iter().zip(sample::squares(size, rng)));
    pairs
        .into_iter()
        .flat_map(|(one, other)| [lone(one, vec![other]), lone(other, vec![one])])
        .collect()
}

/// For each of the [`pinned_boards`], takes a pinned queen off and asks about its square: once with
/// all the other queens, and once with about half.
#[inline]
fn fuller_boards(size: usize, rng: &mut Rng) -> Vec<Position> {
    let mut positions = Vec::new();
    for (mut placed, mut pins) in pinned_boards(size, rng) {
        pins.rotate_left(rng.below(2));
        let [kept, square] = pins;
        placed.queens.retain(|&queen| queen != square);
        let mut thinned = placed.clone();
        thinned.queens.retain(|&queen| queen == kept || rng.below(2) == 0);
        for placed in [placed, thinned] {
            let squares = vec![square, (rng.below(size), rng.below(size))];
            positions.push(Position { placed, squares });
        }
    }
    positions
}

/// Full boards around two pinned queens, which come in reading order. One pinned queen is given as
/// the same square twice.
///
/// No other queen attacks them. So when one is taken off, its square is safe or has exactly one
/// attacker. A second attacker could hide that the function missed the first.
#[inline]
fn pinned_boards(size: usize, rng: &mut Rng) -> Vec<(Placement, [Square; 2])> {
    let mut pairs = sample::attacking_pairs(size, rng);
    pairs.extend(sample::squares(size, rng).into_iter().map(|square| (square, square)));
    if size > MAX_PROVED_SIZE {
        pairs.extend(sample::peaceful_pairs(size));
    }
    let fill = |(first, last)| {
        let pinned: &[_] = if first == last { &[first] } else { &[first, last] };
        Some((isolate::around(size, pinned, rng)?, [first, last]))
    };
    pairs.into_iter().filter_map(fill).collect()
}
