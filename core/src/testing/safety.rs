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
    check::line::{Square, direction_between},
    notation::naming::Naming,
};

type IsSafe<'a> = &'a mut dyn FnMut(&Placement, Square) -> Reply<bool>;

/// The kinds of square, as [`Question::kind`] numbers them.
const KINDS: [&str; 6] = [
    "that no queen attacks",
    "attacked only along a row",
    "attacked only along a column",
    "attacked only along a ↘ diagonal",
    "attacked only along a ↙ diagonal",
    "attacked by several queens",
];
const SAFE: usize = 0;
const SEVERAL: usize = 5;

#[inline]
pub(super) fn check(size: usize, order: MoveOrder, is_safe: IsSafe<'_>) -> Result<(), String> {
    let goal = Goal::of_size(size)?;
    if size == 0 {
        return Err("at size 0, nothing was tried: the board has no square to ask about".into());
    }
    let positions = order.positions(size);
    let failure = match Outcome::new(questions(&positions), is_safe) {
        Err((question, panic)) => {
            format!("the function {panic}\n\n{}", question.describe("it was asked about", &goal))
        }
        Ok(outcome) => {
            let Some(mistake) = outcome.smallest_mistake() else { return outcome.was_asked(size) };
            let placed = fewest_queens(mistake, order, is_safe);
            let smallest = Question { placed: &placed, ..mistake };
            let verb = if smallest.kind() == SAFE { "it rejects" } else { "it allows" };
            format!("{}\n\n{}", outcome.summary(mistake.kind()), smallest.describe(verb, &goal))
        }
    };
    // `Any` includes both of these, so it cannot pass where one has failed.
    let mut others = [MoveOrder::RowByRow, MoveOrder::ColumnByColumn].into_iter();
    Err(match others.find(|&other| other != order && passes(size, other, order, is_safe)) {
        Some(other) => {
            format!("at size {size}, {failure}\nhelp: it would pass with `MoveOrder::{other:?}`")
        }
        None => format!("at size {size}, {failure}"),
    })
}

/// Whether a queen may go on a square.
#[derive(Clone, Copy)]
struct Question<'a> {
    placed: &'a Placement,
    square: Square,
}

#[inline]
fn questions(positions: &[Position]) -> impl Iterator<Item = Question<'_>> {
    positions.iter().flat_map(|Position { placed, squares }| {
        squares.iter().map(move |&square| Question { placed, square })
    })
}

impl Question<'_> {
    /// Each queen that attacks the square, and in which direction.
    #[inline]
    fn attackers(&self) -> impl Iterator<Item = (Square, usize)> {
        let attack = |&queen| Some((queen, direction_between(queen, self.square)?));
        self.placed.queens.iter().filter_map(attack)
    }

    /// An index into [`KINDS`].
    #[inline]
    fn kind(&self) -> usize {
        let mut attackers = self.attackers();
        match (attackers.next(), attackers.next()) {
            (None, _) => SAFE,
            (Some((_, direction)), None) => 1 + direction,
            (Some(_), Some(_)) => SEVERAL,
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
        let (square, fixture) = (name(self.square), report::fixture(self.placed));
        format!("{verb} {square}, which {fact} attacks\n{drawing}{fixture}")
    }
}

/// How a function did on each of the [`KINDS`] of square.
#[derive(Default)]
struct Outcome<'a> {
    tried: [usize; KINDS.len()],
    mistakes: [Vec<Question<'a>>; KINDS.len()],
}

impl<'a> Outcome<'a> {
    /// Fails if the function panics.
    #[inline]
    fn new(
        questions: impl Iterator<Item = Question<'a>>,
        is_safe: IsSafe<'_>,
    ) -> Result<Self, (Question<'a>, String)> {
        let mut outcome = Self::default();
        for question in questions {
            let answer = is_safe(question.placed, question.square);
            if let Some(allows) = answer.map_err(|panic| (question, panic))? {
                let kind = question.kind();
                outcome.tried[kind] += 1;
                if allows != (kind == SAFE) {
                    outcome.mistakes[kind].push(question);
                }
            }
        }
        Ok(outcome)
    }

