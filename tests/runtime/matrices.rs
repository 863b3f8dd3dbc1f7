//! The run-time checks take what people hold, and say what is wrong with it.

use queens_board::{ValidBoard, Violation, is_valid, validate, violations};

const FOUR: [[bool; 4]; 4] = [
    [false, true, false, false],
    [false, false, false, true],
    [true, false, false, false],
    [false, false, true, false],
];

#[test]
fn cells_of_every_type() {
    macro_rules! test {
        ($($cell:ty)*) => {$(
            let mut matrix = FOUR.map(|row| row.map(<$cell>::from));
            assert!(is_valid(&matrix));
            matrix[3][2] = false.into();
            assert_eq!(validate(&matrix), Err(Violation::EmptyRow { row: 3 }));
        )*};
    }
    test!(bool u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
}

#[test]
fn rows_of_every_type() {
    let strings = [".Q..", "...Q", "Q...", "..Q."];
    assert!(is_valid(&Vec::from(FOUR.map(Vec::from))));
    assert!(is_valid(&FOUR.each_ref().map(<[bool; 4]>::as_slice)));
    assert!(is_valid(&FOUR.map(Box::<[bool]>::from)));
    assert!(is_valid(&strings));
    assert!(is_valid(&Vec::from(strings.map(String::from))));
    assert!(is_valid(&strings.map(|row| row.chars().collect::<Vec<_>>())));
    assert!(is_valid(&Vec::<Vec<i32>>::new()));
}

#[test]
fn cells_may_be_strings() {
    let spelt = |queen: &str, empty: &str| -> Vec<Vec<String>> {
        FOUR.map(|row| row.map(|cell| if cell { queen } else { empty }.into()).into()).into()
    };
    for (queen, empty) in [("Q", "."), ("1", "0"), ("true", "false"), (" ♛ ", ""), ("X", " ")] {
        assert_eq!(validate(&spelt(queen, empty)), Ok(()), "{queen}");
    }
    let second_cell = Err(Violation::InvalidCell { row: 0, column: 1 });
    assert_eq!(validate(&spelt("QQ", ".")), second_cell);
    assert_eq!(validate(&spelt("2", "0")), second_cell);
    assert_eq!(validate(&[["Q", "."], [".", "."]]), Err(Violation::EmptyRow { row: 1 }));
}

#[test]
fn row_strings_use_the_marks_of_text() {
    for rows in [
        [" ♛  ", "   ♕", "q   ", "  1 "],
        [". Q . .", "_ _ _ Q", "Q - - -", "0 0 Q 0"],
        [".Q .", "  .Q", "Q...", "..Q."],
        ["XQXX", "ooo1", "Q###", "**Q*"],
        [".*..", "...*", "*...", "..*."],
    ] {
        assert_eq!(validate(&rows), Ok(()), "{rows:?}");
        assert_eq!(violations(&rows).count(), 0, "{rows:?}");
    }
    assert!(is_valid(&[
        ['X', 'Q', 'X', 'X'],
        ['.', '.', '.', 'Q'],
        ['Q', '.', '.', '.'],
        ['.', '.', 'Q', '.']
    ]));
    let first_cell = Err(Violation::InvalidCell { row: 0, column: 0 });
    assert_eq!(validate(&["OXOO", "OOOX", "XOOO", "OOXO"]), first_cell);
    assert_eq!(validate(&["X"]), first_cell);
    assert_eq!(validate(&["ZQ..", "...Q", "Q...", "..Q."]), first_cell);
    assert!(!is_valid(&[".Q..", "...Q", "Q...", "Q.Q."]));
    assert!(!is_valid(&[".Q..", "...Q", "Q...", "..Q"]));
    let short = Violation::WrongRowLength { row: 1, found: 3, expected: 2 };
    assert_eq!(validate(&["Q ", "  Q"]), Err(short));
}

#[test]
fn faults_of_shape_and_cell_hide_the_rest() {
    assert!(violations(&[vec![1, 1, 1], vec![2, 0], vec![0, -1, 0]]).eq([
        Violation::WrongRowLength { row: 1, found: 2, expected: 3 },
        Violation::InvalidCell { row: 1, column: 0 },
        Violation::InvalidCell { row: 2, column: 1 },
    ]));
    assert!(
        violations(&[[1, 0, 0], [1, 0, 0]])
            .eq([Violation::WrongRowCount { found: 2, expected: 3 }])
    );
    assert!(!is_valid(&[[1, 0]]));
    let late_cell = Violation::InvalidCell { row: 1, column: 0 };
    assert_eq!(ValidBoard::from_matrix(&[[1, 1], [2, 0]]), Err(late_cell));
    let late_entry = Violation::OutOfRange { index: 2, size: 3 };
    assert_eq!(ValidBoard::from_columns([0, 0, 3]), Err(late_entry));
    assert_eq!(ValidBoard::<3>::try_from(&[0, 0, 3][..]), Err(late_entry));
    assert_eq!(ValidBoard::<3>::try_from(&[0, 0, -1][..]), Err(late_entry));
    assert_eq!(ValidBoard::from_columns([0, 0, 1 << 16]), Err(late_entry));
}

#[test]
fn every_violation_has_a_message() {
    let (first, second) = ((0, 1), (2, 3));
    let queens = "queens at (row 0, column 1) and (row 2, column 3) share";
    for (violation, message) in [
        (Violation::TooLarge { size: 40, limit: 32 }, "a board of size 40 is over the limit of 32"),
        (Violation::WrongRowCount { found: 1, expected: 4 }, "the board has 1 row, expected 4"),
        (
            Violation::WrongRowLength { row: 2, found: 3, expected: 4 },
            "row 2 has 3 cells, expected 4",
        ),
        (
            Violation::InvalidCell { row: 1, column: 2 },
            "the cell at (row 1, column 2) is neither a queen nor empty",
        ),
        (Violation::OutOfRange { index: 1, size: 4 }, "entry 1 of the list is off the 4×4 board"),
        (Violation::SharedRow { first, second }, &format!("{queens} a row")),
        (Violation::SharedColumn { first, second }, &format!("{queens} a column")),
        (Violation::SharedDiagonal { first, second }, &format!("{queens} a diagonal")),
        (Violation::SharedAntiDiagonal { first, second }, &format!("{queens} an anti-diagonal")),
        (Violation::EmptyRow { row: 5 }, "row 5 has no queen"),
    ] {
        assert_eq!(Box::<dyn std::error::Error>::from(violation).to_string(), message);
    }
}
