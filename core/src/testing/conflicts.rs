//! Trying a function that looks for attacks or counts them.

use alloc::{format, string::String, vec, vec::Vec};

use super::{answer::widen, guard::Reply, problem::Goal, report, sample, trials::Trials};
use crate::{
    board::placement::Placement,
    check::line::{DIRECTIONS, lines_through},
    diagnostic::wording::count,
    search::{construct::has_solution, random::Rng},
};

/// What code says of the attacks on a board, for [`assert_conflicts`](super::assert_conflicts).
///
/// It is a `bool` for whether there is any attack, an integer of any type for the number of
/// attacking pairs, or an `Option` of either in which `None` means that it cannot be asked. The
/// trait is sealed, and is there to be named in bounds.
#[diagnostic::on_unimplemented(
    message = "the closure must give a `bool`, an integer, or an `Option` of either, not `{Self}`",
    note = "for a list of attacks, add `.len()`"
)]
pub trait ConflictVerdict {
    /// Not public API. No other crate can name the result, which seals the trait.
    #[doc(hidden)]
    fn into_claim(self) -> Option<Claim>;
}

/// An answer, whatever its type was.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    HasAttack(bool),
    Pairs(i128),
}

macro_rules! verdicts {
    ($claim:ident($convert:path): $($answer:ty)*) => {$(
        #[diagnostic::do_not_recommend]
        impl ConflictVerdict for $answer {
            #[inline]
            fn into_claim(self) -> Option<Claim> {
                Some(Claim::$claim($convert(self)))
            }
        }

        #[diagnostic::do_not_recommend]
        impl ConflictVerdict for Option<$answer> {
            #[inline]
            fn into_claim(self) -> Option<Claim> {
                self?.into_claim()
            }
        }
    )*};
}

verdicts!(HasAttack(bool::from): bool);
verdicts!(Pairs(widen): u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

#[inline]
pub(super) fn check(
    size: usize,
    conflicts: &mut dyn FnMut(&Placement) -> Reply<Claim>,
) -> Result<(), String> {
    let goal = Goal::of_size(size)?;
    let mut answers = Vec::new();
    for board in boards(size) {
        let claim = conflicts(&board)
            .map_err(|panic| report::panic_on(&board, &format!("the function {panic}"), &goal))?;
        answers.extend(claim.map(|claim| Answered { truth: Truth::of(&board), board, claim }));
    }

    let mistakes = || answers.iter().filter(|answer| !answer.fits(Truth::pairs));
    let smallest =
        mistakes().min_by_key(|answer| (answer.board.queens.len(), answer.truth.pairs()));
    if let Some(Answered { board, claim, truth }) = smallest {
        let share = report::share(mistakes().count(), answers.len(), "board");
        let pattern = pattern(&answers).map(|pattern| format!("\n{pattern}")).unwrap_or_default();
        let given = match claim {
            Claim::HasAttack(has_attack) => format!("`{has_attack}`"),
            Claim::Pairs(pairs) => format!("{pairs}"),
        };
        let drawing = match board.attacks().next() {
            Some((first, second)) => goal.picture(board).attack(first, second),
            None => goal.draw(board),
        };
        let (pairs, fixture) = (count(truth.pairs(), "attacking pair"), report::fixture(board));
        return Err(format!(
            "at size {size}, the function is wrong about {share}{pattern}\n\n\
             it gives {given} for this, which has {pairs}\n{drawing}{fixture}"
        ));
    }

    let has_tried = |peaceful| answers.iter().any(|answer| (answer.truth.pairs() == 0) == peaceful);
    // At the sizes 2 and 3, every list of columns has an attack.
    let untried = if has_solution(size) && !has_tried(true) {
        "without"
    } else if size > 1 && !has_tried(false) {
        "with"
    } else {
        return Ok(());
    };
    Err(format!(
        "at size {size}, no board {untried} an attack was tried: the function gave `None` for every one"
    ))
}

/// A validator's boards, and boards of just two queens that attack each other.
#[inline]
fn boards(size: usize) -> Vec<Placement> {
    let pairs = sample::attacking_pairs(size, &mut Rng(0)).into_iter();
    let mut boards: Vec<_> =
        pairs.map(|(first, second)| Placement { size, queens: vec![first, second] }).collect();
    boards.extend(Trials::new(size).into_boards());
    // Leave out the fullest boards. Their count could overflow a narrow integer that is enough for
    // real use.
    boards.retain(|board| board.queens.len() <= 2 * size.max(8));
    boards
}

/// The attacks on a board, counted in each way that code might count them.
struct Truth {
    queens: usize,
    /// The attacking pairs in each direction of `lines_through`.
    by_direction: [usize; DIRECTIONS],
    /// The sum of one less than the queens on each line that has any.
    surplus: usize,
}

impl Truth {
    #[inline]
    fn of(board: &Placement) -> Self {
        let mut truth =
            Self { queens: board.queens.len(), by_direction: [0; DIRECTIONS], surplus: 0 };
        let mut on_line = vec![[0; DIRECTIONS]; 2 * board.size];
        for &queen in &board.queens {
            for (direction, &line) in lines_through(queen, board.size).iter().enumerate() {
                let earlier = &mut on_line[line][direction];
                truth.by_direction[direction] += *earlier;
                truth.surplus += usize::from(*earlier > 0);
                *earlier += 1;
            }
        }
        truth
    }

    #[inline]
    fn pairs(&self) -> usize {
        self.by_direction.iter().sum()
    }
}

struct Answered {
    board: Placement,
    claim: Claim,
    truth: Truth,
}

impl Answered {
    /// Whether the answer is what one way of counting gives.
    #[inline]
    fn fits(&self, way: impl Fn(&Truth) -> usize) -> bool {
        match self.claim {
            Claim::HasAttack(has_attack) => has_attack == (way(&self.truth) > 0),
            Claim::Pairs(pairs) => pairs == widen(way(&self.truth)),
        }
    }
}

/// Names a usual mistake, if it explains every answer.
#[inline]
fn pattern(answers: &[Answered]) -> Option<&'static str> {
    type Way = fn(&Truth) -> usize;
    let ways: [(Way, _); 10] = [
        (|truth| 2 * truth.pairs(), "it counts each pair twice"),
        (
            |truth| truth.surplus,
            "it counts one less than the queens on each line, but three in a line are three pairs",
        ),
        (
            |truth| usize::from(truth.pairs() == 0),
            "it says whether the board is free of attacks; put `!` before it",
        ),
        (
            |truth| truth.queens * truth.queens.saturating_sub(1) / 2 - truth.pairs(),
            "it counts the pairs that do not attack; subtract it from the number of all pairs",
        ),
        (|_| 0, "it finds no attack on any board"),
        (|truth| truth.pairs() - truth.by_direction[0], "it overlooks shared rows"),
        (|truth| truth.pairs() - truth.by_direction[1], "it overlooks shared columns"),
        (|truth| truth.pairs() - truth.by_direction[2], "it overlooks ↘ diagonals"),
        (|truth| truth.pairs() - truth.by_direction[3], "it overlooks ↙ diagonals"),
        (
            |truth| truth.by_direction[2] + truth.by_direction[3],
            "it looks only at diagonals; if it assumes a permutation, give `None` for the rest",
        ),
    ];
    let explains_all = |&(way, _): &(Way, _)| answers.iter().all(|answer| answer.fits(way));
    ways.into_iter().find(explains_all).map(|(_, name)| name)
}
