//! What `assert_fitness_order` passes, and how it shows a failure.

use std::panic::{self, AssertUnwindSafe};

use queens_board::{
    Placement,
    testing::{FitnessMeasure::*, FitnessOrderVerdict, assert_fitness_order},
};

use crate::{
    assert_says, assert_snapshot, failure,
    fitness::{MEASURES, pairs, score},
    headline,
    oracle::attack,
};

/// The attacking pairs of a list of columns, or what a common slip makes of them.
#[derive(Clone, Copy, PartialEq)]
enum Counter {
    Right,
    SkipsLastRow,
    BreaksEarly,
}

impl Counter {
    fn count(self, columns: &[usize]) -> u8 {
        let mut found = 0;
        for row in 0..columns.len() - usize::from(self == Self::SkipsLastRow) {
            for above in 0..row {
                if attack((row, columns[row]), (above, columns[above])) {
                    found += 1;
                    if self == Self::BreaksEarly {
                        break;
                    }
                }
            }
        }
        found
    }
}

fn try_scale<F>(size: usize, counter: Counter, scale: fn(u8) -> F)
where
    Option<F>: FitnessOrderVerdict,
{
    assert_fitness_order(size, PeacefulPairs, |p| p.columns().map(|c| scale(counter.count(&c))));
}

fn assert_gallery(size: usize) {
    let scales: [fn(usize, Counter); 6] = [
        |size, counter| try_scale(size, counter, |pairs| -i32::from(pairs)),
        |size, counter| try_scale(size, counter, |pairs| 56 - 2 * pairs),
        |size, counter| try_scale(size, counter, |pairs| 1000 / (1 + u64::from(pairs))),
        |size, counter| try_scale(size, counter, |pairs| 1.0 / (1.0 + f64::from(pairs))),
        |size, counter| try_scale(size, counter, |pairs| 1.0 - f32::from(pairs) / 28.0),
        |size, counter| try_scale(size, counter, |pairs| 1.0 / f64::from(pairs)),
    ];
    for try_with in scales {
        try_with(size, Counter::Right);
        let [skipping, breaking] = [Counter::SkipsLastRow, Counter::BreaksEarly]
            .map(|counter| failure(|| try_with(size, counter)));
        assert_says(&skipping, &format!("each of those attacks involves row {}", size - 1));
        for message in [&skipping, &breaking] {
            assert_says(message, "no scale of any measure explains the answers");
        }
        assert!(!skipping.contains("assert_"), "{skipping}");
        // Stopping early counts the queens that an earlier one attacks, which a search can use.
        let (advice, _) = breaking.split_once("only if it is meant to count a measure").unwrap();
        assert!(!advice.contains("assert_") && !breaking.contains("assert_fit"), "{breaking}");
    }
}

#[test]
fn on_each_scale_a_right_function_passes_and_a_faulty_one_fails() {
    assert_gallery(5);
}

#[test]
#[ignore = "slow; CI runs it"]
fn the_same_holds_on_a_chessboard() {
    assert_gallery(8);
}

/// The library compares only neighbours in a sorted list. This compares every two boards.
#[test]
fn the_verdict_is_that_of_comparing_every_two_boards() {
    let (mut rng, mut passes) = (fastrand::Rng::with_seed(0), 0);
    for measure in MEASURES.repeat(10) {
        // Equal counts get different scores, and a few boards stray as far as the next count.
        let mut answers = Vec::new();
        let fitness = |p: &Placement| {
            let count = score(measure, p, attack);
            let noise = if rng.u8(..100) == 0 { rng.usize(..10) } else { rng.usize(3..5) };
            answers.push((p.queens().len(), count, 3 * count + noise));
            3 * count + noise
        };
        let assertion = AssertUnwindSafe(|| assert_fitness_order(3, measure, fitness));
        let has_passed = panic::catch_unwind(assertion).is_ok();
        let is_in_order =
            answers.iter().all(|a| answers.iter().all(|b| a.0 != b.0 || a.1 <= b.1 || a.2 > b.2));
        assert_eq!(has_passed, is_in_order, "{measure:?}");
        passes += usize::from(has_passed);
    }
    assert!((15..45).contains(&passes), "{passes} of 60 passed");
}

#[test]
fn a_score_may_be_any_integer_or_float() {
    let small = |p: &Placement| i8::try_from(pairs(p)).unwrap();
    macro_rules! numbers {
        ($($number:ty)*) => {$(
            assert_fitness_order(3, AttackingPairs, |p| <$number>::try_from(small(p)).unwrap());
            assert_fitness_order(3, AttackingPairs, |p| <$number>::try_from(small(p)).ok());
        )*};
    }
    numbers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64);
}

