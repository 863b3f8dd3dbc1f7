//! Trying an `is_safe` function, and naming the pattern in its mistakes.

use alloc::{format, string::String, vec, vec::Vec};

use super::{
    guard::Reply,
    moves::{MoveOrder, Position},
    problem::Goal,
    report,
};
use crate::{
    board::placement::Placement,
    check::line::{Direction, Square},
    notation::naming::Naming,
};

type IsSafe<'a> = &'a mut dyn FnMut(&Placement, Square) -> Reply<bool>;

/// How many more questions may be asked to find a smaller board with the same mistake. Up to size
/// 200 that is always enough.
const MAX_SHRINKING_QUESTIONS: usize = 500;

#[inline]
pub(super) fn check(size: usize, order: MoveOrder, is_safe: IsSafe<'_>) -> Result<(), String> {
    let goal = Goal::of_size(size)?;
    if size == 0 {
        return Err("at size 0, nothing was tried: the board has no square to ask about".into());
    }
    let positions = order.positions(size);
    let mut questions = Vec::new();
    for Position { placed, squares } in &positions {
        questions.extend(squares.iter().map(|&square| Question { placed, square }));
    }
    // A panic ends the test. With the usual order first, its answers may still show that it suits.
    let (usual, others): (Vec<_>, Vec<_>) =
        questions.into_iter().partition(|question| question.is_in(MoveOrder::RowByRow));
    let mut outcome = Outcome { size, order, answers: Vec::new() };
    for question in usual.into_iter().chain(others) {
        let answer = is_safe(question.placed, question.square).map_err(|panic| {
            let example = question.describe("it was asked about", &goal);
            let has_asked_all = |other| {
                (order, other) == (MoveOrder::Any, MoveOrder::RowByRow) && !question.is_in(other)
            };
            let help = help(|other| has_asked_all(other) && outcome.suits(other));
            format!("at size {size}, the function {panic}\n\n{example}{help}")
        })?;
        let answered = |allows| Answered { question, kind: question.kind(), allows };
        outcome.answers.extend(answer.map(answered));
    }

    let mistakes = outcome.answers.iter().filter(|answer| answer.is_mistake());
    let Some(mistake) = mistakes.min_by_key(|one| (one.question.placed.queens.len(), one.kind))
    else {
        return outcome.was_asked(order);
    };
    let placed = fewest_queens(mistake.question, order, is_safe);
    let smallest = Question { placed: &placed, ..mistake.question };
    let verb = if smallest.kind() == Kind::Safe { "it rejects" } else { "it allows" };
    let (summary, example) = (outcome.summary(mistake.kind), smallest.describe(verb, &goal));
    let help = help(|other| !smallest.is_in(other) && outcome.suits(other));
    Err(format!("at size {size}, {summary}\n\n{example}{help}"))
}

/// Says which orders the function may have been written for, and when that would be no excuse.
#[inline]
fn help(is_likely: impl Fn(MoveOrder) -> bool) -> String {
    let mut lines = Vec::new();
    for (order, way) in [
        (MoveOrder::RowByRow, "the rows from the top"),
        (MoveOrder::ColumnByColumn, "the columns from the left"),
    ] {
        if is_likely(order) {
            lines.push(format!(
                "\nhelp: if the only caller fills {way}, it never asks this; use `MoveOrder::{order:?}`"
            ));
        }
    }
    if !lines.is_empty() {
        let warning = "\nhelp: if any caller can ask this, as a game or a local search can, fix the \
                       function; another order would only hide the bug";
        lines.push(warning.into());
    }
    lines.concat()
}

/// How a square is attacked. The kinds that say most about a mistake come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Safe,
    ByOne(Direction),
    BySeveral,
}

/// Whether a queen may go on a square.
#[derive(Clone, Copy)]
struct Question<'a> {
    placed: &'a Placement,
    square: Square,
}

impl Question<'_> {
    #[inline]
    fn is_in(&self, order: MoveOrder) -> bool {
        order.allows(self.placed, self.square)
    }

    /// Each queen that attacks the square, and in which direction.
    #[inline]
    fn attackers(&self) -> impl Iterator<Item = (Square, Direction)> {
        let attack = |&queen| Some((queen, Direction::between(queen, self.square)?));
        self.placed.queens.iter().filter_map(attack)
    }

    #[inline]
    fn kind(&self) -> Kind {
        let mut attackers = self.attackers();
        match (attackers.next(), attackers.next()) {
            (None, _) => Kind::Safe,
            (Some((_, direction)), None) => Kind::ByOne(direction),
            (Some(_), Some(_)) => Kind::BySeveral,
        }
    }

    /// The square in words, then the board with a `?` on it, and a fixture.
    #[inline]
    fn describe(&self, verb: &str, goal: &Goal) -> String {
        let (picture, name) =
            (goal.picture(self.placed), |square| Naming::FROM_ZERO.square(square));
        let (fact, drawing) = if let Some((queen, _)) = self.attackers().next() {
            (format!("the queen at {}", name(queen)), picture.attack(queen, self.square))
        } else {
            let focus: Vec<_> = self.placed.queens().take(1).chain([self.square]).collect();
            let queen = |(row, column)| self.placed.has_queen(row, column).then_some('q');
            let mark = |square| if square == self.square { Some('?') } else { queen(square) };
            ("no queen".into(), picture.draw(&focus, &mark))
        };
        let code = ["let (board, (row, column)) = (", &format!(", {:?});", self.square)];
        let fixture = report::fixture_within(code, self.placed);
        format!("{verb} {}, which {fact} attacks\n{drawing}{fixture}", name(self.square))
    }
}

