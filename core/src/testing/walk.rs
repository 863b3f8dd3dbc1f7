//! Boards with a full count of queens that break some chosen rules, and no others.
//!
//! A random walk starts from a solution, moves one or two queens at a time, and takes back any
//! step that breaks a rule which was not chosen.

use alloc::vec::Vec;

use crate::{
    board::placement::Placement,
    check::{
        line::{Direction, Square},
        per_line::PerDirection,
        tally::Tally,
    },
    search::random::Rng,
};

/// For each direction, whether two queens share a line.
type Broken = PerDirection<bool>;

/// A walk gives this many boards and then starts again, so that it stays near to a solution.
const BOARDS_IN_A_WALK: usize = 4;

/// A walk ends after this many steps, since a small board may have none of the kind wanted.
const MAX_STEPS: usize = 150;

/// About `count` boards that break exactly the `wanted` rules. There is at least one solution.
#[inline]
pub(super) fn boards(
    solutions: &[Placement],
    wanted: Broken,
    count: usize,
    rng: &mut Rng,
) -> Vec<Placement> {
    let mut boards = Vec::new();
    for number in 0..count / BOARDS_IN_A_WALK {
        let mut walk = Walk::new(&solutions[rng.below(solutions.len())], wanted);
        // Code that adds up the columns, and does not compare them, is wrong only about boards
        // whose sum is a solution's. Every second walk keeps it so.
        let keeps_sums = number % 2 == 0;
        let found = (0..MAX_STEPS).filter_map(|_| walk.step(keeps_sums, rng));
        boards.extend(found.take(BOARDS_IN_A_WALK));
    }
    boards
}

struct Walk {
    queens: Vec<Square>,
    wanted: Broken,
    tally: Tally,
}

impl Walk {
    #[inline]
    fn new(solution: &Placement, wanted: Broken) -> Self {
        let tally = Tally::new(solution.size, &solution.queens);
        Self { queens: solution.queens.clone(), wanted, tally }
    }

    /// Tries one step, and gives the new board if it is one of those wanted.
    #[inline]
    fn step(&mut self, keeps_sums: bool, rng: &mut Rng) -> Option<Placement> {
        let size = self.queens.len();
        let first = rng.below(size);
        let movers = [first, (first + 1 + rng.below(size - 1)) % size];
        let from = [self.queens[movers[0]], self.queens[movers[1]]];
        let to = self.targets(from, keeps_sums, rng)?;
        self.relocate(movers, to);
        let breaks = |direction| self.tally.attacks_along[direction] > 0;
        if Direction::ALL.iter().any(|&direction| breaks(direction) && !self.wanted[direction]) {
            self.relocate(movers, from);
            return None;
        }
        let is_wanted =
            Direction::ALL.iter().all(|&direction| breaks(direction) == self.wanted[direction]);
        let board = is_wanted.then(|| Placement::sorted(size, self.queens.clone()))?;
        board.queens.windows(2).all(|pair| pair[0] != pair[1]).then_some(board)
    }

    /// Where two queens go: both along their rows, or both along their columns.
    #[inline]
    fn targets(&self, from: [Square; 2], keeps_sums: bool, rng: &mut Rng) -> Option<[Square; 2]> {
        let (may_share_row, may_share_column) =
            (self.wanted[Direction::Row], self.wanted[Direction::Column]);
        let changes_rows = may_share_row && (!may_share_column || rng.below(2) == 0);
        let turn = |(row, column)| if changes_rows { (column, row) } else { (row, column) };
        let ((line, place), (other_line, other_place)) = (turn(from[0]), turn(from[1]));

        let size = self.queens.len();
        let (new, other_new) = if may_share_row || may_share_column {
            let new = rng.below(size);
            (new, if keeps_sums { (place + other_place).checked_sub(new)? } else { other_place })
        } else {
            (other_place, place)
        };
        (new != place && other_new < size)
            .then(|| [turn((line, new)), turn((other_line, other_new))])
    }

    #[inline]
    fn relocate(&mut self, movers: [usize; 2], to: [Square; 2]) {
        for index in 0..2 {
            self.tally.remove(self.queens[movers[index]]);
            self.tally.add(to[index]);
            self.queens[movers[index]] = to[index];
        }
    }
}
