//! Scores that are off by a constant, as when a loop pairs each queen with itself.

use queens_board::{
    Placement,
    testing::{
        FitnessMeasure::{self, *},
        assert_conflicts, assert_fitness, assert_fitness_order, assert_validator,
    },
};

use crate::{
    assert_offers, assert_says, assert_snapshot, failure,
    fitness::{MEASURES, on_a_diagonal, pairs, score},
    oracle::{self, Square, attack},
    order_advice::offered,
};

/// The attacking pairs, with an inner loop that starts at `i + skip`. A `skip` of 0 is the bug.
fn count(queens: &[Square], skip: usize, attack: fn(Square, Square) -> bool) -> i32 {
    let (n, mut found) = (queens.len(), 0);
    for i in 0..n {
        for j in i + skip..n {
            found += i32::from(attack(queens[i], queens[j]));
        }
    }
    found
}

fn self_paired(board: &Placement) -> i32 {
    count(&Vec::from_iter(board.queens()), 0, attack)
}

/// Follows a message of size 5, for a program that stops at a solution's true count.
#[track_caller]
#[expect(non_snake_case, reason = "the offered line is run as it is printed")]
fn assert_the_pair_fails(
    message: &str,
    measure: FitnessMeasure,
    function: &dyn Fn(&Placement) -> i32,
) {
    let board = |columns: &[usize]| Placement::from_squares(5, oracle::squares(columns)).unwrap();
    let GOAL = i32::try_from(score(measure, &board(&oracle::solutions(5)[0]), attack)).unwrap();
    let score = |columns: &[usize]| function(&board(columns));
    assert_fitness_order(5, offered(message, 5, "…"), |p| p.columns().map(|c| score(&c)));
    let followed = failure(|| {
        assert_offers!(message, assert_validator(5, |p| p.columns().map(|c| score(&c) == GOAL)));
    });
    assert_says(&followed, "the validator rejects all 10 solutions");
}

#[test]
fn the_offered_lines_fail_until_the_loop_is_fixed() {
    const GOAL: i32 = 28;
    let with_skip = |skip| move |c: &[usize]| 28 - count(&oracle::squares(c), skip, attack);
    let exact = || assert_fitness(8, PeacefulPairs, |p| p.columns().map(|c| with_skip(0)(&c)));
    let message = assert_snapshot("fitness_self_paired", exact);
    let follow = |score: &dyn Fn(&[usize]) -> i32| {
        assert_says(&message, "assert_fitness_order(8, FitnessMeasure::PeacefulPairs, |p| …)");
        assert_fitness_order(8, FitnessMeasure::PeacefulPairs, |p| p.columns().map(|c| score(&c)));
        assert_offers!(message, assert_validator(8, |p| p.columns().map(|c| score(&c) == GOAL)));
    };
    assert_says(&failure(|| follow(&with_skip(0))), "the validator rejects all 92 solutions");
    follow(&with_skip(1));
}

#[test]
fn the_lines_for_permutations_fail_until_the_loop_is_fixed() {
    const GOAL: i32 = 0;
    let with_skip = |skip| move |c: &[usize]| count(&oracle::squares(c), skip, on_a_diagonal);
    let message = failure(|| assert_conflicts(6, |p| p.columns().map(|c| with_skip(0)(&c))));
    assert_says(&message, "every answer on permutations is the expected count plus 6");
    assert_says(&message, "its answers on permutations are what that bug gives");
    let follow = |score: &dyn Fn(&[usize]) -> i32| {
        assert_fitness_order(6, FitnessMeasure::AttackingPairs, |p| {
            p.permutation::<usize>().map(|c| score(&c))
        });
        assert_offers!(
            message,
            assert_validator(6, |p| p.permutation::<usize>().map(|c| score(&c) == GOAL))
        );
    };
    assert_says(&failure(|| follow(&with_skip(0))), "the validator rejects all 4 solutions");
    follow(&with_skip(1));
}

