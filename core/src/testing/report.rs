//! The parts of a failure that several assertions share.

use alloc::{format, string::String, vec::Vec};

use super::{problem::Goal, sample::Pair};
use crate::{
    board::placement::Placement,
    check::{
        breaks::Rule,
        line::{Direction, Square},
    },
    diagnostic::wording::{breaks_option, count},
};

/// The largest board whose macro call leaves room on the screen.
const MAX_FIXTURE_SIZE: usize = 100;

/// How many of the things tried were mistakes: "all 92 solutions", "4 of the 92 solutions".
#[inline]
pub(super) fn share(mistakes: usize, tried: usize, noun: &str) -> String {
    match (mistakes, count(tried, noun)) {
        (_, all) if tried == 1 => format!("the {all}"),
        (_, all) if mistakes == tried => format!("all {all}"),
        (some, all) => format!("{some} of the {all}"),
    }
}

/// A line of attack in words.
#[inline]
pub(super) fn line(direction: Direction) -> &'static str {
    match direction {
        Direction::Row => "a row",
        Direction::Column => "a column",
        Direction::Diagonal => "a ↘ diagonal",
        Direction::AntiDiagonal => "a ↙ diagonal",
    }
}

/// What several overlooked attacks have in common, which points to a loop that stops short.
#[inline]
pub(super) fn common_traits(attacks: &[Pair]) -> Vec<String> {
    let &[(first, second), _, ..] = attacks else { return Vec::new() };
    let shared = |noun, line: fn(Square) -> usize| {
        let is_in_each = |&at: &usize| attacks.iter().all(|&(a, b)| line(a) == at || line(b) == at);
        let at = [line(first), line(second)].into_iter().find(is_in_each)?;
        Some(format!("each of those attacks involves {noun} {at}"))
    };
    let steps = attacks.iter().map(|(a, b)| a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)));
    let distance = match steps.clone().min().zip(steps.max()) {
        Some((least, most)) if least == most => Some(format!("exactly {}", count(least, "step"))),
        Some((least @ 2.., _)) => Some(format!("at least {least} steps")),
        _ => None,
    };
    let line = shared("row", |square| square.0).or_else(|| shared("column", |square| square.1));
    let distance = distance.map(|steps| format!("each of those attacks spans {steps}"));
    line.into_iter().chain(distance).collect()
}

/// The failure for code that panicked on a board, or gave NaN. `event` says who did what, and
/// `cause` is a `help:` that explains it, if one is known.
#[inline]
pub(super) fn failed_on(
    board: &Placement,
    event: &str,
    cause: Option<String>,
    goal: &Goal,
) -> String {
    let skip = |assumption| {
        format!(
            "\nhelp: if the code {assumption}, and your program makes no other board, give `None` \
             for the others"
        )
    };
    let help = match (cause, board.columns()) {
        (Some(cause), _) => format!("\n{cause}"),
        (None, None) => skip("needs one queen in each row"),
        (None, Some(_)) if board.is_permutation() => String::new(),
        (None, Some(_)) => skip("assumes a permutation"),
    };
    let (drawing, fixture) = (goal.draw(board), fixture(board));
    format!("at size {}, {event}\n\nit was given this\n{drawing}{help}{fixture}", goal.size)
}

/// Two drawings beside each other. One above the other, large ones would not fit the screen.
#[inline]
pub(super) fn side_by_side(left: &str, right: &str) -> String {
    let width = left.lines().map(|line| line.chars().count()).max().unwrap_or_default();
    let height = left.lines().count().max(right.lines().count());
    let lines = (0..height).map(|index| {
        let [left, right] = [left, right].map(|side| side.lines().nth(index).unwrap_or_default());
        format!("{left:width$}    {right}").trim_end().into()
    });
    lines.collect::<Vec<String>>().join("\n")
}

/// A `help:` with the macro call that gives a board, to follow its drawing.
#[inline]
pub(super) fn fixture(board: &Placement) -> String {
    fixture_within(["", ""], board)
}

/// The same for two boards that are drawn [`side_by_side`].
#[inline]
pub(super) fn fixture_of_two(left: &Placement, right: &Placement) -> String {
    fixture_within([&format!("let left = {};\n  let right = ", macro_call(left)), ";"], right)
}

/// A [`fixture`] with some code before the macro call and after it.
#[inline]
pub(super) fn fixture_within([before, after]: [&str; 2], board: &Placement) -> String {
    match board.size {
        // The macros take no board of size 0.
        0 => String::new(),
        1..=MAX_FIXTURE_SIZE => {
            format!(
                "\nhelp: to keep it as a fixture, paste\n  {before}{}{after}",
                macro_call(board)
            )
        }
        _ => format!("\nhelp: a size up to {MAX_FIXTURE_SIZE} would give a fixture to paste"),
    }
}

/// The call names the rules that the board breaks, so the compiler checks that too.
#[inline]
fn macro_call(board: &Placement) -> String {
    let queens = match board.columns() {
        Some(columns) => format!("columns = {columns:?}"),
        None => format!("squares = {:?}, size = {}", board.queens, board.size),
    };
    match &Rule::broken_by(&board.violations().collect::<Vec<_>>())[..] {
        [] => format!("queens_board![{queens}]"),
        rules => format!("invalid_board![{queens}, {}]", breaks_option(rules)),
    }
}
