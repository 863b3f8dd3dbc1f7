//! Texts on each side of the rules that part boards from notes, borders and each other.

use queens_board::Reader;

use crate::packs::{A, B, assert_boards, assert_puzzles, assert_refused, expand};

#[test]
fn one_line_of_something_else_is_no_board_of_one_square() {
    assert_boards(Reader::new(), &["   0\n0  1", ",a\n1,Q", "N = 1\n  a\n1 Q 1"], &[&[0]]);
    let cases = [
        ("7\n0 1", 2, "one value"),
        ("best = 0\n0 1", 2, "one value"),
        ("3,\n0,\n1,Q\n2,", 3, "one value"),
        ("0\n1,Q\n2,", 2, "one value"),
        ("0\n1,,,Q,", 2, "one value"),
        ("2Q1/Q3/3Q/1Q2 w - -\n0 1", 2, "board 2"),
        ("$A\n\n[[1],[4],[03]]", 6, "one value"),
    ];
    assert_refused(Reader::new(), &cases);
    assert_refused(Reader::new().columns(), &[("[[2],[Q],[3]]", 1, "this list is not the board")]);
}

#[test]
fn a_digit_string_with_a_note_is_a_list() {
    let reader = Reader::new().columns();
    assert_refused(
        reader,
        &[
            ("2031\n0123 spare", 2, "`spare`"),
            ("2031\n1234 spare", 2, "`spare`"),
            ("2031 best\n0", 1, "`best`"),
        ],
    );
    assert_boards(reader, &["1987 results\n2031", "2023 results\n2 0 3 1"], &[A]);
}

