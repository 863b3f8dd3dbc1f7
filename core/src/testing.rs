//! One-line tests for an N-Queens solver or validator. Needs the `alloc` feature.
//!
//! ```
//! use queens_board::{Placement, testing::*};
//! # use queens_board::{DynBoard, is_valid as my_check};
//! # let solve = |size| DynBoard::all(size).unwrap().map(|board| board.to_rows());
//! # let solve_one = |size| solve(size).next();
//!
//! assert_solution(8, solve_one(8));
//! assert_all_solutions(8, solve(8));
//! assert_validator(8, |p: &Placement| my_check(&p.to_matrix()));
//! ```
//!
//! A failure says what is wrong and draws it, on one screen.

// Every function in this folder is generic or `#[inline]`, so that only the crates that call them
// pay to compile them.

mod answer;
mod flaw;
mod isolate;
mod problem;
mod solver;
mod trials;
mod validator;

pub use self::{answer::Answer, problem::Problem, validator::Verdict};
use crate::board::placement::Placement;

/// Asserts that an [`Answer`] solves a [`Problem`]: a size, or a reference to a puzzle.
///
/// `None` is the right answer at the sizes 2 and 3, which have no solution, and nowhere else.
///
/// # Panics
///
/// If the answer is wrong. The message draws the first fault, and says so if a list would be right
/// counted from 1 or read as rows.
///
/// ```
/// use queens_board::{queens_puzzle, testing::assert_solution};
///
/// assert_solution(4, [".Q..", "...Q", "Q...", "..Q."]);
/// assert_solution(&queens_puzzle![columns = [1, _, _, _]], vec![1, 3, 0, 2]);
/// assert_solution(3, None::<Vec<usize>>);
/// ```
#[track_caller]
#[expect(clippy::needless_pass_by_value, reason = "references are problems and answers too")]
pub fn assert_solution(problem: impl Problem, answer: impl Answer) {
    if let Err(report) =
        problem.to_goal().and_then(|goal| solver::check_one(&goal, &answer.to_reading()))
    {
        panic!("{report}");
    }
}

/// Asserts that the [`Answer`]s are every solution of a [`Problem`], each once, in any order.
///
/// # Panics
///
/// If an answer is wrong or repeated, or a solution is missing. The message counts each kind and
/// draws the first. The counts stop at some thousands, so a solver that repeats itself for ever
/// fails too.
///
/// A size over 16 has too many solutions to compare, and is refused. A puzzle may have any size.
///
/// ```
/// use queens_board::testing::assert_all_solutions;
///
/// assert_all_solutions(4, [[2, 0, 3, 1], [1, 3, 0, 2]]);
/// ```
#[track_caller]
#[expect(clippy::needless_pass_by_value, reason = "a reference is a problem too")]
pub fn assert_all_solutions(problem: impl Problem, answers: impl IntoIterator<Item: Answer>) {
    let mut readings = answers.into_iter().map(|answer| answer.to_reading());
    if let Err(report) = problem.to_goal().and_then(|goal| solver::check_all(&goal, &mut readings))
    {
        panic!("{report}");
    }
}

/// Asserts that a validator accepts solutions of a size, and rejects boards that are wrong.
///
/// The closure gives a `bool`, or an `Option<bool>` in which `None` means that the code under test
/// cannot express the placement. Every run tries the same boards:
///
/// | Boards | Up to size 12 | Larger |
/// |---|---|---|
/// | solutions | all | a sample, with a queen in each corner among them |
/// | `size` queens with one attack and no other | one for each pair of squares that has any | a sample, with the corners and the longest diagonals |
/// | near misses of the solutions | all up to size 8, then about 12,000 | a sample |
/// | too few queens, whole lines of queens, and scattered ones | a sample | a sample |
///
/// # Panics
///
/// If a verdict is wrong. The message names the kind of board, draws one, and gives a macro call
/// to keep as a fixture, up to size 100.
///
/// Also if the closure gives `None` for every solution, or for every wrong board. The sizes 0 and
/// 1 are excused from the second, since no list of columns is wrong there.
///
/// ```
/// use queens_board::{DynBoard, Placement, is_valid, testing::assert_validator};
///
/// assert_validator(8, |p: &Placement| is_valid(&p.to_rows()));
/// assert_validator(8, |p: &Placement| p.columns().map(|c| DynBoard::from_columns(c).is_ok()));
/// ```
#[track_caller]
pub fn assert_validator<V: Verdict>(size: usize, mut validator: impl FnMut(&Placement) -> V) {
    if let Err(report) = validator::check(size, &mut |board| validator(board).into()) {
        panic!("{report}");
    }
}
