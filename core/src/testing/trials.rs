//! The boards that a validator is tried on.

use alloc::vec::Vec;

use super::isolate::{self, MAX_EXHAUSTIVE_SIZE};
use crate::{
    board::{
        dynamic::DynBoard,
        near_miss::{self, NearMiss},
        placement::Placement,
    },
    check::{
        attacks,
        rules::{Square, lines_through},
    },
    search::random::Rng,
};

/// About how many near misses a small board gets: at size 8, those of every solution.
const NEAR_MISSES: usize = 12_000;

/// The largest size at which every placement is tried, for want of solutions to edit.
const MAX_TINY_SIZE: usize = 3;

/// The boards of one size, by kind.
#[derive(Default)]
pub(super) struct Trials {
    pub(super) solutions: Vec<Placement>,
    /// A full count of queens and one attack, in each direction of `lines_through`.
    pub(super) one_attack: [Vec<Placement>; 4],
    /// Too few queens, and no attack.
    pub(super) too_few: Vec<Placement>,
    /// Solutions with a queen added.
    pub(super) added: Vec<Placement>,
    /// Solutions with a queen moved along her row.
    pub(super) moved: Vec<Placement>,
    pub(super) others: Vec<Placement>,
}

impl Trials {
    /// A kind may hold a board twice.
    #[inline]
    pub(super) fn new(size: usize) -> Self {
        let (mut trials, mut rng) = (Self::default(), Rng(0));
        // A validator may well read every cell, so a larger board gets fewer samples.
        let samples = (1_000_000 / size.max(1).pow(2)).clamp(8, 300);
        if size <= MAX_EXHAUSTIVE_SIZE {
            trials.add_exhaustive(size, &mut rng);
        } else {
            trials.add_sampled(size, samples, &mut rng);
        }
        trials.add_loose(size, samples, &mut rng);
        trials
    }

    #[inline]
    fn add_exhaustive(&mut self, size: usize, rng: &mut Rng) {
        let solutions: Vec<_> =
            DynBoard::all(size).into_iter().flatten().map(Placement::from).collect();
        let stride = 1 + solutions.len() * 2 * size * size / NEAR_MISSES;
        for solution in solutions.iter().step_by(stride) {
            near_miss::edits(solution.queens()).for_each(|edit| self.add_near_miss(solution, edit));
        }
        self.solutions = solutions;

        let squares: Vec<_> = (0..size * size).map(|cell| (cell / size, cell % size)).collect();
        for pair in attacks::pairs(size, &squares) {
            self.add_attack(size, pair, rng);
        }
        if size <= MAX_TINY_SIZE {
            for bits in 0..1 << squares.len() {
                let chosen = squares.iter().zip(0..).filter(|(_, bit)| bits >> bit & 1 == 1);
                self.add_if_wrong(size, chosen.map(|(&square, _)| square).collect());
            }
        }
        self.add_if_wrong(size, squares);
    }

    #[inline]
    fn add_sampled(&mut self, size: usize, samples: usize, rng: &mut Rng) {
        let (last, middle) = (size - 1, size / 2);
        let corners = [(0, 0), (0, last), (last, 0), (last, last)];
        let scattered: Vec<_> = (0..samples).map(|_| (rng.below(size), rng.below(size))).collect();
        for (row, column) in corners.into_iter().chain(scattered) {
            self.solutions.extend(isolate::around(size, &[(row, column)], rng));
            // A solution with this row's queen elsewhere, so that she can be moved here.
            let elsewhere = (column + 1 + rng.below(last)) % size;
            if let Some(solution) = isolate::around(size, &[(row, elsewhere)], rng) {
                let (from, to) = (Some(elsewhere), Some(column));
                for (remove, add) in [(None, to), (from, to), (from, None)] {
                    self.add_near_miss(&solution, NearMiss { row, remove, add });
                }
            }
        }

        // Where a bound that is off by one shows: the ends of the longest and shortest lines.
        let mut pairs = Vec::new();
        for other in [(0, 1), (0, last), (1, 1), (last, last)] {
            pairs.extend(images(((0, 0), other), size));
        }
        pairs.extend(images(((0, 1), (1, 0)), size));
        pairs.extend(images(((0, 1), (last - 1, last)), size));
        pairs.extend(images(((middle - 1, middle - 1), (middle, middle)), size));
        for _ in 0..samples {
            let step = 1 + rng.below(last);
            let [top, left, line] = [size - step, size - step, size].map(|bound| rng.below(bound));
            let (bottom, right) = (top + step, left + step);
            pairs.extend([((line, left), (line, right)), ((top, line), (bottom, line))]);
            pairs.extend([((top, left), (bottom, right)), ((top, right), (bottom, left))]);
        }
        pairs.sort_unstable();
        pairs.dedup();
        for pair in pairs {
            self.add_attack(size, pair, rng);
        }
    }

