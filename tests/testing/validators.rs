//! `assert_validator`, on right and faulty validators.

use std::collections::HashSet;

use queens_board::{
    Placement, invalid_board, is_valid, queens_board,
    testing::{assert_validator, test_boards},
};

use crate::{
    assert_snapshot, failure, headline,
    oracle::{self, Square, attack},
};

fn queens(board: &Placement) -> Vec<Square> {
    board.queens().collect()
}

/// Whether no two queens attack, in the caller's idea of an attack. The first is the earlier.
fn is_peaceful(queens: &[Square], attack: impl Fn(Square, Square) -> bool) -> bool {
    (0..queens.len()).all(|i| (0..i).all(|j| !attack(queens[j], queens[i])))
}

/// A validator that is right, but for the attacks that it overlooks.
pub fn overlooking(is_overlooked: impl Fn(Square, Square) -> bool) -> impl Fn(&Placement) -> bool {
    move |board| {
        board.queens().len() == board.size()
            && is_peaceful(&queens(board), |a, b| attack(a, b) && !is_overlooked(a, b))
    }
}

fn is_right(board: &Placement) -> bool {
    oracle::is_solution(board.size(), &queens(board))
}

fn on_diagonal(a: Square, b: Square) -> bool {
    a.0 + b.1 == b.0 + a.1
}

fn on_anti_diagonal(a: Square, b: Square) -> bool {
    a.0 + a.1 == b.0 + b.1
}

/// Takes each row's queen and compares diagonals, but never columns.
fn row_scan(board: &Placement) -> bool {
    let is_diagonal = |a: Square, b: Square| a.0.abs_diff(b.0) == a.1.abs_diff(b.1);
    board.columns().is_some_and(|columns| is_peaceful(&oracle::squares(&columns), is_diagonal))
}

/// Asks for as many distinct lines in each direction as there are rows, and never counts queens.
fn four_sets(board: &Placement) -> bool {
    let size = board.size();
    let lines = |(row, column): Square| [row, column, size + row - column, row + column];
    (0..4).all(|way| board.queens().map(|q| lines(q)[way]).collect::<HashSet<_>>().len() == size)
}

#[test]
fn right_validators_pass() {
    for size in [0, 1, 2, 3, 4, 7, 8, 12, 13] {
        assert_validator(size, is_right);
    }
    for size in [0, 1, 2, 3, 5, 6] {
        assert_validator(size, |p: &Placement| is_valid(&p.to_matrix()));
        assert_validator(size, |p: &Placement| four_sets(p) && p.queens().len() == size);
        assert_validator(size, |p| {
            p.columns().map(|c| oracle::is_solution(size, &oracle::squares(&c)))
        });
    }
}

