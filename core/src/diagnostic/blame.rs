//! Which violations are worth an error each, and where each should point.

use alloc::{vec, vec::Vec};

use crate::{
    check::{rules, violation::Violation},
    notation::{draft::Draft, written::Origin},
};

impl Draft {
    /// The violations that are mistakes in their own right. Any attack leaves at least one.
    ///
    /// A surplus queen in a row nearly always shares a column too, so the queens of a shared row
    /// are reported for that alone.
    #[must_use]
    pub fn mistakes(&self, with_empty_rows: bool) -> Vec<Violation> {
        let all = self.violations();
        let (mut mistakes, mut is_shared) = (Vec::new(), vec![false; self.size]);
        for &violation in &all {
            if let Violation::SharedRow { first: (row, _), .. } = violation {
                is_shared[row] = true;
                mistakes.push(violation);
            }
        }
        let mut others = self.squares();
        others.retain(|&(row, _)| !is_shared[row]);
        let is_attack = |violation: &Violation| violation.attackers().is_some();
        mistakes.extend(rules::violations(self.size, &others).into_iter().filter(is_attack));
        if with_empty_rows {
            mistakes.extend(all.into_iter().filter(|violation| !is_attack(violation)));
        }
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