    /// Adds boards that are far from any solution. At the smallest sizes, where few attacks can be
    /// isolated, it is these that expose a missing rule.
    #[inline]
    fn add_loose(&mut self, size: usize, samples: usize, rng: &mut Rng) {
        let lines: [&dyn Fn(usize) -> Square; 4] =
            [&|i| (0, i), &|i| (i, 0), &|i| (i, i), &|i| (i, size - 1 - i)];
        for line in lines {
            self.add_if_wrong(size, (0..size).map(line).collect());
        }
        if let Some(queens) = self.solutions.first().map(|solution| solution.queens.clone()) {
            for count in (0..size).step_by(size.div_ceil(MAX_EXHAUSTIVE_SIZE).max(1)) {
                self.add_if_wrong(size, queens[..count].to_vec());
            }
        }
        let mut columns: Vec<_> = (0..size).collect();
        for _ in 0..samples {
            (0..size).for_each(|row| columns.swap(row, rng.below(size)));
            self.add_if_wrong(size, columns.iter().copied().enumerate().collect());
        }
    }

    /// Adds a board whose only attack is between two squares in reading order, if there is one.
    #[inline]
    fn add_attack(&mut self, size: usize, (first, second): (Square, Square), rng: &mut Rng) {
        let lines = lines_through(first, size).into_iter().zip(lines_through(second, size));
        for (boards, _) in self.one_attack.iter_mut().zip(lines).filter(|(_, (a, b))| a == b) {
            boards.extend(isolate::around(size, &[first, second], rng));
        }
    }

    #[inline]
    fn add_near_miss(&mut self, solution: &Placement, NearMiss { row, remove, add }: NearMiss) {
        let mut board = solution.clone();
        let (queens, boards) = match (remove, add) {
            (_, None) => (Vec::new(), &mut self.too_few),
            (Some(_), Some(to)) => ([(row, to)].into(), &mut self.moved),
            (None, Some(to)) => {
                let own = solution.queens[row].1;
                ([(row, own.min(to)), (row, own.max(to))].into(), &mut self.added)
            }
        };
        board.queens.splice(row..=row, queens);
        boards.push(board);
    }

    #[inline]
    fn add_if_wrong(&mut self, size: usize, queens: Vec<Square>) {
        let board = Placement::sorted(size, queens);
        if board.attacks().next().is_some() {
            self.others.push(board);
        } else if board.queens.len() < size {
            self.too_few.push(board);
        }
    }
}

/// A pair of squares under each symmetry of the board, each in reading order.
#[inline]
fn images(pair: (Square, Square), size: usize) -> impl Iterator<Item = (Square, Square)> {
    let turn = move |(row, column)| (column, size - 1 - row);
    let flip = |(row, column)| (column, row);
    let turns = core::iter::successors(Some(pair), move |&(a, b)| Some((turn(a), turn(b))));
    let images = turns.take(4).flat_map(move |(a, b)| [(a, b), (flip(a), flip(b))]);
    images.map(|(a, b)| (a.min(b), a.max(b)))
}
