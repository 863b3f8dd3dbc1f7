//! One-line tests for N-Queens code. Needs the `alloc` feature.
//!
//! | The code under test | Assertion |
//! |---|---|
//! | finds one solution | [`assert_solution`] |
//! | finds every solution | [`assert_all_solutions`] |
//! | counts the solutions | [`assert_count`] |
//! | says whether a board is a solution | [`assert_validator`] |
//! | says whether a queen may go on a square | [`assert_is_safe`] |
//! | looks for attacks, or counts the attacking pairs | [`assert_conflicts`] |
//! | scores a board for a genetic algorithm or a local search | [`assert_fitness`] |
//! | scores a board on a scale of its own, or with a float | [`assert_fitness_order`], with [`assert_validator`] |
//!
//! ```
//! use queens_board::{Placement, testing::*};
//! # use queens_board::{DynBoard, is_valid as my_check};
//! # let solve = |size| DynBoard::all(size).unwrap().map(|board| board.to_rows());
//!
//! for n in 1..=8 {
//!     assert_all_solutions(n, solve(n));
//! }
//! assert_validator(6, |p: &Placement| my_check(&p.to_matrix()));
//! ```
//!
//! Call a solver at several sizes in one test, to catch state that is left over from an earlier call.
//!
//! A failure says what is wrong and draws it, in at most 40 lines. Every run tries the same boards.
//! With the `std` feature, a panic in a closure is reported with the board that caused it.

// Every function in this folder is generic or `#[inline]`, so that only the crates that call them
// pay to compile them.

mod answer;
mod cause;
mod conflicts;
mod count;
mod domain;
mod flaw;
mod goal_check;
mod guard;
mod isolate;
mod measure;
mod moves;
mod offset;
mod order;
mod outcome;
mod own_count;
mod problem;
mod report;
mod safety;
mod sample;
mod slope;
mod solver;
mod trials;
mod validator;
mod verdict;
mod walk;

use alloc::string::String;

pub use self::{
    answer::Answer,
    measure::FitnessMeasure,
    moves::MoveOrder,
    problem::Problem,
    verdict::{ConflictVerdict, FitnessOrderVerdict, FitnessVerdict, Verdict},
};
use self::{problem::Goal, trials::Trials};
use crate::board::placement::Placement;

/// Asserts that an [`Answer`] solves a [`Problem`]: a size, or a reference to a puzzle.
///
/// `None` or `Err` is the right answer at the sizes 2 and 3, which have no solution, and nowhere
/// else. If a local search may give up, fix its seed, or retry until it gives an answer.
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
/// shows the first. The counts stop at 50,000, or sooner above size 8, so a solver that repeats
/// itself for ever fails too.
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
/// If the count is wrong. The message names the common bugs that give that count, such as a search
/// that stops early, a 32-bit overflow, or state that is left over from an earlier call.
///
/// Also if the count cannot be checked: for a size over 27, or a puzzle with too many solutions. At
/// size 16, that is about 400,000 or more.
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
/// | [`RowByRow`](MoveOrder::RowByRow), [`ColumnByColumn`](MoveOrder::ColumnByColumn) | up to size 8, every move that a solver can meet |
/// | [`Any`](MoveOrder::Any) | those, a sample of fuller boards, and up to size 12 every lone queen with every other square |
///
/// A larger size gets a sample, with the edges, the corners and the longest diagonals. The closure
/// is never asked a question that its order rules out. [`Placement::queens`] gives the queens in
/// reading order, so if your code can get them in another, test it with `.rev()` too.
///
/// # Panics
///
/// If an answer is wrong. The message names the kind of square, draws a small board, and says so
/// if the answers suit another order.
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
/// twice `size` queens or 16, and on boards of two queens: all of them up to size 12. For any
/// other way to count, use [`assert_fitness`].
///
/// # Panics
///
/// If an answer is wrong. The message draws a smallest such board, says what the overlooked attacks
/// have in common, and names any [`FitnessMeasure`] that the answers fit.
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
    or_panic(conflicts::check(size, FitnessMeasure::AttackingPairs, &mut |board| {
        guard::ask(|| conflicts(board).into_claim())
    }));
}

