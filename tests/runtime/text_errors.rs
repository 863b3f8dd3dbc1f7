//! Text that is not a solution is never taken for one, and the error gives the cause and place.

use queens_board::{DynBoard, ValidBoard, Violation};

#[track_caller]
pub fn assert_unreadable(text: impl AsRef<[u8]>, place: (usize, usize), cause: &str) {
    let shown = String::from_utf8_lossy(text.as_ref());
    let error = DynBoard::parse_bytes(text.as_ref()).expect_err(&shown);
    assert!(error.to_string().contains(cause), "{shown:.200}\n{error}");
    assert_eq!((error.line(), error.column()), place, "{shown:.200}\n{error}");
    assert_eq!(error.violations(), []);
}

#[test]
fn unknown_marks() {
    assert_unreadable("\u{FEFF}♛ 2\n. .", (1, 3), "`2` is neither a queen nor an empty cell");
    assert_unreadable(".Q..\r\n...Q\rQ...\n\n..QZ", (5, 4), "`Z` is neither");
    assert_unreadable("0,NaN,0,1\n0,0,0,1\n1,0,0,0\n0,0,1,0", (1, 3), "`NaN` is neither");
    assert_unreadable("0,1,0\n0,0,0\n0,'0.1',0", (3, 4), "`0.1` is neither");
    assert_unreadable("0,1,0\n0,0,0\n0,1e1,0", (3, 3), "`1e1` is neither");
    assert_unreadable("0,1,0\n0,0,0\n0,2.0,0", (3, 3), "`2.0` is neither");
    assert_unreadable("0,1,0,0\n0,0,no way,1", (2, 5), "`no way` is neither");
    assert_unreadable(" [Q][ ][ ]\n [ ][ ][Z]\n [ ][ ][ ]", (2, 9), "`Z` is neither");
    assert_unreadable("x = Q . Z\n. . .\n. . .", (1, 9), "`Z` is neither");
    assert_unreadable("🟥⬛\n⬛🟥", (1, 1), "`🟥⬛` is neither");
    assert_unreadable("1Q2/3K/Q3/2Q1", (1, 6), "`K` is neither");
    assert_unreadable(".Q..\n...Q\nE E E E\n..Q.", (3, 1), "`E` is neither");
    assert_unreadable(".Q..\n...Q\nQ...\n..Q.\n? ?", (5, 1), "`?` is neither");
    assert_unreadable(",Q,,,\n,,,Q,\nQ,,,,\n,,Q,,\n,oops,,,Q", (5, 2), "`oops` is neither");
    assert_unreadable("Q.\n.ZQ.", (2, 2), "`Z` is neither");
    assert_unreadable(b"Q . .\n. . \xFF\n. . .", (2, 5), "save the file as UTF-8");
    assert_unreadable(b"\xFF\xFEQ\0.", (1, 1), "save the file as UTF-8");
    assert_unreadable("b4 d3 a2 cc1", (1, 10), "expected a chess name such as `b4`, found `cc1`");
    assert_unreadable("b4 d3 a2 c1\nand d1", (2, 1), "found `and`");
    assert_unreadable("#DIV/0!,1,0\n0,0,0\n0,0,0", (1, 1), "`#DIV/0!` is neither");
    assert_unreadable("None Q None\nNone None None", (1, 1), "`None` is neither");

    assert_unreadable("# Z Q\n. . .\n. . .", (1, 3), "`Z` is neither");
    assert_unreadable(format!("{0}ZZ\n{0}", ".".repeat(63)), (1, 64), "`Z` is neither");
    assert_unreadable("Z Q", (1, 1), "`Z` is neither");
    assert_unreadable("bb4\nd3\na2\nc1", (1, 1), "found `bb4`");
    assert_unreadable("b4 d3 a2 c01", (1, 10), "found `c01`");
}

#[test]
fn marks_that_could_mean_either() {
    assert_unreadable("OX\nXO", (1, 1), "cannot tell whether `X` or `O` is the queen");
    assert_unreadable(".*\n#.", (1, 2), "whether `*` or `#` is the queen; write queens as `Q`");
    assert_unreadable("x", (1, 1), "cannot tell whether `X` is the queen");
}

