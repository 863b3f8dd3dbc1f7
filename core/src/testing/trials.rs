//! The boards that a validator is tried on.

use alloc::{vec, vec::Vec};
use core::mem;

use super::{
    isolate::{self, MAX_EXHAUSTIVE_SIZE},
    sample, walk,
};
use crate::{
    board::{dynamic::DynBoard, placement::Placement},
    check::{
        line::{Direction, Square},
        per_line::PerDirection,
    },
    search::random::Rng,
};

/// The largest size at which every matrix is tried. Size 4 has 65,536.
const MAX_TINY_SIZE: usize = 4;

/// The largest size at which every solution gets every edit. Size 8 has 47,104 of them.
const MAX_FULLY_EDITED_SIZE: usize = 8;

/// About how many edits of each kind a larger board gets, up to [`MAX_EXHAUSTIVE_SIZE`].
const EDITS: usize = 6_000;

/// What a board is. The kinds that say most about a mistake come first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Solution,
    /// A full count of queens, with one attack and no other.
    OneAttack(Direction),
    /// Too few queens, and no attack.
    TooFew,
    /// A solution with a queen added.
    Added,
    /// A solution with a queen moved.
    Moved,
    Other,
}

/// The boards of one size.
#[derive(Default)]
pub(super) struct Trials {
    size: usize,
    solutions: Vec<Placement>,
    one_attack: PerDirection<Vec<Placement>>,
    too_few: Vec<Placement>,
    added: Vec<Placement>,
    moved: Vec<Placement>,
    others: Vec<Placement>,
}

impl Trials {
    #[inline]
    pub(super) fn new(size: usize) -> Self {
        let (mut trials, rng) = (Self { size, ..Self::default() }, &mut Rng(0));
        if size <= MAX_EXHAUSTIVE_SIZE {
            trials.add_all_solutions();
        } else {
            trials.add_some_solutions(rng);
        }
        for (first, second) in sample::attacking_pairs(size, rng) {
            if let Some(direction) = Direction::between(first, second) {
                trials.one_attack[direction].extend(isolate::around(size, &[first, second], rng));
            }
        }
        if size <= MAX_TINY_SIZE {
            trials.add_every_matrix();
        } else {
            trials.add_each_combination_of_rules(rng);
            trials.add_paired_edits(rng);
            trials.add_distant_boards(rng);
        }
        trials
    }

    /// The boards of each kind, in order and each once. A few boards are of two kinds.
    #[inline]
    pub(super) fn by_kind(mut self) -> [(Kind, Vec<Placement>); 9] {
        let [rows, columns, diagonals, anti_diagonals] = Direction::ALL.map(|direction| {
            (Kind::OneAttack(direction), mem::take(&mut self.one_attack[direction]))
        });
        let mut kinds = [
            (Kind::Solution, self.solutions),
            rows,
            columns,
            diagonals,
            anti_diagonals,
            (Kind::TooFew, self.too_few),
            (Kind::Added, self.added),
            (Kind::Moved, self.moved),
            (Kind::Other, self.others),
        ];
        for (_, boards) in &mut kinds {
            boards.sort();
            boards.dedup();
        }
        kinds
    }

    #[inline]
    pub(super) fn into_boards(self) -> Vec<Placement> {
        self.by_kind().into_iter().flat_map(|(_, boards)| boards).collect()
    }

    /// Adds every solution, and some or all of them with each edit of one queen.
    #[inline]
    fn add_all_solutions(&mut self) {
        let size = self.size;
        let solutions: Vec<_> =
            DynBoard::all(size).into_iter().flatten().map(Placement::from).collect();
        let stride = |edits_of_each: usize| match size {
            ..=MAX_FULLY_EDITED_SIZE => 1,
            _ => 1 + solutions.len() * edits_of_each / EDITS,
        };
        let squares = sample::all_squares(size);
        for solution in solutions.iter().step_by(stride(size * size)) {
            (0..size).for_each(|row| self.too_few.push(edited(solution, Some(row), None)));
            for &square in &squares {
                self.add_edits(solution, [square.0], square);
            }
        }
        for solution in solutions.iter().step_by(stride(size.pow(3))) {
            for &square in &squares {
                self.add_moves(solution, (0..size).filter(|&row| row != square.0), square);
            }
        }
        self.solutions = solutions;
        self.add_if_wrong(squares);
    }

    /// Adds a solution with a queen on each square of a sample, and edits that put one there.
    #[inline]
    fn add_some_solutions(&mut self, rng: &mut Rng) {
        let size = self.size;
        for square @ (row, column) in sample::squares(size, rng) {
            self.solutions.extend(isolate::around(size, &[square], rng));
            let elsewhere = (column + 1 + rng.below(size - 1)) % size;
            if let Some(solution) = isolate::around(size, &[(row, elsewhere)], rng) {
                // Some code takes an empty row to have its queen in the first or last column.
                let in_column = |column| solution.queens().position(|queen| queen.1 == column);
                let movers = [row, rng.below(size)].into_iter();
                self.add_edits(
                    &solution,
                    movers.chain(in_column(0)).chain(in_column(size - 1)),
                    square,
                );
                self.too_few.push(edited(&solution, Some(row), None));
            }
        }
    }