/// Asserts that a fitness function gives each board of a size its score by a [`FitnessMeasure`].
///
/// The closure gives an integer of any type, or an `Option` of one in which `None` means that the
/// code under test cannot be asked. It is tried on the same boards as in [`assert_conflicts`]. For
/// a float, or a score that is not the count itself, use both lines of the example in
/// [`assert_fitness_order`].
///
/// # Panics
///
/// If a score is wrong. The message draws a smallest such board, and says what the overlooked
/// attacks have in common. It says so if the scores are all off by one constant, fit another
/// measure, fit only on some boards, such as permutations, or are in order on a scale of their own.
///
/// Also if the closure gives `None` for every board with an attack, or for every board without.
///
/// ```
/// use queens_board::testing::{FitnessMeasure, assert_fitness};
///
/// fn fitness(columns: &[u8]) -> usize {
///     let attack = |i: usize, j| [0, i.abs_diff(j)].contains(&columns[i].abs_diff(columns[j]).into());
///     let rows = 0..columns.len();
///     rows.clone().filter(|&i| rows.clone().any(|j| i != j && attack(i, j))).count()
/// }
///
/// assert_fitness(6, FitnessMeasure::AttackedQueens, |p| p.columns_as::<u8>().map(|c| fitness(&c)));
/// ```
#[track_caller]
pub fn assert_fitness<F: FitnessVerdict>(
    size: usize,
    measure: FitnessMeasure,
    mut fitness: impl FnMut(&Placement) -> F,
) {
    or_panic(conflicts::check(size, measure, &mut |board| {
        guard::ask(|| fitness(board).into_score())
    }));
}

/// Asserts that a fitness function's score, on any scale, rises with a [`FitnessMeasure`].
///
/// Of two boards with the same number of queens, the one with the larger count must get a strictly
/// larger score. Boards with equal counts are not compared, so rounding needs no tolerance.
///
/// The closure gives an integer or a float of any type, or an `Option` of one in which `None` means
/// that the code under test cannot be asked. Infinity is a score. It is tried on the same boards as
/// in [`assert_fitness`], which is the stricter test for a score that is the count itself.
///
/// It does not check what a solution scores, so a search could still wait for a score that never
/// comes. Always add the last line of the example, where `GOAL` is the score at which your program
/// stops.
///
/// # Panics
///
/// If two boards are tied or in the wrong order. The message draws them. It says what to write if
/// the scores are in reverse order, in order for another measure, or in order only on some boards,
/// such as permutations.
///
/// Also if a score is NaN, or there is too little to compare: below size 3, or if the closure gives
/// `None` for every board with an attack, for every board without, or for all but equal counts.
///
/// ```
/// use queens_board::testing::{FitnessMeasure, assert_fitness_order, assert_validator};
///
/// const GOAL: f64 = 1.0;
///
/// fn score(columns: &[usize]) -> f64 {
///     let pairs = (0..columns.len()).flat_map(|i| (0..i).map(move |j| (i, j)));
///     let attacks = pairs.filter(|&(i, j)| [0, i - j].contains(&columns[i].abs_diff(columns[j])));
///     1.0 / (1.0 + attacks.count() as f64)
/// }
///
/// assert_fitness_order(6, FitnessMeasure::PeacefulPairs, |p| p.columns().map(|c| score(&c)));
/// assert_validator(6, |p| p.columns().map(|c| score(&c) == GOAL));
/// ```
#[track_caller]
pub fn assert_fitness_order<F: FitnessOrderVerdict>(
    size: usize,
    measure: FitnessMeasure,
    mut fitness: impl FnMut(&Placement) -> F,
) {
    or_panic(order::check(size, measure, &mut |board| {
        guard::ask(|| fitness(board).into_ordered_claim())
    }));
}

/// Iterates over the boards that [`assert_validator`] tries, for use with rstest or proptest.
///
/// They are solutions, boards with exactly one attack, solutions with one queen changed, and others.
/// The manual's `docs/fixtures.md` has the full table. They are the same on every run, but **which
/// boards they are may change between versions**. A few come twice.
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
