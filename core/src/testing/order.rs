//! Checking that scores on any scale rise with the count of a measure.

use alloc::{format, string::String, vec, vec::Vec};
use core::cmp::Ordering;

use super::{
    domain::Domain,
    goal_check,
    measure::FitnessMeasure,
    offset,
    outcome::{Answered, Function, Outcome},
    own_count,
    problem::Goal,
    report,
    slope::Slope,
    verdict::Claim,
};
use crate::search::construct::has_solution;

/// On a smaller board, every two queens attack each other.
const MIN_SIZE: usize = 3;

/// Up to this size, the permutations have so few different counts that a faulty score can be in
/// order on them. So skipping boards is advised only if equal counts also get equal scores.
const MAX_SCARCE_SIZE: usize = 5;

const TIES: &str = "help: the scores never change direction, but boards with different counts tie; if \
                    rounding or integer division loses the difference, remove it, or divide in floats";

#[inline]
pub(super) fn check(
    size: usize,
    measure: FitnessMeasure,
    function: Function<'_>,
) -> Result<(), String> {
    if size < MIN_SIZE {
        return Err(format!(
            "at size {size}, there is nothing to compare: boards with the same number of queens \
             have the same count\n\
             help: test a larger size, such as 8"
        ));
    }
    let goal = Goal::of_size(size)?;
    let outcome =
        Outcome::new(&goal, function, &|so_far| offset::cause_of_overflow(so_far, measure))?;
    let ranking = Ranking::new(&outcome);
    let mistakes = ranking.steps(Domain::Any, measure).filter(|step| !step.is(Trend::Rising));
    let Some(Step { more, fewer }) = mistakes.min_by_key(|Step { more, fewer }| {
        (more.counts.pairs + fewer.counts.pairs, more.counts.queens)
    }) else {
        outcome.was_asked(Domain::Any)?;
        if ranking.can_compare(measure) {
            return Ok(());
        }
        return Err(format!(
            "at size {size}, there is nothing to compare: the function scored no two boards with \
             the same number of queens and different counts\n\
             help: give `None` for fewer boards"
        ));
    };

    let score = if more.claim == fewer.claim { "the same" } else { "a lower" };
    let mut lines = vec![format!(
        "at size {size}, the function gives {score} score to a board with more {}s",
        measure.noun()
    )];
    lines.extend(outcome.ties().into_iter().flat_map(|(_, lines)| lines));
    lines.push(format!(
        "\nit gives {} for the left board, which has {}\n\
         and {} for the right one, which has {}; `Q` marks the attacked queens\n{}{}",
        more.claim,
        measure.describe(&more.counts),
        fewer.claim,
        measure.describe(&fewer.counts),
        report::side_by_side(&more.draw(&goal), &fewer.draw(&goal)),
        report::fixture_of_two(&more.board, &fewer.board),
    ));
    lines.extend(offset::all_the_same(&outcome, measure));
    lines.push(ranking.help(measure, ""));
    Err(lines.join("\n"))
}

/// What the score does as the count of a measure grows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Trend {
    Rising,
    Falling,
}

/// Two boards with the same number of queens, and different counts of a measure.
struct Step<'a> {
    more: &'a Answered,
    fewer: &'a Answered,
}

impl Step<'_> {
    /// A tie has neither trend.
    #[inline]
    fn is(&self, trend: Trend) -> bool {
        match trend {
            Trend::Rising => self.more.claim > self.fewer.claim,
            Trend::Falling => self.more.claim < self.fewer.claim,
        }
    }
}

/// The answers, sorted by the number of queens and then by the score. If every two neighbours in
/// this list are in order, then so are any two boards, so only neighbours are compared.
pub(super) struct Ranking<'a> {
    outcome: &'a Outcome,
    sorted: Vec<&'a Answered>,
}

impl<'a> Ranking<'a> {
    #[inline]
    pub(super) fn new(outcome: &'a Outcome) -> Self {
        // Among equal scores, sorting by the pairs puts a board with one attack next to a board
        // with none. Those two make the clearest example.
        let key = |one: &Answered| (one.counts.queens, one.claim, one.counts.pairs);
        let mut sorted = Vec::from_iter(&outcome.answers);
        // Only NaN has no order, and an `Outcome` holds none.
        sorted.sort_by(|a, b| key(a).partial_cmp(&key(b)).unwrap_or(Ordering::Equal));
        Self { outcome, sorted }
    }