#[test]
fn a_pack_is_cut_between_its_boards() {
    let floats = |text: &str| text.replace('.', "0.000000e+00").replace('Q', "1.000000e+00");
    assert_boards(Reader::new(), &[&floats(&expand("$A\n$B"))], &[A, B]);
    let pairs = "0 2\n1 0\n2 3\n3 1";
    assert_boards(Reader::new().squares().size(4), &[&format!("{pairs}\n\n{pairs}")], &[A, A]);
    let from_one = "1 1\n\n1 3\n2 1\n3 4\n4 2\n\n1 3\n2 1\n3 4\n4 2";
    assert_boards(Reader::new().squares().base(1), &[from_one], &[&[0], A, A]);
    assert_boards(Reader::new().columns(), &["[0]\n\n[0]"], &[&[0], &[0]]);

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
fn a_rule_is_a_border_unless_it_could_be_a_row() {
    let texts = [
        "____\n$A",
        "__\n__\n__*_\n*___\n___*\n_*__",
        ",,,\n,,,\nBoard\n0,0,1,0\n1,0,0,0\n0,0,0,1\n0,1,0,0",
        ",,,,,,,\n,,,,,,,\n,,,,,,,\nBoard\n$a",
    ];
    assert_boards(Reader::new(), &texts, &[A]);
    assert_boards(Reader::new(), &["----\nQ"], &[&[0]]);
    assert_boards(Reader::new().columns(), &["....\n2031"], &[A]);

    let levels = Reader::new().blocked('#');
    assert_puzzles(levels, ",,,\n,,,\n,,,\n,,,", &[(4, 0, 0)]);
    assert_puzzles(levels, &"| | | | |\n".repeat(4), &[(4, 0, 0)]);
    assert_puzzles(levels, "....\n'Q   '\n....\n....", &[(4, 1, 0)]);
    assert_puzzles(levels, ";\n##..\n....\n....\n....", &[(4, 0, 2)]);
    assert_puzzles(
        levels,
        "Q....\n.....\n.....\n.....\n.....\nEmpty\n,,,\n,,,\n,,,\n,,,",
        &[(5, 1, 0), (4, 0, 0)],
    );
    assert_puzzles(levels.squares().size(4), ";\n0,2", &[(4, 1, 0)]);
    assert!(Reader::new().read_puzzles("%%%%\n..Q.\n....\n....\n....").is_err());
    assert!(levels.read_puzzles("..#.\n....\n....\n....\n----").is_err());
}

#[test]
fn one_rule_between_rows_is_a_border_only_if_no_row_looks_like_it() {
    let texts = [
        "..Q.\nQ...\n~~~~\n...Q\n.Q..",
        "..Q.\nQ...\n------\n...Q\n.Q..",
        "|.|.|Q|.|\n|Q|.|.|.|\n|-|-|-|-|\n|.|.|.|Q|\n|.|Q|.|.|",
    ];
    assert_boards(Reader::new(), &texts, &[A]);
    let labelled = "1 0010\n2 1000\n____\n3 0001\n4 0100";
    assert_refused(Reader::new(), &[(labelled, 3, "a border or a row")]);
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
    assert_refused(Reader::new().squares(), &[("(:0,2) (1,0) (2,3) (3,1)", 1, "found `:`")]);
}

#[test]
fn a_row_is_found_among_words_and_an_ornament_is_not() {
    let texts = [
        "Step1 . . . . done\n$A",
        "took 0 0 0 0 ms\n$a",
        "★ ★ ★ ★ Winner\n$A",
        "10000 nodes\n0010\n1000\n0001\n0100",
        "7777\n$A",
        "#a\n.. ## Q ##\nQ .. ## ..\n.. ## .. Q\n## Q ## ..",
    ];
    assert_boards(Reader::new(), &texts, &[A]);
    let six = "010000\n000100\n000001\n100000\n001000\n000010";
    let spaced = six.replace('0', "0 ").replace('1', "1 ");
    assert_refused(
        Reader::new(),
        &[
            ("$A\nsee Q . . below", 5, "`see` is neither"),
            ("$A\n5 . . . . spare", 5, "`5` is neither"),
            ("0010\n1000\n0001\n0100\n00100 spare", 5, "`spare` is neither"),
            (&format!("{six}\n00abc0"), 7, "`00abc0` is neither"),
            (&format!("{spaced}\n0 foo 0 0 bar 0"), 7, "`foo` is neither"),
        ],
    );
}

#[test]
fn a_table_of_blank_cells_has_notes_among_its_blanks() {
    let table = ",,Q,\nQ,,,\n,,,Q\n,Q,,";
    for note in [",Title,,", "a b,,,", "Q,queen,", "x,,note,,", "Q = queen,,"] {
        assert_boards(Reader::new(), &[&format!("{note}\n{table}")], &[A]);
    }
    for (row, mark) in [
        (",,,,spare", "`spare`"),
        (",,,Q ?", "`Q ?`"),
        (",,,,?!", "`?!`"),
        ("5,,,,,spare", "`5`"),
        ("Q,,spare,,", "`spare`"),
    ] {
        assert_refused(Reader::new(), &[(&format!("{table}\n{row}"), 5, mark)]);
    }
}

#[test]
fn markdown_is_told_from_a_box() {
    let rows = ["| | |Q| |", "|Q| | | |", "| | | |Q|", "| |Q| | |"];
    let texts = [
        format!("| | | | |\n|---|---|---|---|\n{}", rows.join("\n")),
        format!("{}\n|---|---|---|---|\n{}", rows[0], rows[1..].join("\n")),
        rows.join("\n|-|-|-|-|\n"),
        "a|b|c|d\n-|-|-|-\n | |Q| \nQ| | | \n | | |Q\n |Q| | ".into(),
    ];
    assert_boards(Reader::new(), &texts.each_ref().map(String::as_str), &[A]);
    let untitled = "| | | | |\n|-|-|-|-|\n|.|.|Q|.|\n|Q|.|.|.|\n|.|.|.|Q|\n|.|Q|.|.|";
    assert_boards(Reader::new(), &[&format!("{untitled}\n\n{untitled}")], &[A, A]);
    let dashes = "|-|-|Q|-|\n|-|-|-|-|\n|Q|-|-|-|\n|-|-|-|Q|\n|-|Q|-|-|";
    let headed = "|a|b|c|d|\n|-|-|-|-|\n|-|-|Q|-|\n|-|-|-|-|\n|-|-|-|Q|\n|-|Q|-|-|";
    assert_refused(Reader::new(), &[(dashes, 1, "5 rows"), (headed, 4, "row 1 has no queen")]);
}

#[test]
fn prose_is_told_from_a_damaged_row() {
    let (stars, shaded) =
        ("* * Q *\nQ * * *\n* * * Q\n* Q * *", "░ ▓ Q ▓\nQ ░ ▓ ░\n░ ▓ ░ Q\n▓ Q ▓ ░");
    let texts = [
        format!("* 1st 2 *\n{stars}"),
        format!("* a: b *\n{stars}"),
        format!("Ход 1\n{}\nРешение 1", shaded.replace(' ', "")),
        "1: 0010\n2: 1000\n3: 0001\n4: 0100".into(),
    ];
    assert_boards(Reader::new(), &texts.each_ref().map(String::as_str), &[A]);
    assert_refused(
        Reader::new(),
        &[
            (&format!("{shaded}\n░ ▓ ░ ▓ spare"), 5, "`spare` is neither"),
            ("0010\n1000\n0001\n0100\nrow 5: 1000", 1, "5 rows"),
            (",,Q,\nQ,,,\n,,,Q=\n,Q,,", 3, "`:` is neither"),
            (",,Q,\nQ=,,,\n,,,Q\n,Q,,", 2, "`:` is neither"),
        ],
    );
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
