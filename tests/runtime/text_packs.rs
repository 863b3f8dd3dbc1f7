//! Texts of many boards, and the options of `Reader`.

use queens_board::{DynBoard, Reader, Violation};

use crate::packs::{A, B, assert_boards, assert_refused, expand};

#[test]
fn boards_are_parted_by_lines_titles_borders_and_brackets() {
    let texts = [
        "$A\n\n$B",
        "$A\n$B",
        "$A\n* * * *\n$B\n########",
        "Enter n: 4\n$A\nTook 0.2 ms\n\nEnter n: 5\n$B\n\nEnter n: 3\nNo solution",
        "n = 2: none\nn = 3: none\nn = 4\n$A\nn = 5\n$B\n\nreal\t0m0.004s",
        "1\n$a\n2\n$b\n2",
        "1-\n$a\n\n2-\n$b",
        "Enter n: $a\nEnter n: $b",
        "0\n\n$a\n\n1\n\n$b",
        "4\n$a\n5\n$b",
        "a b c d\n$A\na b c d e\n$B",
        "[3, 1, 4, 2]\n$A\n\n$B\n0 2 4 1 3",
        ",,Q,\nQ,,,\n,,,Q\n,Q,,\n,,,\nQ,,,,\n,,,Q,\n,Q,,,\n,,,,Q\n,,Q,,",
        " | |Q| |\nQ| | | |\n | | |Q|\n |Q| | |\n\n$B",
        "..Q. Q... ...Q .Q..\nQ.... ...Q. .Q... ....Q ..Q..",
        "[['..Q.', 'Q...', '...Q', '.Q..'], 'next', ['Q....', '...Q.', '.Q...', '....Q', '..Q..']]",
        "- - ..Q.\n  - Q...\n  - ...Q\n  - .Q..\n- - Q....\n  - ...Q.\n  - .Q...\n  - ....Q\n  - ..Q..",
        r#"[{"n": 4, "fen": "2Q1/Q3/3Q/1Q2"}, {"fen": "Q4/3Q1/1Q3/4Q/2Q2", "n": 5}]"#,
        "1. 2Q1/Q3/3Q/1Q2 w - -\n2. Q4/3Q1/1Q3/4Q/2Q2 b - -\n2 found",
        r#"["2Q1/Q3/3Q/1Q2", "Q4/3Q1/1Q3/4Q/2Q2"]"#,
        "#1 c4 a3 d2 b1\n#2 a5 d4 b3 e2 c1",
        "[[c4, a3, d2, b1], [a5, d4, b3, e2, c1]]",
        "c4\na3\nd2\nb1\n\na5\nd4\nb3\ne2\nc1",
        "{\"columns\":[2,0,3,1]}\n{\"columns\":[0,3,1,4,2]}",
        "{\"columns\":[2,0,3,1]}\n$B",
    ];
    assert_boards(Reader::new(), &texts, &[A, B]);
}

#[test]
fn a_board_of_one_square_is_not_skipped() {
    let texts = ["Q\n\n$A", "N = 1\n1\n\nN = 4\n$a", "[[1]]\n$a", "a1\nc4 a3 d2 b1", "|Q|\n\n$A"];
    assert_boards(Reader::new(), &texts, &[&[0], A]);
    assert_boards(Reader::new(), &["$A\n\nQ\n"], &[A, &[0]]);
    assert_boards(
        Reader::new().columns(),
        &["[0]\n2 0 3 1", "[[0], [2,0,3,1]]", "[0]\n[2,0,3,1]\n2"],
        &[&[0], A],
    );
    assert_boards(Reader::new().squares(), &["[[0,0]]\n[[0,2],[1,0],[2,3],[3,1]]"], &[&[0], A]);
}

