//! The line that tests whether a search stops at exactly the solutions.

use alloc::{format, string::String};

use super::{domain::Domain, outcome::Outcome};

/// The end of a `help:` that offers it, for the boards of a domain at some size.
///
/// The goal is left to the user, since one taken from the answers would hide a score that never
/// reaches it.
#[inline]
pub(super) fn line(outcome: &Outcome, domain: Domain, size: usize) -> String {
    // Skip what the user's closure skips. Always skip boards with too few queens, as those may score
    // as well as a solution.
    let has_all = |narrower: &Domain| {
        outcome.within(domain).all(|one| narrower.has(outcome.size, &one.counts))
    };
    let narrowest = Domain::NARROWER.into_iter().rfind(has_all).unwrap_or(Domain::Full);
    let board = if narrowest == Domain::Full { "p.to_matrix()" } else { "c" };
    let (_, filter) = narrowest.name_and_filter().unwrap_or_default();
    format!(
        "this, where `GOAL` is the score at which your program stops\n  assert_validator({size}, |p| {})",
        filter.replace('…', &format!("score(&{board}) == GOAL"))
    )
}
