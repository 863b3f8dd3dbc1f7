//! `assert_conflicts`, on right and faulty functions.

use std::collections::BTreeSet;

use queens_board::{Placement, testing::assert_conflicts};

use crate::{
    assert_snapshot, failure,
    oracle::{Square, attack},
};

/// How many pairs of queens pass a test. The first of a pair is the earlier.
fn pairs(board: &Placement, test: impl Fn(Square, Square) -> bool) -> usize {
    let queens = Vec::from_iter(board.queens());
    (0..queens.len()).map(|i| (0..i).filter(|&j| test(queens[j], queens[i])).count()).sum()
}

/// The queens less the lines that they stand on, in each direction.
fn surplus(board: &Placement) -> usize {
    let lines = |(row, column): Square| [row, column, board.size() + row - column, row + column];
    let used = |way: usize| BTreeSet::from_iter(board.queens().map(|q| lines(q)[way])).len();
    (0..4).map(|way| board.queens().len() - used(way)).sum()
}

#[test]
fn right_functions_pass_in_every_type() {
    macro_rules! integers {
        ($($integer:ty)*) => {$(
            assert_conflicts(2, |p| <$integer>::try_from(pairs(p, attack)).unwrap());
            assert_conflicts(2, |p| <$integer>::try_from(pairs(p, attack)).ok());
        )*};
    }
    integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
    for size in [0, 1, 2, 3, 5] {
        assert_conflicts(size, |p| surplus(p) > 0);
        assert_conflicts(size, |p| p.columns().map(|_| pairs(p, attack)));
    }
    assert_conflicts(8, |p| i8::try_from(pairs(p, attack)).unwrap());
}

#[test]
fn each_faulty_function_fails_for_its_own_reason() {
    type Count<'a> = &'a dyn Fn(&Placement) -> usize;
    let gallery: [(Count, &str); 11] = [
        (&|p| 2 * pairs(p, attack), "it counts each pair twice"),
        (&surplus, "it counts one less than the queens on each line"),
        (&|p| pairs(p, |a, b| !attack(a, b)), "it counts the pairs that do not attack"),
        (&|_| 0, "it finds no attack on any board"),
        (&|p| pairs(p, |a, b| attack(a, b) && a.0 != b.0), "it overlooks shared rows"),
        (&|p| pairs(p, |a, b| attack(a, b) && a.1 != b.1), "it overlooks shared columns"),
        (&|p| pairs(p, |a, b| attack(a, b) && a.0 + b.1 != b.0 + a.1), "it overlooks ↘ diagonals"),
        (&|p| pairs(p, |a, b| attack(a, b) && a.0 + a.1 != b.0 + b.1), "it overlooks ↙ diagonals"),
        (&|p| pairs(p, |a, b| b.0 - a.0 == a.1.abs_diff(b.1)), "it looks only at diagonals"),
        // No usual mistake explains these.
        (
            &|p| pairs(p, attack).min(5),
            "boards\n\nit gives 5 for this, which has 6 attacking pairs",
        ),
        (
            &|p| pairs(p, |a, b| attack(a, b) && (a, b) != ((0, 0), (4, 4))),
            "squares = [(0, 0), (4, 4)]",
        ),
    ];
    for (count, expected) in gallery {
        let message = failure(|| assert_conflicts(5, count));
        assert!(message.contains(expected), "expected {expected:?} in\n{message}");
    }
    assert!(failure(|| assert_conflicts(2, |_| -1)).contains("it gives -1 for this"));
    let is_peaceful = failure(|| assert_conflicts(3, |p| surplus(p) == 0));
    assert!(is_peaceful.contains("put `!` before it") && is_peaceful.contains("it gives `true`"));
    assert!(failure(|| assert_conflicts(3, |p| surplus(p) > 1)).contains("it gives `false`"));
}

#[test]
fn a_miscount_shows_on_lists_of_columns_at_any_size() {
    for size in [3, 6, 300] {
        let message = failure(|| assert_conflicts(size, |p| p.columns().map(|_| surplus(p))));
        assert!(message.contains("one less than the queens"), "{message}");
    }
}

#[test]
fn boards_have_up_to_twice_as_many_queens_as_rows() {
    let mut counts = BTreeSet::new();
    assert_conflicts(10, |p| {
        counts.insert(p.queens().len());
        p.attacks().next().is_some()
    });
    assert!(counts.last().is_some_and(|most| (17..=20).contains(most)), "{counts:?}");
}

#[test]
fn a_function_that_is_never_asked_fails() {
    for (size, answer, untried) in [(1, true, "without"), (5, true, "without"), (2, false, "with")]
    {
        let only = |p: &Placement| Some(answer).filter(|_| (surplus(p) > 0) == answer);
        let message = failure(|| assert_conflicts(size, only));
        assert!(message.starts_with(&format!("at size {size}, no board {untried} an attack was")));
    }
    assert!(failure(|| assert_conflicts(65_536, surplus)).contains("over the limit"));
}

#[test]
fn failures_read_well() {
    assert_snapshot("conflicts_twice", || assert_conflicts(5, |p| 2 * pairs(p, attack)));
    assert_snapshot("conflicts_lines", || assert_conflicts(6, |p| p.columns().map(|_| surplus(p))));
}
