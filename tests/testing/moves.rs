//! `assert_is_safe`, on right and faulty functions.

use std::{
    collections::BTreeSet,
    panic::{self, AssertUnwindSafe},
};

use queens_board::{
    Placement, invalid_board,
    testing::{
        MoveOrder::{self, Any, ColumnByColumn, RowByRow},
        assert_is_safe,
    },
};

use crate::{
    assert_snapshot, failure, headline,
    oracle::{Square, attack},
};

const ORDERS: [MoveOrder; 3] = [RowByRow, ColumnByColumn, Any];

/// A function that sees only some attacks. `sees` gets the queen and then the square.
fn seeing(sees: impl Fn(Square, Square) -> bool) -> impl Fn(&Placement, usize, usize) -> bool {
    move |placed, row, column| {
        !placed.queens().any(|queen| attack(queen, (row, column)) && sees(queen, (row, column)))
    }
}

fn is_right(placed: &Placement, row: usize, column: usize) -> bool {
    seeing(|_, _| true)(placed, row, column)
}

/// The usual function on a list of columns. It panics unless the rows above are filled.
fn on_a_list(placed: &Placement, row: usize, column: usize) -> bool {
    let columns = Vec::from_iter(placed.queens().map(|queen| queen.1));
    (0..row).all(|above| ![0, row - above].contains(&columns[above].abs_diff(column)))
}

/// Keeps the columns and diagonals in masks of so many bits, which wrap around or drop the rest.
fn with_masks(bits: usize, wraps: bool) -> impl Fn(&Placement, usize, usize) -> bool {
    move |placed, row, column| {
        let lines =
            |(row, column): Square| [column, placed.size() - 1 + row - column, row + column];
        let is_same =
            |(a, b): (usize, usize)| if wraps { a % bits == b % bits } else { a == b && a < bits };
        let is_seen = |queen| lines(queen).into_iter().zip(lines((row, column))).any(is_same);
        !placed.queens().any(|queen| queen.0 == row || is_seen(queen))
    }
}

/// Every question, each checked against what the order promises.
fn questions(size: usize, order: MoveOrder) -> BTreeSet<(Vec<Square>, Square)> {
    let mut asked = BTreeSet::new();
    assert_is_safe(size, order, |placed, row, column| {
        let queens = Vec::from_iter(placed.queens());
        assert!(placed.size() == size && row < size && column < size);
        assert!(!queens.contains(&(row, column)) && placed.attacks().next().is_none());
        match order {
            RowByRow => assert!(queens.iter().map(|queen| queen.0).eq(0..row)),
            ColumnByColumn => {
                assert!(placed.transposed().queens().map(|queen| queen.0).eq(0..column));
            }
            Any => {}
        }
        assert!(asked.insert((queens, (row, column))), "asked twice");
        is_right(placed, row, column)
    });
    asked
}

#[test]
fn right_functions_pass() {
    for size in [1, 2, 3, 4, 5, 6, 9] {
        assert_is_safe(size, RowByRow, on_a_list);
        assert_is_safe(size, RowByRow, seeing(|queen, square| queen.0 < square.0));
        assert_is_safe(size, ColumnByColumn, seeing(|queen, square| queen.1 < square.1));
        assert_is_safe(size, Any, |placed, row, column| Some(is_right(placed, row, column)));
    }
    assert_is_safe(16, RowByRow, with_masks(32, true));
}

/// Distinct questions that keep the order's promise are all of them, if there are this many.
#[test]
fn every_move_is_asked_up_to_size_8() {
    for size in 1..=8 {
        // The nodes of a backtracking search, less its solutions.
        let unfinished = [1, 3, 6, 15, 44, 149, 512, 1965][size - 1];
        assert_eq!(questions(size, RowByRow).len(), unfinished * size);
    }
    assert_eq!(questions(6, ColumnByColumn).len(), 149 * 6);
}

