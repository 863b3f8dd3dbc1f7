//! Lists of numbers or of squares, and the options of `Reader`.

use queens_board::{DynBoard, Reader};

use super::{SKIPPED, assert_unreadable};
use crate::packs::{A, B, assert_boards, assert_refused};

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
            "what it holds; if it is the column of each row's queen, use `Reader::new().columns()",
        );
    }
    assert_unreadable("Pairs\n(0, 1), (1, 3), (2, 0), (3, 2)", (2, 1), "`Reader::new().squares()`");
    assert_unreadable("0 1\n2 0", (2, 1), "`2` is neither");
    assert_unreadable(r#"{"queens":[1,3,0,2]}"#, (1, 11), "a bare list");
    assert_unreadable("[1] 2 4 1 3", (1, 5), ".base(1)`");
}

#[test]
fn a_digit_string_with_a_note_is_a_list() {
    let reader = Reader::new().columns();
    assert_refused(
        reader,
        &[
            ("2031\n0123 spare", 2, SKIPPED),
            ("2031\n1234 spare", 2, SKIPPED),
            ("2031 best\n2031", 1, SKIPPED),
        ],
    );
    assert_boards(reader, &["1987 results\n2031", "2023 results\n2 0 3 1"], &[A]);
}

#[test]
fn a_bare_list_is_advised_of_its_base() {
    for (text, counts_from_one) in [("2031", false), ("3142", true), ("3 10 4 2", true)] {
        let error = Reader::new().read_board(text).unwrap_err().to_string();
        assert!(error.contains("a bare list"), "{error}");
        assert_eq!(error.contains(".base(1)"), counts_from_one, "{error}");
    }
}

