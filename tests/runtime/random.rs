//! Solutions chosen by a seed.

use std::collections::BTreeSet;

use queens_board::{DynBoard, ValidBoard};

use crate::{fixtures::is_large_solution, oracle};

fn columns(size: usize, seed: u64) -> Vec<usize> {
    DynBoard::random(size, seed).unwrap().columns()
}

#[test]
fn random_solves_every_size_that_has_a_solution() {
    for size in (0..=300).chain([65_535]).filter(|size| ![2, 3].contains(size)) {
        for seed in [0, size as u64, u64::MAX] {
            let columns = columns(size, seed);
            assert!(columns.len() == size && is_large_solution(&columns), "{size}, {seed}");
        }
    }
    for size in [2, 3, 65_536, usize::MAX] {
        assert_eq!(DynBoard::random(size, 1), None);
    }
    assert_eq!(ValidBoard::<3>::random(1), None);
}

#[test]
fn every_board_can_come_up() {
    for size in 4..=8 {
        let seen: BTreeSet<_> = (0..1500).map(|seed| columns(size, seed)).collect();
        assert_eq!(Vec::from_iter(seen), oracle::solutions(size));
    }
}

#[test]
fn a_seed_gives_the_same_board_in_every_version() {
    const EIGHT: ValidBoard<8> = ValidBoard::random(0).unwrap();
    // A digest of many boards, so that a change to a rare step of the search shows too.
    let digest = |size, seeds| {
        let all = (0..seeds).flat_map(|seed| columns(size, seed));
        all.fold(0_u64, |digest, column| digest.wrapping_mul(65_599).wrapping_add(column as u64))
    };
    assert_eq!(EIGHT.columns(), [2, 5, 3, 0, 7, 4, 6, 1]);
    assert_eq!(columns(12, u64::MAX), [5, 3, 8, 4, 11, 1, 6, 10, 0, 7, 9, 2]);
    assert_eq!(digest(6, 200), 12_111_360_884_219_872_966);
    assert_eq!(digest(20, 200), 17_438_611_802_347_103_838);
    assert_eq!(digest(1000, 5), 17_368_168_746_085_927_618);
    assert_eq!(digest(65_535, 1), 15_216_494_960_377_618_735);
    assert_eq!(DynBoard::random(200, 5).unwrap(), ValidBoard::<200>::random(5).unwrap());
}
