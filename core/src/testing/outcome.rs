//! The answers of a function that looks for attacks or scores a board, and the patterns in them.

use alloc::{collections::BTreeMap, format, string::String, vec, vec::Vec};

use super::{
    domain::Domain, guard::Reply, measure::Counts, problem::Goal, report, sample, trials::Trials,
    verdict::Claim,
};
use crate::{
    board::placement::Placement,
    check::line::Direction,
    search::{construct::has_solution, random::Rng},
};

/// A cropped drawing shows this many of the attacked queens, so that it fits the screen.
const MAX_IN_FOCUS: usize = 3;

/// The code under test.
pub(super) type Function<'a> = &'a mut dyn FnMut(&Placement) -> Reply<Claim>;

/// A validator's boards, and boards of just two queens.
#[inline]
fn boards(size: usize) -> Vec<Placement> {
    let pairs = sample::pairs(size, &mut Rng(0)).into_iter();
    let mut boards: Vec<_> =
        pairs.map(|(first, second)| Placement { size, queens: vec![first, second] }).collect();
    boards.extend(Trials::new(size).into_boards());
    // Leave out the fullest boards. Their count could overflow a narrow integer that is enough for
    // real use.
    boards.retain(|board| board.queens.len() <= 2 * size.max(8));
    boards
}

pub(super) struct Answered {
    pub(super) board: Placement,
    pub(super) claim: Claim,
    pub(super) counts: Counts,
}

impl Answered {
    /// The board, with `Q` for each attacked queen and `q` for the others.
    #[inline]
    pub(super) fn draw(&self, goal: &Goal) -> String {
        let (board, picture) = (&self.board, goal.picture(&self.board));
        let mut attacks = board.attacks();
        let focus = match (attacks.next(), attacks.next()) {
            (None, _) => Vec::from_iter(board.queens().next()),
            (Some((first, second)), None) => return picture.attack(first, second),
            (Some((first, second)), Some((third, fourth))) => {
                let mut focus = vec![first, second, third, fourth];
                focus.sort_unstable();
                focus.dedup();
                focus.truncate(MAX_IN_FOCUS);
                focus
            }
        };
        picture.draw(&focus, &|(row, column)| {
            let mark = || if board.is_attacked(row, column) { 'Q' } else { 'q' };
            board.has_queen(row, column).then(mark)
        })
    }
}

/// Some boards with one attack that the function got wrong: an example, and what they have in
/// common.
pub(super) type Pattern<'a> = (&'a Answered, Vec<String>);

/// Every answer that a function gave.
pub(super) struct Outcome {
    pub(super) size: usize,
    pub(super) answers: Vec<Answered>,
}

impl Outcome {
    /// Fails if the function panics, or gives NaN. `find_cause` may see why in the answers so far.
    #[inline]
    pub(super) fn new(
        goal: &Goal,
        function: Function<'_>,
        find_cause: &dyn Fn(&Self) -> Option<String>,
    ) -> Result<Self, String> {
        let mut outcome = Self { size: goal.size, answers: Vec::new() };
        for board in boards(goal.size) {
            let failed = |event| {
                report::failed_on(
                    &board,
                    &format!("the function {event}"),
                    find_cause(&outcome),
                    goal,
                )
            };
            let Some(claim) = function(&board).map_err(failed)? else { continue };
            if claim.is_nan() {
                return Err(failed("gave NaN".into()));
            }
            outcome.answers.push(Answered { counts: Counts::of(&board), board, claim });
        }
        Ok(outcome)
    }

    #[inline]
    pub(super) fn within(&self, domain: Domain) -> impl Iterator<Item = &Answered> {
        self.answers.iter().filter(move |answer| domain.has(self.size, &answer.counts))
    }

    /// Fails unless the function answered for a board with an attack, and for one without.
    #[inline]
    pub(super) fn was_asked(&self, domain: Domain) -> Result<(), String> {
        let size = self.size;
        let has_tried =
            |peaceful| self.within(domain).any(|one| (one.counts.pairs == 0) == peaceful);
        // At the sizes 2 and 3, every list of columns has an attack.
        let untried = if has_solution(size) && !has_tried(true) {
            "without"
        } else if size > 1 && !has_tried(false) {
            "with"
        } else {
            return Ok(());
        };
        Err(format!(
            "at size {size}, no board {untried} an attack was tried: the function gave `None` for every one"
        ))
    }

    /// The domain with the most answers for which `explain` finds an explanation, and what it
    /// finds. Of two domains with the same answers it gives the narrower, since nothing is known of
    /// the other's further boards.
    #[inline]
    pub(super) fn widest<T>(&self, explain: impl Fn(Domain) -> Option<T>) -> Option<(Domain, T)> {
        let explained = |domain| Some((domain, explain(domain)?));
        // Skipping boards is no fix if it would leave nothing to judge by.
        let narrower =
            Domain::NARROWER.into_iter().filter(|&domain| self.was_asked(domain).is_ok());
        explained(Domain::Any).or_else(|| {
            narrower.filter_map(explained).max_by_key(|&(domain, _)| self.within(domain).count())
        })
    }

    /// Counts the boards with one attack that the function missed, along each kind of line. Only
    /// such a board shows which attack it was. `event` starts each sentence, and `is_missed` gives
    /// `None` if there is no telling.
    #[inline]
    pub(super) fn pattern(
        &self,
        event: &str,
        is_missed: &dyn Fn(&Answered) -> Option<bool>,
    ) -> Option<Pattern<'_>> {
        let (mut lines, mut all_missed, mut is_partial) = (Vec::new(), Vec::new(), false);
        for direction in Direction::ALL {
            let (mut tried, missed_before) = (0, all_missed.len());
            for answer @ Answered { counts, .. } in &self.answers {
                if counts.pairs == 1 && counts.pairs_along[direction] == 1 {
                    let Some(is_missed) = is_missed(answer) else { continue };
                    tried += 1;
                    if is_missed {
                        all_missed.push(answer);
                    }
                }
            }
            let missed = all_missed.len() - missed_before;
            if missed > 0 {
                let (share, line) =
                    (report::share(missed, tried, "board"), report::line(direction));
                lines.push(format!("{event} {share} whose only attack is along {line}"));
                is_partial |= missed < tried;
            }
        }
        if is_partial {
            let attacks = all_missed.iter().filter_map(|answer| answer.board.attacks().next());
            lines.extend(report::common_traits(&attacks.collect::<Vec<_>>()));
        }
        Some((all_missed.first()?, lines))
    }

    /// The boards whose one attack makes no difference to their score, which no scale excuses.
    #[inline]
    pub(super) fn ties(&self) -> Option<Pattern<'_>> {
        let mut peaceful_scores = BTreeMap::new();
        for one in self.answers.iter().filter(|one| one.counts.pairs == 0) {
            // If these scores vary, a tie with one of them may be chance.
            if *peaceful_scores.entry(one.counts.queens).or_insert(one.claim) != one.claim {
                return None;
            }
        }
        self.pattern("it gives the score of a board with no attack to", &|one| {
            Some(one.claim == *peaceful_scores.get(&one.counts.queens)?)
        })
    }
}
