//! Puzzles with blocked squares, of both types, against brute force.

use std::{collections::BTreeSet, panic::catch_unwind};

use fastrand::Rng;
use queens_board::{
    DynBoard, DynPuzzle, Puzzle, PuzzleError, Reader, ValidBoard, Violation, queens_puzzle,
};

use crate::oracle::{self, Square};

/// Every solution in order, found row by row with no cleverness.
fn brute_force(size: usize, givens: &[Square], blocked: &BTreeSet<Square>) -> Vec<Vec<usize>> {
    let mut starts = vec![vec![]];
    for row in 0..size {
        let is_allowed = |&square: &Square| {
            let is_spared = |&given: &Square| given == square || !oracle::attack(given, square);
            !blocked.contains(&square) && givens.iter().all(is_spared)
        };
        let squares: Vec<_> = (0..size).map(|column| (row, column)).filter(is_allowed).collect();
        let extend = |start: &Vec<usize>| -> Vec<_> {
            let is_safe = |&&square: &&Square| {
                start.iter().enumerate().all(|(r, &c)| !oracle::attack((r, c), square))
            };
            squares
                .iter()
                .filter(is_safe)
                .map(|square| [&start[..], &[square.1]].concat())
                .collect()
        };
        starts = starts.iter().flat_map(extend).collect();
    }
    starts
}

/// Blocks each square but the `spared` ones with some chance.
fn random_blocked(rng: &mut Rng, size: usize, chance: f64, spared: &[Square]) -> BTreeSet<Square> {
    let squares = (0..size * size).map(|at| (at / size, at % size));
    squares.filter(|square| rng.f64() < chance && !spared.contains(square)).collect()
}

/// Some queens of a solution, and blocked squares that spare all of it.
fn solvable(
    rng: &mut Rng,
    size: usize,
    kept: usize,
    chance: f64,
) -> (Vec<Square>, BTreeSet<Square>) {
    let mut queens = oracle::squares(&oracle::random_solution(rng, size));
    let blocked = random_blocked(rng, size, chance, &queens);
    rng.shuffle(&mut queens);
    queens.truncate(kept);
    queens.sort_unstable();
    (queens, blocked)
}

/// Gives how many solutions there are.
#[track_caller]
fn assert_agrees(size: usize, givens: &[Square], blocked: &BTreeSet<Square>) -> usize {
    let expected = brute_force(size, givens, blocked);
    let search = DynBoard::completions(size, givens.to_vec(), blocked.clone()).unwrap();
    let found: Vec<_> = search.collect();
    let mut sorted: Vec<_> = found.iter().map(DynBoard::columns).collect();
    sorted.sort();
    assert_eq!(sorted, expected, "size {size}, {givens:?}, {blocked:?}");

    let puzzle = DynPuzzle::from_givens(size, givens.to_vec())
        .and_then(|puzzle| puzzle.with_blocked(blocked.clone()));
    match puzzle {
        Ok(puzzle) => {
            assert_eq!(puzzle.solution(), found[0]);
            assert!(puzzle.solutions().eq(found));
        }
        Err(error) => assert_eq!((error, expected.len()), (PuzzleError::Unsolvable, 0)),
    }
    expected.len()
}

#[test]
fn small_puzzles_have_each_solution_of_brute_force_once() {
    let (mut rng, mut by_count) = (Rng::with_seed(1), [0; 3]);
    for size in (0..=11).cycle().take(900) {
        let mut givens: Vec<Square> = Vec::new();
        for _ in 0..rng.usize(..=size / 4) {
            let square = (rng.usize(..size), rng.usize(..size));
            if !givens.iter().any(|&given| oracle::attack(given, square)) {
                givens.push(square);
            }
        }
        let chance = if size < 9 { 0.5 * rng.f64() } else { 0.3 + 0.3 * rng.f64() };
        let blocked = random_blocked(&mut rng, size, chance, &givens);
        by_count[assert_agrees(size, &givens, &blocked).min(2)] += 1;
    }
    assert!(by_count.iter().all(|&cases| cases > 100), "{by_count:?}");
}

