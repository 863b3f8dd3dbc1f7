//! `assert_fitness` and `assert_conflicts`, on right and faulty functions.
//!
//! The library counts the queens on each line. The functions here compare them pair by pair.

use std::collections::BTreeSet;

use queens_board::{
    Placement,
    testing::{
        FitnessMeasure::{self, *},
        assert_conflicts, assert_fitness,
    },
};

use crate::{
    assert_says, assert_snapshot, failure,
    oracle::{Square, attack},
};

pub const MEASURES: [FitnessMeasure; 6] =
    [AttackingPairs, AttackingPairsTwice, PeacefulPairs, AdjacentPairs, AttackedQueens, SafeQueens];

/// A measure of a board, in the caller's idea of an attack. The first of a pair is the earlier.
pub fn score(
    measure: FitnessMeasure,
    board: &Placement,
    attack: fn(Square, Square) -> bool,
) -> usize {
    let queens = Vec::from_iter(board.queens());
    let pairs = (0..queens.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
    let attacking = Vec::from_iter(pairs.clone().filter(|&(i, j)| attack(queens[i], queens[j])));
    let is_attacked = |&k: &usize| attacking.iter().any(|&(i, j)| k == i || k == j);
    let way = |i: usize, j: usize| (queens[i].0.cmp(&queens[j].0), queens[i].1.cmp(&queens[j].1));
    let is_shielded = |&(i, j): &(usize, usize)| {
        (i + 1..j).any(|k| attacking.contains(&(i, k)) && way(i, k) == way(i, j))
    };
    match measure {
        AttackingPairs => attacking.len(),
        AttackingPairsTwice => 2 * attacking.len(),
        PeacefulPairs => pairs.filter(|pair| !attacking.contains(pair)).count(),
        AdjacentPairs => attacking.iter().filter(|pair| !is_shielded(pair)).count(),
        AttackedQueens => (0..queens.len()).filter(is_attacked).count(),
        SafeQueens => (0..queens.len()).filter(|k| !is_attacked(k)).count(),
        _ => unreachable!("{measure:?} has no oracle"),
    }
}

pub fn pairs(board: &Placement) -> usize {
    score(AttackingPairs, board, attack)
}

pub fn steps(a: Square, b: Square) -> usize {
    a.0.abs_diff(b.0).max(a.1.abs_diff(b.1))
}

pub fn on_a_diagonal(a: Square, b: Square) -> bool {
    b.0 - a.0 == a.1.abs_diff(b.1)
}

#[test]
fn the_oracle_agrees_with_the_example_in_the_docs() {
    let board = Placement::from_matrix(&["Q....", ".Q...", "..Q..", ".....", "...Q."]).unwrap();
    assert_eq!(MEASURES.map(|measure| score(measure, &board, attack)), [3, 6, 3, 2, 3, 1]);
}

#[test]
fn a_right_function_passes_for_each_measure() {
    for measure in MEASURES {
        for size in [0, 1, 2, 3, 5] {
            assert_fitness(size, measure, |p| score(measure, p, attack));
        }
    }
    for size in [0, 1, 2, 3, 5] {
        assert_conflicts(size, |p| pairs(p) > 0);
        assert_conflicts(size, |p| p.columns().map(|_| pairs(p)));
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_right_function_passes_on_larger_boards() {
    for measure in MEASURES {
        for size in [8, 40] {
            assert_fitness(size, measure, |p| score(measure, p, attack));
        }
    }
    assert_conflicts(8, |p| i8::try_from(pairs(p)).unwrap());
}

#[test]
fn a_score_may_be_any_integer() {
    macro_rules! integers {
        ($($integer:ty)*) => {$(
            assert_conflicts(2, |p| <$integer>::try_from(pairs(p)).unwrap());
            assert_conflicts(2, |p| <$integer>::try_from(pairs(p)).ok());
            assert_fitness(2, AttackingPairs, |p| <$integer>::try_from(pairs(p)).unwrap());
            assert_fitness(2, AttackingPairs, |p| <$integer>::try_from(pairs(p)).ok());
        )*};
    }
    integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
    assert_says(&failure(|| assert_conflicts(2, |_| -1)), "it gives -1 for this");
    let largest = failure(|| assert_fitness(2, AttackingPairs, |_| u128::MAX));
    assert_says(&largest, &format!("it gives {} for this", u128::MAX));
}

#[test]
fn a_faulty_function_fails_for_its_own_reason_under_each_measure() {
    for measure in MEASURES {
        let short_ray = |p: &Placement| score(measure, p, |a, b| attack(a, b) && steps(a, b) < 4);
        let message = failure(|| assert_fitness(5, measure, short_ray));
        assert_says(&message, "each of those attacks spans exactly 4 steps");
        assert_says(&message, "no scale of any measure explains the answers");
        assert!(!message.contains("FitnessMeasure::"), "{message}");
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn what_is_overlooked_is_named() {
    type Attack = fn(Square, Square) -> bool;
    let gallery: [(Attack, &str); 7] = [
        (|a, b| attack(a, b) && a.0 != b.0, "whose only attack is along a row\n\n"),
        (|a, b| attack(a, b) && a.1 != b.1, "whose only attack is along a column\n\n"),
        (|a, b| attack(a, b) && a.0 + b.1 != b.0 + a.1, "along a ↘ diagonal\n\n"),
        (|a, b| attack(a, b) && a.0 + a.1 != b.0 + b.1, "along a ↙ diagonal\n\n"),
        (|a, b| attack(a, b) && b.0 < 4, "each of those attacks involves row 4"),
        (|a, b| attack(a, b) && (a, b) != ((0, 0), (4, 4)), "squares = [(0, 0), (4, 4)]"),
        (|a, b| attack(a, b) || (a, b) == ((0, 0), (3, 4)), "squares = [(0, 0), (3, 4)]"),
    ];
    for (attack, expected) in gallery {
        let message = failure(|| assert_conflicts(5, |p| score(AttackingPairs, p, attack)));
        assert_says(&message, expected);
    }
    // A pattern in all the attacks of a direction would be a fact about the board.
    let blind = failure(|| assert_conflicts(2, |_| false));
    assert!(blind.matches("it overlooks").count() == 4 && !blind.contains("each of"), "{blind}");
    assert!(!blind.contains("measure") && !blind.contains("`!`"), "{blind}");
    let capped = failure(|| assert_conflicts(5, |p| pairs(p).min(5)));
    assert_says(&capped, "boards\n\nit gives 5 for this, which has 6 attacking pairs");
    let inverted = failure(|| assert_conflicts(3, |p| pairs(p) == 0));
    assert_says(&inverted, "put `!` before it");
    assert!(!inverted.contains("overlooks"), "{inverted}");
}

#[test]
fn answers_that_fit_another_measure_name_it() {
    for (declared, meant) in MEASURES.into_iter().zip(MEASURES.into_iter().cycle().skip(1)) {
        let message = failure(|| assert_fitness(5, declared, |p| score(meant, p, attack)));
        assert_says(&message, &format!("the answers fit `FitnessMeasure::{meant:?}`; if"));
        assert!(!message.contains("overlooks") && !message.contains("only on"), "{message}");
    }
    let only_attacks = |p: &Placement| Some(2 * pairs(p)).filter(|&twice| twice > 0);
    assert_says(&failure(|| assert_conflicts(3, only_attacks)), "AttackingPairsTwice");
}

/// Each filter is the one that the failure shows.
#[test]
#[ignore = "slow; CI runs it"]
fn a_function_for_some_boards_is_told_how_to_skip_the_others() {
    let check = |function: fn(&Placement) -> usize, boards: &str, filter: &str| {
        let message = failure(|| assert_fitness(5, PeacefulPairs, function));
        assert_says(&message, &format!("the answers fit only on {boards}; if your program"));
        assert_says(&message, &format!("skip those boards\n  |p| {filter}"));
        assert!(!message.contains("FitnessMeasure"), "{message}");
    };
    let of_ten = |p: &Placement| 10_usize.saturating_sub(pairs(p));
    check(
        of_ten,
        "boards with as many queens as rows",
        "(p.queens().len() == p.size()).then(|| …)",
    );
    assert_fitness(5, PeacefulPairs, |p| (p.queens().len() == p.size()).then(|| of_ten(p)));

    let no_rows = |p: &Placement| score(PeacefulPairs, p, |a, b| attack(a, b) && a.0 != b.0);
    check(no_rows, "boards with one queen in each row", "p.columns().map(|c| …)");
    assert_fitness(5, PeacefulPairs, |p| p.columns().map(|_| no_rows(p)));

    let diagonals = |p: &Placement| score(PeacefulPairs, p, on_a_diagonal);
    check(diagonals, "permutations", "p.permutation::<usize>().map(|c| …)");
    // This closure calls a method of `c`, so it compiles only if the filter names the type.
    assert_fitness(5, PeacefulPairs, |p| {
        p.permutation::<usize>()
            .map(|c| diagonals(&Placement::from_squares(5, c.into_iter().enumerate()).unwrap()))
    });

    let no_columns = |p: &Placement| score(PeacefulPairs, p, |a, b| attack(a, b) && a.1 != b.1);
    check(
        no_columns,
        "boards with one queen in each column",
        "p.transposed().columns().map(|c| …)",
    );
    assert_fitness(5, PeacefulPairs, |p| p.transposed().columns().map(|_| no_columns(p)));
    // Of the boards that it answers for, those with one queen in each row are permutations.
    let by_columns = |p: &Placement| p.transposed().columns().map(|_| diagonals(p));
    assert_says(&failure(|| assert_fitness(5, PeacefulPairs, by_columns)), "only on permutations");

    let message = failure(|| assert_conflicts(5, diagonals));
    assert_says(&message, "fit `FitnessMeasure::PeacefulPairs` on permutations;");
    // It gives no answer for a permutation with an attack, so skipping the rest would not help.
    let never = |p: &Placement| p.columns().filter(|c| c[0] == c[1] || pairs(p) == 0).map(|_| 0);
    assert!(!failure(|| assert_conflicts(5, never)).contains("permutations"));
}

#[test]
fn the_drawing_marks_the_attacked_queens_and_no_others() {
    for (size, least) in [(5, 2), (6, 3), (7, 5)] {
        let function = |p: &Placement| p.columns().map(|_| pairs(p).min(least - 1));
        let message = failure(|| assert_conflicts(size, function));
        let rows = message.lines().skip_while(|line| !line.starts_with("  0 ")).take(size);
        let rows = Vec::from_iter(rows.map(|row| row[4..].replace(' ', "")));
        let board = Placement::from_matrix(&rows).unwrap();
        assert_eq!(pairs(&board), least);
        for queen @ (row, column) in board.queens() {
            let is_attacked = board.queens().any(|other| other != queen && attack(other, queen));
            assert_eq!(rows[row].as_bytes()[column] == b'Q', is_attacked, "{message}");
        }
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_miscount_shows_on_lists_of_columns_at_any_size() {
    for size in [3, 6, 200] {
        let adjacent = |p: &Placement| p.columns().map(|_| score(AdjacentPairs, p, attack));
        assert_says(&failure(|| assert_conflicts(size, adjacent)), "AdjacentPairs");
    }
}

/// How many boards are tried with each number of queens.
fn distinct_boards(size: usize) -> Vec<usize> {
    let mut boards = vec![BTreeSet::new(); 2 * size + 1];
    assert_conflicts(size, |p| {
        boards[p.queens().len()].insert(p.clone());
        p.attacks().next().is_some()
    });
    boards.iter().map(BTreeSet::len).collect()
}

#[test]
fn boards_have_every_two_queens_and_up_to_twice_as_many_as_rows() {
    let boards = distinct_boards(10);
    assert_eq!(boards[2], 100 * 99 / 2);
    assert!(boards[17..].iter().any(|&count| count > 0), "{boards:?}");
}

#[test]
#[ignore = "slow; CI runs it"]
fn past_size_12_the_boards_of_two_queens_are_a_sample() {
    assert_eq!(distinct_boards(12)[2], 144 * 143 / 2);
    assert!((500..2000).contains(&distinct_boards(13)[2]));
}

#[test]
fn a_function_that_is_never_asked_fails() {
    for (size, answer, untried) in [(1, true, "without"), (5, true, "without"), (2, false, "with")]
    {
        let only = |p: &Placement| Some(answer).filter(|_| (pairs(p) > 0) == answer);
        let message = failure(|| assert_conflicts(size, only));
        assert!(message.starts_with(&format!("at size {size}, no board {untried} an attack was")));
    }
    assert_says(&failure(|| assert_fitness(5, SafeQueens, |_| None::<u8>)), "gave `None`");
    assert_says(&failure(|| assert_conflicts(65_536, pairs)), "over the limit");
}

#[test]
fn failures_read_well() {
    let of_columns =
        |measure, attack| move |p: &Placement| p.columns().map(|_| score(measure, p, attack));
    assert_snapshot("fitness_other_measure", || {
        assert_conflicts(6, of_columns(AdjacentPairs, attack));
    });
    assert_snapshot("fitness_permutations", || {
        assert_fitness(5, AttackingPairsTwice, of_columns(AttackingPairsTwice, on_a_diagonal));
    });
    assert_snapshot("fitness_short_ray", || {
        let short_ray = |a, b| attack(a, b) && steps(a, b) < 5;
        assert_fitness(6, SafeQueens, |p| score(SafeQueens, p, short_ray));
    });
    for (measure, words) in MEASURES.into_iter().zip([
        "1 attacking pair;",
        "1 attacking pair, or 2 counted twice;",
        "0 peaceful pairs;",
        "1 adjacent pair;",
        "2 attacked queens;",
        "0 safe queens;",
    ]) {
        let function = |p: &Placement| score(measure, p, attack) + 7 * pairs(p);
        assert_says(&failure(|| assert_fitness(2, measure, function)), &format!("has {words}"));
    }
}
