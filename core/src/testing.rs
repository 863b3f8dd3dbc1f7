//! One-line tests for N-Queens code. Needs the `alloc` feature.
//!
//! | The code under test | Assertion |
//! |---|---|
//! | finds one solution | [`assert_solution`] |
//! | finds every solution | [`assert_all_solutions`] |
//! | counts the solutions | [`assert_count`] |
//! | says whether a board is a solution | [`assert_validator`] |
//! | says whether a queen may go on a square | [`assert_is_safe`] |
//! | looks for attacks, or counts them | [`assert_conflicts`] |
//!
//! ```
//! use queens_board::{Placement, testing::*};
//! # use queens_board::{DynBoard, is_valid as my_check};
//! # let solve = |size| DynBoard::all(size).unwrap().map(|board| board.to_rows());
//!
//! assert_all_solutions(6, solve(6));
//! assert_validator(6, |p: &Placement| my_check(&p.to_matrix()));
//! ```
//!
//! A failure says what is wrong and draws it, on one screen. Every run tries the same boards. With
//! the `std` feature, a panic in a closure is reported with the board that caused it.

// Every function in this folder is generic or `#[inline]`, so that only the crates that call them
// pay to compile them.

mod answer;
mod conflicts;
mod count;
mod flaw;
mod guard;
mod isolate;
mod moves;
mod problem;
mod report;
mod safety;
mod sample;
mod solver;
mod trials;
mod validator;
mod walk;

use alloc::string::String;

pub use self::{
    answer::Answer, conflicts::ConflictVerdict, moves::MoveOrder, problem::Problem,
    validator::Verdict,
};
use self::{problem::Goal, trials::Trials};
use crate::board::placement::Placement;

/// Asserts that an [`Answer`] solves a [`Problem`]: a size, or a reference to a puzzle.
///
/// `None` or `Err` is the right answer at the sizes 2 and 3, which have no solution, and nowhere
/// else.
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
    or_panic(problem.to_goal().and_then(|goal| solver::check_one(&goal, &answer.to_reading())));
}

/// Asserts that the [`Answer`]s are every solution of a [`Problem`], each once, in any order.
///
/// # Panics
///
/// If an answer is wrong or repeated, or a solution is missing. The message counts each kind and
/// draws the first. The counts stop at some thousands, so a solver that repeats itself for ever
/// fails too.
///
/// A size over 16 has too many solutions to compare, and fails. A puzzle may have any size.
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
    or_panic(problem.to_goal().and_then(|goal| solver::check_all(&goal, &mut readings)));
}

/// Asserts that a [`Problem`] has `count` solutions, where `count` is an integer of any type.
///
/// A size is compared with the published count, sequence A000170 of the OEIS. A puzzle's solutions
/// are counted by the bounded search.
///
/// # Panics
///
/// If the count is wrong. The message says so if it is the count up to symmetry, half the count,
/// or what a 32-bit overflow leaves of it.
///
/// Also if the count cannot be checked: for a size over 27, or a puzzle with millions of solutions.
///
/// ```
/// use queens_board::{queens_puzzle, testing::assert_count};
///
/// assert_count(8, 92);
/// assert_count(20, 39_029_188_884_u64);
/// assert_count(&queens_puzzle![squares = [b4, d5], size = 8], 2);
/// ```
#[track_caller]
#[expect(clippy::needless_pass_by_value, reason = "a reference is a problem too")]
pub fn assert_count(problem: impl Problem, count: impl TryInto<i128>) {
    or_panic(problem.to_goal().and_then(|goal| count::check(&goal, answer::widen(count))));
}

/// Asserts that a validator accepts solutions of a size, and rejects boards that are wrong.
///
/// The closure gives a `bool`, or an `Option<bool>` in which `None` means that the code under test
/// cannot express the placement. It is tried on the [`test_boards`].
///
/// # Panics
///
/// If a verdict is wrong. The message names the kind of board, draws one, and gives a macro call
/// to keep as a fixture, up to size 100.
///
/// Also if the closure gives `None` for every solution, or for every wrong board. The sizes 0 and
/// 1 need no wrong board, since no list of columns is wrong there.
///
/// ```
/// use queens_board::{DynBoard, Placement, is_valid, testing::assert_validator};
///
/// assert_validator(6, |p: &Placement| is_valid(&p.to_rows()));
/// assert_validator(6, |p: &Placement| p.columns().map(|c| DynBoard::from_columns(c).is_ok()));
/// ```
#[track_caller]
pub fn assert_validator<V: Verdict>(size: usize, mut validator: impl FnMut(&Placement) -> V) {
    or_panic(validator::check(size, &mut |board| guard::ask(|| validator(board).into())));
}

