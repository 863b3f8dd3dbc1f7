//! Which boards `assert_validator` tries, against searches of the tests' own.

use std::collections::{BTreeSet, HashSet};

use queens_board::{
    DynBoard, Placement,
    testing::{assert_validator, test_boards},
};

use crate::oracle::{self, Square, attack};

type Pair = (Square, Square);

fn tried(size: usize) -> Vec<Placement> {
    let boards = Vec::from_iter(test_boards(size));
    assert!(boards.iter().all(|board| board.size() == size));
    boards
}

#[test]
fn the_assertion_tries_the_test_boards() {
    for size in [0, 3, 6, 20] {
        let mut boards = Vec::new();
        assert_validator(size, |board| {
            boards.push(board.clone());
            DynBoard::try_from(board).is_ok()
        });
        assert_eq!(boards, tried(size));
    }
}

/// The pairs that are the only attack on some board with a full count of queens.
fn isolated(boards: &[Placement]) -> BTreeSet<Pair> {
    let full = boards.iter().filter(|board| board.queens().len() == board.size());
    let attacks = full.map(|board| Vec::from_iter(board.attacks().take(2)));
    attacks.filter(|attacks| attacks.len() == 1).flatten().collect()
}

fn squares(size: usize) -> Vec<Square> {
    (0..size * size).map(|cell| (cell / size, cell % size)).collect()
}

/// Whether `count` queens fit on these squares in peace. It knows nothing of rows or symmetry.
fn fit(count: usize, open: &[Square]) -> bool {
    let with = |index: usize| {
        let rest = open[index + 1..].iter().filter(|&&square| !attack(open[index], square));
        fit(count - 1, &Vec::from_iter(rest.copied()))
    };
    count == 0 || open.len() >= count && (0..open.len()).any(with)
}

#[test]
fn every_attack_that_can_be_isolated_is_tried() {
    for size in 2..=8 {
        let squares = squares(size);
        let pairs = squares.iter().flat_map(|&a| squares.iter().map(move |&b| (a, b)));
        let attacking = Vec::from_iter(pairs.filter(|&(a, b)| a < b && attack(a, b)));
        let can_be_isolated = |&(a, b): &Pair| {
            let open = squares.iter().filter(|&&square| !attack(a, square) && !attack(b, square));
            fit(size - 2, &Vec::from_iter(open.copied()))
        };
        let expected = BTreeSet::from_iter(attacking.iter().copied().filter(can_be_isolated));
        assert_eq!(isolated(&tried(size)), expected, "size {size}");
        if size == 8 {
            assert_eq!((attacking.len(), expected.len()), (728, 676));
        }
    }
}

#[test]
fn size_12_is_still_exhaustive() {
    let boards = tried(12);
    // An N×N board has N(N - 1)(5N - 1)/3 attacking pairs.
    assert_eq!(isolated(&boards).len(), 12 * 11 * 59 / 3);
    assert_eq!(boards.iter().filter(|board| DynBoard::try_from(*board).is_ok()).count(), 14_200);
    assert!((40_000..50_000).contains(&boards.len()), "{}", boards.len());
}

#[test]
fn size_8_tries_every_solution_and_near_miss() {
    let boards = BTreeSet::from_iter(tried(8));
    for columns in oracle::solutions(8) {
        let board = DynBoard::from_columns(columns).unwrap();
        assert!(boards.contains(&Placement::from(&board)));
        assert!(board.near_misses().all(|m| boards.contains(&Placement::from_matrix(&m).unwrap())));
    }
    let counts = BTreeSet::from_iter(boards.iter().map(|board| board.queens().len()));
    assert!((0..=12).chain([64]).all(|count| counts.contains(&count)));
}

#[test]
fn size_8_tries_every_solution_with_a_queen_moved_to_any_square() {
    let bits = |queens: &[Square]| queens.iter().fold(0_u64, |bits, q| bits | 1 << (8 * q.0 + q.1));
    let boards = HashSet::<_>::from_iter(test_boards(8).map(|p| bits(&Vec::from_iter(p.queens()))));
    for queens in oracle::solutions(8).iter().map(|columns| oracle::squares(columns)) {
        for from in &queens {
            let rest = bits(&queens) ^ bits(&[*from]);
            assert!((0..64).all(|to| boards.contains(&(rest | 1 << to))));
        }
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn each_combination_of_rules_is_broken_alone() {
    for size in [5, 6, 9, 13, 70] {
        let broken = |board: &Placement| {
            let lines = |(row, column): Square| [row, column, size + row - column, row + column];
            [0, 1, 2, 3].map(|way| {
                HashSet::<_>::from_iter(board.queens().map(|q| lines(q)[way])).len() < size
            })
        };
        let boards = test_boards(size).filter(|board| board.queens().len() == size);
        assert_eq!(BTreeSet::from_iter(boards.map(|board| broken(&board))).len(), 16, "{size}");
    }
}

#[test]
fn the_smallest_sizes_try_every_placement() {
    for size in 0..=4 {
        assert_eq!(BTreeSet::from_iter(tried(size)).len(), 1 << (size * size));
    }
}

#[test]
fn a_sample_has_the_corners_and_the_longest_diagonals() {
    for size in [13, 14, 15, 64, 1000] {
        let (boards, last, middle) = (tried(size), size - 1, size / 2);
        let pairs = isolated(&boards);
        let corners = [(0, 0), (0, last), (last, 0), (last, last)];
        for a in corners {
            assert!(corners.iter().all(|&b| a >= b || pairs.contains(&(a, b))), "{size}: {a:?}");
            let holding = boards.iter().filter(|board| board.has_queen(a.0, a.1));
            assert!(holding.clone().any(|board| DynBoard::try_from(board).is_ok()));
            assert!(holding.clone().any(|board| board.queens().len() == size + 1));
        }
        for pair in [
            ((0, 0), (0, 1)),
            ((last - 1, last), (last, last)),
            ((0, last), (1, last - 1)),
            ((last - 1, 0), (last, 1)),
            ((1, 0), (last, last - 1)),
            ((middle - 1, middle - 1), (middle, middle)),
        ] {
            assert!(pairs.contains(&pair), "{size}: {pair:?}");
        }
        assert!(pairs.len() > 50, "{size}: {}", pairs.len());
        assert!(size < 1000 || boards.len() < 500, "{}", boards.len());
    }
}

/// A test that passes on one machine must pass on all, so the sample is pinned by a digest.
#[test]
fn every_run_tries_the_same_boards() {
    let digest = |size| crate::digest(size, tried(size).iter().flat_map(Placement::queens));
    assert_eq!(
        [3, 5, 9, 13, 200].map(digest),
        [
            1_516_654_847_599_249_448,
            13_813_840_623_083_700_273,
            1_589_308_195_745_083_027,
            17_630_147_595_676_895_922,
            15_158_976_695_145_280_087
        ]
    );
}
