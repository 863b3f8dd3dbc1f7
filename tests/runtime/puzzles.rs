//! Completions agree with filtering the list of all solutions.

use fastrand::Rng;
use queens_board::{
    DynBoard, DynPuzzle, Puzzle, PuzzleError, ValidBoard, Violation, queens_puzzle,
};

use crate::oracle::{self, Square};

#[test]
fn solutions_are_the_boards_that_keep_the_givens() {
    fn test<const N: usize>() {
        let mut rng = Rng::with_seed(N as u64);
        let all: Vec<_> = ValidBoard::<N>::all().collect();
        for _ in 0..150 {
            let square = |_| (rng.usize(..N), rng.usize(..N));
            let mut givens: Vec<Square> = (0..3).map(square).collect();
            givens.truncate(rng.usize(..=3));
            let keeps = |board: &ValidBoard<N>| givens.iter().all(|&(r, c)| board.has_queen(r, c));
            let expected: Vec<_> = all.iter().copied().filter(keeps).collect();
            let attacks =
                (0..givens.len()).any(|i| (0..i).any(|j| oracle::attack(givens[i], givens[j])));
            match Puzzle::<N>::from_givens(givens.clone()) {
                Ok(puzzle) => {
                    let mut solutions: Vec<_> = puzzle.solutions().collect();
                    assert_eq!(solutions[0], puzzle.solution());
                    solutions.sort();
                    assert_eq!(solutions, expected, "{givens:?}");
                    assert!(all.iter().all(|board| puzzle.is_solved_by(board) == keeps(board)));
                    givens.sort_unstable();
                    assert!(puzzle.givens().eq(givens));
                }
                Err(PuzzleError::Unsolvable) => assert!(!attacks && expected.is_empty()),
                Err(error) => assert!(attacks, "{givens:?}: {error}"),
            }
        }
    }
    test::<1>();
    test::<3>();
    test::<6>();
    test::<8>();
}

#[test]
fn the_largest_puzzles_are_solved() {
    let mut rng = Rng::with_seed(1);
    for count in (0..=32).step_by(2) {
        let mut givens = oracle::squares(&oracle::random_solution(&mut rng, 32));
        rng.shuffle(&mut givens);
        givens.truncate(count);
        let puzzle = Puzzle::<32>::from_givens(givens.clone()).unwrap();
        assert!(puzzle.is_solved_by(&puzzle.solution()));
        let queens: Vec<_> = puzzle.solution().queens().collect();
        assert!(oracle::is_solution(32, &queens) && givens.iter().all(|g| queens.contains(g)));
    }
}

#[test]
fn full_and_empty_boards_have_one_solution() {
    assert_eq!(queens_puzzle![columns = [1, 3, 0, 2], solutions = 1].solutions().count(), 1);
    assert_eq!(Puzzle::<0>::from_givens([]).unwrap().solutions().count(), 1);
}

#[test]
fn the_macro_and_the_constructor_make_equal_puzzles() {
    let nauck = queens_puzzle![squares = [b4, d5], size = 8, solutions = 2];
    assert_eq!(Puzzle::from_givens([(4, 1), (3, 3)]), Ok(nauck));
    assert_eq!(
        Puzzle::from_givens([(31, 31)]),
        Ok(queens_puzzle![squares = [(31, 31)], size = 32])
    );
    assert_eq!(nauck.size(), 8);
    assert_eq!(oracle::queens(&nauck.to_matrix()), [(3, 3), (4, 1)]);
    assert_eq!(format!("{nauck:?}"), "Puzzle { size: 8, givens: [(3, 3), (4, 1)] }");
    let drawn = queens_puzzle![". Q . .\n. . . .\n. . . .\n. . . ."];
    assert_eq!(drawn.to_string(), ". Q . .\n. . . .\n. . . .\n. . . .");
}

#[test]
fn bad_givens_are_named() {
    let error = |givens: &[Square]| Puzzle::<8>::from_givens(givens.to_vec()).unwrap_err();
    let off_board = PuzzleError::Invalid(Violation::OutOfRange { index: 1, size: 8 });
    assert_eq!([error(&[(0, 0), (8, 1)]), error(&[(0, 0), (1, 8)])], [off_board; 2]);
    let shared_row = Violation::SharedRow { first: (2, 1), second: (2, 5) };
    assert_eq!(error(&[(2, 5), (2, 1)]), shared_row.into());
    assert_eq!(error(&[(2, 1), (2, 5)]).to_string(), shared_row.to_string());
    assert_eq!(error(&[(0, 0), (1, 2)]).to_string(), "the puzzle has no solution");
    let too_large = Violation::TooLarge { size: 65, limit: 64 };
    assert_eq!(Puzzle::<65>::from_givens([]), Err(too_large.into()));
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_search_that_reaches_its_bound_is_undecided() {
    let rows = [11, 12, 13, 14, 15, 16, 17, 19];
    let columns = [14, 21, 17, 13, 20, 16, 19, 15];
    let puzzle = Puzzle::<32>::from_givens(rows.into_iter().zip(columns));
    assert_eq!(puzzle, Err(PuzzleError::Undecided));
}

#[test]
fn a_square_off_the_board_is_reported_before_an_attack() {
    let off_board = Violation::OutOfRange { index: 2, size: 8 };
    let givens = [(5, 2), (5, 3), (9, 9)];
    assert_eq!(Puzzle::<8>::from_givens(givens), Err(off_board.into()));
    assert_eq!(DynPuzzle::from_givens(8, givens), Err(off_board.into()));
    assert_eq!(DynBoard::completions(8, givens, []).err(), Some(off_board));
    assert_eq!(DynBoard::completions(8, [(5, 2), (5, 3)], givens).err(), Some(off_board));
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_puzzle_that_release_1_solved_by_luck_is_still_solved() {
    let givens = [(9, 15), (10, 13), (11, 21), (12, 19), (13, 17), (14, 14), (15, 20), (16, 18)];
    let puzzle = Puzzle::<32>::from_givens(givens).unwrap();
    let [first, second] = puzzle.solutions().take(2).collect::<Vec<_>>()[..] else { panic!() };
    assert!(first == puzzle.solution() && first != second);
    for board in [first, second] {
        let queens: Vec<_> = board.queens().collect();
        assert!(oracle::is_solution(32, &queens) && givens.iter().all(|g| queens.contains(g)));
    }
}

#[test]
fn pretty_debug_is_one_line_and_a_drawing() {
    let puzzle = queens_puzzle![".Q..", "....", "....", "...%"];
    let line = "Puzzle { size: 4, givens: [(0, 1)], blocked: [(3, 3)] }";
    let pretty = format!("{line}\n. Q . .\n. . . .\n. . . .\n. . . %");
    assert_eq!([format!("{puzzle:?}"), format!("{puzzle:#?}")], [line, &pretty]);
    assert_eq!(format!("{:#?}", queens_board::DynPuzzle::from(puzzle)), format!("Dyn{pretty}"));
}
