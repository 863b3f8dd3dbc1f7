//! Checking a solver's answers against the true solutions.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::String,
    vec::Vec,
};

use super::{answer::Reading, flaw::Flaw, problem::Goal};
use crate::{
    board::dynamic::DynBoard, diagnostic::wording::count, search::construct::has_solution,
};

/// The largest size whose solutions, nearly 15 million, fit in memory.
const MAX_COMPARED_SIZE: usize = 16;

/// How many faults are counted at size 8 and below. Larger boards take longer, and get fewer.
const MAX_FAULTS: usize = 50_000;

#[inline]
pub(super) fn check_one(goal: &Goal, answer: &Reading) -> Result<(), String> {
    let Err(flaw) = answer.judge(goal) else { return Ok(()) };
    let (name, why) = (goal.name(), answer.explain(&flaw, goal));
    match flaw {
        _ if has_solution(goal.size) => Err(format!("expected a solution of {name}, but {why}")),
        Flaw::Absent(_) => Ok(()),
        _ => Err(format!("expected `None`, since {name} has no solution, but {why}")),
    }
}

#[inline]
pub(super) fn check_all(
    goal: &Goal,
    answers: &mut dyn Iterator<Item = Reading>,
) -> Result<(), String> {
    let name = goal.name();
    if !goal.is_puzzle() && goal.size > MAX_COMPARED_SIZE {
        return Err(format!(
            "{name} has too many solutions to compare; the limit is size {MAX_COMPARED_SIZE}\n\
             help: check each answer with `assert_solution`, or give the solver a puzzle"
        ));
    }
    let limit = MAX_FAULTS * 64 / goal.size.max(8).pow(2);
    let [mut wrong, mut repeated, mut missing] = ["wrong", "repeated", "missing"].map(Tally::new);

    // Each right answer, and its index.
    let mut found = BTreeMap::new();
    for (index, answer) in answers.enumerate() {
        match answer.judge(goal) {
            Err(flaw) => wrong.add(&|| {
                format!("the answer at index {index} is wrong: {}", answer.explain(&flaw, goal))
            }),
            Ok(board) => match found.get(&board) {
                Some(first) => repeated.add(&|| {
                    let drawing = goal.draw(&(&board).into());
                    format!("the answer at index {index} repeats that at index {first}\n{drawing}")
                }),
                None => drop(found.insert(board, index)),
            },
        }
        if wrong.count + repeated.count == limit {
            let faults = report(&[wrong, repeated]);
            let read = index + 1;
            return Err(format!("gave up on {name} after {read} answers: {faults}"));
        }
    }

    for board in goal.solutions()?.filter(|board| !found.contains_key(board)).take(limit) {
        missing.add(&|| format!("this solution is missing\n{}", goal.draw(&(&board).into())));
    }
    let surplus = wrong.count + repeated.count;
    if surplus == 0 && missing.count == 0 {
        return Ok(());
    }
    let is_cut_short = missing.count == limit;
    let at_least = if is_cut_short { "at least " } else { "" };
    missing.kind = if is_cut_short { "or more missing" } else { missing.kind };
    let expected = count(found.len() + missing.count, "solution");
    let got = count(found.len() + surplus, "answer");
    let help = if surplus == 0 && is_one_of_each_class(goal, &found)? {
        "\nhelp: the answers are exactly one board for each symmetry class; add their rotations \
         and reflections"
    } else {
        ""
    };
    let faults = report(&[wrong, repeated, missing]);
    Err(format!("{name} has {at_least}{expected}, and the solver gave {got}: {faults}{help}"))
}

#[inline]
fn is_one_of_each_class(goal: &Goal, found: &BTreeMap<DynBoard, usize>) -> Result<bool, String> {
    let mut classes = BTreeSet::new();
    Ok(found.keys().all(|board| classes.insert(board.canonical()))
        && goal.solutions()?.all(|board| classes.contains(&board.canonical())))
}

/// The faults of one kind.
struct Tally {
    kind: &'static str,
    count: usize,
    first: Option<String>,
}

impl Tally {
    #[inline]
    fn new(kind: &'static str) -> Self {
        Self { kind, count: 0, first: None }
    }

    #[inline]
    fn add(&mut self, describe: &dyn Fn() -> String) {
        self.count += 1;
        self.first.get_or_insert_with(describe);
    }
}

/// The counts on one line, then the first fault of each kind.
#[inline]
fn report(tallies: &[Tally]) -> String {
    let (mut counts, mut examples) = (Vec::new(), String::new());
    for Tally { kind, count, first } in tallies {
        if let Some(first) = first {
            counts.push(format!("{count} {kind}"));
            examples = format!("{examples}\n\n{first}");
        }
    }
    counts.join(", ") + &examples
}
