//! Puzzles chosen by a seed, and what a game asks of them.

use std::collections::HashSet;

use queens_board::{DynBoard, DynPuzzle, Placement, Puzzle, PuzzleError, ValidBoard};

use crate::oracle::{self, Square};

const MAKERS: [fn(usize, u64) -> Option<DynPuzzle>; 2] =
    [DynPuzzle::random_with_givens, DynPuzzle::random_with_blocked];

fn clues(puzzle: &DynPuzzle) -> [Vec<Square>; 2] {
    [puzzle.givens().collect(), puzzle.blocked().collect()]
}

#[test]
fn there_is_one_solution_and_no_clue_to_spare() {
    for size in [0, 1, 4, 5, 6, 7, 8] {
        let all = oracle::solutions(size);
        let solutions = |[givens, blocked]: &[Vec<Square>; 2]| {
            let has = |columns: &[usize], &(row, column): &Square| columns[row] == column;
            let fits = |columns: &&Vec<usize>| {
                givens.iter().all(|at| has(columns, at))
                    && !blocked.iter().any(|at| has(columns, at))
            };
            all.iter().filter(fits).cloned().collect::<Vec<_>>()
        };
        for seed in 0..40 {
            for (kind, make) in MAKERS.iter().enumerate() {
                let puzzle = make(size, seed).unwrap();
                assert_eq!(solutions(&clues(&puzzle)), [puzzle.solution().columns()], "\n{puzzle}");
                assert_eq!(clues(&puzzle)[1 - kind], []);
                for index in 0..clues(&puzzle)[kind].len() {
                    let mut fewer = clues(&puzzle);
                    let clue = fewer[kind].remove(index);
                    assert!(solutions(&fewer).len() > 1, "{clue:?} is spare in\n{puzzle}");
                }
            }
        }
    }
}

#[test]
fn some_sizes_have_no_puzzle() {
    for (make, limit) in MAKERS.into_iter().zip([64, 32]) {
        for size in [2, 3, limit + 1, usize::MAX] {
            assert_eq!(make(size, 1), None);
        }
    }
    assert_eq!(Puzzle::<3>::random_with_givens(1), None);
    assert_eq!(Puzzle::<65>::random_with_givens(1), None);
    assert_eq!(Puzzle::<33>::random_with_blocked(1), None);
}

#[test]
fn seeds_give_different_puzzles_and_both_types_the_same() {
    for make in MAKERS {
        assert_eq!((0..20).map(|seed| make(10, seed)).collect::<HashSet<_>>().len(), 20);
    }
    assert_eq!(Puzzle::<9>::random_with_givens(5).unwrap(), MAKERS[0](9, 5).unwrap());
    assert_eq!(Puzzle::<9>::random_with_blocked(5).unwrap(), MAKERS[1](9, 5).unwrap());
}

#[test]
fn a_seed_gives_the_same_puzzle_in_every_version() {
    // A digest of many puzzles, so that a change to a rare step shows too.
    let digest = |kind: usize, size, seeds| {
        let all = (0..seeds).flat_map(|seed| clues(&MAKERS[kind](size, seed).unwrap()).concat());
        let numbers = all.map(|(row, column)| (row * size + column) as u64);
        numbers.fold(0_u64, |digest, number| digest.wrapping_mul(65_599).wrapping_add(number))
    };
    assert_eq!(clues(&MAKERS[0](8, 1).unwrap())[0], [(1, 2), (3, 5), (6, 3)]);
    assert_eq!(clues(&MAKERS[1](6, 1).unwrap())[1], [(0, 4), (2, 4), (4, 2)]);
    assert_eq!(
        [digest(0, 12, 50), digest(0, 64, 3)],
        [12_034_389_330_381_946_767, 7_463_789_089_909_116_505]
    );
    assert_eq!(
        [digest(1, 9, 20), digest(1, 32, 1)],
        [118_266_325_993_178_929, 8_184_131_938_539_218_807]
    );
}

#[test]
fn a_square_is_given_blocked_or_neither() {
    let (givens, blocked) = ([(0, 0), (2, 4)], [(0, 1), (3, 3), (4, 0)]);
    let fixed = Puzzle::<5>::from_givens(givens).unwrap().with_blocked(blocked).unwrap();
    let dynamic = DynPuzzle::from(fixed);
    let lines = [0, 1, 2, 3, 4, 5, 64, 65, usize::MAX];
    for square @ (row, column) in lines.iter().flat_map(|&row| lines.map(|column| (row, column))) {
        let expected = (givens.contains(&square), blocked.contains(&square));
        assert_eq!((fixed.is_given(row, column), fixed.is_blocked(row, column)), expected);
        assert_eq!((dynamic.is_given(row, column), dynamic.is_blocked(row, column)), expected);
    }
}

#[test]
fn a_parse_error_says_whether_the_puzzle_is_at_fault() {
    let cause = |text: &str| text.parse::<DynPuzzle>().unwrap_err().puzzle_error();
    assert_eq!(cause("Q...\n....\n....\n...."), Some(PuzzleError::Unsolvable));
    assert!(matches!(cause("QQ..\n....\n....\n...."), Some(PuzzleError::Invalid(_))));
    assert_eq!(cause("hello"), None);
    assert_eq!("Q.\n.Q".parse::<DynBoard>().unwrap_err().puzzle_error(), None);
}

#[test]
fn a_square_off_the_board_is_not_called_an_entry() {
    let error = Puzzle::<8>::from_givens([]).unwrap().with_givens([(0, 0), (9, 9)]).unwrap_err();
    assert!(error.to_string().starts_with("the square at index 1 is off the 8×8 board"), "{error}");
}

#[test]
fn every_board_type_gives_a_matrix_of_integers() {
    let board = ValidBoard::<4>::from_columns([1, 3, 0, 2]).unwrap();
    let expected = [[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]];
    assert_eq!(Vec::<Vec<i32>>::from(&board), expected);
    assert_eq!(Vec::<Vec<i32>>::from(&DynBoard::from(board)), expected);
    assert_eq!(Vec::<Vec<i32>>::from(&Placement::from(board)), expected);
}
