//! What stands around a board: titles, comments, captions and stated sizes.

use queens_board::Reader;

use super::{DOTS, FEN_A, FEN_B, ROWS, assert_unreadable};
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
            ("1302\n20.1\n02413", 2, "found `20.1`"),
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
        let heading = read_pack(&text, Settings::default()).unwrap().next().unwrap().heading;
        assert_eq!(heading.to_string().split('`').nth(1), title, "\n{text}");
    }
}
