//! When a failure offers `assert_fitness_order`, and that the line it offers passes.

use queens_board::{
    Placement,
    testing::{
        FitnessMeasure::{self, *},
        assert_conflicts, assert_fitness, assert_fitness_order,
    },
};

use crate::{
    assert_says, assert_snapshot, failure,
    fitness::{MEASURES, on_a_diagonal, pairs, score, steps},
    oracle::attack,
};

/// The measure in the line that ends a failure. The rest of the line must be as given.
#[track_caller]
fn offered(message: &str, size: usize, closure: &str) -> FitnessMeasure {
    let is_offered = |measure: &FitnessMeasure| {
        message.ends_with(&format!(
            "write\n  assert_fitness_order({size}, FitnessMeasure::{measure:?}, |p| {closure})"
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
    let measure = offered(&message, 5, "p.transposed().columns().and(p.columns_as()).map(|c| …)");
    assert_fitness_order(5, measure, |p| {
        p.transposed().columns().and(p.columns_as()).map(|c| fitness(&c))
    });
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
    assert!(twice.ends_with("give that measure to `assert_fitness`"), "{twice}");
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
