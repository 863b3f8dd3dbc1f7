//! The ways in which code counts the attacks on a board.

use alloc::{format, string::String};

use crate::{
    board::placement::Placement,
    check::{
        line::Direction,
        per_line::{PerDirection, PerLine},
    },
    diagnostic::wording::count,
};

/// What a fitness function counts, for [`assert_fitness`](super::assert_fitness) and
/// [`assert_fitness_order`](super::assert_fitness_order).
///
/// This board has three queens on one diagonal, and a fourth that none of them attacks:
///
/// ```
/// use queens_board::{Placement, testing::{FitnessMeasure, assert_fitness}};
///
/// let attacked = |p: &Placement| p.queens().filter(|&(r, c)| p.is_attacked(r, c)).count();
/// let board = Placement::from_matrix(&["Q....", ".Q...", "..Q..", ".....", "...Q."]).unwrap();
///
/// assert_eq!(attacked(&board), 3);
/// assert_fitness(5, FitnessMeasure::AttackedQueens, attacked);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FitnessMeasure {
    /// Pairs of queens that share a line, even with another queen between them: 3 on that board.
    AttackingPairs,
    /// Each attacking pair, once from each end: 6 on that board.
    AttackingPairsTwice,
    /// Pairs of queens that share no line: 3 on that board, and 28 on a solution of size 8.
    PeacefulPairs,
    /// Pairs on a line with no queen between them, which is one less than the queens on each line:
    /// 2 on that board.
    AdjacentPairs,
    /// Queens that share a line with another: 3 on that board.
    AttackedQueens,
    /// Queens that share no line with another: 1 on that board.
    SafeQueens,
}

impl FitnessMeasure {
    pub(super) const ALL: [Self; 6] = [
        Self::AttackingPairs,
        Self::AttackingPairsTwice,
        Self::PeacefulPairs,
        Self::AdjacentPairs,
        Self::AttackedQueens,
        Self::SafeQueens,
    ];

    #[inline]
    pub(super) fn of(self, counts: &Counts) -> usize {
        let &Counts { queens, pairs, adjacent_pairs, attacked, .. } = counts;
        match self {
            Self::AttackingPairs => pairs,
            Self::AttackingPairsTwice => 2 * pairs,
            Self::PeacefulPairs => queens * queens.saturating_sub(1) / 2 - pairs,
            Self::AdjacentPairs => adjacent_pairs,
            Self::AttackedQueens => attacked,
            Self::SafeQueens => queens - attacked,
        }
    }

    /// The measure that falls when this one rises, among boards with the same number of queens.
    #[inline]
    pub(super) fn opposite(self) -> Option<Self> {
        match self {
            Self::AttackingPairs | Self::AttackingPairsTwice => Some(Self::PeacefulPairs),
            Self::PeacefulPairs => Some(Self::AttackingPairs),
            Self::AdjacentPairs => None,
            Self::AttackedQueens => Some(Self::SafeQueens),
            Self::SafeQueens => Some(Self::AttackedQueens),
        }
    }

    /// One of the things that it counts.
    #[inline]
    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::AttackingPairs | Self::AttackingPairsTwice => "attacking pair",
            Self::PeacefulPairs => "peaceful pair",
            Self::AdjacentPairs => "adjacent pair",
            Self::AttackedQueens => "attacked queen",
            Self::SafeQueens => "safe queen",
        }
    }

    /// The measure of a board in words, such as "3 attacking pairs".
    #[inline]
    pub(super) fn describe(self, counts: &Counts) -> String {
        let (score, noun) = (self.of(counts), self.noun());
        if self == Self::AttackingPairsTwice {
            format!("{}, or {score} counted twice", count(score / 2, noun))
        } else {
            format!("{}", count(score, noun))
        }
    }

    /// What it counts, for someone who has not read about the measures.
    #[inline]
    pub(super) fn meaning(self) -> &'static str {
        match self {
            Self::AttackingPairs => "the pairs that share a line",
            Self::AttackingPairsTwice => "each pair twice",
            Self::PeacefulPairs => "the pairs that share no line",
            Self::AdjacentPairs => "one less than the queens on each line",
            Self::AttackedQueens => "the queens that are attacked",
            Self::SafeQueens => "the queens that are not attacked",
        }
    }
}

/// What every measure of a board is worked out from.
#[derive(Default)]
pub(super) struct Counts {
    pub(super) queens: usize,
    pub(super) pairs: usize,
    pub(super) pairs_along: PerDirection<usize>,
    adjacent_pairs: usize,
    attacked: usize,
}

impl Counts {
    /// Of so many queens, none of which attacks another.
    #[inline]
    pub(super) fn peaceful(queens: usize) -> Self {
        Self { queens, ..Self::default() }
    }

    #[inline]
    pub(super) fn of(board: &Placement) -> Self {
        let mut counts = Self::peaceful(board.queens.len());
        let mut on_line = PerLine::new(board.size, 0);
        for direction in Direction::ALL {
            let mut pairs = 0;
            for &queen in &board.queens {
                let earlier = on_line.through(queen, direction);
                pairs += *earlier;
                counts.adjacent_pairs += usize::from(*earlier > 0);
                *earlier += 1;
            }
            counts.pairs_along[direction] = pairs;
            counts.pairs += pairs;
        }
        for &queen in &board.queens {
            let is_shared = |&direction: &Direction| *on_line.through(queen, direction) > 1;
            counts.attacked += usize::from(Direction::ALL.iter().any(is_shared));
        }
        counts
    }
}