    /// The neighbours with the same number of queens, once the boards outside a domain are left out.
    #[inline]
    fn neighbours(&self, domain: Domain) -> impl Iterator<Item = (&Answered, &Answered)> {
        let size = self.outcome.size;
        let within = self.sorted.iter().copied().filter(move |one| domain.has(size, &one.counts));
        within.clone().zip(within.skip(1)).filter(|(a, b)| a.counts.queens == b.counts.queens)
    }

    #[inline]
    fn steps(&self, domain: Domain, measure: FitnessMeasure) -> impl Iterator<Item = Step<'_>> {
        self.neighbours(domain).filter_map(move |(a, b)| {
            match measure.of(&a.counts).cmp(&measure.of(&b.counts)) {
                Ordering::Greater => Some(Step { more: a, fewer: b }),
                Ordering::Less => Some(Step { more: b, fewer: a }),
                Ordering::Equal => None,
            }
        })
    }

    #[inline]
    fn can_compare(&self, measure: FitnessMeasure) -> bool {
        self.steps(Domain::Any, measure).next().is_some()
    }

    /// Whether the scores in a domain have a trend, and not by chance.
    #[inline]
    fn follows(&self, domain: Domain, measure: FitnessMeasure, trend: Trend) -> bool {
        let is_scarce = domain != Domain::Any && self.outcome.size <= MAX_SCARCE_SIZE;
        let varies = |(a, b): (&Answered, &Answered)| {
            measure.of(&a.counts) == measure.of(&b.counts) && a.claim != b.claim
        };
        let mut steps = self.steps(domain, measure).peekable();
        steps.peek().is_some()
            && steps.all(|step| step.is(trend))
            && !(is_scarce && self.neighbours(domain).any(varies))
    }

    /// The [`advice`](Self::advice) for as many boards as possible, or else why there is none.
    #[inline]
    pub(super) fn help(&self, expected: FitnessMeasure, scale: &str) -> String {
        if !self.can_compare(expected) {
            return "help: the answers fit no measure, and are too few to judge by their order"
                .into();
        }
        let Some((domain, advice)) =
            self.outcome.widest(|domain| self.advice(domain, expected, scale))
        else {
            let has_only_ties = Slope::of(self.outcome.answers.iter(), expected).has_only_ties();
            let mut lines = Vec::from_iter(has_only_ties.then(|| TIES.into()));
            lines.push("help: no scale of any measure explains the answers".into());
            lines.extend(own_count::help(self.outcome, None));
            return lines.join("\n");
        };
        own_count::help(self.outcome, Some(domain)).unwrap_or(advice)
    }

    /// The assertion that passes, if the scores in a domain follow some measure. Writing it could
    /// hide a bug, so it comes with a condition on what the function means, which ends with `scale`.
    #[inline]
    pub(super) fn advice(
        &self,
        domain: Domain,
        expected: FitnessMeasure,
        scale: &str,
    ) -> Option<String> {
        let others = FitnessMeasure::ALL.map(|measure| (measure, Trend::Rising));
        // A score that falls with any other measure rises with its opposite.
        let (measure, trend) = [(expected, Trend::Rising), (expected, Trend::Falling)]
            .into_iter()
            .chain(others)
            .chain([(FitnessMeasure::AdjacentPairs, Trend::Falling)])
            .find(|&(measure, trend)| self.follows(domain, measure, trend))?;

        let (order, score, written) = match trend {
            Trend::Rising => ("order", "higher", Some(measure)),
            Trend::Falling => ("reverse order", "lower", measure.opposite()),
        };
        let reversal = match (written, self.sorted[0].claim) {
            (Some(_), _) => "",
            (None, Claim::F32(_) | Claim::F64(_)) => "reverse the score with `-(…)`, and ",
            // Unlike `-`, it works for an unsigned integer, and cannot overflow.
            (None, _) => "reverse the score with `!(…)`, which suits any integer, and ",
        };
        let size = self.outcome.size;
        let (lead, closure) = match domain.name_and_filter() {
            None => ("; if".into(), "…"),
            Some((name, filter)) => (
                format!(
                    ", but only on {name}; if your program can make any other board, fix the \
                     function\nhelp: if it cannot, and"
                ),
                filter,
            ),
        };
        Some(format!(
            "help: the answers are in {order} for `FitnessMeasure::{measure:?}`{lead} more {}s are \
             meant to score {score}{scale}, {reversal}write\n  \
             assert_fitness_order({size}, FitnessMeasure::{:?}, |p| {closure})\n\
             help: that does not check what a solution scores, so add {}",
            measure.noun(),
            written.unwrap_or(measure),
            goal_check::line(self.outcome, domain, if has_solution(size) { size } else { 8 }),
        ))
    }
}