/// Asserts that a function knows whether a queen may go on an empty square.
///
/// The closure gets queens that do not attack each other, and the square's row and column. It gives
/// a `bool`, or an `Option<bool>` in which `None` means that the code under test cannot be asked.
///
/// | Order | It is asked about |
/// |---|---|
/// | [`RowByRow`](MoveOrder::RowByRow), [`ColumnByColumn`](MoveOrder::ColumnByColumn) | up to size 8, every move that a solver can meet, so a pass is a proof |
/// | [`Any`](MoveOrder::Any) | those, a sample of fuller boards, and up to size 12 every lone queen with every other square |
///
/// A larger size gets a sample, with the edges, the corners and the longest diagonals.
///
/// # Panics
///
/// If an answer is wrong. The message names the kind of square, draws a smallest board, and says so
/// if another order would pass. To find that out, it asks the closure about the other orders too.
///
/// Also if the closure gives `None` for every safe square or for every attacked one, and at size 0,
/// which has no square.
///
/// ```
/// use queens_board::{Placement, testing::{MoveOrder, assert_is_safe}};
///
/// fn can_attack(a: (usize, usize), b: (usize, usize)) -> bool {
///     a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1)
/// }
///
/// assert_is_safe(6, MoveOrder::Any, |placed: &Placement, row, column| {
///     placed.queens().all(|queen| !can_attack(queen, (row, column)))
/// });
/// ```
#[track_caller]
pub fn assert_is_safe<V: Verdict>(
    size: usize,
    order: MoveOrder,
    mut is_safe: impl FnMut(&Placement, usize, usize) -> V,
) {
    or_panic(safety::check(size, order, &mut |placed, (row, column)| {
        guard::ask(|| is_safe(placed, row, column).into())
    }));
}

/// Asserts that a function finds the attacks on boards of a size, or counts them.
///
/// The closure gives a [`ConflictVerdict`]: whether any two queens share a line, or how many pairs
/// do. Three queens in a line are three pairs. It is tried on the [`test_boards`] that have at most
/// twice `size` queens or 16, and on boards of two queens.
///
/// # Panics
///
/// If an answer is wrong. The message draws a smallest such board, and recognises the usual
/// miscounts, such as each pair counted twice.
///
/// Also if the closure gives `None` for every board with an attack, or for every board without.
///
/// ```
/// use queens_board::{Placement, testing::assert_conflicts};
///
/// fn fitness(columns: &[usize]) -> usize {
///     let pairs = (0..columns.len()).flat_map(|i| (0..i).map(move |j| (i, j)));
///     pairs.filter(|&(i, j)| [0, i - j].contains(&columns[i].abs_diff(columns[j]))).count()
/// }
///
/// assert_conflicts(6, |p: &Placement| p.columns().map(|columns| fitness(&columns)));
/// ```
#[track_caller]
pub fn assert_conflicts<C: ConflictVerdict>(
    size: usize,
    mut conflicts: impl FnMut(&Placement) -> C,
) {
    or_panic(conflicts::check(size, &mut |board| guard::ask(|| conflicts(board).into_claim())));
}

/// Iterates over the boards that [`assert_validator`] tries, for use with rstest or proptest.
///
/// They are the same on every run, but **which boards they are may change between versions**. A
/// few come twice.
///
/// | Boards | Up to size 12 | Larger |
/// |---|---|---|
/// | solutions | all | a sample, with a queen in each corner among them |
/// | `size` queens with one attack and no other | one for each pair of squares that allows it | a sample, with the corners and the longest diagonals |
/// | a solution with a queen removed, added, or moved to any square | all up to size 8, then a sample | a sample |
/// | `size` queens that break each combination of rules | a sample | a sample |
/// | any number of queens | every matrix up to size 4, then a sample | a sample |
///
/// # Panics
///
/// If the size is over 65,535.
///
/// ```
/// use queens_board::{is_valid, testing::test_boards};
///
/// assert_eq!(test_boards(6).filter(|board| is_valid(&board.to_matrix())).count(), 4);
/// ```
#[track_caller]
#[inline]
pub fn test_boards(size: usize) -> impl Iterator<Item = Placement> + Clone {
    or_panic(Goal::of_size(size).map(drop));
    Trials::new(size).into_boards().into_iter()
}

#[track_caller]
#[inline]
fn or_panic(verdict: Result<(), String>) {
    if let Err(report) = verdict {
        panic!("{report}");
    }
}