#[test]
fn any_order_has_every_lone_queen_up_to_size_12_and_fuller_boards() {
    for size in [2, 6, 12] {
        let asked = questions(size, Any);
        let of_count = |count| asked.iter().filter(|(queens, _)| queens.len() == count).count();
        assert_eq!([of_count(0), of_count(1)], [size * size, size * size * (size * size - 1)]);
        assert!((0..size).all(|count| of_count(count) > 0));
    }
}

#[test]
fn any_order_has_full_boards_that_no_solver_would_reach() {
    let fails_with_a_gap = |placed: &Placement, row, column| {
        let has_gap = placed.queens().len() == 7 && row < 7 && column < 7;
        is_right(placed, row, column) != has_gap
    };
    assert_is_safe(8, RowByRow, fails_with_a_gap);
    let message = failure(|| assert_is_safe(8, Any, fails_with_a_gap));
    assert!(message.contains("that no queen attacks"), "{message}");
}

#[test]
fn up_to_size_12_a_sampled_row_is_asked_about_in_full() {
    let asked = questions(12, RowByRow);
    for (queens, (row, _)) in &asked {
        assert!((0..12).all(|column| asked.contains(&(queens.clone(), (*row, column)))));
    }
}

/// A test that passes on one machine must pass on all, so the sample is pinned by a digest.
#[test]
fn every_run_asks_the_same_questions() {
    let digest = |size| {
        let squares = questions(size, Any).into_iter().flat_map(|(queens, at)| [queens, vec![at]]);
        crate::digest(size, squares.flatten())
    };
    assert_eq!(
        [5, 8, 9, 13].map(digest),
        [
            12_731_812_445_859_427_744,
            5_037_778_531_204_129_842,
            10_796_206_473_539_434_714,
            10_099_400_839_908_201_918
        ]
    );
}

#[test]
fn a_sample_has_the_corners_and_the_longest_diagonals() {
    for (size, order) in [(10, RowByRow), (13, RowByRow), (200, RowByRow), (200, Any)] {
        let (asked, last) = (questions(size, order), size - 1);
        let has_sole_attack = |queen, square| {
            let attackers = |queens: &[Square]| {
                Vec::from_iter(queens.iter().copied().filter(|&q| attack(q, square)))
            };
            asked.iter().any(|(queens, at)| *at == square && attackers(queens) == [queen])
        };
        for top in [(0, 0), (0, last)] {
            assert!(has_sole_attack(top, (last, 0)) && has_sole_attack(top, (last, last)));
        }
        assert!(has_sole_attack((last - 1, last), (last, last - 1)));
        assert_eq!(has_sole_attack((last, last), (0, 0)), order == Any);
    }
}

fn assert_narrow_masks_are_caught(size: usize, bits: usize) {
    for order in ORDERS {
        for (wraps, verb) in [(false, "allows"), (true, "rejects")] {
            assert!(
                headline(|| assert_is_safe(size, order, with_masks(bits, wraps))).contains(verb)
            );
        }
    }
}