#[test]
fn declared_lists() {
    let texts = [
        "2 0 3 1\n0 3 1 4 2",
        "2\n2,0,3,1,\n0,3,1,4,2",
        "+2 +0 +3 +1\n[+0, +3, +1, +4, +2]",
        "(2 0 3 1) (0 3 1 4 2)\n2",
        "1) 2 0 3 1\n2) 0 3 1 4 2\n0.01 s",
        "1. 2 0 3 1\n2. 0 3 1 4 2",
        "[1] 2 0 3 1\n[1] 0 3 1 4 2",
        "Solution 1 is 2 0 3 1\nSolution 2 is 0 3 1 4 2\nOK",
        "q1,q2,q3,q4\n2,0,3,1\n0,3,1,4,2",
        "Qs = [2, 0, 3, 1] ;\nQs = [0, 3, 1, 4, 2].\nfalse.",
        r#"{"count": 2, "solutions": [[2, 0, 3, 1], [0, 3, 1, 4, 2]]}"#,
        "- - 2\n  - 0\n  - 3\n  - 1\n- [0, 3, 1, 4, 2]",
        "2\n0\n3\n1\n\n0\n3\n1\n4\n2",
        "[[2], [0], [3], [1]]\n[[0], [3], [1], [4], [2]]",
        "0:00:01 found 2 0 3 1\n0:00:02 found 0 3 1 4 2\n0:00:03",
        "2031\n03142\nTotal\n2",
        "v1.0\n2031\n03142",
        "(1)\n2 0 3 1\n(2)\n0 3 1 4 2",
        "4x4\n2 0 3 1\nStart at (0, 1), or at b4\n0 3 1 4 2",
        "Enter n: 4\nSolution 1: [2, 0, 3, 1]\nq := array1d(0..4, [0, 3, 1, 4, 2]);\nTime: 0.003 s\n\nreal\t0m0.004s",
        ",q1,q2,q3,q4\n2,0,3,1\n0,3,1,4,2",
        "column\n2\n0\n3\n1\ncolumn\n0\n3\n1\n4\n2",
        "1 2031\n2 03142",
        "2031\n$A\n\n03142",
        "Solution 1 - 2 0 3 1\n2 -> 0 3 1 4 2\nNodes: 1,234,567",
        "Solution 1: 2031\nSolution 2: 03142\nNodes: 1392",
        r#"["2031", "03142"]"#,
        "2 0 3 1\n$A\n\n0 3 1 4 2",
        "2 0 3 1\n\n$A\n\n$B",
    ];
    assert_boards(Reader::new().columns(), &texts, &[A, B]);
    assert_boards(Reader::new().rows().base(1), &["2 4 1 3\n1 3 5 2 4", "2413 13524"], &[A, B]);
    // Apart from a drawing, its transpose is another board.
    assert_boards(Reader::new().columns(), &["1 3 0 2\n\n$A"], &[&[1, 3, 0, 2], A]);

    assert_refused(
        Reader::new().columns(),
        &[
            ("2 0 3 1\n2 0 x 1", 2, "board 2: expected a row or column number, found `x`"),
            ("2 0 3 1\n2,0,,3,1", 2, "found an empty cell"),
            ("2 0 3 1\n2 0 3 1 again", 2, "found `again`"),
            ("2 0 3 1\n0 1 2 3 TODO: mend", 2, "found `TODO`"),
            ("2 0 3 1\n[2, 0, ..., 1]", 2, "shortened"),
            ("2 0 3 1\n[0, 0, 0, 0]", 2, "share a column"),
            ("2 0 3 1\n2 0", 2, "column 2 is off the 2×2 board"),
            ("2 0 3 1\n3", 2, "what is left of a board"),
            ("2 0 3 1\n?", 2, "found `?`"),
            ("2\n0\n3\n1\nNaN", 5, "found `NaN`"),
            ("2031\n20.1", 2, SKIPPED),
            ("2 0 3 1\n2 01", 2, "off the 2×2 board"),
            ("2 0 3 1\nq\n", 2, "found one value"),
            ("[[2,0,3,1],\nnull,\n[2,0,3,1]]", 2, "found `null`"),
            ("[[2,0,3,1],\n[],\n[2,0,3,1]]", 2, "0 cells"),
            ("(4, 4)\n2 0 3 1", 1, "off the 2×2 board"),
            ("2031\n20", 2, "what is left of a board"),
            ("2031\n2.31", 2, SKIPPED),
            ("[[2,0,3,1],\nnull]", 2, "found `null`"),
            ("[[2,0,3,1],\n[]]", 2, "found one row of 0 cells"),
            ("0 2 1 3\n$A", 1, "this list is not the board"),
            ("3 1 4 2", 1, "if the list counts from 1, use `Reader::base`"),
        ],
    );
    assert_refused(Reader::new().rows(), &[(r#"{"columns":[0]}"#, 1, "lists columns, not rows")]);
}

#[test]
fn declared_pairs() {
    let texts = [
        "(0,2) (1,0) (2,3) (3,1)\n(0,0) (1,3) (2,1) (3,4) (4,2)",
        "[[[0,2],[1,0],[2,3],[3,1]], [[4,2],[0,0],[1,3],[2,1],[3,4]]]",
        "0,2 1,0 2,3 3,1\n0,0;1,3;2,1;3,4;4,2",
        "row,column\n0,2\n1,0\n2,3\n3,1\n\n0,0\n1,3\n2,1\n3,4\n4,2",
        "4\n0\t2\n1\t0\n2\t3\n3\t1\n5\n0 0\n1 3\n2 1\n3 4\n4 2",
        "[x] done\n0,2\n1,0\n2,3\n3,1\n$B",
        "First\nQueen 1: (0, 2)\nQueen 2: (1, 0)\nQueen 3: (2, 3)\nQueen 4: (3, 1)\n$B",
    ];
    assert_boards(Reader::new().squares(), &texts, &[A, B]);

    let four = "0 2\n1 0\n2 3\n3 1";
    assert_refused(
        Reader::new().squares(),
        &[
            (&format!("col row\n{four}"), 1, "puts the column first"),
            (&format!("x,y\n{four}"), 1, "puts the column first"),
            (&format!("{four}\n3 3 spare"), 5, "found `spare`"),
            (&format!("{four}\nNaN 4"), 5, "found `NaN`"),
            (&format!("#REF!,4\n{four}"), 1, "found `#REF!`"),
            (&format!("{four}\n,4"), 5, "expected a row and a column"),
            (&format!("{four}\n3 ?"), 5, "found `?`"),
            ("[[0,2], [1,0], [2,3], [3,1],\n[1,2,3]]", 2, "expected a row and a column"),
            ("[[0,2], [1,0], [2,3], [3,1],\nnull]", 2, "found `null`"),
            ("(0,2) (1,0) (3,1)", 1, "give its size with `Reader::size`"),
        ],
    );
    assert_refused(
        Reader::new().squares().size(4),
        &[("(0,2) (1,0) (3,1)", 1, "row 2 has no queen")],
    );
}

#[test]
fn other_options() {
    assert_boards(Reader::new().queen('D'), &["..D.\nD...\n...D\n.D..", "2D1/D3/3D/1D2"], &[A]);
    let crowns = r#"["..\ud83d\udc51.", "👑...", "...👑", ".👑.."]"#;
    assert_boards(Reader::new().queen('👑'), &[crowns], &[A]);
    assert_refused(Reader::new().size(4), &[("$A\n\n$B", 6, "its size is given as 4")]);
    assert_refused(Reader::new().base(2), &[("Q", 1, "the base must be 0 or 1, not 2")]);
    assert_refused(Reader::new().queen('.'), &[("Q", 1, "'.' always means an empty cell")]);
    let utf_16: Vec<u8> = "\u{FEFF}2 0 3 1".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Reader::new().rows().columns().read_board(utf_16).unwrap().columns(), A);
}

#[test]
fn a_long_list_is_told_from_many_short_ones() {
    let reader = Reader::new().columns();
    assert_eq!(reader.read_boards("2031\n".repeat(3000)).map(|boards| boards.len()), Ok(3000));
    // The shortest list that has a number of four digits, and a longer one.
    for (size, base) in [(1000, 1), (3000, 0)] {
        let board = DynBoard::construct(size).unwrap();
        let lines: Vec<_> = board.queens().map(|(_, column)| (column + base).to_string()).collect();
        assert_eq!(reader.base(base).read_boards(lines.join("\n")), Ok(vec![board]));
    }
}

#[test]
fn a_call_around_each_number_is_named() {
    let cases = [("[Some(2), Some(0), Some(3), Some(1)]", 1, "found `Some`")];
    assert_refused(Reader::new().columns(), &cases);
    assert_boards(Reader::new().columns(), &["[vec![0], vec![2, 0, 3, 1]]"], &[&[0], A]);
}

/// The text has not been tried with the option, so it may well fail again.
#[test]
fn advice_about_an_option_starts_with_if() {
    for (reader, text) in [
        (Reader::new().columns().base(1), "3 0 0 0"),
        (Reader::new().columns(), "4 4 4 4"),
        (Reader::new().squares(), "(0, 9) (1, 9) (2, 9)"),
        (Reader::new().rows(), "{\"columns\": [0, 0]}"),
        (Reader::new().queen('D'), "QQ\nQQ"),
        (Reader::new().strict(), "3 3 3 3"),
        (Reader::new().strict(), "%%\n%%"),
        (Reader::new(), "3 3 3 3"),
        (Reader::new(), "XX\nOO"),
    ] {
        let message = reader.read_boards(text).unwrap_err().to_string();
        let advice = message.split("; ").skip(1).collect::<Vec<_>>();
        assert!(!advice.is_empty() && advice.iter().all(|one| one.starts_with("if ")), "{message}");
    }
}
