//! `assert_all_solutions`, on right and faulty solvers.

use std::iter;

use queens_board::{
    DynBoard, DynPuzzle, all_boards,
    testing::{Answer, assert_all_solutions},
};

use crate::{
    answers::NAUCK,
    assert_snapshot, failure, headline,
    oracle::{self, Square, attack},
};

/// Backtracks row by row, with the caller's idea of an attack.
pub fn solve(size: usize, attack: fn(Square, Square) -> bool) -> Vec<Vec<usize>> {
    let extend = |above: &Vec<usize>| {
        let is_free =
            |&c: &usize| above.iter().zip(0..).all(|(&q, r)| !attack((r, q), (above.len(), c)));
        Vec::from_iter((0..size).filter(is_free).map(|column| [&above[..], &[column]].concat()))
    };
    (0..size).fold(vec![vec![]], |boards, _| boards.iter().flat_map(extend).collect())
}

#[test]
fn right_solvers_pass_in_any_order() {
    for size in 0..=8 {
        let mut answers = solve(size, attack);
        fastrand::Rng::with_seed(3).shuffle(&mut answers);
        assert_all_solutions(size, &answers);
        assert_all_solutions(
            size,
            answers.iter().map(|a| oracle::matrix(size, &oracle::squares(a))),
        );
    }
    // Other tests hold `all` to the published counts.
    for size in 9..=12 {
        assert_all_solutions(size, DynBoard::all(size).unwrap().map(|board| board.rotated()));
    }
}

#[test]
fn each_faulty_solver_fails_for_its_own_reason() {
    let right = || solve(8, attack).into_iter();
    let gallery: [(Vec<Vec<usize>>, &str); 9] = [
        (vec![], "0 answers: 92 missing"),
        (right().take(2).collect(), "2 answers: 90 missing"),
        (right().take(91).collect(), "91 answers: 1 missing"),
        // It never starts in the last column.
        (right().filter(|columns| columns[0] < 7).collect(), "88 answers: 4 missing"),
        // It searches one half twice.
        (right().chain(right().take(46)).collect(), "138 answers: 46 repeated"),
        // It keeps one board, which it goes on changing.
        (vec![right().next_back().unwrap(); 92], "92 answers: 91 repeated, 91 missing"),
        // It records a board before the last queen is placed.
        (right().map(|columns| columns[..7].into()).collect(), "92 answers: 92 wrong, 92 missing"),
        (vec![vec![0; 7]; 40], "40 answers: 40 wrong, 92 missing"),
        // It sees no ↙ diagonal. OEIS A099152 counts these boards.
        (solve(8, |a, b| attack(a, b) && a.0 + a.1 != b.0 + b.1), "2113 answers: 2021 wrong"),
    ];
    for (answers, expected) in gallery {
        let message = failure(|| assert_all_solutions(8, answers));
        let expected = format!("size 8 has 92 solutions, and the solver gave {expected}\n");
        assert!(message.starts_with(&expected) && !message.contains("help"), "{message}");
    }
}

#[test]
fn further_boards_suggest_state_from_an_earlier_call() {
    #[track_caller]
    fn suggests(size: usize, answers: impl IntoIterator<Item: Answer>) -> bool {
        failure(|| assert_all_solutions(size, answers)).contains("state from an earlier call")
    }
    let (four, five) = (solve(4, attack), solve(5, attack));
    assert_snapshot("left_over", || assert_all_solutions(5, four.iter().chain(&five)));
    assert!(suggests(5, &four) && suggests(2, [["Q"]]) && suggests(5, four.iter().cycle()));
    assert!(suggests(5, four.iter().map(|columns| oracle::squares(columns))));
    assert!(suggests(5, five.iter().chain([&vec![0; 9]])));
    let thrice = failure(|| assert_all_solutions(5, five.iter().cycle().take(30)));
    assert!(
        thrice.contains("20 repeated") && thrice.contains("3 times the right count; if"),
        "{thrice}"
    );
    // These are more likely a board that was not finished.
    assert!(!suggests(5, five.iter().chain([&vec![]])));
    assert!(!suggests(5, [oracle::squares(&five[0]), vec![(0, 0), (1, 2)]]));
}

