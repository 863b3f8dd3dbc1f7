//! Checking a solver's answers against the true solutions.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::String,
    vec::Vec,
};

use super::{
    answer::{Absence, Reading, widen},
    cause,
    flaw::Flaw,
    problem::{Goal, quote},
};
use crate::{
    board::dynamic::DynBoard, diagnostic::wording::count, search::construct::has_solution,
};

/// The largest size whose solutions, nearly 15 million, fit in memory.
const MAX_COMPARED_SIZE: usize = 16;

/// How many faults are counted at size 8 and below. Larger boards take longer, and get fewer.
const MAX_FAULTS: usize = 50_000;

/// The largest size at which three drawings fit the screen.
const MAX_SIZE_DRAWN_THRICE: usize = 8;

#[inline]
pub(super) fn check_one(goal: &Goal, answer: &Reading) -> Result<(), String> {
    let Err(flaw) = answer.judge(goal) else { return Ok(()) };
    let (name, mut why) = (goal.name(), answer.explain(&flaw, goal));
    if let Some((size, true)) = answer.other_size(goal) {
        why += &cause::other_size(&format!("that is a solution of size {size}"));
    }
    if let Flaw::Absent(Absence::None) = flaw {
        why += "\nhelp: if the search may give up, as a local search may, fix its seed, or retry until \
                it gives an answer";
    }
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
    let mut other_size = None;
    for (index, answer) in answers.enumerate() {
        match answer.judge(goal) {
            Err(flaw) => {
                other_size = other_size.or_else(|| answer.other_size(goal));
                wrong.add(None, &|| {
                    format!("the answer at index {index} is wrong: {}", answer.explain(&flaw, goal))
                });
            }
            Ok(board) => match found.get(&board) {
                Some(first) => repeated.add(Some(board), &|| {
                    format!("the answer at index {index} repeats that at index {first}")
                }),
                None => drop(found.insert(board, index)),
            },
        }
        if wrong.count + repeated.count == limit {
            let read = index + 1;
            let help = match cause::in_every_order(goal) {
                Some((orders, help))
                    if wrong.count == 0 && widen(read.div_ceil(found.len())) <= orders =>
                {
                    help
                }
                _ => left_over(other_size, &found),
            };
            let faults = report(&[wrong, repeated], goal);
            return Err(format!("gave up on {name} after {read} answers: {faults}{help}"));
        }
    }

    for board in goal.solutions()?.filter(|board| !found.contains_key(board)).take(limit) {
        missing.add(Some(board), &|| "this solution is missing".into());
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
    let help = if surplus == 0 {
        too_few(goal, &found)?
    } else if wrong.count + missing.count == 0 && repeated.count.is_multiple_of(found.len()) {
        cause::multiple(goal, widen(1 + repeated.count / found.len()))
    } else {
        left_over(other_size, &found)
    };
    let faults = report(&[wrong, repeated, missing], goal);
    Err(format!("{name} has {at_least}{expected}, and the solver gave {got}: {faults}{help}"))
}

/// A `help:`, if a board of another size looks like the answer to an earlier call: it is a solution
/// of that size, or it stands among right answers.
#[inline]
fn left_over(other_size: Option<(usize, bool)>, found: &BTreeMap<DynBoard, usize>) -> String {
    match other_size {
        Some((size, is_solution)) if is_solution || !found.is_empty() => {
            cause::other_size(&format!("the answers include a board of size {size}"))
        }
        _ => String::new(),
    }
}

/// Any `help:` for answers that are right, but are not all the solutions.
#[inline]
fn too_few(goal: &Goal, found: &BTreeMap<DynBoard, usize>) -> Result<String, String> {
    let mut help = String::from(if found.len() == 1 { cause::STOPS_EARLY } else { "" });
    // A rotation of a puzzle's solution need not solve the puzzle.
    if !goal.is_puzzle() && is_one_of_each_class(goal, found)? {
        help += "\nhelp: if the search keeps one board for each symmetry class, which gives these \
                 answers, add their rotations and reflections, each once";
    }
    Ok(help)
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
    /// The first one in words, and the solution to show under them.
    first: Option<(String, Option<DynBoard>)>,
}

impl Tally {
    #[inline]
    fn new(kind: &'static str) -> Self {
        Self { kind, count: 0, first: None }
    }

    #[inline]
    fn add(&mut self, solution: Option<DynBoard>, describe: &dyn Fn() -> String) {
        self.count += 1;
        self.first.get_or_insert_with(|| (describe(), solution));
    }
}

/// The counts on one line, then the first fault of each kind. If the board is large, only one is
/// drawn, and the others are listed as columns.
#[inline]
fn report(tallies: &[Tally], goal: &Goal) -> String {
    let (mut counts, mut examples) = (Vec::new(), String::new());
    for Tally { kind, count, first } in tallies {
        let Some((words, solution)) = first else { continue };
        let shown = match solution {
            None => String::new(),
            Some(board) if counts.is_empty() || goal.size <= MAX_SIZE_DRAWN_THRICE => {
                format!("\n{}", goal.draw(&board.into()))
            }
            Some(board) => quote(&board.columns()),
        };
        counts.push(format!("{count} {kind}"));
        examples = format!("{examples}\n\n{words}{shown}");
    }
    counts.join(", ") + &examples
}
