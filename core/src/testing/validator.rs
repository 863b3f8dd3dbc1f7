//! Trying a validator, and naming the pattern in its mistakes.

use alloc::{format, string::String, vec, vec::Vec};

use super::{problem::Goal, trials::Trials};
use crate::{
    board::placement::Placement,
    check::rules::Square,
    diagnostic::wording::{breaks_option, count, rule_name},
};

/// The largest board whose macro call leaves room on the screen.
const MAX_FIXTURE_SIZE: usize = 100;

/// What a validator says of a board: a `bool`, or an `Option<bool>` in which `None` means that it
/// cannot be asked.
///
/// The trait is sealed, and is there to be named in bounds.
#[diagnostic::on_unimplemented(
    message = "a validator gives `bool` or `Option<bool>`, not `{Self}`",
    note = "for a `Result`, add `.is_ok()`"
)]
pub trait Verdict: Sealed {}
impl Verdict for bool {}
impl Verdict for Option<bool> {}

pub trait Sealed: Into<Option<bool>> {}
impl Sealed for bool {}
impl Sealed for Option<bool> {}

type Validator<'a> = &'a mut dyn FnMut(&Placement) -> Option<bool>;

#[inline]
pub(super) fn check(size: usize, validator: Validator<'_>) -> Result<(), String> {
    let goal = Goal::of_size(size)?;
    let Trials { solutions, one_attack, too_few, added, moved, others } = Trials::new(size);
    let [rows, columns, diagonals, anti_diagonals] = one_attack;
    let has_solution = !solutions.is_empty();
    // The kind that says most about a mistake comes first.
    let outcomes = [
        (solutions, None),
        (rows, Some("whose only fault is a shared row")),
        (columns, Some("whose only fault is a shared column")),
        (diagonals, Some("whose only fault is a ↘ diagonal")),
        (anti_diagonals, Some("whose only fault is a ↙ diagonal")),
        (too_few, Some("whose only fault is too few queens")),
        (added, Some("made by adding a queen to a solution")),
        (moved, Some("made by moving a queen of a solution along her row")),
        (others, Some("with other faults")),
    ]
    .map(|(boards, fault)| Outcome::new(boards, fault, validator));

    let mut failures = outcomes.iter().filter(|outcome| !outcome.mistakes.is_empty());
    if let Some(first) = failures.next() {
        let mut lines = vec![format!("at size {size}, the validator {}", first.summary())];
        lines.extend(first.common_trait());
        lines.extend(failures.map(|other| format!("it also {}", other.summary())));
        lines.push(example(&first.mistakes[0], &goal));
        return Err(lines.join("\n"));
    }
    let [solutions, wrong @ ..] = &outcomes;
    let untried = if has_solution && solutions.tried == 0 {
        "solution"
    } else if size > 1 && wrong.iter().all(|outcome| outcome.tried == 0) {
        "wrong board"
    } else {
        return Ok(());
    };
    Err(format!("at size {size}, no {untried} was tried: the validator gave `None` for every one"))
}

/// How a validator did on one kind of board.
struct Outcome {
    /// What is wrong with the boards, unless they are solutions.
    fault: Option<&'static str>,
    tried: usize,
    mistakes: Vec<Placement>,
}

impl Outcome {
    #[inline]
    fn new(mut boards: Vec<Placement>, fault: Option<&'static str>, ask: Validator<'_>) -> Self {
        boards.sort_unstable();
        boards.dedup();
        let mut tried = 0;
        boards.retain(|board| {
            let verdict = ask(board);
            tried += usize::from(verdict.is_some());
            verdict == Some(fault.is_some())
        });
        Self { fault, tried, mistakes: boards }
    }

    #[inline]
    fn summary(&self) -> String {
        let share = match self.mistakes.len() {
            _ if self.tried == 1 => "the".into(),
            all if all == self.tried => "all".into(),
            some => format!("{some} of the"),
        };
        match self.fault {
            Some(fault) => format!("accepts {share} {} {fault}", count(self.tried, "board")),
            None => format!("rejects {share} {}", count(self.tried, "solution")),
        }
    }

    /// What the attacks have in common, if the validator overlooks several but not all.
    #[inline]
    fn common_trait(&self) -> Option<String> {
        let sole_attack = |board: &Placement| {
            let mut attacks = board.attacks();
            attacks.next().filter(|_| attacks.next().is_none())
        };
        let pairs: Vec<_> = self.mistakes.iter().map(sole_attack).collect::<Option<_>>()?;
        if pairs.len() == 1 || pairs.len() == self.tried {
            return None;
        }
        let (first, second) = pairs[0];
        let shared = |noun, line: fn(Square) -> usize| {
            let is_in_each =
                |&at: &usize| pairs.iter().all(|&(a, b)| line(a) == at || line(b) == at);
            let at = [line(first), line(second)].into_iter().find(is_in_each)?;
            Some(format!("each of those attacks involves {noun} {at}"))
        };
        shared("row", |square| square.0).or_else(|| shared("column", |square| square.1)).or_else(
            || {
                let steps = pairs.iter().map(|(a, b)| a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)));
                let distance = match (steps.clone().min()?, steps.max()?) {
                    (least, most) if least == most => format!("exactly {}", count(least, "step")),
                    (1, _) => return None,
                    (least, _) => format!("at least {least} steps"),
                };
                Some(format!("in each of those attacks, the queens are {distance} apart"))
            },
        )
    }
}

/// A board that the validator got wrong, drawn and as a fixture.
#[inline]
fn example(board: &Placement, goal: &Goal) -> String {
    let drawing = match board.violations().next() {
        Some(violation) => {
            format!(
                "it accepts this, where {violation}\n{}",
                goal.picture(board).violation(violation)
            )
        }
        None => format!("it rejects this\n{}", goal.draw(board)),
    };
    let help = match board.size {
        // The macros take no board of size 0.
        0 => String::new(),
        1..=MAX_FIXTURE_SIZE => {
            format!("\nhelp: to keep it as a fixture, paste\n  {}", fixture(board))
        }
        _ => format!("\nhelp: a size up to {MAX_FIXTURE_SIZE} would give a fixture to paste"),
    };
    format!("\n{drawing}{help}")
}

/// The macro call that gives a board, and proves that it breaks just the rules that it does.
#[inline]
fn fixture(board: &Placement) -> String {
    let queens = match board.columns() {
        Some(columns) => format!("columns = {columns:?}"),
        None => format!("squares = {:?}, size = {}", board.queens, board.size),
    };
    let mut rules: Vec<_> = board.violations().map(rule_name).collect();
    rules.sort_unstable();
    rules.dedup();
    if rules.is_empty() {
        format!("queens_board![{queens}]")
    } else {
        format!("invalid_board![{queens}, {}]", breaks_option(&rules))
    }
}
