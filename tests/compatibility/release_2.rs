//! Packs, `Reader`, blocked squares, `DynPuzzle`, `Placement` and the first three assertions.

use std::{fmt::Debug, hash::Hash};

// Globs, so that a new name which would clash with another shows here.
use queens_board::{testing::*, *};

use crate::{COLUMNS, FIVE, LEVEL, MATRIX, ROWS};

const _: () = {
    const fn value<T: Clone + Debug + Eq + Send + Sync + 'static>() {}
    const fn key<T: ToString + Hash>() {}
    const fn ordered<T: Ord>() {}
    const fn options<T: Copy + Default>() {}
    value::<(DynPuzzle, Placement, Reader)>();
    key::<DynPuzzle>();
    key::<Placement>();
    ordered::<Placement>();
    options::<Reader>();
};

#[test]
fn rusts_own_ways_to_write_a_matrix() {
    let boards = [
        queens_board![&[
            [1, 0, 0, 0, 0],
            [0, 0, 1, 0, 0],
            [0, 0, 0, 0, 1],
            [0, 1, 0, 0, 0],
            [0, 0, 0, 1, 0]
        ]],
        queens_board![vec![
            vec![1, 0, 0, 0, 0],
            vec![0, 0, 1, 0, 0],
            vec![0, 0, 0, 0, 1],
            vec![0, 1, 0, 0, 0],
            vec![0, 0, 0, 1, 0]
        ]],
        queens_board![1, 0, 0, 0, 0; 0, 0, 1, 0, 0; 0, 0, 0, 0, 1; 0, 1, 0, 0, 0; 0, 0, 0, 1, 0],
        queens_board![columns: [1, 3, 5, 2, 4], base: 1],
        queens_board![r#"{"columns":[0,2,4,1,3]}"#],
    ];
    assert_eq!(boards, [FIVE; 5]);
    assert_eq!(invalid_board![[[0; 2]; 2]], [[0; 2]; 2]);
}

#[test]
fn packs_with_every_option() {
    static PACK: &[DynBoard] = include_boards!("data/pack.txt");
    const LEVELS: &[DynPuzzle] =
        include_puzzles!("data/levels.txt", queen = 'X', blocked = '#', size = 5, solutions = 1);
    assert_eq!(PACK, [FIVE.into(), DynBoard::from_columns([1, 3, 0, 2]).unwrap()]);
    assert_eq!(LEVELS, [LEVEL]);
    for pack in [
        include_boards!("data/columns.txt", columns),
        include_boards!("data/rows.txt", rows, base = 1),
        include_boards!("data/squares.txt", squares, base = 1, size = 5),
        include_boards!("data/marks.csv", queen = 'x'),
        include_boards!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/compatibility/data/names.txt")),
        include_boards!(concat!("data/", stringify!(names), '.', "txt")),
    ] {
        assert_eq!(pack, [FIVE]);
    }
    assert_eq!(include_board!("data/squares.txt", squares, base = 1), FIVE);
    for levels in [
        include_puzzles!("data/columns.txt", columns),
        include_puzzles!("data/rows.txt", rows, base = 1),
        include_puzzles!("data/squares.txt", squares, base = 1),
    ] {
        assert_eq!(levels[0].solution(), FIVE);
    }
}

#[test]
fn a_reader_with_every_option() {
    for (reader, text) in [
        (Reader::default().columns(), "0 2 4 1 3"),
        (Reader::new().rows().base(1), "1 4 2 5 3"),
        (Reader::new().squares().size(5), "(0,0) (1,2) (2,4) (3,1) (4,3)"),
        (Reader::new().queen('R'), "R4/2R2/4R/1R3/3R1"),
    ] {
        assert_eq!(reader.read_board(text).unwrap(), FIVE);
        assert_eq!(reader.read_boards(text.as_bytes()).unwrap(), [FIVE]);
    }
    let (reader, text) = (Reader::new().queen('X').blocked('#'), include_str!("data/levels.txt"));
    assert_eq!(reader.read_puzzle(text).unwrap(), LEVEL);
    assert_eq!(reader.read_puzzles(text).unwrap(), [LEVEL]);
}

#[test]
fn blocked_squares() {
    assert_eq!(queens_puzzle!["Q4/3%1/5/5/4%"], LEVEL);
    assert_eq!(queens_puzzle!["Q....", "...#.", ".....", ".....", "....%", blocked = '#'], LEVEL);
    assert_eq!(queens_puzzle![squares = [a5], size = 5, blocked = [d4, e1]], LEVEL);
    let empty = Puzzle::<5>::from_givens([]).unwrap();
    assert_eq!(empty.with_givens([(0, 0)]).unwrap().with_blocked(LEVEL.blocked()), Ok(LEVEL));
    assert_eq!(LEVEL.to_string().parse(), Ok(LEVEL));
    assert_eq!(
        LEVEL.with_givens([(1, 3)]),
        Err(Violation::BlockedSquare { square: (1, 3) }.into())
    );
    assert_eq!(
        LEVEL.with_givens([(9, 9)]),
        Err(Violation::OutOfRange { index: 0, size: 5 }.into())
    );
    assert!(DynBoard::completions(5, LEVEL.givens(), LEVEL.blocked()).unwrap().clone().eq([FIVE]));
}

#[test]
fn a_dyn_puzzle() {
    let puzzle = DynPuzzle::from_givens(5, []).unwrap().with_givens([(0, 0)]).unwrap();
    let puzzle = puzzle.with_blocked([(1, 3), (4, 4)]).unwrap();
    assert!(puzzle.givens().clone().eq([(0, 0)]) && puzzle.blocked().clone().eq([(1, 3), (4, 4)]));
    assert_eq!((puzzle.size(), &puzzle.to_matrix()[0][..]), (5, &MATRIX[0][..]));
    assert!(puzzle.solutions().clone().eq([FIVE]) && puzzle.is_solved_by(&puzzle.solution()));
    assert_eq!(puzzle.to_string().parse(), Ok(DynPuzzle::from(LEVEL)));
    assert_eq!(LEVEL, puzzle);
    assert_eq!([Puzzle::try_from(&puzzle), Puzzle::try_from(puzzle)], [Ok(LEVEL); 2]);
}

#[test]
fn a_placement() {
    let placement = Placement::from_squares(5, FIVE.queens()).unwrap();
    assert_eq!((placement.size(), placement.columns()), (5, Some(COLUMNS.to_vec())));
    assert!(placement.has_queen(1, 2) && placement.queens().clone().eq(FIVE.queens()));
    assert_eq!(placement.to_matrix(), MATRIX);
    assert_eq!(placement.to_rows(), ROWS);
    assert_eq!(Vec::<Vec<u8>>::from(&placement), MATRIX);
    assert_eq!(Vec::<Vec<u8>>::from(placement.clone()), MATRIX);

    let dynamic = DynBoard::from(FIVE);
    let made = [
        Placement::from_matrix(&ROWS).unwrap(),
        FIVE.to_string().parse().unwrap(),
        MATRIX.try_into().unwrap(),
        (&MATRIX).try_into().unwrap(),
        FIVE.into(),
        (&FIVE).into(),
        (&dynamic).into(),
        dynamic.clone().into(),
    ];
    assert!(made.iter().all(|made| *made == placement));
    assert_eq!([(&placement).try_into(), placement.clone().try_into()], [Ok(FIVE); 2]);
    assert_eq!([(&placement).try_into(), placement.try_into()], [Ok(dynamic.clone()), Ok(dynamic)]);

    let wrong: Placement = "Q.\n.Q".parse().unwrap();
    assert!(wrong.attacks().clone().eq([((0, 0), (1, 1))]));
    assert!(wrong.violations().clone().eq(violations(&["Q.", ".Q"])));
}

#[test]
fn a_seeded_board() {
    const BOARD: ValidBoard<8> = ValidBoard::random(0).unwrap();
    assert_eq!(BOARD.columns(), [2, 5, 3, 0, 7, 4, 6, 1]);
    assert_eq!(DynBoard::random(8, 0).unwrap(), BOARD);
}

#[test]
fn the_assertions_take_every_form() {
    fn solves(problem: impl Problem + Copy, answer: impl Answer + Clone) {
        assert_solution(problem, answer.clone());
        assert_all_solutions(&LEVEL, [answer]);
    }
    fn validates<V: Verdict>(validator: fn(&Placement) -> V) {
        assert_validator(3, validator);
    }
    solves(5, ROWS);
    solves(5_u8, MATRIX);
    solves(5_i64, COLUMNS.to_vec());
    solves(5_usize, FIVE.queens().collect::<Vec<_>>());
    solves(&LEVEL, Some(FIVE));
    solves(&DynPuzzle::from(LEVEL), DynBoard::from(FIVE));
    solves(5, Placement::from(FIVE));
    assert_solution(3, None::<Vec<usize>>);
    validates(|board| is_valid(&board.to_matrix()));
    validates(|board| board.columns().map(|columns| DynBoard::from_columns(columns).is_ok()));
}