/// Each is given the size 8.
#[test]
#[ignore = "slow; CI runs it"]
fn each_faulty_validator_fails_for_its_own_reason() {
    type Validator<'a> = &'a dyn Fn(&Placement) -> bool;
    let first_in_each_row = |p: &Placement| {
        let mut queens = queens(p);
        queens.dedup_by_key(|queen| queen.0);
        oracle::is_solution(8, &queens)
    };
    let wraps_around = |p: &Placement| {
        is_right(p) && is_peaceful(&queens(p), |a, b| (a.0 + a.1) % 8 == (b.0 + b.1) % 8)
    };
    // It compares each queen with the next, and so finds only neighbours in the list.
    let neighbours = |p: &Placement| {
        p.queens().len() == 8 && queens(p).windows(2).all(|pair| !attack(pair[0], pair[1]))
    };
    // It lets attacks cancel out, as masks joined by XOR do.
    let parity = |p: &Placement| p.queens().len() == 8 && p.attacks().count().is_multiple_of(2);
    let gallery: [(Validator, &str); 20] = [
        (&|_| true, "accepts all 218 boards whose only fault is a shared row"),
        (&|_| false, "rejects all 92 solutions"),
        (&wraps_around, "rejects all 92 solutions"),
        (&|p| is_right(p) && !p.has_queen(7, 7), "rejects 4 of the 92 solutions"),
        (
            &overlooking(|a, b| a.0 == b.0),
            "accepts all 218 boards whose only fault is a shared row",
        ),
        (&row_scan, "accepts all 218 boards whose only fault is a shared column"),
        (&overlooking(on_diagonal), "accepts all 120 boards whose only fault is a ↘ diagonal"),
        (&overlooking(on_anti_diagonal), "accepts all 120 boards whose only fault is a ↙ diagonal"),
        (
            &overlooking(|a, b| a.0 != b.0 && a.1 != b.1),
            "also accepts all 120 boards whose only fault is a ↙",
        ),
        (&four_sets, "boards made by adding a queen to a solution"),
        (&first_in_each_row, "boards made by adding a queen to a solution"),
        (&|p| is_peaceful(&queens(p), attack), "boards whose only fault is too few queens"),
        (
            &|p| is_right(p) || p.queens().len() == 0,
            "accepts 1 of the 758 boards whose only fault is too few",
        ),
        (&neighbours, "each of those attacks spans at least 2 steps"),
        (&parity, "boards made by moving a queen of a solution"),
        (&|p| is_right(p) || p.queens().len() == 64, "boards with other faults"),
        // Loops that start or stop one short.
        (&overlooking(|_, b| b.0 == 7), "each of those attacks involves row 7"),
        (&overlooking(|a, b| a.1.min(b.1) == 0), "each of those attacks involves column 0"),
        (&overlooking(|a, b| b.0 - a.0 == 1), "spans exactly 1 step"),
        (
            &overlooking(|a, b| (a, b) == ((0, 7), (7, 0))),
            "accepts 1 of the 120 boards whose only fault is a ↙",
        ),
    ];
    for (validator, expected) in gallery {
        let message = failure(|| assert_validator(8, validator));
        assert!(message.contains(expected), "expected {expected:?} in\n{message}");
    }
}

#[test]
fn a_default_for_an_empty_row_and_a_checksum_of_the_columns_are_caught() {
    fn with_default(board: &Placement, is_mirrored: bool) -> bool {
        let column = |row| {
            let mut columns = board.queens().filter(|queen| queen.0 == row).map(|queen| queen.1);
            if is_mirrored {
                columns.next_back().unwrap_or(board.size() - 1)
            } else {
                columns.next().unwrap_or(0)
            }
        };
        let taken = Vec::from_iter((0..board.size()).map(|row| (row, column(row))));
        board.queens().len() == board.size() && oracle::is_solution(board.size(), &taken)
    }
    fn by_checksum(board: &Placement, add: fn(usize, usize) -> usize) -> bool {
        row_scan(board)
            && board.queens().map(|q| q.1).fold(0, add) == (0..board.size()).fold(0, add)
    }
    let gallery: [fn(&Placement) -> bool; 4] = [
        |p| with_default(p, false),
        |p| with_default(p, true),
        |p| by_checksum(p, |sum, column| sum + column),
        |p| by_checksum(p, |xor, column| xor ^ column),
    ];
    for size in [6, 8, 10, 16] {
        // The assertion tries these boards, as `trials` shows, and goes on past a mistake.
        let boards = Vec::from_iter(test_boards(size));
        for (index, validator) in gallery.iter().enumerate() {
            assert!(boards.iter().any(|p| validator(p) && !is_right(p)), "{index} at size {size}");
        }
    }
}

#[test]
fn code_that_answers_another_question_is_told_so() {
    let help = |validator: &dyn Fn(&Placement) -> bool| {
        let message = failure(|| assert_validator(6, validator));
        ["assert_conflicts", "permutation"].map(|help| message.contains(help))
    };
    assert_eq!(help(&|p| is_peaceful(&queens(p), attack)), [true, false]);
    assert_eq!(help(&row_scan), [false, true]);
    assert_eq!(help(&overlooking(on_diagonal)), [false, false]);
    assert_eq!(help(&|p| is_peaceful(&queens(p), attack) && !p.has_queen(0, 1)), [false, false]);
}