/// Here and below, the size is the smallest at which the code is wrong.
#[test]
fn masks_of_32_bits_and_short_rays_are_caught() {
    assert_narrow_masks_are_caught(18, 32);
    let steps = |a: Square, b: Square| a.0.abs_diff(b.0).max(a.1.abs_diff(b.1));
    for order in ORDERS {
        let message = failure(|| assert_is_safe(9, order, seeing(|a, b| steps(a, b) <= 7)));
        assert!(message.contains("spans exactly 8 steps"), "{message}");
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn masks_of_64_bits_are_caught() {
    assert_narrow_masks_are_caught(34, 64);
    assert_snapshot("safe_large", || assert_is_safe(1000, RowByRow, with_masks(64, false)));
}

#[test]
fn each_faulty_function_fails_for_its_own_reason() {
    type IsSafe<'a> = &'a dyn Fn(&Placement, usize, usize) -> bool;
    let by_parity = |placed: &Placement, row, column| {
        placed.queens().filter(|&queen| attack(queen, (row, column))).count().is_multiple_of(2)
    };
    let gallery: [(MoveOrder, IsSafe, &str); 9] = [
        (RowByRow, &|_, _, _| false, "rejects all 152 squares that no queen attacks"),
        (RowByRow, &seeing(|a, b| a.1 != b.1), "attacked only along a column\n\n"),
        (RowByRow, &seeing(|a, b| a.1 >= b.1), "attacked only along a ↘ diagonal\n\n"),
        (RowByRow, &seeing(|a, _| a.0 > 0), "each of those attacks involves row 0"),
        (ColumnByColumn, &seeing(|a, b| a.0 != b.0), "attacked only along a row"),
        (ColumnByColumn, &seeing(|a, _| a.0 < 5), "each of those attacks involves row 5"),
        (
            Any,
            &seeing(|a, b| (a, b) != ((5, 0), (0, 5))),
            "allows (row 0, column 5), which the queen at (row 5, column 0) attacks",
        ),
        (Any, &by_parity, "attacked by several queens\n\n"),
        (
            Any,
            &|p, r, c| is_right(p, r, c) && (r, c) != (5, 5),
            "rejects (row 5, column 5), which no queen attacks",
        ),
    ];
    for (order, is_safe, expected) in gallery {
        let message = failure(|| assert_is_safe(6, order, is_safe));
        assert!(message.contains(expected), "expected {expected:?} in\n{message}");
    }
}

#[test]
fn the_board_that_is_drawn_is_a_smallest() {
    let drawn_queens = |size, order, is_safe: &dyn Fn(&Placement, usize, usize) -> bool| {
        let message = failure(|| assert_is_safe(size, order, is_safe));
        message.split_once("squares = ").unwrap().1.split(']').next().unwrap().matches('(').count()
    };
    assert_eq!(drawn_queens(6, RowByRow, &|p, r, c| is_right(p, r, c) != (r > 2)), 3);
    // It needs two queens that are not in the first rows or columns, as on no lone or orderly board.
    let is_inner = |queen: &Square| queen.0 > 20 && queen.1 > 20;
    let two_inner =
        |p: &Placement, r, c| is_right(p, r, c) != (p.queens().filter(is_inner).count() > 1);
    assert_eq!(drawn_queens(60, Any, &two_inner), 2);
    assert_eq!(drawn_queens(20, Any, &|p, r, c| is_right(p, r, c) && (r, c) != (19, 19)), 0);
}

/// On a 2×2 board every attack spans one step, so that says nothing about the function.
#[test]
fn what_all_attacks_have_in_common_is_no_pattern() {
    let message = failure(|| assert_is_safe(2, RowByRow, |_, _, _| true));
    assert!(message.contains("allows all 2 squares") && !message.contains("each of"), "{message}");
}

#[test]
fn another_order_is_named_only_if_the_answers_suit_it() {
    let named = |order, is_safe: &dyn Fn(&Placement, usize, usize) -> Option<bool>| {
        let message = failure(|| assert_is_safe(6, order, is_safe));
        assert_eq!(message.contains("MoveOrder::"), message.contains("would only hide the bug"));
        Vec::from_iter(
            ORDERS.into_iter().filter(|other| message.contains(&format!("::{other:?}`"))),
        )
    };
    let sees =
        |sees: fn(Square, Square) -> bool| move |p: &Placement, r, c| Some(seeing(sees)(p, r, c));
    let (above, left) = (sees(|a, b| a.0 < b.0), sees(|a, b| a.1 < b.1));
    for order in [Any, ColumnByColumn] {
        assert_eq!(named(order, &above), [RowByRow]);
    }
    for order in [Any, RowByRow] {
        assert_eq!(named(order, &left), [ColumnByColumn]);
    }
    assert_eq!(named(Any, &sees(|a, b| a.0 != b.0)), [RowByRow]);
    assert_eq!(named(Any, &sees(|a, b| a.0 < b.0 || a.1 < b.1)), [RowByRow, ColumnByColumn]);
    assert_eq!(named(Any, &|p, r, c| above(p, r, c).filter(|_| r != 3)), [RowByRow]);

    // It looks up its own column, so it was written for rows, and has lost a diagonal.
    assert_eq!(named(RowByRow, &sees(|a, b| a.1 <= b.1)), []);
    assert_eq!(named(Any, &|p, r, c| above(p, r, c).map(|is_safe| is_safe || r == 5)), []);
    // It answers none of the questions of either order.
    let in_a_corner =
        |p: &Placement, r, c| (p.queens().eq([(5, 5)]) && r + c == 5).then_some(r == 0);
    assert_eq!(named(Any, &in_a_corner), []);
}

#[test]
fn a_failure_asks_no_question_that_the_order_rules_out() {
    for order in [RowByRow, ColumnByColumn] {
        let mut is_in_order = true;
        let blind_in_last_line = |placed: &Placement, row: usize, column: usize| {
            let line = |(row, column)| if order == RowByRow { row } else { column };
            let filled = BTreeSet::from_iter(placed.queens().map(line));
            is_in_order &= filled.into_iter().eq(0..line((row, column)));
            line((row, column)) == 5 || is_right(placed, row, column)
        };
        assert!(failure(|| assert_is_safe(6, order, blind_in_last_line)).contains("allows"));
        assert!(is_in_order);
    }
    // A panic that any order would meet is no sign of another.
    for order in ORDERS {
        let short_table = |p: &Placement, r, c| [true; 6][r + c] && is_right(p, r, c);
        let message = failure(|| assert_is_safe(6, order, short_table));
        assert!(message.contains("panicked") && !message.contains("MoveOrder"), "{message}");
    }
}

#[test]
fn shrinking_asks_a_bounded_number_of_questions() {
    let count_questions = |is_wrong_from: usize| {
        let mut asked = 0;
        let is_safe = |p: &Placement, r, c| {
            asked += 1;
            p.is_attacked(r, c) == (p.queens().len() >= is_wrong_from)
        };
        _ = panic::catch_unwind(AssertUnwindSafe(|| assert_is_safe(600, Any, is_safe)));
        asked
    };
    // No queen can be spared, so each would be tried in turn.
    assert_eq!(count_questions(599) - count_questions(usize::MAX), 500);
}

#[test]
fn the_fixture_has_the_square() {
    let is_safe = seeing(|a, b| a.1 <= b.1);
    let message = failure(|| assert_is_safe(5, RowByRow, &is_safe));
    let pasted = "let (board, (row, column)) = \
        (invalid_board![squares = [(0, 1)], size = 5, breaks = empty_row], (1, 0));";
    assert!(message.ends_with(pasted), "{message}");
    let (board, (row, column)) =
        (invalid_board![squares = [(0, 1)], size = 5, breaks = empty_row], (1, 0));
    let board = Placement::try_from(board).unwrap();
    assert_ne!(is_safe(&board, row, column), is_right(&board, row, column));
}

#[test]
fn a_function_that_is_never_asked_fails() {
    for (size, answer, untried) in
        [(1, false, "safe"), (6, false, "safe"), (2, true, "attacked"), (6, true, "attacked")]
    {
        let only = |p: &Placement, r, c| Some(answer).filter(|_| is_right(p, r, c) == answer);
        assert_eq!(
            failure(|| assert_is_safe(size, RowByRow, only)),
            format!(
                "at size {size}, no {untried} square was tried: the function gave `None` for every one"
            ),
        );
    }
    assert!(failure(|| assert_is_safe(0, Any, is_right)).contains("no square to ask about"));
    assert!(failure(|| assert_is_safe(65_536, Any, is_right)).contains("over the limit"));
}

#[test]
fn failures_read_well() {
    assert_snapshot("safe_one_diagonal", || assert_is_safe(8, RowByRow, seeing(|a, b| a.1 <= b.1)));
    assert_snapshot("safe_other_order", || assert_is_safe(5, RowByRow, seeing(|a, b| a.1 < b.1)));
    assert_snapshot("safe_no_rows", || assert_is_safe(5, Any, seeing(|a, b| a.0 != b.0)));
    assert_snapshot("safe_wraps", || assert_is_safe(6, RowByRow, with_masks(8, true)));
}