struct Answered<'a> {
    question: Question<'a>,
    kind: Kind,
    allows: bool,
}

impl Answered<'_> {
    #[inline]
    fn is_mistake(&self) -> bool {
        self.allows != (self.kind == Kind::Safe)
    }
}

/// Every answer that a function gave to the questions of one order.
struct Outcome<'a> {
    size: usize,
    order: MoveOrder,
    answers: Vec<Answered<'a>>,
}

impl Outcome<'_> {
    #[inline]
    fn within(&self, order: MoveOrder) -> impl Iterator<Item = &Answered<'_>> {
        self.answers.iter().filter(move |answer| answer.question.is_in(order))
    }

    /// Fails unless the function answered for a safe square, and for an attacked one.
    #[inline]
    fn was_asked(&self, order: MoveOrder) -> Result<(), String> {
        let size = self.size;
        let has_tried = |safe| self.within(order).any(|answer| (answer.kind == Kind::Safe) == safe);
        let untried = if !has_tried(true) {
            "safe"
        } else if size > 1 && !has_tried(false) {
            "attacked"
        } else {
            return Ok(());
        };
        Err(format!(
            "at size {size}, no {untried} square was tried: the function gave `None` for every one"
        ))
    }

    /// Whether the answers are those of a function that is right in another order. The function is
    /// not asked again, since it may panic on a question that its own order rules out.
    #[inline]
    fn suits(&self, other: MoveOrder) -> bool {
        if self.order == MoveOrder::Any {
            // Its questions include all those of the other order.
            return !self.within(other).any(Answered::is_mistake) && self.was_asked(other).is_ok();
        }
        // It sees exactly the queens that the other order would have placed.
        self.answers.iter().all(|&Answered { question, allows, .. }| {
            allows
                != question.attackers().any(|(queen, _)| other.has_passed(queen, question.square))
        })
    }

    /// A line for each kind of square with mistakes, starting with the `first` kind.
    #[inline]
    fn summary(&self, first: Kind) -> String {
        let mut kinds = vec![Kind::Safe];
        kinds.extend(Direction::ALL.map(Kind::ByOne));
        kinds.push(Kind::BySeveral);
        kinds.retain(|&kind| kind != first);

        let mut lines = Vec::new();
        for kind in [first].into_iter().chain(kinds) {
            let of_kind = || self.answers.iter().filter(|answer| answer.kind == kind);
            let mistakes: Vec<_> = of_kind().filter(|answer| answer.is_mistake()).collect();
            let tried = of_kind().count();
            let share = report::share(mistakes.len(), tried, "square");
            let subject = if kind == first { "the function" } else { "it also" };
            lines.push(match kind {
                _ if mistakes.is_empty() => continue,
                Kind::Safe => format!("{subject} rejects {share} that no queen attacks"),
                Kind::ByOne(direction) => {
                    format!(
                        "{subject} allows {share} attacked only along {}",
                        report::line(direction)
                    )
                }
                Kind::BySeveral => format!("{subject} allows {share} attacked by several queens"),
            });
            // If it overlooks them all, what they have in common says nothing about the function.
            if kind == first && kind != Kind::BySeveral && mistakes.len() < tried {
                let attack = |Answered { question, .. }: &Answered<'_>| {
                    Some((question.attackers().next()?.0, question.square))
                };
                let attacks: Vec<_> = mistakes.into_iter().filter_map(attack).collect();
                lines.extend(report::common_traits(&attacks));
            }
        }
        lines.join("\n")
    }
}

/// Removes queens that a mistake does not need. Only [`MoveOrder::Any`] allows that.
#[inline]
fn fewest_queens(mistake: Question<'_>, order: MoveOrder, is_safe: IsSafe<'_>) -> Placement {
    let (mut placed, square @ (row, column)) = (mistake.placed.clone(), mistake.square);
    // Try to remove a long run of queens at once first, and then ever shorter ones.
    let mut run = if order == MoveOrder::Any { placed.queens.len() } else { 0 };
    let mut start = 0;
    for _ in 0..MAX_SHRINKING_QUESTIONS {
        if start >= placed.queens.len() {
            (start, run) = (0, run / 2);
        }
        if run == 0 || placed.queens.is_empty() {
            break;
        }
        let mut fewer = placed.clone();
        fewer.queens.drain(start..placed.queens.len().min(start + run));
        if is_safe(&fewer, square) == Ok(Some(fewer.is_attacked(row, column))) {
            placed = fewer;
        } else {
            start += run;
        }
    }
    placed
}