#[test]
fn bare_lists() {
    for list in [
        "1 3 0 2",
        "[2, 4, 1, 3]",
        "1\n3\n0\n2",
        "(0, 1, 0, 2)",
        "1 3 0 2\n2 0 3 1",
        "2 1",
        "2,\n4,\n1,\n3,",
    ] {
        assert_unreadable(
            list,
            (1, 1),
            "a bare list does not say what it holds; use `Reader::new().columns()",
        );
    }
    assert_unreadable("Pairs\n(0, 1), (1, 3), (2, 0), (3, 2)", (2, 1), "`Reader::new().squares()`");
    assert_unreadable("0 1\n2 0", (2, 1), "`2` is neither");
    assert_unreadable(r#"{"queens":[1,3,0,2]}"#, (1, 11), "a bare list");
    assert_unreadable("[1] 2 4 1 3", (1, 5), ".base(1)`");
}

#[test]
fn two_boards() {
    let four = ".Q..\n...Q\nQ...\n..Q.";
    let five = DynBoard::construct(5).unwrap();
    for (text, line) in [
        (format!("{four}\n{four}"), 5),
        (format!("{four}\n\n{five}"), 6),
        (format!("Solution 1\n{five}\nSolution 2\n{four}"), 8),
        (format!("{four}\n1Q2/3Q/Q3/2Q1"), 5),
        (format!("c4 a3 d2 b1\n{four}"), 2),
        ("1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2".into(), 2),
        ("1Q2/3Q/Q3/2Q1\nc4 a3 d2 b1".into(), 2),
        ("b4 d3 a2 c1\nc4 a3 d2 b1".into(), 2),
        ("b4 d3\nand then\na2 c1".into(), 3),
    ] {
        assert_unreadable(text, (line, 1), "a second board starts here");
    }
    assert_unreadable("1Q2/3Q/Q3/2Q1, 1Q2/3Q/Q3/3Q", (1, 16), "a second board");
    assert_unreadable("a = [[1,0],[0,1]]; b = [[1,0],[0,1]]", (1, 25), "a second board");
}

#[test]
fn text_with_no_board() {
    assert_unreadable("", (1, 1), "the text is empty");
    assert_unreadable("\u{FEFF} \n\r\n// nothing\n", (1, 1), "the text is empty");
    assert_unreadable("\nno board here", (2, 1), "the text has words but no board");
    assert_unreadable("Q\n\x1B[0m", (2, 1), "found binary data: the byte 0x1b");
    assert_unreadable("[0, 1]", (1, 1), "found one row of 2 cells");
    assert_unreadable("  Q\nQ", (1, 3), "each row has only one cell");
    assert_unreadable("[[1],\n [1", (2, 2), "`[` is never closed");
    assert_unreadable("[[1]]]", (1, 6), "`]` has no matching opening bracket");
    assert_unreadable("1Q/01/2/2", (1, 4), "a run of empty cells starts with `0`");
    assert_unreadable("a1 b3", (1, 4), "b3 is off the 2×2 board");
    assert_unreadable("a1 a1", (1, 4), "a1 is listed twice");
}

#[test]
fn a_stray_value_is_not_a_small_board() {
    for text in ["Solutions found\n1", "No solution\nTrue", "Killed\n[1]"] {
        assert_unreadable(text, (2, 1), "found one value among other text");
    }
    assert_unreadable(r#"{"solved": [true]}"#, (1, 12), "found one value");
    assert_unreadable("No solution\nfound = [1]", (2, 9), "found one value");
    let error = "Q.\n.Q\nconflicts = []".parse::<DynBoard>().unwrap_err();
    assert_eq!(error.violations(), [Violation::SharedDiagonal { first: (0, 0), second: (1, 1) }]);
    assert_unreadable("No solution\n[]", (1, 1), "words but no board");
}

#[test]
fn labels_that_contradict_the_drawing() {
    let grid = "0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0";
    for header in ["d,c,b,a", "c2,c1,c3,c4", "row,3,2,1,0", "dcba"] {
        assert_unreadable(
            format!("{header}\n{grid}"),
            (1, 1),
            "the column labels are out of order",
        );
    }
    assert_unreadable(format!("{grid}\nd c b a"), (5, 1), "out of order");
    assert_unreadable(
        "1 . Q . .\n3 . . . Q\n2 Q . . .\n4 . . Q .",
        (2, 1),
        "row labels are out of order",
    );
}

#[test]
fn text_past_the_limits() {
    let over = "over the size limit of 65535";
    assert_unreadable("[".repeat(10_000), (1, 9), "nested more than 8 deep");
    assert_unreadable("Q.\n".repeat(65_536), (1, 1), over);
    assert_unreadable(".".repeat(65_536), (1, 1), over);
    assert_unreadable(".".repeat(65_535), (1, 1), "one row of 65535 cells");
    assert_unreadable("0 ".repeat(70_000), (1, 1), over);
    assert_unreadable(format!("[{}]", "0 ".repeat(70_000)), (1, 2), over);
    assert_unreadable("[]".repeat(200_000), (1, 393_811), over);
    assert_unreadable("Q/".repeat(65_535), (1, 1), over);
    assert_unreadable("Q/".repeat(65_536), (1, 1), over);
    assert_unreadable("Q65535/1", (1, 6), over);
    assert_unreadable("a1 b2\n".repeat(40_000), (32_768, 4), over);
    assert_unreadable("z".repeat(99), (1, 1), "words but no board");
    assert_unreadable(format!("Q . {}", "z".repeat(99)), (1, 5), "`zzzzzzzzzzzzzzzzzzzzzzzz…`");
    assert_unreadable("Q . \u{202E}'\\", (1, 5), "`\\u{202e}'\\`");
}

#[test]
fn wrong_boards_have_violations() {
    let violations = |text: &str| text.parse::<DynBoard>().unwrap_err().violations().to_vec();
    let empty_rows = |rows: &[usize]| -> Vec<_> {
        rows.iter().map(|&row| Violation::EmptyRow { row }).collect()
    };
    // A blank edge may be part of the board, so it is never trimmed down to a smaller solution.
    assert_eq!(violations("Q,,\n,,\n,,"), empty_rows(&[1, 2]));
    assert_eq!(violations(",,\n,,\n,,Q"), empty_rows(&[0, 1]));
    assert_eq!(violations("| | | |\n| |Q| |\n| | | |"), empty_rows(&[0, 2]));
    assert_eq!(violations("3 | | | |\n2 | |Q| |\n1 | | | |"), empty_rows(&[0, 2]));
    assert_eq!(violations("r1,,,\nr2,,Q,\nr3,,,"), empty_rows(&[0, 2]));
    assert_eq!(violations("Title\n| | |\n| | |"), empty_rows(&[0, 1]));
    assert_eq!(violations("---\n-Q-\n---"), empty_rows(&[0, 2]));
    assert_eq!(violations("Q Q\n- -")[1..], empty_rows(&[1]));
    assert_eq!(violations("__\n__"), empty_rows(&[0, 1]));
    assert_eq!(violations("['--', '--']"), empty_rows(&[0, 1]));
    assert_eq!(violations("['Q.',\n'  ']"), empty_rows(&[1]));
    assert_eq!(violations("000\n100\n000"), empty_rows(&[0, 2]));
    assert_eq!(violations("4/4/4/4"), empty_rows(&[0, 1, 2, 3]));
    assert_eq!(violations(",0,1,2\n0,1,0,0\n1,0,0,1\n2,0,0,0"), empty_rows(&[2]));
    assert_eq!(violations("1 Q .\n2 . ."), empty_rows(&[1]));

    assert_eq!(violations("0,1,0\n1,0,0"), [Violation::WrongRowCount { found: 2, expected: 3 }]);
    assert_eq!(violations("Q.\n.Q\nQ."), [Violation::WrongRowCount { found: 3, expected: 2 }]);
    assert_eq!(violations("['Q .', '. .']"), empty_rows(&[1]));
    assert_eq!(
        violations("['Q ', '  Q']"),
        [Violation::WrongRowLength { row: 1, found: 3, expected: 2 }]
    );
    // These only resemble two boards, or come just within a limit.
    let tallest = "Q.\n...\n...\n".repeat(65_535 / 3);
    for text in
        ["Q\nQ\n..", "a1 b2\nb1 a2", "a1 b2 c3 d4\ne1", "a1 b2 c3 d4\na5", "65535/1/1/1", &tallest]
    {
        assert_ne!(violations(text), [], "{text:.20}");
    }
    let short = |row, found| Violation::WrongRowLength { row, found, expected: 3 };
    assert_eq!(violations("[[1,0,0],[],[0,1]]"), [short(1, 0), short(2, 2)]);
}

#[test]
fn wrong_boards_are_placed_and_named_as_written() {
    let message = |text: &str| text.parse::<ValidBoard<4>>().unwrap_err().to_string();
    assert_eq!(message("b1 d3 a2 b4"), "line 1, column 10: queens at b4 and b1 share a file");
    assert_eq!(message("b4 d4 c1 a2"), "line 1, column 4: queens at b4 and d4 share a rank");
    assert_eq!(message("Q.\n .."), "line 2, column 2: row 1 has no queen");
    assert!(message("..\n.Q Q.").starts_with("line 1, column 1: the board has 3 rows"));
    assert!(
        message("Q..\nQ.\n...").starts_with("line 2, column 1: row 1 has 2 cells, expected 3; ")
    );
    assert!(message("..\n QQ").starts_with("line 2, column 2: queens at (row 1, column 0) and"));
    assert_eq!(message("Q"), "line 1, column 1: the board has 1 row, expected 4");
}
