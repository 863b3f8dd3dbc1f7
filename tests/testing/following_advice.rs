//! Whichever assertions a failure offers, a faulty function still fails one of them.

use queens_board::{
    Placement,
    testing::{
        FitnessMeasure::{self, *},
        assert_fitness, assert_fitness_order, assert_validator,
    },
};

use crate::{
    assert_says, assert_snapshot, failure,
    fitness::{MEASURES, pairs, score, steps},
    oracle::{Square, attack},
};

/// A score of a board with one queen in each row, which a program maximises.
type Score = fn(&Placement) -> i32;

fn integer(count: usize) -> i32 {
    count.try_into().unwrap()
}

fn all_pairs(board: &Placement) -> i32 {
    integer(board.size() * (board.size() - 1) / 2)
}

fn peaceful(board: &Placement, attack: fn(Square, Square) -> bool) -> i32 {
    integer(score(PeacefulPairs, board, attack))
}

const RECIPROCAL: Score = |p| 1 / (1 + integer(pairs(p)));
const REWARDS_ATTACKS: Score = |p| if pairs(p) == 0 { 100 } else { integer(pairs(p)) };

/// Each faulty score, and the score at which its program stops.
const GALLERY: [(Score, Score); 9] = [
    (RECIPROCAL, |_| 1),
    (|p| 7 * peaceful(p, attack) / all_pairs(p) / 7, |_| 1),
    (|p| (7 - integer(pairs(p))).div_euclid(7), |_| 1),
    (REWARDS_ATTACKS, |_| 100),
    (|p| integer(p.size()), all_pairs),
    (|p| integer(pairs(p)), all_pairs),
    // It pairs each queen with itself.
    (|p| peaceful(p, attack) - integer(p.size()), all_pairs),
    (|p| peaceful(p, |a, b| attack(a, b) && a.0 + a.1 != b.0 + b.1), all_pairs),
    // It rounds, and its rays are too short for the longest diagonals of size 5.
    (
        |p| {
            -integer(
                score(AttackingPairs, p, |a, b| a.1 == b.1 || attack(a, b) && steps(a, b) < 4)
                    .min(4),
            )
        },
        |_| 0,
    ),
];

/// Runs the assertions that a message offers. With none on offer, the first failure stands.
fn follow(message: &str, (score, goal): (Score, Score)) {
    let mut offers = 0;
    for line in message.lines() {
        let is_asked = |p: &Placement| {
            p.columns().is_some()
                && (!line.contains("permutation") || p.permutation::<u8>().is_some())
        };
        let size = || line.split(['(', ',']).nth(1).unwrap().parse().unwrap();
        let is_named = |measure: &FitnessMeasure| line.contains(&format!("::{measure:?},"));
        if line.starts_with("  assert_fitness_order(") {
            let measure = MEASURES.into_iter().find(is_named).unwrap();
            assert_fitness_order(size(), measure, |p| is_asked(p).then(|| score(p)));
        } else if line.starts_with("  assert_validator(") {
            assert_validator(size(), |p| is_asked(p).then(|| score(p) == goal(p)));
        } else {
            continue;
        }
        offers += 1;
    }
    assert!(offers > 0, "{}", message.lines().next().unwrap());
}

#[test]
fn no_advice_turns_a_bug_into_a_pass() {
    for (size, function @ (score, _)) in [5, 6].into_iter().flat_map(|n| GALLERY.map(|f| (n, f))) {
        let of_columns = |p: &Placement| p.columns().map(|_| score(p));
        let exact = failure(|| assert_fitness(size, PeacefulPairs, of_columns));
        failure(|| follow(&exact, function));
        // The order test alone passes a score that is off by a constant.
        if !exact.contains("the expected count minus") {
            let order = failure(|| assert_fitness_order(size, PeacefulPairs, of_columns));
            failure(|| follow(&order, function));
        }
    }
}

#[test]
fn a_right_score_passes_what_it_is_offered() {
    let minus_pairs: Score = |p| -integer(pairs(p));
    let of_columns = |p: &Placement| p.columns().map(|_| minus_pairs(p));
    for size in [3, 5, 7, 9] {
        for (measure, order) in [(AttackingPairs, "in reverse order"), (PeacefulPairs, "in order")]
        {
            let message = failure(|| assert_fitness(size, measure, of_columns));
            assert_says(&message, &format!("]\nhelp: the answers are {order} for"));
            assert!(!message.contains("itself"), "{message}");
        }
    }
    let message =
        assert_snapshot("fitness_minus_pairs", || assert_fitness(5, AttackingPairs, of_columns));
    follow(&message, (minus_pairs, |_| 0));
}

#[test]
fn failures_read_well() {
    let in_order = |score: Score| {
        move || assert_fitness_order(6, PeacefulPairs, |p| p.columns().map(|_| f64::from(score(p))))
    };
    assert_says(&assert_snapshot("order_division", in_order(RECIPROCAL)), "integer division");
    let rewarded = assert_snapshot("order_rewards_attacks", in_order(REWARDS_ATTACKS));
    assert!(rewarded.contains("nothing to climb") && !rewarded.contains("division"), "{rewarded}");

    let always_n = || assert_fitness(5, AttackedQueens, |p| p.columns().map(|c| c.len()));
    assert_says(
        &assert_snapshot("fitness_constant", always_n),
        "]\nhelp: every answer is the same, 5",
    );
}
