//! Recognising a score that counts no measure, but still tells the solutions from other boards.
//!
//! `(n - distinct columns) + diagonal pairs` is one. It fails the assertions, yet a search that
//! uses it is right, so the failure must not simply say to fix it.

use alloc::{format, string::String};
use core::cmp::Ordering;

use super::{domain::Domain, outcome::Outcome};

/// The `help:` for such a score. `explained` is the domain in which the scores follow a measure.
#[inline]
pub(super) fn help(outcome: &Outcome, explained: Option<Domain>) -> Option<String> {
    let (domain, extreme) = outcome.widest(|domain| score_of_solutions(outcome, domain))?;
    let is_own_count = match explained {
        Some(explained) => outcome.within(domain).count() > outcome.within(explained).count(),
        // A function that overlooks an attack may be right on full boards only at this size.
        None => outcome.ties().is_none(),
    };
    let (boards, _) = domain.name_and_filter().filter(|_| is_own_count)?;
    Some(format!(
        "help: among the {boards} that were tried, it gives its {extreme} score to the solutions \
         and to no other\n\
         help: if your program makes only such boards and stops at that best score, fix the \
         function only if it is meant to count a measure; to test it as it is, see \"Test a count \
         of your own\" in the manual's docs/fixtures.md"
    ))
}

/// "lowest" or "highest", if the solutions share that score and no other board of a domain has it.
#[inline]
fn score_of_solutions(outcome: &Outcome, domain: Domain) -> Option<&'static str> {
    // In any other domain every board has a full set of queens, so one with no attack is a solution.
    if domain == Domain::Any {
        return None;
    }
    let best = outcome.within(domain).find(|one| one.counts.pairs == 0)?.claim;
    let is_extreme = |side| {
        outcome.within(domain).all(|one| match one.counts.pairs {
            0 => one.claim == best,
            _ => best.partial_cmp(&one.claim) == Some(side),
        })
    };
    let sides = [(Ordering::Less, "lowest"), (Ordering::Greater, "highest")];
    sides.into_iter().find_map(|(side, word)| is_extreme(side).then_some(word))
}
