//! What the two board types offer, and that they offer the same.

use std::collections::HashSet;

use queens_board::{DynBoard, ValidBoard, Violation, queens_board};

use crate::oracle;

const FOUR: ValidBoard<4> = queens_board![columns = [1, 3, 0, 2]];
const MIRRORED: ValidBoard<4> = queens_board![columns = [2, 0, 3, 1]];
const MATRIX: [[u8; 4]; 4] = [[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]];

#[test]
fn both_types_show_the_same_board() {
    macro_rules! test {
        ($board:expr, $name:literal) => {
            let board = $board;
            assert_eq!(board.size(), 4);
            assert_eq!(board.columns(), [1, 3, 0, 2]);
            assert_eq!(board.to_matrix(), MATRIX);
            assert_eq!(board.to_rows(), [".Q..", "...Q", "Q...", "..Q."]);
            assert!(board.queens().eq([(0, 1), (1, 3), (2, 0), (3, 2)]));
            for (row, column) in (0..6).flat_map(|row| (0..6).map(move |column| (row, column))) {
                let cell = MATRIX.get(row).and_then(|cells| cells.get(column));
                assert_eq!(board.has_queen(row, column), cell == Some(&1));
            }
            let drawing = ". Q . .\n. . . Q\nQ . . .\n. . Q .";
            let line = concat!($name, " { columns: [1, 3, 0, 2] }");
            assert_eq!(board.to_string(), drawing);
            assert_eq!(format!("{board:?}"), line);
            assert_eq!(format!("{board:#?}"), format!("{line}\n{drawing}"));
            assert_eq!(Vec::<Vec<i32>>::from(board), MATRIX.map(|row| row.map(i32::from)));
        };
    }
    test!(FOUR, "ValidBoard");
    test!(DynBoard::from(FOUR), "DynBoard");
}

#[test]
fn conversions() {
    assert_eq!(ValidBoard::try_from(MATRIX), Ok(FOUR));
    assert_eq!(ValidBoard::try_from(&MATRIX), Ok(FOUR));
    assert_eq!(ValidBoard::try_from([1, 3, 0, 2]), Ok(FOUR));
    assert_eq!(ValidBoard::try_from(&[1_i8, 3, 0, 2][..]), Ok(FOUR));
    assert_eq!(ValidBoard::try_from(DynBoard::from_columns([1_u128, 3, 0, 2]).unwrap()), Ok(FOUR));
    assert_eq!(ValidBoard::try_from(vec![1_u64, 3, 0, 2]), Ok(FOUR));
    assert_eq!(<[[u8; 4]; 4]>::from(FOUR), MATRIX);
    assert_eq!(<[usize; 4]>::from(FOUR), [1, 3, 0, 2]);
    // A pack lends its boards.
    assert_eq!(
        Vec::<Vec<bool>>::from(&DynBoard::from(FOUR)),
        MATRIX.map(|row| row.map(|c| c == 1))
    );
    let wrong_size = Violation::WrongRowCount { found: 4, expected: 5 };
    assert_eq!(ValidBoard::<5>::try_from(DynBoard::from(FOUR)), Err(wrong_size));
}

#[test]
fn the_types_compare_both_ways() {
    let dynamic = DynBoard::from(FOUR);
    assert_eq!([FOUR == dynamic, dynamic == FOUR], [true; 2]);
    assert_eq!([MIRRORED == dynamic, dynamic == MIRRORED], [false; 2]);
    assert_eq!([MIRRORED > dynamic, dynamic < MIRRORED, FOUR < MIRRORED], [true; 3]);
    assert_ne!(queens_board![[1]], dynamic);
}

#[test]
fn a_board_is_a_small_plain_value() {
    assert_eq!(size_of::<ValidBoard<8>>(), 16);
    assert_eq!(HashSet::from([FOUR, MIRRORED, FOUR]).len(), 2);
    assert!(matches!(FOUR.reflected(), MIRRORED));
}

#[test]
fn checking_works_in_const() {
    const CHECKED: Result<ValidBoard<4>, Violation> = ValidBoard::from_matrix(&FOUR.to_matrix());
    const LARGE: ValidBoard<200> = ValidBoard::construct().unwrap().rotated().canonical();
    const AGAIN: Result<ValidBoard<200>, Violation> = ValidBoard::from_matrix(&LARGE.to_matrix());
    assert_eq!(CHECKED, Ok(FOUR));
    assert_eq!(AGAIN, Ok(LARGE));
}

#[test]
fn what_the_macros_call_cannot_forge_a_board() {
    use queens_board::__private::{board, puzzle};
    use std::panic::catch_unwind;

    for columns in [[0, 1, 2, 3], [1, 3, 0, 66], [1, 3, 0, 4], [1, 3, 0, u16::MAX]] {
        assert!(catch_unwind(|| board(columns)).is_err(), "{columns:?}");
    }
    assert!(catch_unwind(|| board([1])).is_err());
    assert!(catch_unwind(|| puzzle(ValidBoard::<65>::construct().unwrap(), 0, [0; 65])).is_err());
}

/// A pack's small boards have a check of their own.
#[test]
fn what_a_pack_calls_cannot_forge_a_board() {
    use queens_board::__private::boards;
    use std::panic::catch_unwind;

    fn try_size<const N: usize>(rng: &mut fastrand::Rng) {
        for _ in 0..12 {
            let mut columns = oracle::random_solution(rng, N);
            let (row, other) = (rng.usize(..N), rng.usize(..N));
            match rng.u8(..4) {
                0 => columns.swap(row, other),
                1 => columns[row] = rng.usize(..N + 2),
                2 => columns.iter_mut().for_each(|column| *column += 1),
                _ => {}
            }
            let bytes: Vec<u8> = columns.iter().map(|&column| column.try_into().unwrap()).collect();
            let built = catch_unwind(|| boards::<N, 1>(&bytes, &[0; N])[0].columns().to_vec());
            let is_solution = oracle::is_solution(N, &oracle::squares(&columns));
            assert_eq!(built.ok(), is_solution.then_some(columns));
        }
    }
    let mut rng = fastrand::Rng::with_seed(1);
    for try_size in [try_size::<1>, try_size::<4>, try_size::<8>, try_size::<25>, try_size::<26>] {
        try_size(&mut rng);
    }
}