#[test]
fn no_board_is_skipped() {
    assert_refused(
        Reader::new(),
        &[
            ("$A\n\nQ . . .\n. . Q .", 6, "board 2: the board has 2 rows, expected 4"),
            ("$A\n\n. . . .\n\n$B", 6, "board 2: found one row of 4 cells"),
            ("$A\n\nQ", 6, "board 2: found one value"),
            ("$A\nQuit?\nq\n", 6, "board 2 (`Quit?`): found one value"),
            ("$a\n\n0", 6, "what is left of a board"),
            ("1\n\n$a", 1, "what is left of a board"),
            ("$A\n\n. D . .\n. . . D\nD . . .\n. . D .", 6, "board 2: `D` is neither"),
            ("n = 4\n$A\nn = 4\n$B", 6, "the board has 5 rows, but its size is given as 4"),
            ("[['Q'],\nnull,\n['Q']]", 2, "`null` is neither"),
            ("2Q1/Q3/3Q/1Q2\n1Q2", 2, "expected a FEN, found `1Q2`"),
            ("2Q1/Q3/3Q/1Q2\n3", 2, "what is left of a board"),
            ("2Q1/Q3/3Q/1Q2\n1Q2/3?/Q3/2Q1", 2, "board 2: `?` is neither"),
            ("['2Q1/Q3/3Q/1Q2',\n'oops']", 2, "board 2"),
            ("c4 a3 d2 b1\nb4 d3 a? c1", 2, "board 2: expected a chess name"),
            ("{\"columns\":[0]}\n{\"columns\":[2,0", 2, "`[` is never closed"),
            ("$A\n2 0 3 1\n\n3 1 4 2", 7, "this list is not the board"),
            ("2 0 3 1\n1 3 0 2", 1, "a bare list"),
            ("{\"columns\":[0]}\n{\"colunms\":[1,3,0,2]}", 2, "a bare list"),
            ("$A\n\nb4 d3a2 c1", 6, "found `d3a2`"),
            ("$A\n\nb4 d3 a2 c1\n\nb4", 8, "b4 is off the 1×1 board"),
            ("..Q.\nQ...\n...Q\n.Q..\n\n.D..\n...D\nD...\n..D.", 6, "`D` is neither"),
            ("c4 a3 d2 b1\nA.", 2, "found `A.`"),
            ("2Q1/Q3/3Q/1Q2\nQ4 1", 2, "expected a FEN"),
            ("a1,a2,a3,a4\n2Q1/Q3/3Q/1Q2", 1, "share a file"),
            ("[]", 1, "no board"),
        ],
    );
    let error = Reader::new().read_boards(expand("$A\n\nQ .\n. Q")).unwrap_err();
    assert_eq!(error.violations(), [Violation::SharedDiagonal { first: (0, 0), second: (1, 1) }]);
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
        "4,4\n2 0 3 1\nStart at (0, 1), or at b4\n0 3 1 4 2",
        "Enter n: 4\nSolution 1: [2, 0, 3, 1]\nq := array1d(0..4, [0, 3, 1, 4, 2]);\nTime: 0.003 s\n\nreal\t0m0.004s",
        ",q1,q2,q3,q4\n2,0,3,1\n0,3,1,4,2",
        "column\n2\n0\n3\n1\ncolumn\n0\n3\n1\n4\n2",
        "1 2031\n2 03142",
        "2031\n$A\n\n03142",
        "Solution 1 - 2 0 3 1\n2 -> 0 3 1 4 2\nNodes: 1,234,567",
        "Solution 1: 2031\nSolution 2: 03142\nNodes: 1302",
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
            ("2031\n20.1", 2, "found `20.1`"),
            ("2 0 3 1\n2 01", 2, "off the 2×2 board"),
            ("2 0 3 1\nq\n", 2, "found one value"),
            ("[[2,0,3,1],\nnull,\n[2,0,3,1]]", 2, "found `null`"),
            ("[[2,0,3,1],\n[],\n[2,0,3,1]]", 2, "0 cells"),
            ("(4, 4)\n2 0 3 1", 1, "off the 2×2 board"),
            ("2031\n20", 2, "what is left of a board"),
            ("2031\n2.31", 2, "found `2.31`"),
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
            ("(0,2) (1,0) (3,1)", 1, "unless `Reader::size` gives it"),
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
#[ignore = "slow; CI runs it"]
fn packs_past_the_limit() {
    let pack = |count| Reader::new().read_boards("[[1]]\n".repeat(count));
    assert_eq!(pack(100_000).map(|boards| boards.len()), Ok(100_000));
    let error = pack(100_001).unwrap_err().to_string();
    assert!(
        error.starts_with("line 100001, column 2: the text is over the limit of 100000 boards")
    );
}
