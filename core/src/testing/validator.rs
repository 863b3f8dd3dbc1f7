//! Trying a validator, and naming the pattern in its mistakes.

use alloc::{format, string::String, vec, vec::Vec};

use super::{
    guard::Reply,
    problem::Goal,
    report,
    trials::{Kind, Trials},
};
use crate::{board::placement::Placement, check::line::Direction, search::construct::has_solution};

type Validator<'a> = &'a mut dyn FnMut(&Placement) -> Reply<bool>;

#[inline]
pub(super) fn check(size: usize, validator: Validator<'_>) -> Result<(), String> {
    let goal = Goal::of_size(size)?;
    let mut outcomes = Vec::new();
    for (kind, boards) in Trials::new(size).by_kind() {
        outcomes.push(Outcome::new(kind, boards, validator, &goal)?);
    }

    let failures: Vec<_> = outcomes.iter().filter(|outcome| !outcome.mistakes.is_empty()).collect();
    if let [first, others @ ..] = &failures[..] {
        let mut lines = vec![format!("at size {size}, the validator {}", first.summary())];
        lines.extend(first.common_traits());
        lines.extend(others.iter().map(|other| format!("it also {}", other.summary())));
        let (example, help) = (&first.mistakes[0], other_intent(&failures));
        lines.push(format!("\n{}{help}{}", describe(example, &goal), report::fixture(example)));
        return Err(lines.join("\n"));
    }

    let has_tried = |solutions: bool| {
        let mut asked = outcomes.iter().filter(|outcome| outcome.tried > 0);
        asked.any(|outcome| (outcome.kind == Kind::Solution) == solutions)
    };
    let untried = if has_solution(size) && !has_tried(true) {
        "solution"
    } else if size > 1 && !has_tried(false) {
        "wrong board"
    } else {
        return Ok(());
    };
    Err(format!("at size {size}, no {untried} was tried: the validator gave `None` for every one"))
}

/// How a validator did on one kind of board.
struct Outcome {
    kind: Kind,
    tried: usize,
    mistakes: Vec<Placement>,
}

impl Outcome {
    /// Fails if the validator panics.
    #[inline]
    fn new(
        kind: Kind,
        boards: Vec<Placement>,
        validator: Validator<'_>,
        goal: &Goal,
    ) -> Result<Self, String> {
        let mut outcome = Self { kind, tried: 0, mistakes: Vec::new() };
        for board in boards {
            let verdict = validator(&board).map_err(|panic| {
                report::failed_on(&board, &format!("the validator {panic}"), None, goal)
            })?;
            outcome.tried += usize::from(verdict.is_some());
            if verdict == Some(kind != Kind::Solution) {
                outcome.mistakes.push(board);
            }
        }
        Ok(outcome)
    }

    #[inline]
    fn summary(&self) -> String {
        let share = |noun| report::share(self.mistakes.len(), self.tried, noun);
        let fault = match self.kind {
            Kind::Solution => return format!("rejects {}", share("solution")),
            Kind::OneAttack(Direction::Row) => "whose only fault is a shared row",
            Kind::OneAttack(Direction::Column) => "whose only fault is a shared column",
            Kind::OneAttack(Direction::Diagonal) => "whose only fault is a ↘ diagonal",
            Kind::OneAttack(Direction::AntiDiagonal) => "whose only fault is a ↙ diagonal",
            Kind::TooFew => "whose only fault is too few queens",
            Kind::Added => "made by adding a queen to a solution",
            Kind::Moved => "made by moving a queen of a solution",
            Kind::Other => "with other faults",
        };
        format!("accepts {} {fault}", share("board"))
    }

    /// What the attacks have in common, if each mistake has one and some others were noticed.
    #[inline]
    fn common_traits(&self) -> Vec<String> {
        let sole_attack = |board: &Placement| {
            let mut attacks = board.attacks();
            attacks.next().filter(|_| attacks.next().is_none())
        };
        match self.mistakes.iter().map(sole_attack).collect::<Option<Vec<_>>>() {
            Some(attacks) if attacks.len() < self.tried => report::common_traits(&attacks),
            _ => Vec::new(),
        }
    }
}

/// A `help:`, if the mistakes suggest right code that was written to answer another question.
#[inline]
fn other_intent(failures: &[&Outcome]) -> &'static str {
    if failures.iter().all(|outcome| outcome.kind == Kind::TooFew) {
        "\nhelp: if it is only meant to look for attacks, test it with `assert_conflicts`"
    } else if !failures.iter().any(|outcome| outcome.mistakes.iter().any(Placement::is_permutation))
    {
        "\nhelp: it is right about every permutation that was tried; if your program can make a \
         board like this, fix the validator, and if it makes only permutations, give `None` for \
         the rest"
    } else {
        ""
    }
}

/// A board that the validator got wrong, in words and drawn.
#[inline]
fn describe(board: &Placement, goal: &Goal) -> String {
    match board.violations().next() {
        Some(violation) => {
            let drawing = goal.picture(board).violation(violation);
            format!("it accepts this, where {violation}\n{drawing}")
        }
        None => format!("it rejects this\n{}", goal.draw(board)),
    }
}
