//! Every failure fits in 40 lines. `failure` checks that, and these are the longest that we can
//! provoke: size 16 is the largest that is drawn whole.

use queens_board::{DynBoard, DynPuzzle, Placement, testing::*};

use crate::failure;

/// Wrong about a scattered part of all boards, so that a failure lists every kind.
fn is_unlucky(board: &Placement) -> bool {
    crate::digest(board.size(), board.queens()).is_multiple_of(3)
}

fn assert_solvers_fit(size: usize) {
    let solution = DynBoard::construct(size).unwrap();
    let puzzle = DynPuzzle::from_givens(size, solution.queens().take(size / 2 - 3)).unwrap();
    let (right, stale) = (solution.columns(), vec![1, 3, 0, 2]);
    let mut wrong = right.clone();
    wrong[size - 4] = wrong[3];
    let transposed = solution.transposed().columns();
    for first in [wrong, transposed] {
        let answers = [&first, &stale, &right, &right];
        let message = failure(|| assert_all_solutions(&puzzle, answers));
        assert!(message.contains("2 wrong, 1 repeated, ") && message.contains("help"), "{message}");
        failure(|| assert_solution(&puzzle, first));
    }
}

fn assert_functions_fit(size: usize) {
    failure(|| assert_validator(size, is_unlucky));
    failure(|| assert_is_safe(size, MoveOrder::Any, |p, _, _| is_unlucky(p)));
    let some_pairs = |p: &Placement| p.attacks().filter(|(a, b)| b.0 - a.0 < 3 && a.1 > 0).count();
    failure(|| assert_conflicts(size, some_pairs));
    failure(|| {
        assert_fitness(size, FitnessMeasure::AttackingPairs, |p| p.attacks().count().min(9));
    });
    failure(|| assert_fitness_order(size, FitnessMeasure::AttackingPairs, some_pairs));
    // It is off by a constant, and only on permutations, which earns the most advice.
    let diagonals =
        |p: &Placement| size + p.attacks().filter(|(a, b)| a.0 != b.0 && a.1 != b.1).count();
    failure(|| assert_conflicts(size, diagonals));
    failure(|| assert_fitness_order(size, FitnessMeasure::AttackingPairs, diagonals));
    failure(|| {
        assert_fitness_order(size, FitnessMeasure::AttackingPairs, |p| p.attacks().count().min(9));
    });
}

#[test]
fn the_longest_failures_of_solvers_fit() {
    [8, 9, 12, 16, 17].into_iter().for_each(assert_solvers_fit);
    failure(|| assert_count(27, 0));
}

#[test]
#[ignore = "slow; CI runs it"]
fn the_longest_failures_of_functions_fit() {
    [16, 40].into_iter().for_each(assert_functions_fit);
}