#[test]
fn failures_read_well() {
    let mut answers = solve(8, attack);
    answers[5] = answers[2].clone();
    answers[40].swap(0, 1);
    assert_snapshot("wrong_repeated_missing", || assert_all_solutions(8, answers));
    let nine = Vec::from_iter(DynBoard::all(9).unwrap());
    assert_snapshot("repeated_missing_listed", || {
        assert_all_solutions(9, [&nine[1..], &nine[5..6]].concat());
    });
    assert_snapshot("all_from_one", || assert_all_solutions(4, [[2, 4, 1, 3], [3, 1, 4, 2]]));
    // The largest board that is drawn whole needs no list beside it.
    assert!(!failure(|| assert_all_solutions(16, None::<DynBoard>)).contains('['));
    // One solution only, so that the order of the search does not show.
    let board = DynBoard::construct(40).unwrap();
    let puzzle = DynPuzzle::from_givens(40, board.queens().skip(1)).unwrap();
    assert_snapshot("large_missing", || assert_all_solutions(&puzzle, None::<DynBoard>));
}

#[test]
fn one_board_for_each_symmetry_class_is_noticed() {
    let classes = all_boards![8, distinct].map(|board| board.rotated());
    assert_snapshot("classes", || assert_all_solutions(8, classes));
    let but_one = classes[1..].to_vec();
    let with = |extra| [&classes[..], &[extra]].concat();
    for answers in [but_one, with(classes[0].reflected()), with(classes[0])] {
        assert!(!failure(|| assert_all_solutions(8, answers)).contains("symmetry"));
    }
}

#[test]
fn the_smallest_sizes_earn_no_pass() {
    let nothing = || iter::empty::<DynBoard>();
    for size in [0, 1] {
        let expected =
            format!("size {size} has 1 solution, and the solver gave 0 answers: 1 missing");
        assert_eq!(headline(|| assert_all_solutions(size, nothing())), expected);
    }
    let expected = "size 3 has 0 solutions, and the solver gave 1 answer: 1 wrong";
    assert_eq!(headline(|| assert_all_solutions(3, [[0; 0]])), expected);
    assert_eq!(headline(|| assert_all_solutions(3, [None::<DynBoard>])), expected);
}

#[test]
fn endless_answers_fail() {
    let cycle = solve(6, attack).into_iter().cycle();
    let expected = "gave up on size 6 after 50004 answers: 50000 repeated";
    assert_eq!(headline(|| assert_all_solutions(6, cycle)), expected);
    let mixed = [DynBoard::construct(16), None].into_iter().cycle();
    let expected = "gave up on size 16 after 12501 answers: 6250 wrong, 6250 repeated";
    assert_eq!(headline(|| assert_all_solutions(16, mixed)), expected);
}

#[test]
fn too_many_solutions_are_not_enumerated() {
    assert_eq!(
        headline(|| assert_all_solutions(13, DynBoard::construct(13))),
        "size 13 has at least 18935 solutions, and the solver gave 1 answer: 18934 or more missing",
    );
    assert_eq!(
        headline(|| assert_all_solutions(17, DynBoard::construct(17))),
        "size 17 has too many solutions to compare; the limit is size 16",
    );
    let sparse = DynPuzzle::from_givens(64, [(0, 0)]).unwrap();
    let message = headline(|| assert_all_solutions(&sparse, [sparse.solution()]));
    assert!(message.ends_with("1 answer: 781 or more missing"), "{message}");
}

#[test]
fn a_puzzle_has_its_own_solutions() {
    let keeping = |keeps: fn(&Vec<usize>) -> bool| solve(8, attack).into_iter().filter(keeps);
    assert_all_solutions(&NAUCK, keeping(|columns| columns[3..5] == [3, 1]));
    assert_eq!(
        headline(|| assert_all_solutions(&NAUCK, keeping(|_| true))),
        "the puzzle has 2 solutions, and the solver gave 92 answers: 90 wrong",
    );
    let blocked = DynPuzzle::from_givens(8, []).unwrap().with_blocked([(0, 0), (0, 7)]).unwrap();
    assert_all_solutions(&blocked, keeping(|columns| columns[0] % 7 != 0));
    assert_eq!(
        headline(|| assert_all_solutions(&blocked, keeping(|columns| columns[0] > 1))),
        "the puzzle has 84 solutions, and the solver gave 80 answers: 4 wrong, 8 missing",
    );
}
