//! How often a score moves with a count, over every two boards. Unlike the order test, which stops
//! at one mistake, this tells a score that is mostly in order from one that is mostly flat.

use alloc::{collections::BTreeMap, vec::Vec};
use core::cmp::Ordering;

use super::{measure::FitnessMeasure, outcome::Answered};

/// The pairs of boards with the same number of queens and different counts, by what the score does
/// from the smaller count to the larger.
#[derive(Default)]
pub(super) struct Slope {
    pub(super) rising: u64,
    pub(super) falling: u64,
    tied: u64,
}

impl Slope {
    pub(super) fn of<'a>(
        answers: impl Iterator<Item = &'a Answered>,
        measure: FitnessMeasure,
    ) -> Self {
        // The scores of the boards with each number of queens and each count, from the lowest.
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for Answered { counts, claim, .. } in answers {
            groups.entry((counts.queens, measure.of(counts))).or_default().push(*claim);
        }
        for scores in groups.values_mut() {
            scores.sort_by(|a, b| a.partial_cmp(b).unwrap_or(Ordering::Equal));
        }
        let mut slope = Self::default();
        for (&(queens, count), scores) in &groups {
            for (_, of_fewer) in groups.range((queens, 0)..(queens, count)) {
                for score in scores {
                    let below = of_fewer.partition_point(|other| other < score);
                    let not_above = of_fewer.partition_point(|other| other <= score);
                    slope.rising += below as u64;
                    slope.tied += (not_above - below) as u64;
                    slope.falling += (of_fewer.len() - not_above) as u64;
                }
            }
        }
        slope
    }

    #[inline]
    pub(super) fn pairs(&self) -> u64 {
        self.rising + self.falling + self.tied
    }

    /// Whether ties are all that keeps the scores from being in order, or in reverse order.
    #[inline]
    pub(super) fn has_only_ties(&self) -> bool {
        self.tied > 0 && self.rising.min(self.falling) == 0
    }
}
