//! Recognising a score that counts no measure, but that a search can still use.
//!
//! `(n - distinct columns) + diagonal pairs` is one. It fails the assertions, yet a search that
//! uses it is right, so the failure must not simply say to fix it. Such a score is best on exactly the
//! solutions, and it gives a search something to climb: most of the time, fewer attacks score better.

use alloc::{format, string::String};
use core::cmp::Ordering;

use super::{domain::Domain, goal_check, measure::FitnessMeasure, outcome::Outcome, slope::Slope};

/// A smaller board allows too few attacks for the check of the goal to find one that is overlooked.
const MIN_CHECKED_SIZE: usize = 8;

/// The `help:` for a score that is best on exactly the solutions. `explained` is the domain in which
/// the scores follow a measure.
#[inline]
pub(super) fn help(outcome: &Outcome, explained: Option<Domain>) -> Option<String> {
    let (domain, side) = outcome.widest(|domain| side_of_solutions(outcome, domain))?;
    let is_own_count = match explained {
        Some(explained) => outcome.within(domain).count() > outcome.within(explained).count(),
        // A function that overlooks an attack may be right on full boards only at this size.
        None => outcome.ties().is_none(),
    };
    let (boards, _) = domain.name_and_filter().filter(|_| is_own_count)?;

    let attacked = outcome.within(domain).filter(|one| one.counts.pairs > 0);
    let slope = Slope::of(attacked, FitnessMeasure::AttackingPairs);
    let (extreme, in_order) =
        if side == Ordering::Less { ("lowest", slope.rising) } else { ("highest", slope.falling) };
    if 2 * in_order <= slope.pairs() {
        let percent =
            (100 * in_order).checked_div(slope.pairs()).filter(|_| explained.is_none())?;
        return Some(format!(
            "help: of two wrong boards, the one with fewer attacks scores better in {percent}% of \
             the cases, which gives a search nothing to climb; fix the function"
        ));
    }
    Some(format!(
        "help: among the {boards} that were tried, it gives its {extreme} score to the solutions \
         and to no other, and fewer attacks mostly score better\n\
         help: if your program makes only such boards and stops at that best score, fix the \
         function only if it is meant to count a measure; to test it as it is, write {}",
        goal_check::line(outcome, domain, outcome.size.max(MIN_CHECKED_SIZE))
    ))
}

/// `Less` if the solutions share a score that is below that of every other board of a domain, and
/// `Greater` if it is above.
#[inline]
fn side_of_solutions(outcome: &Outcome, domain: Domain) -> Option<Ordering> {
    // In any other domain every board has a full set of queens, so one with no attack is a solution.
    if domain == Domain::Any {
        return None;
    }
    let best = outcome.within(domain).find(|one| one.counts.pairs == 0)?.claim;
    [Ordering::Less, Ordering::Greater].into_iter().find(|&side| {
        outcome.within(domain).all(|one| match one.counts.pairs {
            0 => one.claim == best,
            _ => best.partial_cmp(&one.claim) == Some(side),
        })
    })
}
