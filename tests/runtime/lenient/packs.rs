//! Where one board of a pack ends, and that none is lost or merged.

use queens_board::{Reader, Violation};

use super::{FEN_A, FEN_B, SKIPPED, assert_puzzles_refused};
use crate::packs::{A, B, assert_boards, assert_puzzles, assert_refused, expand};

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
fn a_pack_is_cut_between_its_boards() {
    let floats = |text: &str| text.replace('.', "0.000000e+00").replace('Q', "1.000000e+00");
    assert_boards(Reader::new(), &[&floats(&expand("$A\n$B"))], &[A, B]);
    let pairs = "0 2\n1 0\n2 3\n3 1";
    assert_boards(Reader::new().squares().size(4), &[&format!("{pairs}\n\n{pairs}")], &[A, A]);
    let from_one = "1 1\n\n1 3\n2 1\n3 4\n4 2\n\n1 3\n2 1\n3 4\n4 2";
    assert_boards(Reader::new().squares().base(1), &[from_one], &[&[0], A, A]);
    assert_boards(Reader::new().columns(), &["N = 1\n[0]\n\n[0]"], &[&[0], &[0]]);

    let levels = Reader::new().size(4);
    assert_puzzles(levels, "c4\na3", &[(4, 2, 0)]);
    assert_puzzles(levels, "c4\n\na3", &[(4, 1, 0); 2]);
    assert_puzzles(levels, "c4\nc4 a3", &[(4, 1, 0), (4, 2, 0)]);
    assert_puzzles(levels, "c4 a3\nc4", &[(4, 2, 0), (4, 1, 0)]);
    assert_puzzles(levels.squares(), "0,2\n1,0\nseed: 7", &[(4, 2, 0)]);
    let stored = r#"{"size":5,"givens":[[0,0]],"blocked":[[1,2],[4,4]]}"#;
    assert_puzzles(
        Reader::new(),
        &format!("Levels\n{stored}\n{stored}\n{stored}"),
        &[(5, 1, 2); 3],
    );
}

#[test]
fn a_list_may_hold_titles_but_nothing_that_could_be_part_of_a_board() {
    let (rows, pairs) = ("['..Q.', 'Q...', '...Q', '.Q..']", "[[0,2], [1,0], [2,3], [3,1]]");
    let tagged = format!("{{'tags': [['red', 'hard'], ['new', 'small']], 'rows': {rows}}}");
    assert_boards(Reader::new(), &[&tagged], &[A]);
    assert_boards(Reader::new(), &[&format!("[{rows}, 'v.2', {rows}]")], &[A, A]);
    assert_boards(Reader::new().squares(), &[&format!("[{pairs}, 'next', {pairs}]")], &[A, A]);
    assert_boards(Reader::new().columns(), &["#1\n2\n0\n3\n1"], &[A]);
    assert_refused(
        Reader::new(),
        &[
            ("((0,0,1,0), (1,0,0,0), (0,0,0,1), (0,1,0,0),\n(to, do))", 2, "`to` is neither"),
            ("((0,0,1,0), (1,0,0,0), (0,0,0,1), (0,1,0,0), (to, do))", 1, "`to` is neither"),
            (&format!("{{'extra': ..Q. spare, 'rows': {rows}}}"), 1, "`extra` is neither"),
            ("$A\n\n1 0\n0 1\n0 0", 6, "board 2"),
            ("[['Q']]\n\n,Q,,\nDone", 3, "board 2"),
            ("2", 1, "`2` is neither"),
        ],
    );
    assert_refused(Reader::new().squares(), &[("(:0,2) (1,0) (2,3) (3,1)", 1, "left of a board")]);
}

#[test]
fn if_one_entry_holds_a_board_each_must() {
    let lost = "has no board";
    assert_refused(
        Reader::new(),
        &[
            (&format!("[\n{{\"id\": 1}},\n{{\"id\": 2, \"fen\": \"{FEN_B}\"}}\n]"), 2, lost),
            ("[{\"columns\": [2,0,3,1]},\n{\"columns\": \"later\"}]", 2, lost),
            (&format!("fen: {FEN_B}\nfen: 3Q1"), 2, lost),
        ],
    );
    assert_puzzles_refused(
        Reader::new(),
        &[
            ("Q4/5/5/5/5\n5/2Z2/5/5/5", 2, SKIPPED),
            ("[{\"fen\": \"4/Q3/4/4\"},\n{\"n\": 4}]", 2, lost),
        ],
    );
    assert_puzzles_refused(
        Reader::new().squares().size(5),
        &[("[[0, 0]]\n[[1, 3]]\n[]", 3, lost), ("(0, 0) (1, )", 1, "a row and a column")],
    );
    assert_puzzles_refused(
        Reader::new().columns(),
        &[("[2,0,3,1]\n[None, 0, None, None]", 2, "`None`")],
    );

    let no_solutions =
        format!(r#"[{{"n": 3, "solutions": []}}, {{"n": 4, "solutions": ["{FEN_A}"]}}]"#);
    assert_boards(Reader::new(), &[&no_solutions], &[A]);
}

#[test]
fn a_level_of_blank_cells_is_not_skipped_for_one_slip() {
    let level = |rows: &str| format!(",Q,,\n,,,\n,,,\n,,,\n\n{rows}");
    for rows in [",,,\n,,7,\n,,,\n,,,", "4,,,,\n3,,,,\n2,,,,\n1,,Z,,", ",,,\n,,,\n,,,\nQ"] {
        assert!(Reader::new().read_puzzles(level(rows)).is_err(), "{rows}");
    }
}

#[test]
fn puzzles_are_not_merged_across_a_blank_line_or_a_title() {
    let text = ",,,,\n,,,,\n,,,,\n,,,,\n,,Q,,\n\nQ,,,,\n,,,,\n,,,,\n,,,,\n,,,,";
    assert_puzzles(Reader::new(), text, &[(5, 1, 0), (5, 1, 0)]);
    let reader = Reader::new().size(5);
    assert_puzzles_refused(reader, &[("Easy: a5\nHard: d4", 2, "another puzzle")]);
    assert_puzzles(reader, "Queen 1: a5\nQueen 2: d4", &[(5, 2, 0)]);
}

#[test]
fn what_is_left_of_a_board_is_refused() {
    assert_refused(
        Reader::new(),
        &[
            (")Q", 1, "`)` has no matching opening bracket"),
            ("1: Q", 1, "no board"),
            ("1: |Q", 1, "no board"),
            ("$a\n1 0 0 0  TODO: remove", 5, "`TODO` is neither"),
            ("0100", 1, "one row of 4 cells"),
            ("[[2Q1/Q3/3Q/1Q2, oops]]", 1, "board 2"),
        ],
    );
}