fn assert_a_missing_rule_shows(sizes: &[usize]) {
    let rules: [fn(Square, Square) -> bool; 4] =
        [|a, b| a.0 == b.0, |a, b| a.1 == b.1, on_diagonal, on_anti_diagonal];
    for &size in sizes {
        for rule in rules {
            assert!(failure(|| assert_validator(size, overlooking(rule))).contains("accepts"));
        }
        let uncounted = failure(|| assert_validator(size, |p| is_peaceful(&queens(p), attack)));
        assert!(uncounted.contains("too few queens"));
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_missing_rule_shows_at_more_sizes() {
    assert_a_missing_rule_shows(&[4, 6, 7, 17, 40]);
}

#[test]
fn a_missing_rule_shows() {
    assert_a_missing_rule_shows(&[2, 3, 5, 13]);
    assert!(failure(|| assert_validator(13, four_sets)).contains("by adding a queen"));
    assert_eq!(
        headline(|| assert_validator(1, |_| true)),
        "at size 1, the validator accepts the 1 board whose only fault is too few queens",
    );
    assert!(!failure(|| assert_validator(0, |_| false)).contains("fixture"));
}

#[test]
fn one_mistake_makes_no_pattern() {
    let message = failure(|| assert_validator(8, overlooking(|a, b| (a, b) == ((0, 0), (7, 7)))));
    assert!(!message.contains("those attacks"), "{message}");
}

/// On a 2×2 board every attack spans one step, so that says nothing about the validator.
#[test]
fn what_all_attacks_have_in_common_is_no_pattern() {
    let message = failure(|| assert_validator(2, |_| true));
    assert!(message.contains("accepts all 2 boards") && !message.contains("each of"), "{message}");
}

#[test]
fn a_fixture_is_given_up_to_size_100() {
    let gives_fixture = |size| failure(|| assert_validator(size, |_| true)).contains("board![");
    assert_eq!([100, 101].map(gives_fixture), [true, false]);
}

#[test]
fn a_validator_that_is_never_asked_fails() {
    let untried = |size, what| {
        format!("at size {size}, no {what} was tried: the validator gave `None` for every one")
    };
    for size in [0, 1, 4, 13] {
        let message = failure(|| assert_validator(size, |p| (!is_right(p)).then_some(false)));
        assert_eq!(message, untried(size, "solution"));
    }
    for size in [2, 3, 4, 13] {
        let message = failure(|| assert_validator(size, |p| is_right(p).then_some(true)));
        assert_eq!(message, untried(size, "wrong board"));
    }
    let too_large = failure(|| assert_validator(65_536, is_right));
    assert_eq!(too_large, "a board of size 65536 is over the limit of 65535");
}

#[test]
fn failures_read_well() {
    assert_snapshot("anti_diagonal", || assert_validator(8, overlooking(on_anti_diagonal)));
    assert_snapshot("four_sets", || assert_validator(8, four_sets));
    assert_snapshot("accepts_all", || assert_validator(8, |_| true));
    assert_snapshot("rejects", || assert_validator(6, |p| is_right(p) && !p.has_queen(0, 2)));
    assert_snapshot("last_row", || assert_validator(7, overlooking(|_, b| b.0 == 6)));
    assert_snapshot("as_columns", || assert_validator(6, |p| p.columns().map(|_| row_scan(p))));
    assert_snapshot("small_sample", || assert_validator(13, |_| true));
    assert_snapshot("large_sample", || {
        assert_validator(1000, |p| {
            p.queens().len() == 1000 && p.attacks().all(|(a, b)| on_diagonal(a, b))
        });
    });
}

#[test]
fn a_fixture_compiles_and_is_a_board_that_was_misjudged() {
    macro_rules! check {
        ($size:expr, $validator:expr, $($call:tt)*) => {
            let squeezed = |text: &str| text.split_whitespace().collect::<String>();
            let message = failure(|| assert_validator($size, $validator));
            assert_eq!(squeezed(message.lines().last().unwrap()), squeezed(stringify!($($call)*)));
            let board: Placement = TryFrom::try_from($($call)*).unwrap();
            assert_ne!($validator(&board), is_right(&board));
        };
    }
    check!(4, |_: &Placement| false, queens_board![columns = [1, 3, 0, 2]]);
    check!(1, |_: &Placement| true, invalid_board![squares = [], size = 1, breaks = empty_row]);
    check!(2, overlooking(on_diagonal), invalid_board![columns = [0, 1], breaks = diagonal]);
    check!(
        2,
        |_: &Placement| true,
        invalid_board![squares = [(0, 0), (0, 1)], size = 2, breaks = [row, empty_row]]
    );
}