#[test]
fn so_do_large_ones_with_few_rows_left() {
    let (mut rng, mut ambiguous) = (Rng::with_seed(2), 0);
    for size in [31, 32, 33, 63, 64, 64].repeat(3) {
        let (givens, blocked) = solvable(&mut rng, size, size - size.isqrt() - 8, 0.1);
        ambiguous += usize::from(assert_agrees(size, &givens, &blocked) > 1);
    }
    assert!(ambiguous > 3, "{ambiguous}");
}

#[test]
fn an_empty_board_has_the_published_number_of_completions() {
    let count = |size| DynBoard::completions(size, [], []).unwrap().count();
    assert_eq!((0..=10).map(count).collect::<Vec<_>>(), [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724]);
}

#[test]
fn completions_are_lazy_and_distinct_at_the_largest_size() {
    let search = DynBoard::completions(64, [(63, 63)], [(0, 1)]).unwrap();
    let boards: BTreeSet<_> = search.take(300).map(|board| board.columns()).collect();
    assert_eq!(boards.len(), 300);
    for columns in boards {
        assert!(oracle::is_solution(64, &oracle::squares(&columns)));
        assert!(columns[63] == 63 && columns[0] != 1);
    }
}

#[test]
fn both_types_agree_and_read_back_equal() {
    fn test<const N: usize>() {
        let mut rng = Rng::with_seed(N as u64);
        for (kept, chance) in [(0, 0.0), (0, 1.0), (0, 0.4), (N / 2, 0.5), (N, 1.0), (N, 0.0)] {
            let (givens, blocked) = solvable(&mut rng, N, kept, chance);
            let empty = Puzzle::<N>::from_givens([]).unwrap();
            let fixed = empty.with_blocked(blocked.clone()).unwrap().with_givens(givens.clone());
            let fixed = fixed.unwrap();
            let dynamic = DynPuzzle::from_givens(N, givens.clone()).unwrap();
            let dynamic = dynamic.with_blocked(blocked.iter().rev().copied()).unwrap();

            assert_eq!(fixed, dynamic);
            assert_eq!(dynamic, fixed);
            assert_eq!(dynamic.size(), N);
            assert_eq!(
                (DynPuzzle::from(fixed), (&dynamic).try_into()),
                (dynamic.clone(), Ok(fixed))
            );
            assert!(fixed.givens().eq(givens.clone()) && dynamic.givens().eq(givens.clone()));
            assert!(fixed.blocked().eq(blocked.clone()) && dynamic.blocked().eq(blocked));
            assert_eq!(oracle::queens(&fixed.to_matrix()), givens);
            assert_eq!(oracle::queens(&dynamic.to_matrix()), givens);

            assert_eq!(fixed.to_string().parse(), Ok(fixed), "{fixed}");
            assert_eq!(dynamic.to_string().parse(), Ok(dynamic.clone()));
            let json = serde_json::to_string(&dynamic).unwrap();
            assert_eq!(serde_json::from_str::<Puzzle<N>>(&json).unwrap(), fixed);
        }
    }
    test::<0>();
    test::<1>();
    test::<4>();
    test::<9>();
    test::<64>();
}

#[test]
fn a_board_solves_a_puzzle_only_off_its_blocked_squares() {
    let (givens, blocked) = ([(0, 3)], [(1, 1), (7, 4)]);
    let fixed = Puzzle::<8>::from_givens(givens).unwrap().with_blocked(blocked).unwrap();
    let (dynamic, expected) = (DynPuzzle::from(fixed), brute_force(8, &givens, &blocked.into()));
    for columns in oracle::solutions(8) {
        let board = ValidBoard::try_from(&columns[..]).unwrap();
        assert_eq!(fixed.is_solved_by(&board), expected.contains(&columns));
        assert_eq!(dynamic.is_solved_by(&board.into()), expected.contains(&columns));
    }
    let empty = DynPuzzle::from_givens(5, []).unwrap();
    assert!(![4, 6].iter().any(|&size| empty.is_solved_by(&DynBoard::construct(size).unwrap())));
}

