//! Errors about a whole text or board: none, two, a wrong one, or one past a limit.

use queens_board::{DynBoard, Reader, ValidBoard, Violation};

use super::{DIGITS, DOTS, assert_unreadable};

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
    assert_unreadable("\u{FEFF} \n\r\n", (1, 1), "the text is empty");
    assert_unreadable("\nno board here", (2, 1), "the text has words but no board");
    assert_unreadable("Q\n\x1B[0m", (2, 1), "found a control character: the byte 0x1b");
    assert_unreadable("[0, 1]", (1, 1), "found one row of 2 cells");
    assert_unreadable("  Q\nQ", (1, 3), "each row has only one cell");
    assert_unreadable("[[1],\n [1", (2, 2), "`[` is never closed");
    assert_unreadable("[[1]]]", (1, 6), "`]` has no matching opening bracket");
    assert_unreadable("1Q/01/2/2", (1, 4), "a run of empty cells starts with `0`");
    assert_unreadable("a1 b3", (1, 4), "b3 is off the 2×2 board");
    assert_unreadable("a1 a1", (1, 4), "a1 is listed twice");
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
#[ignore = "slow; CI runs it"]
fn packs_past_the_limit() {
    let pack = |count| Reader::new().read_boards("[[1]]\n".repeat(count));
    assert_eq!(pack(100_000).map(|boards| boards.len()), Ok(100_000));
    let error = pack(100_001).unwrap_err().to_string();
    assert!(
        error.starts_with("line 100001, column 2: the text is over the limit of 100000 boards")
    );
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
    assert_eq!(message("b1 d3 a2 b4"), "line 1, column 1: queens at b4 and b1 share a file");
    assert_eq!(message("b4 d4 c1 a2"), "line 1, column 4: queens at b4 and d4 share a rank");
    assert_eq!(message("Q.\n .."), "line 2, column 2: row 1 has no queen");
    assert!(message("..\n.Q Q.").starts_with("line 1, column 1: the board has 3 rows"));
    assert!(
        message("Q..\nQ.\n...").starts_with("line 2, column 1: row 1 has 2 cells, expected 3; ")
    );
    assert!(message("..\n QQ").starts_with("line 2, column 2: queens at (row 1, column 0) and"));
    assert_eq!(message("Q"), "line 1, column 1: the board has 1 row, expected 4");
}

#[test]
fn what_is_not_one_whole_board_is_named() {
    for (gap, open, close) in [("   ", "", ""), (" | ", "", ""), (" ", "[", "]")] {
        let line = |row| format!("{open}{row}{close}{gap}{open}{row}{close}\n");
        assert_unreadable(DOTS.lines().map(line).collect::<String>(), (1, 1), "side by side");
    }
    assert_unreadable("..Q. .Q..\nQ... ...Q\n...Q Q...\n.Q.. ..Q.", (1, 1), "side by side");
    assert_unreadable("[[0 1 ... 0 0]\n ...\n [0 0 ... 1 0]]", (1, 7), "looks shortened");
    assert_unreadable("[[0 1 0 0]\n ...\n [0 0 1 0]]", (2, 2), "looks shortened");
    let short = Reader::new().read_puzzle("Q....\n...\n.....\n.....\n.....").unwrap_err();
    assert!(short.to_string().contains("row 1 has 3 cells, expected 5"), "{short}");
    assert_unreadable(format!("{DIGITS}\n0"), (5, 1), "what is left of a board");
}

#[test]
fn a_right_board_that_is_not_read_is_not_called_invalid() {
    let texts = [
        "******\n*..Q.*\n*Q...*\n*...Q*\n*.Q..*\n******",
        "|a|b|c|d|\n|-|-|-|-|\n| | |Q|\n|Q|\n| | | |Q|\n| |Q|",
        "..Q.  ..Q.\nQ...  Q...\n...Q  ...Q\n.Q..  .Q..\n\n..Q.  ..Q.\nQ...  Q...\n...Q  ...Q\n.Q..  .Q..",
    ];
    for text in texts {
        let error = Reader::new().read_boards(text).expect_err(text);
        assert_eq!(error.violations(), [], "{error}\n{text}");
    }
}
