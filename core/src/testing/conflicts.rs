//! Checking that a function finds the attacks on each board, or gives the count of a measure.

use alloc::{format, string::String, vec, vec::Vec};

use super::{
    domain::Domain,
    measure::{Counts, FitnessMeasure},
    offset,
    order::Ranking,
    outcome::{Answered, Function, Outcome, Pattern},
    own_count,
    problem::Goal,
    report,
    verdict::Claim,
};

/// Scores that are only in order are a bug if they were meant to be the count itself.
const OWN_SCALE: &str = " on a scale of your own";

#[inline]
pub(super) fn check(
    size: usize,
    measure: FitnessMeasure,
    function: Function<'_>,
) -> Result<(), String> {
    let goal = Goal::of_size(size)?;
    let outcome =
        Outcome::new(&goal, function, &|so_far| offset::cause_of_overflow(so_far, measure))?;
    let mistakes: Vec<_> = outcome.answers.iter().filter(|one| !fits(one, measure)).collect();
    let Some(&smallest) = mistakes.iter().min_by_key(|one| (one.counts.pairs, one.counts.queens))
    else {
        return outcome.was_asked(Domain::Any);
    };

    let share = report::share(mistakes.len(), outcome.answers.len(), "board");
    let mut lines =
        vec![format!("at size {size}, the function gives an unexpected answer for {share}")];
    let fit = best_fit(&outcome, measure);
    // On a small board, answers that are off by a constant can also fit a measure by chance.
    let unless_fit_is_better = |(domain, line)| {
        let rank = |domain, is_expected| (outcome.within(domain).count(), is_expected);
        fit.is_none_or(|(fitted, other)| rank(fitted, other == measure) <= rank(domain, false))
            .then_some(line)
    };
    lines.extend(offset::constant(&outcome, measure).and_then(unless_fit_is_better));
    let (example, overlooked) = overlooked(&outcome, measure).unwrap_or((smallest, Vec::new()));
    lines.extend(overlooked);
    lines.push(format!(
        "\n{}{}",
        describe(example, measure, &goal),
        report::fixture(&example.board)
    ));
    lines.extend(offset::all_the_same(&outcome, measure));
    lines.extend(offset::self_pairing(&outcome, measure).and_then(unless_fit_is_better));
    lines.extend(match fit {
        Some(fit) => help_with_fit(&outcome, measure, fit, example.claim),
        None => Vec::from_iter(help_without_fit(&outcome, measure, example.claim)),
    });
    Err(lines.join("\n"))
}

#[inline]
fn fits(answer: &Answered, measure: FitnessMeasure) -> bool {
    is_right(answer.claim, measure, &answer.counts)
}

/// Whether a claim is right for a board with these counts.
#[inline]
fn is_right(claim: Claim, measure: FitnessMeasure, counts: &Counts) -> bool {
    match claim {
        Claim::HasAttack(has_attack) => has_attack == (counts.pairs > 0),
        score => score == Claim::integer(measure.of(counts)),
    }
}

/// The answer and the truth in words, and the board.
#[inline]
fn describe(answer: &Answered, measure: FitnessMeasure, goal: &Goal) -> String {
    let truth = measure.describe(&answer.counts);
    let words = format!("it gives {} for this, which has {truth}", answer.claim);
    match answer.counts.pairs {
        0 => format!("{words}\n{}", goal.draw(&answer.board)),
        _ => format!("{words}; `Q` marks the attacked queens\n{}", answer.draw(goal)),
    }
}

/// The attacks that the function did not see.
#[inline]
fn overlooked(outcome: &Outcome, measure: FitnessMeasure) -> Option<Pattern<'_>> {
    // Only a function that is right about the boards with no attack is known to score on the
    // expected scale. A tie shows on any scale, but a right answer would make a poor example.
    if outcome.answers.iter().any(|one| one.counts.pairs == 0 && !fits(one, measure)) {
        return outcome.ties().filter(|(example, _)| !fits(example, measure));
    }
    outcome.pattern("it overlooks the attack on", &|one| {
        Some(is_right(one.claim, measure, &Counts::peaceful(one.counts.queens)))
    })
}

/// The measure that the answers count on as many boards as possible, and those boards.
#[inline]
fn best_fit(outcome: &Outcome, expected: FitnessMeasure) -> Option<(Domain, FitnessMeasure)> {
    outcome.widest(|domain| {
        let mut measures = [expected].into_iter().chain(FitnessMeasure::ALL);
        measures.find(|&measure| outcome.within(domain).all(|one| fits(one, measure)))
    })
}

/// What to write if the function is right, but was written to answer another question. Each
/// line says when that is so, since otherwise following it would hide a bug.
#[inline]
fn help_with_fit(
    outcome: &Outcome,
    expected: FitnessMeasure,
    (domain, measure): (Domain, FitnessMeasure),
    claim: Claim,
) -> Vec<String> {
    if let Some(help) = own_count::help(outcome, Some(domain)) {
        return vec![help];
    }
    let mut lines = Vec::new();
    if measure != expected {
        lines.push(format!(
            "help: the answers fit `FitnessMeasure::{measure:?}`{}; if the function is meant to \
             count {}, give that measure to `assert_fitness`, and if not, fix the function",
            domain.qualifier(),
            measure.meaning()
        ));
    }
    if let Some((name, filter)) = domain.name_and_filter() {
        lines.push(format!(
            "help: the answers fit only on {name}; if your program can make any other board, fix \
             the function, and if it cannot, skip those boards\n  |p| {filter}"
        ));
        // A score such as `28 - pairs` is a count on some boards, and in order on all.
        if !matches!(claim, Claim::HasAttack(_)) {
            lines.extend(Ranking::new(outcome).advice(Domain::Any, expected, OWN_SCALE));
        }
    }
    lines
}

/// The same, for answers that count no measure.
#[inline]
fn help_without_fit(outcome: &Outcome, expected: FitnessMeasure, claim: Claim) -> Option<String> {
    match claim {
        Claim::HasAttack(_) if outcome.answers.iter().any(|one| fits(one, expected)) => None,
        Claim::HasAttack(_) => {
            Some("help: if it is meant to say that there is no attack, put `!` before it".into())
        }
        _ => Some(Ranking::new(outcome).help(expected, OWN_SCALE)),
    }
}