#[test]
fn bad_squares_and_sizes_are_named() {
    let puzzle = DynPuzzle::from_givens(8, [(0, 0)]).unwrap().with_blocked([(4, 6)]).unwrap();
    let on = |square| Err(Violation::BlockedSquare { square }.into());
    assert_eq!(puzzle.with_givens([(4, 6)]), on((4, 6)));
    assert_eq!(puzzle.with_blocked([(0, 0)]), on((0, 0)));
    assert_eq!(puzzle.with_blocked([(4, 6), (4, 6)]).as_ref(), Ok(&puzzle));
    let off_board = Violation::OutOfRange { index: 1, size: 8 };
    assert_eq!(puzzle.with_blocked([(0, 0), (0, usize::MAX)]), Err(off_board.into()));
    let twice = Violation::SharedRow { first: (0, 0), second: (0, 0) };
    assert_eq!(puzzle.with_givens([(0, 0)]), Err(twice.into()));

    let too_large = Violation::TooLarge { size: 65, limit: 64 };
    assert_eq!(DynBoard::completions(65, [], []).err(), Some(too_large));
    assert_eq!(DynPuzzle::from_givens(65, []), Err(too_large.into()));
    let other_size = Violation::WrongRowCount { found: 8, expected: 9 };
    assert_eq!(Puzzle::<9>::try_from(&puzzle), Err(other_size));
    assert_ne!(puzzle, Puzzle::<8>::from_givens([(0, 0)]).unwrap());
    assert_eq!(format!("{puzzle:?}"), "DynPuzzle { size: 8, givens: [(0, 0)], blocked: [(4, 6)] }");
}

#[test]
fn every_way_to_block_squares_gives_the_same_constant() {
    const LEVEL: Puzzle<4> = queens_puzzle![squares = [b4], size = 4, blocked = [d4, a1]];
    let built = Puzzle::from_givens([(0, 1)]).unwrap().with_blocked([(0, 3), (3, 0)]).unwrap();
    for puzzle in [
        built,
        queens_puzzle![columns = [1, _, _, _], blocked = [(3, 0), (0, 3)]],
        queens_puzzle![".Q..", "....", "....", "....", blocked = [(1, 4), (4, 1)], base = 1],
        queens_puzzle![".Q.%\n....\n....\n....", blocked = [a1, d4]],
        queens_puzzle![".Q.x", "....", "....", "%...", blocked = 'X'],
        queens_puzzle![[. Q . #], [. . . .], [. . . .], [% . . .], blocked = '#'],
        queens_puzzle![".*.#", "....", "....", "#...", blocked = '#', queen = '*'],
    ] {
        assert!(matches!(puzzle, LEVEL), "{puzzle}");
    }
    assert_eq!(LEVEL.to_string(), ". Q . %\n. . . .\n. . . .\n% . . .");
    let corner = queens_puzzle![squares = [(63, 0)], size = 64, blocked = [(63, 63)]];
    assert_eq!(Puzzle::from_givens([(63, 0)]).unwrap().with_blocked([(63, 63)]), Ok(corner));
}

#[test]
fn a_text_that_is_no_puzzle_says_why_and_where() {
    let error = |text| Reader::new().blocked('#').read_puzzle(text).unwrap_err();
    let attack = error("Q...\n.Q..\n....\n....");
    let diagonal = Violation::SharedDiagonal { first: (0, 0), second: (1, 1) };
    assert_eq!((attack.line(), attack.column(), attack.violations()), (2, 2, &[diagonal][..]));
    let unsolvable = error(".##.\n....\n....\n....");
    assert_eq!(unsolvable.to_string(), "line 1, column 1: the puzzle has no solution");
    assert!("Q".parse::<Puzzle<4>>().unwrap_err().to_string().ends_with("1 row, expected 4"));
}

#[test]
fn what_the_macros_call_cannot_forge_a_puzzle() {
    use queens_board::__private::{board, puzzle, puzzles};

    let four = board([1, 3, 0, 2]);
    assert!(puzzle(four, 0b1111, [1, 1, 2, 1]).is_solved_by(&four));
    for (given_rows, blocked) in [(0, [0, 0, 1, 0]), (0, [0, 1 << 4, 0, 0]), (1 << 4, [0; 4])] {
        assert!(catch_unwind(|| puzzle(four, given_rows, blocked)).is_err());
        let bytes = [&blocked[..], &[given_rows]].concat().into_iter().flat_map(u64::to_le_bytes);
        let bytes: Vec<_> = bytes.collect();
        assert!(catch_unwind(|| puzzles([four], &bytes)).is_err());
    }
}
