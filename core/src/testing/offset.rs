//! Recognising scores that are all off by one amount, as when a loop pairs each queen with itself.
//!
//! Such scores are still in order, so `assert_fitness_order` passes them. But a search that waits
//! for the usual score of a solution never ends.

use alloc::{format, string::String};

use super::{
    answer::widen,
    domain::Domain,
    measure::{Counts, FitnessMeasure},
    outcome::{Answered, Outcome},
    verdict::Claim,
};
use crate::{check::line::Direction, search::construct::has_solution};

/// A `help:`, if the function gives one answer whatever the board's count is.
#[inline]
pub(super) fn all_the_same(outcome: &Outcome, expected: FitnessMeasure) -> Option<String> {
    let (first, others) = outcome.answers.split_first()?;
    let count = |one: &Answered| expected.of(&one.counts);
    let is_constant = others.iter().all(|one| one.claim == first.claim)
        && others.iter().any(|one| count(one) != count(first));
    is_constant.then(|| {
        format!(
            "help: every answer is the same, {}, whatever the board; see why no attack changes it",
            first.claim
        )
    })
}

/// An unsigned `28 - pairs` overflows if there are too many pairs. The answers so far may show why
/// there are, unless every full board has an attack anyway.
#[inline]
pub(super) fn cause_of_overflow(so_far: &Outcome, expected: FitnessMeasure) -> Option<String> {
    self_pairing(so_far, expected).filter(|_| has_solution(so_far.size)).map(|(_, help)| help)
}

/// A line that says so, if every answer in some domain is the expected count plus one constant.
#[inline]
pub(super) fn constant(outcome: &Outcome, expected: FitnessMeasure) -> Option<(Domain, String)> {
    let (domain, offset) = outcome.widest(|domain| {
        let mut offsets = outcome.within(domain).map(|one| offset(one, expected));
        let first = offsets.next()?.filter(|&first| first != 0)?;
        offsets.all(|other| other == Some(first)).then_some(first)
    })?;
    let (sign, amount) = (if offset < 0 { "minus" } else { "plus" }, offset.unsigned_abs());
    Some((
        domain,
        format!("every answer{} is the expected count {sign} {amount}", domain.qualifier()),
    ))
}

/// A `help:`, if the answers in some domain are those of a function that pairs each queen with itself.
#[inline]
pub(super) fn self_pairing(
    outcome: &Outcome,
    expected: FitnessMeasure,
) -> Option<(Domain, String)> {
    use FitnessMeasure::{AttackingPairs, AttackingPairsTwice, PeacefulPairs};

    outcome.was_asked(Domain::Any).ok()?;
    // A queen shares every line with itself, and a function may count each line on its own.
    let explains = |domain, measure| {
        (1..=Direction::ALL.len())
            .any(|times| outcome.within(domain).all(|one| is_self_paired(one, measure, times)))
            && !outcome.within(domain).all(is_minus_pairs)
    };
    let measures = [expected, AttackingPairs, AttackingPairsTwice, PeacefulPairs];
    let (domain, _) =
        outcome.widest(|domain| measures.into_iter().find(|&measure| explains(domain, measure)))?;
    let help = format!(
        "help: if the function pairs each queen with itself, as `for j in i..n` does, leave those \
         pairs out; its answers{} are what that bug gives",
        domain.qualifier()
    );
    Some((domain, help))
}

/// Whether this is the answer of a function that sees each queen attack itself so many `times`.
#[inline]
fn is_self_paired(answer: &Answered, measure: FitnessMeasure, times: usize) -> bool {
    let Answered { claim, counts, .. } = answer;
    let extra = times * counts.queens;
    match (*claim, measure) {
        (Claim::HasAttack(has_attack), _) => has_attack == (counts.queens > 0),
        (_, FitnessMeasure::AttackingPairs | FitnessMeasure::AttackingPairsTwice) => {
            offset(answer, measure) == Some(widen(extra))
        }
        (_, FitnessMeasure::PeacefulPairs) => {
            // Below 0, an unsigned score saturates or wraps. That excuses only the worse boards, or
            // else any answers at all would fit.
            let best = measure.of(&Counts::peaceful(counts.queens));
            offset(answer, measure) == Some(-widen(extra))
                || (measure.of(counts) < extra && extra < best)
        }
        (_, FitnessMeasure::AttackedQueens) => *claim == Claim::integer(counts.queens),
        (_, FitnessMeasure::SafeQueens) => *claim == Claim::integer(0),
        (_, FitnessMeasure::AdjacentPairs) => false,
    }
}

/// At the odd sizes up to 9, that bug can give just what the correct and common `-pairs` does.
#[inline]
fn is_minus_pairs(answer: &Answered) -> bool {
    answer.claim == Claim::integer(-widen(answer.counts.pairs))
}

/// How far an integer answer is above the count.
#[inline]
fn offset(answer: &Answered, measure: FitnessMeasure) -> Option<i128> {
    let score = match answer.claim {
        Claim::Negative(score) => score,
        Claim::NonNegative(score) => score.try_into().ok()?,
        Claim::HasAttack(_) | Claim::F32(_) | Claim::F64(_) => return None,
    };
    score.checked_sub(widen(measure.of(&answer.counts)))
}
