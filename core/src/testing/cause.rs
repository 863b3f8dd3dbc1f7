//! The likely bugs of a solver that gives too many answers or too few.
//!
//! Different bugs often give the same answers, above all at the small size where a loop over the
//! sizes first fails. So each `help:` here says "if" before it names one.

use alloc::{format, string::String};

use super::{answer::widen, problem::Goal};

pub(super) const STOPS_EARLY: &str =
    "\nhelp: if the search stops early, at its first solution, let it go on to find the others";

pub(super) const OVERLOOKS_AN_ATTACK: &str = "\nhelp: if the search overlooks an attack, such as one kind of diagonal, it counts boards that \
     are wrong; `assert_all_solutions` draws one";

/// For a `fact` that state from an earlier call would explain, and what else to look for.
#[inline]
pub(super) fn left_over(fact: &str, otherwise: &str) -> String {
    format!(
        "\nhelp: {fact}; if the solver keeps state from an earlier call, reset it at the start of \
         each\nhelp: if it keeps none, {otherwise}"
    )
}

/// For an answer of another size, which `fact` describes.
#[inline]
pub(super) fn other_size(fact: &str) -> String {
    left_over(fact, "see whether it uses a size other than the one that it is given")
}

/// For a solver that finds so many `times` too many solutions.
#[inline]
pub(super) fn multiple(goal: &Goal, times: i128) -> String {
    let repeats = left_over(
        &format!("that is {times} times the right count"),
        "see whether it adds rotations or mirror images that it has already found",
    );
    match in_every_order(goal) {
        // A second call doubles the count too, and so do mirror images.
        Some((2, help)) if times == 2 => help + &repeats,
        Some((orders, help)) if times == orders => help,
        _ => repeats,
    }
}

/// In how many orders a search can place its queens, and the `help:` for one that tries them all.
#[inline]
pub(super) fn in_every_order(goal: &Goal) -> Option<(i128, String)> {
    let queens = goal.size - goal.givens.len();
    let orders = (1..=widen(queens)).try_fold(1, i128::checked_mul)?;
    let help = format!(
        "\nhelp: if the search tries every square for each queen, it finds each solution in every \
         order of its queens, {queens}! = {orders} times; place one queen in each row"
    );
    Some((orders, help))
}
