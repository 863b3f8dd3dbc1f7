//! What stands around a board: titles, comments, captions and stated sizes.

use queens_board::{DynBoard, Reader};

use super::{DOTS, FEN_A, FEN_B, ROWS, SKIPPED, assert_four, assert_unreadable};
use crate::packs::{A, B, assert_boards, assert_puzzles, assert_refused, expand};

#[test]
fn a_stated_size_is_checked() {
    for (title, column) in [
        ("N = 6", 5),
        ("size: 6", 7),
        ("Board size: 6", 13),
        ("A 6x6 board", 3),
        ("6 × 6", 1),
        ("6 queens", 1),
        ("== 6-Queens ==", 4),
        ("Queens: 6", 9),
    ] {
        let cause = "the board has 4 rows, but its size is given as 6";
        assert_unreadable(format!("{title}\n{DOTS}"), (1, column), cause);
        assert_unreadable(format!("{DOTS}\n\n{title}"), (6, column), cause);
    }
    assert_unreadable(format!(r#"{{"rows": [{ROWS}], "n": 3}}"#), (1, 61), "given as 3");
    assert_unreadable("n = 5\nc4 a3 d2 b1", (1, 5), "given as 5");
}

#[test]
fn a_list_of_another_board_is_no_caption() {
    for list in
        ["[0, 2, 1, 3]", "1 2 4 3", "1243", "[9, 9, 9, 9]", "(0,0) (1,1) (2,2) (3,3)", "2 0 ? 1"]
    {
        assert_unreadable(format!("{list}\n{DOTS}"), (1, 1), "not the board that is drawn");
        assert_unreadable(format!("2Q1/Q3/3Q/1Q2\n{list}"), (2, 1), "not the board that is drawn");
    }
    assert_unreadable(format!("{DOTS}\n[0, 2, 4, 1, 3]"), (5, 1), "a bare list");
    assert_unreadable(format!("2 0 3 1\n{DOTS}\n2 0 3 1"), (6, 1), "not the board that is drawn");
    assert_unreadable(format!("{DOTS}\nFen: 1Q2/3Q/Q3/2Q1"), (5, 6), "a second board");
}

#[test]
fn members_beside_a_board() {
    let texts = [
        r#"{"columns": [2, 0, 3, 1], "rows": ["..Q.", "Q...", "...Q", ".Q.."]}"#,
        r#"{"opening": "e4", "queens": ["c4", "a3", "d2", "b1"]}"#,
        r#"[["a","b","c","d"], [0,0,1,0], [1,0,0,0], [0,0,0,1], [0,1,0,0]]"#,
        "---\nboard:\n-\n  - 0\n  - 0\n  - 1\n  - 0\n-\n  - 1\n  - 0\n  - 0\n  - 0\n\
         -\n  - 0\n  - 0\n  - 0\n  - 1\n-\n  - 0\n  - 1\n  - 0\n  - 0",
        "['..Q.',\n'Q...',\n'...Q',\n'.Q..']\n\nans =",
    ];
    assert_boards(Reader::new(), &texts, &[A]);
}

#[test]
fn lines_on_the_edge_between_a_note_and_a_board() {
    let (plain, columns, other) = (Reader::new(), Reader::new().columns(), &[1, 3, 0, 2][..]);
    let timed = "Solution 1: [1, 3, 0, 2]\nTotal solutions: 2\nTime: 0.003 s\n\nuser\t0m0.001s";
    assert_boards(
        columns,
        &[
            timed,
            "(1)\n1 3 0 2",
            "q:= [1, 3, 0, 2];\n-----\nDone in 120msec",
            ",1,q2,q3,q4\n1,3,0,2",
        ],
        &[other],
    );
    assert_boards(
        plain,
        &[
            "b4 d3\nand then:a2 c1",
            "- .Q..\n\t ...Q\n- Q...\n- ..Q.",
            ";\n\n. Q . .\n. . . Q\nQ . . .\n. . Q .",
        ],
        &[other],
    );
    let placed = "Solution 1\nQueen 1: (0, 1)\nQueen 2: (1, 3)\nQueen 3: (2, 0)\nQueen 4: (3, 2)";
    assert_boards(Reader::new().squares(), &[placed], &[other]);

    assert_refused(
        columns,
        &[
            ("1302\n20.1\n02413", 2, SKIPPED),
            ("1302\n20)x1\n02413", 2, "board 1"),
            ("q1,q2,q3,q4\n1,3,0,2\n#2,0,3,1", 3, "does not fit the header"),
        ],
    );
    assert_refused(
        plain,
        &[
            ("Attacks: 0 0 0\nb4 d3 a2 c1", 1, "one row of 3 cells"),
            ("<<< 1 >>>\nb4 d3 a2 c1", 1, "expected a chess name"),
            ("(c) 2020\nb4 d3 a2 c1", 1, "expected a chess name"),
            ("-(a)\nb4 d3 a2 c1", 1, "expected a chess name"),
            ("  .Q..\n- ...Q\n- Q...\n- ..Q.", 1, "one row of 4 cells"),
            ("Q | | | |\n|-|-|-|-|\n|-|Q|-|-|\n|-|-|-|Q|\n|Q|-|-|-|\n|-|-|Q|-|", 1, "one row"),
        ],
    );
}

#[test]
fn a_comment_is_never_data() {
    let texts = [
        "/* was:\n$B\n*/\n$A".to_owned(),
        "$A\n/*\n\n$B\n\n$B */".to_owned(),
        format!("# {FEN_B}\n{FEN_A}"),
        "- [0,0,1,0]\n- [1,0,0,0]\n# - [1,1,1,1]\n- [0,0,0,1]\n- [0,1,0,0]".to_owned(),
    ];
    assert_boards(Reader::new(), &texts.each_ref().map(String::as_str), &[A]);
    assert_boards(Reader::new(), &["from boards/*.txt\n$A\n\n$B\n/* end */"], &[A, B]);
}

#[test]
fn numbers_and_dates_are_titles() {
    let texts = [
        "001\n$A\n\n002\n$B",
        "3-1\n$A\n\n3-2\n$B",
        "Rating: 10.0\n$A\n\nRating: 1.0\n$B",
        "2010-10-01\n$a\n\n2011-01-10\n$b",
    ];
    assert_boards(Reader::new(), &texts, &[A, B]);
    assert_refused(Reader::new().columns(), &[("2,0,3,1\n1,3-0,2", 2, "`3-0`")]);
}

#[test]
fn a_stated_size_belongs_to_the_nearest_board() {
    assert_boards(Reader::new(), &["$A\n\nQ\n\n=== N = 2 ==="], &[A, &[0]]);
    assert_refused(Reader::new().columns(), &[("n = 5: 2 0 3 1", 1, "its size is given as 5")]);
    assert_refused(Reader::new(), &[("{'n':\n5,\n'fen': '2Q1/Q3/3Q/1Q2'}", 2, "given as 5")]);
    assert_boards(Reader::new().columns(), &["2 0 3 1\n4\n0 3 1 4 2"], &[A, B]);
    assert_boards(Reader::new().columns(), &["0 3 1 4 2\n4\n\n2 0 3 1"], &[B, A]);
    assert_puzzles(Reader::new().size(4), "c4\n\nn = 4\na3", &[(4, 1, 0); 2]);
}

#[test]
fn a_puzzle_may_have_a_caption_or_empty_lists() {
    assert_puzzles(Reader::new().squares(), "..Q.\n....\n....\n....\n(0, 2)", &[(4, 1, 0)]);
    assert_puzzles(Reader::new(), r#"{"size":5,"givens":[],"blocked":[]}"#, &[(5, 0, 0)]);
}

#[test]
fn the_title_of_a_board() {
    use queens_board_core::__private::{Settings, read_pack};

    let rows = "['..Q.', 'Q...', '...Q', '.Q..']";
    for (text, title) in [
        ("Levels\nThe first:\n--- 1 ---\n$A", Some("The first")),
        ("Levels\nopening: c4 a3 d2 b1", Some("opening")),
        ("Levels\nc4 a3 d2 b1", Some("Levels")),
        ("Levels\n1: ..Q.\n2: Q...\n3: ...Q\n4: .Q..", Some("Levels")),
        ("Levels\n{\"columns\": [2, 0, 3, 1]}", Some("Levels")),
        (&format!("{{'name': 'Easy', 'author': 'nobody', 'rows': {rows}}}"), Some("Easy")),
        ("{'name': 'Easy', 'queens': [c4, a3, d2, b1]}", Some("Easy")),
        ("v2\n$A", None),
    ] {
        let text = expand(text);
        let heading = read_pack(&text, Settings::default()).ok().unwrap().next().unwrap().heading;
        assert_eq!(heading.to_string().split('`').nth(1), title, "\n{text}");
    }
}

#[test]
fn titles_and_captions_are_skipped() {
    for title in [
        "Solution 1",
        "Solution: 1",
        "Solution #1:",
        "Solution (1 of 2)",
        "1) Solution",
        "Board number (1)",
        "Solution 1 of 1",
        "Seed = 10",
        "N=4",
        "Population size: 100",
        "valid: true",
        "4",
        "4 4",
        "4x4",
        "# 4",
        "# Nauck's [board",
        "// 1 0 0 0",
        "## Board",
        "*** Solution ***",
        "=== Board ===",
        "Exported 12/25/2026",
        "12/25/2026",
        "八皇后",
        "Box",
        "v2",
        "--- Solution 1 ---",
        "[2, 0, 3]",
        "#comment",
        "abc",
        "2 3 5 9",
        "#1",
        "Nodes: 1,000,001",
        "1234",
        "Solution: 12345",
        "moves: 1 2 3",
        "a b",
        "(4, 4)",
        "{}",
        "-= Solution =-",
        "- item",
        "board = \"\"\"",
        "q - quit, n - next",
        ";",
        "### 1",
        "World 1 - 1",
        "o o o Title",
        "♛♛♛ Queens ♛♛♛",
        "Started 10:00:01",
        "1.",
        "-- 1 --",
        "4 x 4",
        "4 queens",
        "Size: 4",
        "Solution: Q",
        "Q - queen",
        "1 = queen, 0 = empty",
        "Solving ....",
        "In [1]: solve(4)",
        ">>> solve(4, 1)",
        "[INFO] started :)",
        "~~~ text",
        "Solution: 1,,,",
        "Try (0, 0)\nTry (1, 2)\nTry (0, 1)\nTry (1, 3)\nTry (2, 0)\nTry (3, 2)",
    ] {
        assert_four(&format!("{title}\n.Q..\n...Q\nQ...\n..Q."));
        assert_four(&format!("{title}\n. Q . .\n. . . Q\nQ . . .\n. . Q ."));
    }
    for (title, board) in [
        ("- item", "[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]"),
        ("-= Solution =-", "[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]"),
        ("### 1", "0100\n0001\n1000\n0010"),
        ("00:00:01", "0100\n0001\n1000\n0010"),
        ("Solution: 1,,,", ",1,,\n,,,1\n1,,,\n,,1,"),
        ("q - quit, n - next", "| |Q| | |\n| | | |Q|\n|Q| | | |\n| | |Q| |"),
        ("---- Solution", "- Q - -\n- - - Q\nQ - - -\n- - Q -"),
        ("start (0, 1)", "b4 d3 a2 c1"),
        ("x y", "b4 d3 a2 c1"),
        ("o o o Title", "b4 d3 a2 c1"),
    ] {
        assert_four(&format!("{title}\n{board}"));
    }
    for caption in [
        "Solved in 2 ms\n,,,",
        "Time: 0.01s",
        "Time: 1 ms",
        "t = 0.001",
        "n: 4",
        "True",
        "0",
        "None",
        ">>>",
        "Quit (q)? q",
        "* * *",
        "Fen: 1Q2/3Q/Q3/2Q1",
    ] {
        assert_four(&format!(". Q . .\n. . . Q\nQ . . .\n. . Q .\n{caption}"));
    }
}

#[test]
fn a_list_of_the_same_board_is_its_caption() {
    let drawing = ".Q..\n...Q\nQ...\n..Q.";
    for list in [
        "[1, 3, 0, 2]",
        "2 4 1 3",
        "2413",
        "rows: (2, 0, 3, 1)",
        "(1,2) (2,4) (3,1) (4,3)",
        "[[1,0],[3,1],[0,2],[2,3]]",
        "b4 d3 a2 c1",
        "cols = [1,3,0,2]\nrows = [2,0,3,1]",
    ] {
        assert_four(&format!("{list}\n{drawing}"));
        assert_four(&format!("{drawing}\n\n{list}"));
    }
}

#[test]
fn a_long_line_of_code_is_not_a_title() {
    assert_four(&format!("call({}['.Q..', '...Q', 'Q...', '..Q.'])", "argument, ".repeat(40)));
}

#[test]
fn a_size_line_that_looks_like_cells_is_skipped() {
    let board = DynBoard::construct(10).unwrap();
    for title in ["10", "10 10", "10x10", "10.10"] {
        assert_eq!(format!("{title}\n{board}").parse().as_ref(), Ok(&board), "{title}");
    }
}