#[test]
fn scores_are_compared_exactly() {
    let count = |p: &Placement| u8::try_from(pairs(p)).unwrap();
    assert_fitness_order(3, PeacefulPairs, |p| u128::MAX - u128::from(count(p)));
    assert_fitness_order(3, AttackingPairs, |p| i128::MIN + i128::from(count(p)));
    assert_fitness_order(3, AttackingPairs, |p| i16::from(count(p)) - 2);
    assert_fitness_order(3, AttackingPairs, |p| f64::from_bits(count(p).into()));
    assert_fitness_order(3, AttackingPairs, |p| f32::from(count(p)).ln());
}

#[test]
fn a_failure_prints_the_scores_as_they_were_given() {
    fn assert_prints<F: FitnessOrderVerdict + Copy>(scores: [F; 2], how: &str, text: [&str; 2]) {
        let fitness = |p: &Placement| scores[usize::from(pairs(p) > 0)];
        let message = failure(|| assert_fitness_order(3, PeacefulPairs, fitness));
        assert_says(&message, &format!("gives {how} score to a board with more peaceful pairs"));
        assert_says(&message, &format!("it gives {} for the left", text[0]));
        assert_says(&message, &format!("and {} for the right", text[1]));
    }
    assert_prints([0, u128::MAX], "a lower", ["0", &u128::MAX.to_string()]);
    assert_prints([i128::MIN, -1], "a lower", [&i128::MIN.to_string(), "-1"]);
    assert_prints([0.1_f32, 0.3], "a lower", ["0.1", "0.3"]);
    assert_prints([f64::NEG_INFINITY, 1e300], "a lower", ["-inf", "1e300"]);
    assert_prints([f64::INFINITY; 2], "the same", ["inf", "inf"]);
    assert_prints([0.0, -0.0], "the same", ["0.0", "-0.0"]);
}

#[test]
fn nan_fails_even_on_a_board_that_is_compared_with_none() {
    let fitness = |p: &Placement| match p.queens().len() {
        0 => f32::NAN,
        _ => f32::from(u8::try_from(pairs(p)).unwrap()),
    };
    assert_snapshot("order_nan", || assert_fitness_order(3, AttackingPairs, fitness));
    let always = headline(|| assert_fitness_order(3, AttackingPairs, |_| Some(f64::NAN)));
    assert_eq!(always, "at size 3, the function gave NaN");
}

#[test]
fn the_drawings_are_the_boards_that_the_words_describe() {
    for (size, cap) in [(3, 1), (5, 0), (6, 2)] {
        let fitness = |p: &Placement| p.columns().map(|_| pairs(p).min(cap));
        let message = failure(|| assert_fitness_order(size, AttackingPairs, fitness));
        let rows = message.lines().skip_while(|line| !line.starts_with("  0 ")).take(size);
        let rows =
            Vec::from_iter(rows.map(|row| row.replace(' ', "").replace(['|', '/', '\\'], ".")));
        let [left, right] = [1, size + 2].map(|start| {
            let side = Vec::from_iter(rows.iter().map(|row| &row[start..start + size]));
            pairs(&Placement::from_matrix(&side).unwrap())
        });
        assert!(left > right && right == cap, "{message}");
        assert_says(&message, &format!("{cap} for the left board, which has {left} attacking"));
        assert_says(&message, &format!("{cap} for the right one, which has {right} attacking"));
    }
}

#[test]
fn it_fails_if_there_is_nothing_to_compare() {
    for size in 0..3 {
        let message = failure(|| assert_fitness_order(size, AttackingPairs, pairs));
        assert_says(&message, "there is nothing to compare");
        assert_says(&message, "test a larger size");
    }
    let answering = |is_asked: fn(&Placement) -> bool| {
        headline(|| assert_fitness_order(5, AttackingPairs, |p| is_asked(p).then(|| pairs(p))))
    };
    assert_says(&answering(|_| false), "gave `None` for every one");
    assert_says(&answering(|p| pairs(p) > 0), "no board without an attack was tried");
    assert_says(&answering(|p| pairs(p) == 0), "no board with an attack was tried");
    let one_count_each = answering(|p| pairs(p) == usize::from(p.queens().len() == 2));
    assert_says(&one_count_each, "there is nothing to compare: the function scored no two boards");
    assert_says(&failure(|| assert_fitness_order(65_536, AttackingPairs, pairs)), "over the limit");
}

#[test]
fn failures_read_well() {
    let fraction = |pairs| 1.0 / (1.0 + f64::from(pairs));
    assert_snapshot("order_last_row", || try_scale(6, Counter::SkipsLastRow, fraction));
    assert_snapshot("order_reversed", || try_scale(5, Counter::Right, |pairs| 10 * pairs));
    assert_snapshot("order_large", || try_scale(20, Counter::BreaksEarly, fraction));
    assert_snapshot("order_constant", || assert_fitness_order(3, SafeQueens, |_| 0));
}
