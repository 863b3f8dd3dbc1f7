//! When a failure offers `assert_fitness_order`, and that the lines it offers pass.

use queens_board::{
    Placement,
    testing::{
        FitnessMeasure::{self, *},
        assert_conflicts, assert_fitness, assert_fitness_order, assert_validator,
    },
};

use crate::{
    assert_offers, assert_says, assert_snapshot, failure,
    fitness::{MEASURES, on_a_diagonal, pairs, score, steps},
    oracle::{attack, squares},
};

/// The measure in the offered order test. The rest of its line must be as given, and the check of
/// the goal must follow it.
#[track_caller]
pub fn offered(message: &str, size: usize, closure: &str) -> FitnessMeasure {
    let last = message.lines().next_back().unwrap();
    assert!(last.starts_with("  assert_validator(") && last.ends_with(" == GOAL))"), "{message}");
    assert_says(message, "`GOAL` is the score at which your program stops");
    let is_offered = |measure: &FitnessMeasure| {
        message.contains(&format!(
            "write\n  assert_fitness_order({size}, FitnessMeasure::{measure:?}, |p| {closure})\n"
        ))
    };
    MEASURES.into_iter().find(is_offered).expect(message)
}

#[test]
fn a_score_that_rises_with_a_measure_is_offered_a_line_that_passes() {
    for (declared, meant) in MEASURES.into_iter().zip(MEASURES.into_iter().cycle().skip(2)) {
        let fitness = |p: &Placement| p.columns().map(|_| 100 + score(meant, p, attack).pow(2));
        let exact = failure(|| assert_fitness(5, declared, fitness));
        assert_says(&exact, " on a scale of your own, write");
        let measure = offered(&exact, 5, "…");
        assert_eq!(
            offered(&failure(|| assert_fitness_order(5, declared, fitness)), 5, "…"),
            measure
        );
        assert_fitness_order(5, measure, fitness);
    }
}

#[test]
fn a_score_that_falls_with_the_measure_is_offered_the_opposite_one() {
    for (declared, opposite) in [
        (AttackingPairs, PeacefulPairs),
        (AttackingPairsTwice, PeacefulPairs),
        (PeacefulPairs, AttackingPairs),
        (AttackedQueens, SafeQueens),
        (SafeQueens, AttackedQueens),
    ] {
        let fitness = |p: &Placement| 100 - score(declared, p, attack);
        let message = failure(|| assert_fitness_order(3, declared, fitness));
        assert_says(&message, &format!("in reverse order for `FitnessMeasure::{declared:?}`; if"));
        assert_says(&message, "are meant to score lower, write");
        assert_eq!(offered(&message, 3, "…"), opposite);
    }
}

#[test]
fn adjacent_pairs_have_no_opposite_so_the_score_is_reversed() {
    let integer = |p: &Placement| 100 - u8::try_from(score(AdjacentPairs, p, attack)).unwrap();
    let message = failure(|| assert_fitness_order(5, AdjacentPairs, integer));
    assert_says(&message, "reverse the score with `!(…)`");
    assert_fitness_order(5, offered(&message, 5, "…"), |p| !integer(p));

    let float = |p: &Placement| f32::from(integer(p));
    let message = failure(|| assert_fitness_order(5, PeacefulPairs, float));
    assert_says(&message, "reverse the score with `-(…)`");
    assert_fitness_order(5, offered(&message, 5, "…"), |p| -float(p));
}

#[test]
fn a_score_for_permutations_is_told_how_to_skip_the_other_boards() {
    fn fitness(columns: &[u8]) -> usize {
        let board = Placement::from_squares(5, columns.iter().map(|&c| c.into()).enumerate());
        100 - score(AttackingPairs, &board.unwrap(), on_a_diagonal)
    }
    let of_columns = |p: &Placement| p.columns_as().map(|c| fitness(&c));
    assert_snapshot("order_permutations", || assert_fitness_order(5, PeacefulPairs, of_columns));
    let message = failure(|| assert_conflicts(5, of_columns));
    assert_says(&message, "only on permutations; if your program can make any other board, fix");
    let measure = offered(&message, 5, "p.permutation::<usize>().map(|c| …)");
    assert_fitness_order(5, measure, |p| p.permutation::<u8>().map(|c| fitness(&c)));
}

