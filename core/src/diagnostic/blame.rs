//! Which violations are worth an error each, and where each should point.

use alloc::{vec, vec::Vec};

use crate::{
    check::{rules, violation::Violation},
    notation::{draft::Draft, fault::Origin},
};

impl Draft {
    /// The violations that deserve an error of their own. If there is any attack, there is at least
    /// one.
    ///
    /// An extra queen in a row nearly always shares a column too. So queens that share a row are
    /// reported for that alone.
    #[must_use]
    pub fn mistakes(&self, with_empty_rows: bool) -> Vec<Violation> {
        let (mut mistakes, mut empty_rows, mut others) = (Vec::new(), Vec::new(), Vec::new());
        let mut is_shared = vec![false; self.size];
        for &violation in &self.violations() {
            match violation {
                Violation::SharedRow { first: (row, _), .. } => {
                    is_shared[row] = true;
                    mistakes.push(violation);
                }
                Violation::EmptyRow { .. } if with_empty_rows => empty_rows.push(violation),
                _ => {}
            }
        }
        for queen in &self.queens {
            if !is_shared[queen.value.0] {
                others.push(queen.value);
            }
        }
        for &violation in &rules::violations(self.size, &others) {
            if violation.attackers().is_some() {
                mistakes.push(violation);
            }
        }
        mistakes.append(&mut empty_rows);
        mistakes
    }

    /// Where to point for a violation: at its row, or at the queen that was written later.
    #[must_use]
    pub fn blame(&self, violation: Violation) -> Origin {
        let origin_of = |square| {
            let index = self.queens.binary_search_by_key(&square, |queen| queen.value);
            index.map_or(self.origin, |index| self.queens[index].origin)
        };
        match (violation, violation.attackers()) {
            (Violation::EmptyRow { row } | Violation::SharedRow { first: (row, _), .. }, _)
                if !self.rows.is_empty() =>
            {
                self.rows[row]
            }
            (Violation::BlockedSquare { square }, _) => origin_of(square),
            (_, Some([first, second])) => origin_of(first).max(origin_of(second)),
            (_, None) => self.origin,
        }
    }
}