#[test]
fn the_lines_for_a_matrix_fail_until_the_loop_is_fixed() {
    const GOAL: i32 = 0;
    let with_skip = |skip| move |board: &[Vec<u8>]| count(&oracle::queens(board), skip, attack);
    let message = failure(|| assert_conflicts(5, |p| with_skip(0)(&p.to_matrix())));
    assert_says(&message, "with itself");
    let follow = |score: &dyn Fn(&[Vec<u8>]) -> i32| {
        assert_fitness_order(5, FitnessMeasure::AttackingPairs, |p| score(&p.to_matrix()));
        assert_offers!(
            message,
            assert_validator(5, |p| (p.queens().len() == p.size())
                .then(|| score(&p.to_matrix()) == GOAL))
        );
    };
    assert_says(&failure(|| follow(&with_skip(0))), "the validator rejects all 10 solutions");
    follow(&with_skip(1));
}

#[test]
fn a_queen_paired_with_itself_is_named_however_it_is_counted() {
    type Function = fn(&Placement) -> i32;
    fn queens(board: &Placement) -> i32 {
        board.queens().len().try_into().unwrap()
    }
    fn peaceful(board: &Placement) -> i32 {
        queens(board) * (queens(board) - 1) / 2 - self_paired(board)
    }
    let gallery: [(FitnessMeasure, Function); 9] = [
        (AttackingPairs, self_paired),
        // The column and the two diagonals have an `if` each.
        (AttackingPairs, |p| self_paired(p) + 2 * queens(p)),
        // Both loops run over all the queens.
        (AttackingPairs, |p| 2 * self_paired(p) - queens(p)),
        (AttackingPairsTwice, |p| 2 * self_paired(p) - queens(p)),
        (AttackingPairsTwice, |p| 2 * self_paired(p)),
        (PeacefulPairs, peaceful),
        (PeacefulPairs, |p| peaceful(p).max(0)),
        (AttackedQueens, queens),
        (SafeQueens, |_| 0),
    ];
    for (measure, function) in gallery {
        let message = failure(|| assert_fitness(5, measure, |p| p.columns().map(|_| function(p))));
        assert_says(&message, "help: if the function pairs each queen with itself");
        if message.contains("assert_fitness_order") {
            assert_the_pair_fails(&message, measure, &function);
        }
    }
    for size in [1, 2, 3, 20] {
        assert_says(&failure(|| assert_fitness(size, PeacefulPairs, peaceful)), "with itself");
        let of_columns = |p: &Placement| p.columns().map(|_| self_paired(p));
        assert_says(&failure(|| assert_conflicts(size, of_columns)), "with itself");
    }
    assert_says(&failure(|| assert_conflicts(3, |p| self_paired(p) > 0)), "with itself");
}

#[test]
fn an_unsigned_score_that_overflows_is_not_told_to_skip_the_board() {
    let fitness = |p: &Placement| p.columns().map(|_| 10 - self_paired(p).unsigned_abs());
    assert_snapshot("panic_self_paired", || assert_fitness(5, PeacefulPairs, fitness));
    assert_says(&failure(|| assert_fitness_order(5, PeacefulPairs, fitness)), "with itself");

    // Every list of size 3 has an attack, so answers that all say so show no bug.
    let late = |p: &Placement| p.columns().map(|c| c != [2, 2, 2] || panic!("late"));
    assert!(!failure(|| assert_conflicts(3, late)).contains("itself"));
}

#[test]
fn any_other_constant_is_named_first_and_not_blamed_on_the_loop() {
    for measure in MEASURES {
        for (offset, words) in [(1, "plus 1"), (-7, "minus 7")] {
            let fitness =
                |p: &Placement| i32::try_from(score(measure, p, attack)).unwrap() + offset;
            let message =
                failure(|| assert_fitness(5, measure, |p| p.columns().map(|_| fitness(p))));
            let expected = format!("every answer is the expected count {words}");
            assert_eq!(message.lines().nth(1), Some(&*expected));
            assert!(!message.contains("itself"), "{message}");
            assert_the_pair_fails(&message, measure, &fitness);
        }
    }
    let scaled = failure(|| assert_conflicts(3, |p| 3 * pairs(p) + 1));
    assert!(!scaled.contains("every answer") && !scaled.contains("itself"), "{scaled}");
}