    /// Adds a solution with one more queen on a square, and with each row's queen moved there.
    #[inline]
    fn add_edits(
        &mut self,
        solution: &Placement,
        rows: impl IntoIterator<Item = usize>,
        to: Square,
    ) {
        if solution.queens[to.0] != to {
            self.added.push(edited(solution, None, Some(to)));
        }
        self.add_moves(solution, rows, to);
    }

    #[inline]
    fn add_moves(
        &mut self,
        solution: &Placement,
        rows: impl IntoIterator<Item = usize>,
        to: Square,
    ) {
        if solution.queens[to.0] != to {
            self.moved.extend(rows.into_iter().map(|row| edited(solution, Some(row), Some(to))));
        }
    }

    #[inline]
    fn add_every_matrix(&mut self) {
        let squares = sample::all_squares(self.size);
        let mut subsets = vec![Vec::new()];
        for &square in squares.iter().rev() {
            for index in 0..subsets.len() {
                subsets.push([&[square], &subsets[index][..]].concat());
            }
        }
        for queens in subsets {
            self.add_if_wrong(queens);
        }
    }

    /// Adds boards with several attacks, which may cancel out in a sum or a mask.
    #[inline]
    fn add_each_combination_of_rules(&mut self, rng: &mut Rng) {
        for bits in 1..1_u32 << Direction::ALL.len() {
            let mut rules = PerDirection::default();
            for (bit, direction) in Direction::ALL.into_iter().enumerate() {
                rules[direction] = bits >> bit & 1 == 1;
            }
            // A validator with one weak check is wrong only where that rule alone is broken.
            let count = sample::count(self.size) * if bits.is_power_of_two() { 4 } else { 1 };
            self.others.extend(walk::boards(&self.solutions, rules, count, rng));
        }
    }

    /// Adds solutions with two or four squares flipped, such that each row or each column gains or
    /// loses an even number of queens. Code that joins its masks with XOR cannot see those.
    #[inline]
    fn add_paired_edits(&mut self, rng: &mut Rng) {
        let size = self.size;
        for _ in 0..4 * sample::count(size) {
            let solution = self.solutions[rng.below(self.solutions.len())].clone();
            let (top, left) = solution.queens[rng.below(size)];
            let [bottom, right] = [top, left].map(|line| (line + 1 + rng.below(size - 1)) % size);
            let rectangle = [(top, right), (bottom, right), (bottom, left), (top, left)];
            for flipped in [&rectangle[..2], &rectangle[1..3], &rectangle] {
                let mut queens = solution.queens.clone();
                for square in flipped {
                    match queens.binary_search(square) {
                        Ok(index) => drop(queens.remove(index)),
                        Err(index) => queens.insert(index, *square),
                    }
                }
                self.add_if_wrong(queens);
            }
        }
    }

    /// Adds boards that are far from any solution.
    #[inline]
    fn add_distant_boards(&mut self, rng: &mut Rng) {
        let size = self.size;
        let lines: [fn(usize, usize) -> Square; 4] =
            [|i, _| (0, i), |i, _| (i, 0), |i, _| (i, i), |i, last| (i, last - i)];
        for line in lines {
            self.add_if_wrong((0..size).map(|index| line(index, size - 1)).collect());
        }
        let solution = self.solutions[0].queens.clone();
        for rows in (0..size).step_by(size.div_ceil(MAX_EXHAUSTIVE_SIZE)) {
            self.add_if_wrong(solution[..rows].to_vec());
        }
        let mut columns: Vec<_> = (0..size).collect();
        for _ in 0..sample::count(size) {
            (0..size).for_each(|row| columns.swap(row, rng.below(size)));
            self.add_if_wrong(columns.iter().copied().enumerate().collect());
            // Any number of queens up to twice the size: part of a solution, and some at random.
            let mut queens = self.solutions[rng.below(self.solutions.len())].queens.clone();
            let kept = 1 + rng.below(2 * size);
            queens.retain(|_| rng.below(size) < kept);
            queens.extend((0..rng.below(size + 1)).map(|_| (rng.below(size), rng.below(size))));
            queens.sort_unstable();
            queens.dedup();
            self.add_if_wrong(queens);
        }
    }

    /// Takes queens in reading order.
    #[inline]
    fn add_if_wrong(&mut self, queens: Vec<Square>) {
        let board = Placement { size: self.size, queens };
        if board.queens.len() > self.size || board.attacks().next().is_some() {
            self.others.push(board);
        } else if board.queens.len() < self.size {
            self.too_few.push(board);
        }
    }
}

/// A solution less the queen of one row, and with a queen put on an empty square.
#[inline]
fn edited(solution: &Placement, removed: Option<usize>, added: Option<Square>) -> Placement {
    let mut queens = solution.queens.clone();
    if let Some(row) = removed {
        queens.remove(row);
    }
    if let Some(square) = added {
        queens.insert(queens.partition_point(|&queen| queen < square), square);
    }
    Placement { size: solution.size, queens }
}