    /// The first mistake among those with the fewest queens.
    #[inline]
    fn smallest_mistake(&self) -> Option<Question<'a>> {
        let firsts = self.mistakes.iter().filter_map(|mistakes| mistakes.first().copied());
        firsts.min_by_key(|question| question.placed.queens.len())
    }

    /// Fails if the function gave no answer for a safe square, or none for an attacked one.
    #[inline]
    fn was_asked(&self, size: usize) -> Result<(), String> {
        let untried = match self.tried {
            [0, ..] => "safe",
            [_, 0, 0, 0, 0, 0] if size > 1 => "attacked",
            _ => return Ok(()),
        };
        Err(format!(
            "at size {size}, no {untried} square was tried: the function gave `None` for every one"
        ))
    }

    /// A line for each kind of square with mistakes, starting with the `first` kind.
    #[inline]
    fn summary(&self, first: usize) -> String {
        let line = |kind: usize| {
            let verb = if kind == SAFE { "rejects" } else { "allows" };
            let share = report::share(self.mistakes[kind].len(), self.tried[kind], "square");
            format!("{verb} {share} {}", KINDS[kind])
        };
        let mut lines = vec![format!("the function {}", line(first))];
        lines.extend(self.common_traits(first));
        let others =
            (0..KINDS.len()).filter(|&kind| kind != first && !self.mistakes[kind].is_empty());
        lines.extend(others.map(|kind| format!("it also {}", line(kind))));
        lines.join("\n")
    }

    /// What the overlooked attacks of one kind have in common, if others of it were noticed.
    #[inline]
    fn common_traits(&self, kind: usize) -> Vec<String> {
        let mistakes = &self.mistakes[kind];
        if kind == SEVERAL || mistakes.len() == self.tried[kind] {
            return Vec::new();
        }
        let attack =
            |question: &Question<'_>| Some((question.attackers().next()?.0, question.square));
        report::common_traits(&mistakes.iter().filter_map(attack).collect::<Vec<_>>())
    }
}

/// Removes every queen that a mistake does not need. Only [`MoveOrder::Any`] allows that.
#[inline]
fn fewest_queens(mistake: Question<'_>, order: MoveOrder, is_safe: IsSafe<'_>) -> Placement {
    let (mut placed, square @ (row, column)) = (mistake.placed.clone(), mistake.square);
    // Try to remove many queens at once first, so that a large board takes few questions.
    let mut run = if order == MoveOrder::Any { placed.queens.len() } else { 0 };
    while run > 0 {
        let mut start = 0;
        while start < placed.queens.len() {
            let mut fewer = placed.clone();
            fewer.queens.drain(start..placed.queens.len().min(start + run));
            if is_safe(&fewer, square) == Ok(Some(fewer.is_attacked(row, column))) {
                placed = fewer;
            } else {
                start += run;
            }
        }
        run /= 2;
    }
    placed
}

/// Whether a function that failed in the `declared` order is right in the `other`.
///
/// The function may panic on a question that it was not written for, and without `std` that would
/// hide the real failure. So we stop at the first wrong answer, and start with the questions that
/// are least likely to panic: those that both orders ask, and then those nearest the start of the
/// declared order.
#[inline]
fn passes(size: usize, other: MoveOrder, declared: MoveOrder, is_safe: IsSafe<'_>) -> bool {
    let positions = other.positions(size);
    let mut all: Vec<_> = questions(&positions).collect();
    all.sort_by_cached_key(|&Question { placed, square }| {
        let lines_before = if declared == MoveOrder::RowByRow { square.0 } else { square.1 };
        (!declared.allows(placed, square), lines_before)
    });
    let mut outcome = Outcome::default();
    for question in all {
        match (is_safe(question.placed, question.square), question.kind()) {
            (Ok(None), _) => {}
            (Ok(Some(allows)), kind) if allows == (kind == SAFE) => outcome.tried[kind] += 1,
            _ => return false,
        }
    }
    outcome.was_asked(size).is_ok()
}
