//! Which violations are worth an error each, and where each should point.
//!
//! An error underlines what its fix changes. So the fix is found first.

use alloc::{collections::BTreeMap, string::String, vec, vec::Vec};

use super::repair::{Resize, describe_edits, to_solve};
use crate::{
    check::{line::Square, rules, tally::Tally, violation::Violation},
    notation::{draft::Draft, fault::Origin, naming::Naming},
    search::repair::{Edit, repair},
};

/// A wrong board, with the shortest way to solve it.
pub struct Diagnosis<'a> {
    draft: &'a Draft,
    tally: Tally,
    /// The queens to add, move or remove. It is empty if there is no short fix, or a likelier one.
    edits: Vec<Edit>,
    /// The entry that its list lacks, or has too many.
    resize: Option<Resize>,
}

/// The violations that have one cause, and so make one error.
pub struct Mistake {
    /// Where to point.
    pub origin: Origin,
    /// At least one, in their usual order.
    pub violations: Vec<Violation>,
}

impl<'a> Diagnosis<'a> {
    /// Looks at a board that should be a solution.
    #[must_use]
    pub fn of_board(draft: &'a Draft) -> Self {
        let mut edits = repair(draft.size, &draft.squares()).unwrap_or_default();
        let resize = match (&draft.list, draft.naming) {
            (Some(list), Naming::Numbers { base }) => Resize::of_index(list, base)
                .or_else(|| Resize::of_long_list(list, base))
                .or_else(|| Resize::of_short_list(list, draft.origin, base)),
            _ => None,
        };
        // A list of the wrong length is one slip. So is a moved queen, and so is a swap, which takes
        // two edits and leaves a list with no number repeated.
        if resize.as_ref().is_some_and(|resize| edits.len() > if resize.adds { 2 } else { 1 }) {
            edits.clear();
        }
        Self { edits, resize, ..Self::of_puzzle(draft) }
    }

    /// Looks at the given queens of a puzzle, which has no fix to go by.
    #[must_use]
    pub fn of_puzzle(draft: &'a Draft) -> Self {
        let tally = Tally::new(draft.size, &draft.squares());
        Self { draft, tally, edits: Vec::new(), resize: None }
    }

    /// The things to try, a sentence for each.
    #[must_use]
    pub fn advice(&self) -> Vec<String> {
        if let Some(fix) = self.resize_to_blame() {
            return vec![to_solve(&fix.change)];
        } else if self.edits.is_empty() {
            return Vec::new();
        }
        let mut advice = vec![to_solve(&describe_edits(&self.edits, self.draft.naming))];
        advice.extend(self.resize.as_ref().map(Resize::as_guess));
        advice
    }

    /// Whether its list may have the wrong length, which no violation shows.
    pub(crate) fn doubts_length(&self) -> bool {
        self.resize.is_some()
    }

    /// The entry to add or remove, unless changing a few queens is the likelier fix.
    fn resize_to_blame(&self) -> Option<&Resize> {
        self.resize.as_ref().filter(|_| self.edits.is_empty())
    }

    /// What deserves an error of its own. If there is any attack, there is at least one.
    ///
    /// An extra queen in a row nearly always shares a column too. So queens that share a row are
    /// reported for that alone.
    #[must_use]
    pub fn mistakes(&mut self, with_empty_rows: bool) -> Vec<Mistake> {
        let (draft, mut violations) = (self.draft, self.draft.violations());
        if let Some(fix) = self.resize_to_blame() {
            violations.truncate(1);
            return vec![Mistake { origin: fix.origin, violations }];
        }
        let (mut attacks, mut empty_rows) = (Vec::new(), Vec::new());
        let mut is_shared = vec![false; draft.size];
        for &violation in &violations {
            match violation {
                Violation::SharedRow { first: (row, _), .. } => {
                    is_shared[row] = true;
                    attacks.push(violation);
                }
                Violation::EmptyRow { row } if with_empty_rows && !self.moves_queen_to(row) => {
                    empty_rows.push(violation);
                }
                _ => {}
            }
        }
        let mut others = draft.squares();
        others.retain(|&(row, _)| !is_shared[row]);
        for &violation in &rules::violations(draft.size, &others) {
            if violation.attackers().is_some() {
                attacks.push(violation);
            }
        }
        let mut mistakes = self.by_origin(&attacks);
        mistakes.append(&mut self.by_origin(&empty_rows));
        mistakes
    }

    /// Joins the violations that point at the same place, in the order of their first ones.
    fn by_origin(&mut self, violations: &[Violation]) -> Vec<Mistake> {
        let (mut mistakes, mut index_of) = (Vec::new(), BTreeMap::new());
        for &violation in violations {
            let origin = self.blame(violation);
            let index = *index_of.entry(origin).or_insert(mistakes.len());
            if index == mistakes.len() {
                mistakes.push(Mistake { origin, violations: Vec::new() });
            }
            mistakes[index].violations.push(violation);
        }
        mistakes
    }

    /// Where to point for a violation: at its row, or at the likelier culprit of its two queens.
    #[must_use]
    pub fn blame(&mut self, violation: Violation) -> Origin {
        if let Some(fix) = self.resize_to_blame() {
            return fix.origin;
        }
        match (violation, violation.attackers()) {
            (Violation::EmptyRow { row } | Violation::SharedRow { first: (row, _), .. }, _)
                if !self.draft.rows.is_empty() =>
            {
                self.draft.rows[row]
            }
            (Violation::BlockedSquare { square }, _) => self.origin_of(square),
            (_, Some([first, second])) => self.guilt(first).max(self.guilt(second)).2,
            (_, None) => self.draft.origin,
        }
    }

    /// What speaks against a queen, the weightiest first: the fix takes it away, it has more
    /// attacks, and it was written later.
    fn guilt(&mut self, queen: Square) -> (bool, usize, Origin) {
        let takes_it = |edit: &Edit| matches!(*edit, Edit::Move(from, _) | Edit::Remove(from) if from == queen);
        (self.edits.iter().any(takes_it), self.tally.attacks_of(queen), self.origin_of(queen))
    }

    /// Whether the fix moves a queen into an empty row. Her own row has the error, so it needs none.
    fn moves_queen_to(&self, row: usize) -> bool {
        self.edits.iter().any(|edit| matches!(*edit, Edit::Move(_, to) if to.0 == row))
    }

    fn origin_of(&self, queen: Square) -> Origin {
        let Draft { queens, origin, .. } = self.draft;
        let index = queens.binary_search_by_key(&queen, |queen| queen.value);
        index.map_or(*origin, |index| queens[index].origin)
    }
}
