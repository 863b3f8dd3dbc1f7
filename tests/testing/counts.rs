//! `assert_count`, and its tables against the search.

use queens_board::{DynBoard, DynPuzzle, testing::assert_count};

use crate::{answers::NAUCK, assert_snapshot, failure, oracle};

const SYMMETRY: &str = "rotations and reflections";

fn helps(size: usize, count: impl TryInto<i128>) -> Vec<&'static str> {
    let message = failure(|| assert_count(size, count));
    [SYMMETRY, "half", "overflow"].into_iter().filter(|help| message.contains(help)).collect()
}

/// The count in the table, as a failure states it.
fn published(size: usize) -> u64 {
    failure(|| assert_count(size, -1)).split(' ').nth(3).unwrap().parse().unwrap()
}

#[test]
fn the_tables_agree_with_the_search() {
    for size in 0..=11 {
        let all = Vec::from_iter(DynBoard::all(size).unwrap());
        assert_count(size, all.len());
        let classes = all.iter().filter(|&board| board.canonical() == *board).count();
        assert!(classes == all.len() || helps(size, classes).contains(&SYMMETRY), "{size}");
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn the_tables_agree_with_a_longer_search() {
    for size in 12..=14 {
        let all = Vec::from_iter(DynBoard::all(size).unwrap());
        assert_count(size, all.len());
        let classes = all.iter().filter(|&board| board.canonical() == *board).count();
        assert_eq!(helps(size, classes), [SYMMETRY]);
    }
}

/// Past the search's reach, a wrong digit would break one of these.
#[test]
fn the_larger_counts_grow_smoothly_and_are_about_eight_to_a_class() {
    for size in 16..=27 {
        let [older, old, new] = [size - 2, size - 1, size].map(|size| u128::from(published(size)));
        assert!(new * older > old * old && 10 * new * older < 11 * old * old, "{size}");
        assert!(new.is_multiple_of(2));
    }
    assert_eq!(helps(27, 29_363_495_934_315_694_u64), [SYMMETRY]);
    assert_count(27, 234_907_967_154_122_528_u64);
}

#[test]
fn a_count_and_a_size_may_be_any_integer() {
    macro_rules! integers {
        ($($integer:ty)*) => {$(
            let [size, count]: [$integer; 2] = [8, 92];
            assert_count(size, count);
            assert_eq!(failure(|| assert_count(size, count - 1)), "size 8 has 92 solutions, but the count is 91");
        )*};
    }
    integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
    assert_eq!(failure(|| assert_count(1, 0)), "size 1 has 1 solution, but the count is 0");
    assert_eq!(helps(8, (1_u128 << 64) + 92), [""; 0]);
    assert_eq!(
        failure(|| assert_count(28, 0)),
        "size 28 has no published count; the limit is size 27"
    );
}

#[test]
fn the_usual_miscounts_are_recognised() {
    assert_eq!(helps(8, 12), [SYMMETRY]);
    assert_eq!(helps(8, 46), ["half"]);
    assert_eq!(helps(4, 1), [SYMMETRY, "half"]);
    // 4,968,057,848 and 39,029,188,884, as a `u32` or an `i32` holds them.
    for (size, wrapped) in [
        (19, 673_090_552_i64),
        (20, 374_483_220),
        (22, -1_935_792_948),
        (19, u32::MAX.into()),
        (19, i32::MAX.into()),
    ] {
        assert_eq!(helps(size, wrapped), ["overflow"]);
    }
    for (size, count) in [
        (8, 91),
        (8, 92 - (1_i64 << 32)),
        (18, i32::MAX.into()),
        (19, 4_968_057_848 + (1 << 32)),
        (19, 673_090_553),
    ] {
        assert_eq!(helps(size, count), [""; 0]);
    }
    assert_snapshot("count_classes", || assert_count(8, 12));
}

#[test]
fn a_count_that_adds_up_earlier_calls_is_recognised() {
    let help = |size: usize, count: i32| {
        let message = failure(|| assert_count(size, count));
        let (help, _) = message.split_once("; if the solver keeps state from an earlier call")?;
        Some(help.rsplit_once("help: that is ")?.1.to_owned())
    };
    for (size, count, expected) in [
        (2, 1, "the sum of the counts for the sizes 1 to 2"),
        (8, 149, "the sum of the counts for the sizes 1 to 8"),
        (6, 16, "the sum of the counts for the sizes 4 to 6"),
        (8, 94, "the right count plus that of size 4"),
        (8, 184, "2 times the right count"),
        (1, 93, "93 times the right count"),
    ] {
        assert_eq!(help(size, count).as_deref(), Some(expected));
    }
    for (size, count) in [(8, 93), (8, 100), (8, 0), (8, -92), (3, 7), (5, 120)] {
        assert_eq!(help(size, count), None);
    }
    assert!(failure(|| assert_count(&NAUCK, 4)).contains("that is 2 times"));
    assert!(failure(|| assert_count(4, 24)).contains("ignores the diagonals"));
    assert_snapshot("count_left_over", || assert_count(5, 13));
}

#[test]
fn a_puzzle_has_its_own_count() {
    assert_count(&NAUCK, 2);
    let puzzle = DynPuzzle::from_givens(8, []).unwrap().with_blocked([(0, 0), (3, 4)]).unwrap();
    let count =
        oracle::solutions(8).iter().filter(|columns| columns[0] != 0 && columns[3] != 4).count();
    assert_count(&puzzle, count);
    let message = failure(|| assert_count(&puzzle, 12));
    assert_eq!(message, format!("the puzzle has {count} solutions, but the count is 12"));
    assert!(failure(|| assert_count(&NAUCK, 1)).contains("half"));

    let sparse = DynPuzzle::from_givens(20, [(0, 0)]).unwrap();
    let message = failure(|| assert_count(&sparse, 7));
    assert_eq!(message, "the puzzle has at least 10014 solutions, but the count is 7");
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_puzzle_with_too_many_solutions_earns_no_pass() {
    let sparse = DynPuzzle::from_givens(64, [(0, 0)]).unwrap();
    let message = failure(|| assert_count(&sparse, u64::MAX));
    assert!(message.starts_with("the count cannot be checked"), "{message}");
    let found: u64 = message.split(' ').rev().nth(9).unwrap().parse().unwrap();
    assert!(failure(|| assert_count(&sparse, found)).starts_with("the count cannot be checked"));
    assert!(failure(|| assert_count(&sparse, found - 1)).starts_with("the puzzle has at least"));
}
