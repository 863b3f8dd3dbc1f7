//! Which violations are worth an error each, and where each should point.

use alloc::{vec, vec::Vec};

use super::{Draft, violations};
use crate::{Violation, fault::Origin, rules};

impl Draft {
    /// The violations that are mistakes in their own right. Any attack leaves at least one.
    ///
    /// A surplus queen in a row nearly always shares a column too, so the queens of a shared row
    /// are reported for that alone.
    #[must_use]
    pub fn mistakes(&self, with_empty_rows: bool) -> Vec<Violation> {
        let all = self.violations();
        if all.is_empty() {
            return all;
        }
        let (mut mistakes, mut is_shared) = (Vec::new(), vec![false; self.size]);
        for &violation in &all {
            if let Violation::SharedRow { first: (row, _), .. } = violation {
                is_shared[row] = true;
                mistakes.push(violation);
            }
        }
        let mut others = Vec::new();
        for &queen in &self.queens {
            if !is_shared[queen.value.0] {
                others.push(queen);
            }
        }
        for &violation in &violations(self.size, &others) {
            if !matches!(violation, Violation::EmptyRow { .. }) {
                mistakes.push(violation);
            }
        }
        for &violation in &all {
            if with_empty_rows && matches!(violation, Violation::EmptyRow { .. }) {
                mistakes.push(violation);
            }
        }
        mistakes
    }

    /// Where to point for a violation: at its row, or at the queen that was written later.
    #[must_use]
    pub fn blame(&self, violation: Violation) -> Origin {
        let origin_of = |square| self.queen_on(square).map_or(self.origin, |queen| queen.origin);
        match (violation, rules::attackers(violation)) {
            (Violation::EmptyRow { row } | Violation::SharedRow { first: (row, _), .. }, _)
                if !self.rows.is_empty() =>
            {
                self.rows[row]
            }
            (_, Some([first, second])) => origin_of(first).max(origin_of(second)),
            (_, None) => self.origin,
        }
    }
}