#[test]
fn the_check_of_the_goal_skips_the_boards_that_the_closure_skips() {
    const GOAL: usize = 100;
    let score = |list: &[usize]| {
        let board = Placement::from_squares(5, squares(list)).unwrap();
        100 - score(AttackingPairs, &board, on_a_diagonal)
    };
    let permutations = |p: &Placement| p.permutation().map(|c| score(&c));
    let message = failure(|| assert_fitness(5, PeacefulPairs, permutations));
    assert_offers!(
        message,
        assert_validator(5, |p| p.permutation::<usize>().map(|c| score(&c) == GOAL))
    );

    let score = |list: &[usize]| 100 - pairs(&Placement::from_squares(5, squares(list)).unwrap());
    let by_columns = |p: &Placement| p.transposed().columns().map(|c| score(&c));
    let message = failure(|| assert_fitness(5, PeacefulPairs, by_columns));
    assert_offers!(
        message,
        assert_validator(5, |p| p.transposed().columns().map(|c| score(&c) == GOAL))
    );
}

/// At size 3 a score that never reaches the goal would pass, since no board should.
#[test]
fn the_goal_is_checked_at_a_size_that_has_solutions() {
    assert_says(&failure(|| assert_conflicts(3, |p| pairs(p) + 3)), "assert_validator(8, ");
}

#[test]
fn a_score_with_the_wrong_sign_fails_the_offered_lines() {
    const GOAL: usize = 10;
    let score = |list: &[usize]| pairs(&Placement::from_squares(5, squares(list)).unwrap());
    let message =
        failure(|| assert_fitness_order(5, PeacefulPairs, |p| p.columns().map(|c| score(&c))));
    let followed = failure(|| {
        assert_fitness_order(5, offered(&message, 5, "…"), |p| p.columns().map(|c| score(&c)));
        assert_offers!(message, assert_validator(5, |p| p.columns().map(|c| score(&c) == GOAL)));
    });
    assert_says(&followed, "the validator rejects all 10 solutions");
}

#[test]
fn from_size_6_a_score_for_permutations_may_differ_among_equal_counts() {
    let message = failure(|| {
        assert_fitness_order(6, AttackingPairs, |p| {
            p.columns().map(|c| 10 * score(AttackingPairs, p, on_a_diagonal) + c[0])
        });
    });
    assert_says(&message, "but only on permutations");
}

#[test]
fn a_scale_of_ones_own_is_told_from_a_bug() {
    let fitness = |attack| {
        move |p: &Placement| p.columns().map(|_| 1000 - 10 * score(AttackingPairs, p, attack))
    };
    assert_snapshot("fitness_own_scale", || assert_fitness(5, PeacefulPairs, fitness(attack)));
    assert_snapshot("fitness_no_scale", || {
        assert_fitness(5, PeacefulPairs, fitness(|a, b| attack(a, b) && b.0 < 4));
    });
    // This one is in order on the permutations of size 5, but only by chance.
    let short_ray = fitness(|a, b| attack(a, b) && steps(a, b) < 4);
    assert_says(&failure(|| assert_fitness(5, PeacefulPairs, short_ray)), "no scale of any");
}

#[test]
fn a_count_is_not_offered_the_weaker_assertion() {
    let twice = failure(|| assert_conflicts(3, |p| 2 * pairs(p)));
    assert!(
        twice.contains("give that measure to `assert_fitness`") && !twice.contains("order"),
        "{twice}"
    );
    // This is a count only on boards of three queens, and is in order on the others too.
    let of_three = |p: &Placement| 3 - i8::try_from(pairs(p)).unwrap();
    let message = failure(|| assert_fitness(3, PeacefulPairs, of_three));
    assert_says(&message, "the answers fit only on boards with as many queens as rows");
    assert_fitness_order(3, offered(&message, 3, "…"), of_three);
}

#[test]
fn what_the_answers_cannot_show_is_not_claimed() {
    let tiny = failure(|| assert_conflicts(2, |p| 100 - pairs(p)));
    assert!(tiny.ends_with("too few to judge by their order"), "{tiny}");
    // It says `true` of every board, so a board with an attack is no example of a mistake.
    assert_says(
        &failure(|| assert_conflicts(3, |_| true)),
        "boards\n\nit gives `true` for this, which has 0",
    );
    // Some boards with no attack score 1, so a board with one attack ties with them by chance.
    let corner = |p: &Placement| pairs(p) + usize::from(p.has_queen(0, 0));
    let message = failure(|| assert_fitness_order(3, AttackingPairs, corner));
    assert!(!message.contains("whose only attack"), "{message}");
}
