//! Scores that count no measure, but are best on exactly the solutions.

use std::collections::BTreeSet;

use queens_board::{
    Placement,
    testing::{
        FitnessMeasure::*, assert_fitness, assert_fitness_order, assert_validator, test_boards,
    },
};

use crate::{
    assert_offers, assert_says, assert_snapshot, failure,
    fitness::{MEASURES, on_a_diagonal, pairs, score, steps},
    oracle::{self, attack},
};

const SOUND: &str = "score to the solutions and to no other";

/// `(n - distinct columns) + diagonal pairs`.
fn cost(columns: &[usize]) -> u8 {
    let board = Placement::from_squares(columns.len(), oracle::squares(columns)).unwrap();
    let repeats = columns.len() - BTreeSet::from_iter(columns).len();
    (repeats + score(AttackingPairs, &board, on_a_diagonal)).try_into().unwrap()
}

#[track_caller]
fn assert_not_called_wrong(message: &str, extreme: &str) {
    assert_says(message, &format!("its {extreme} {SOUND}"));
    assert_says(message, "fix the function only if it is meant to count a measure");
    assert_eq!(message.matches("fix the function").count(), 1, "{message}");
    assert!(
        message.lines().next_back().unwrap().starts_with("  assert_validator(8, "),
        "{message}"
    );
}

#[test]
fn a_sound_cost_is_offered_a_line_that_it_passes() {
    const GOAL: u8 = 0;
    let exact = || assert_fitness(8, AttackingPairs, |p| p.columns().map(|c| cost(&c)));
    let (message, score) = (assert_snapshot("fitness_own_count", exact), cost);
    assert_offers!(message, assert_validator(8, |p| p.columns().map(|c| score(&c) == GOAL)));
}

#[test]
fn it_is_recognised_under_any_measure_and_on_any_scale() {
    let of_columns = |p: &Placement| p.columns().map(|c| cost(&c));
    for measure in MEASURES {
        assert_not_called_wrong(&failure(|| assert_fitness(5, measure, of_columns)), "lowest");
    }
    let maximised = |p: &Placement| of_columns(p).map(|cost| 15 - cost);
    assert_not_called_wrong(&failure(|| assert_fitness(6, PeacefulPairs, maximised)), "highest");
    let float = |p: &Placement| of_columns(p).map(|cost| 1.0 / (1.0 + f64::from(cost)));
    assert_not_called_wrong(&failure(|| assert_fitness_order(6, PeacefulPairs, float)), "highest");
}

#[test]
fn it_is_claimed_only_for_the_boards_on_which_it_holds() {
    // It reads one queen from each row, and takes an empty row to have its queen at the edge.
    let of_matrix = |p: &Placement| {
        let column = |row: &Vec<u8>| row.iter().position(|&cell| cell == 1).unwrap_or(0);
        cost(&Vec::from_iter(p.to_matrix().iter().map(column)))
    };
    let message = failure(|| assert_fitness(5, AttackingPairs, of_matrix));
    assert_not_called_wrong(&message, "lowest");
    assert_says(&message, "among the boards with one queen in each row");
}

#[test]
fn a_function_that_can_mislead_a_search_is_not_called_sound() {
    let gallery: [fn(&Placement) -> Option<usize>; 4] = [
        |p| p.columns().map(|_| score(AttackingPairs, p, on_a_diagonal)),
        |p| p.columns().map(|_| score(AttackingPairs, p, |a, b| attack(a, b) && b.0 < 4)),
        // Some solutions score worse than others.
        |p| p.columns().map(|c| usize::from(cost(&c)) + usize::from(c[0] == 0)),
        // Only boards of two queens show this one at size 5.
        |p| {
            Some(
                score(AttackingPairs, p, |a, b| {
                    attack(a, b) && (a.0 == b.0 || a.1 == b.1 || steps(a, b) < 4)
                })
                .min(3),
            )
        },
    ];
    for function in gallery {
        let message = failure(|| assert_fitness(5, AttackingPairs, function));
        assert!(!message.contains(SOUND), "{message}");
    }
}

/// The oracle's share of the pairs of wrong boards, with different numbers of attacks, in which fewer
/// attacks cost less.
fn share_in_order(size: usize, cost: &dyn Fn(usize) -> usize) -> f64 {
    let boards = test_boards(size).filter(|board| board.columns().is_some());
    let counts = Vec::from_iter(boards.map(|board| pairs(&board)).filter(|&count| count > 0));
    let (mut in_order, mut all) = (0_u32, 0_u32);
    for (fewer, more) in counts.iter().flat_map(|a| counts.iter().map(move |b| (*a, *b))) {
        all += u32::from(fewer < more);
        in_order += u32::from(fewer < more && cost(fewer) < cost(more));
    }
    f64::from(in_order) / f64::from(all)
}

#[test]
fn a_score_is_excused_only_if_most_pairs_are_in_order() {
    let mut verdicts = Vec::new();
    for step in 2..=8 {
        let cost = |pairs: usize| pairs.div_ceil(step);
        let message = failure(|| {
            assert_fitness_order(6, AttackingPairs, |p| p.columns().map(|_| cost(pairs(p))));
        });
        verdicts.push(message.contains(SOUND));
        assert_eq!(message.contains(SOUND), share_in_order(6, &cost) > 0.5, "{message}");
        assert_says(&message, "integer division");
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false), "{verdicts:?}");
}
