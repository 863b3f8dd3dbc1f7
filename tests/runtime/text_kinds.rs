//! One test for each way in which a guess could go wrong: something dropped, merged or invented.

use queens_board::{Placement, Reader};

use crate::packs::{A, B, assert_boards, assert_puzzles, assert_refused};

const FEN_A: &str = "2Q1/Q3/3Q/1Q2";
const FEN_B: &str = "Q4/3Q1/1Q3/4Q/2Q2";

#[track_caller]
fn assert_puzzles_refused(reader: Reader, cases: &[(&str, usize, &str)]) {
    for &(text, line, cause) in cases {
        let error = reader.read_puzzles(text).expect_err(text);
        assert!(error.to_string().contains(cause), "{error}\n{text}");
        assert_eq!(error.line(), line, "{error}\n{text}");
    }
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
            ("Q4/5/5/5/5\n5/2Z2/5/5/5", 2, "FEN"),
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
fn a_line_of_a_puzzles_empty_mark_is_a_row() {
    let (empty, one) = ("_ _ _ _ _\n".repeat(5), format!("_ Q _ _\n{}", "_ _ _ _\n".repeat(3)));
    assert_puzzles(Reader::new(), &format!("{one}\n{empty}"), &[(4, 1, 0), (5, 0, 0)]);
    let short = format!("{one}\n{}", "_ _ _ _ _\n".repeat(4));
    assert_puzzles_refused(Reader::new(), &[(&short, 6, "4 rows")]);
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
fn a_row_with_a_note_or_an_unknown_mark_is_not_skipped() {
    assert_refused(
        Reader::new(),
        &[
            (",,Q,\nQ,,,\n,,,Q\n,Q,,\nQ,,, (first idea)", 5, "`first"),
            (
                "[ ][ ][Q][ ] (first idea)\n[ ][ ][Q][ ]\n[Q][ ][ ][ ]\n[ ][ ][ ][Q]\n[ ][Q][ ][ ]",
                1,
                "`first",
            ),
        ],
    );
}

#[test]
fn a_label_that_contradicts_the_reading_is_an_error() {
    assert_puzzles_refused(
        Reader::new().squares().size(5),
        &[("blocked: [(0, 0), (2, 2)]", 1, "blocked squares")],
    );
    assert_puzzles_refused(
        Reader::new(),
        &[("{\"fen\": \"Q4/5/5/5/5\",\n\"walls\": [[1, 1]]}", 2, "blocked squares")],
    );
    assert_refused(
        Reader::new().columns(),
        &[
            ("q1,q2,q3,q4\n0,3,1,4,2", 2, "does not fit the header"),
            ("run,r0,r1,r2,r3\n0,3,1,4,2", 2, "does not fit the header"),
        ],
    );
    assert_boards(Reader::new().columns(), &["q1,q2,q3,q4\n2,0,3,1"], &[A]);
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
fn a_row_of_a_whole_drawing_is_no_title_and_no_frame() {
    let crowded = [
        (["1-11", "11-1", "----", "1111"].as_slice(), '1'),
        (&["11.1", "1.11", "1.11", "1.11"], '1'),
        (&["0Q0", "000", "000"], 'Q'),
        (&["0X0", "0X0", "X00"], 'X'),
        (&["#000", "0000", "####", "#000"], '#'),
        (&["****", "*...", "*.*.", "*..."], '*'),
    ];
    for (rows, queen) in crowded {
        let cells = |row: &&str| row.chars().map(|mark| mark == queen).collect::<Vec<_>>();
        let expected = Placement::from_matrix(&rows.iter().map(cells).collect::<Vec<_>>()).unwrap();
        let numbered = |sign| {
            (1..).zip(rows).map(|(number, row)| format!("{number}{sign} {row}")).collect::<Vec<_>>()
        };
        let layouts = [rows.join("\n"), numbered(":").join("\n"), numbered("").join("\n")];
        for text in layouts.into_iter().chain([format!("{rows:?}")]) {
            assert_eq!(text.parse().as_ref(), Ok(&expected), "{text}");
        }
    }
    let titled = ["1-1\n0010\n1000\n0001\n0100", "$A\n\nmin: 1.1\nmean: 1.1\nmax: 1.1"];
    assert_boards(Reader::new(), &titled, &[A]);
    let framed = "######\n#....#\n#....#\n#....#\n#....#\n######";
    assert_puzzles_refused(Reader::new(), &[(framed, 1, "is a cell, or a frame")]);
}

#[test]
fn other_programs_forms_read() {
    let texts = [
        "+ ..Q.\n+ Q...\n+ ...Q\n+ .Q..",
        "* 0 0 1 0\n* 1 0 0 0\n* 0 0 0 1\n* 0 1 0 0",
        "---\nrows:\n  - \"..Q.\" # 4\n  - \"Q...\" # 3\n  - \"...Q\"\n  - \".Q..\"\n...",
        r#"{"n": 4, "text": "0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0\n"}"#,
        "[FEN \"2Q1/Q3/3Q/1Q2 w - - 0 1\"]\n1-0",
        "|▒▒▒|░░░|▒Q▒|░░░|\n|░Q░|▒▒▒|░░░|▒▒▒|\n|▒▒▒|░░░|▒▒▒|░Q░|\n|░░░|▒Q▒|░░░|▒▒▒|",
        "B = [0, 0, 1, 0; 1, 0, 0, 0;\n     0, 0, 0, 1; 0, 1, 0, 0];",
    ];
    assert_boards(Reader::new(), &texts, &[A]);

    let lists = ["[2. 0. 3. 1.]", "2.00e+00\n0.00e+00\n3.00e+00\n1.00e+00", "[2; 0; 3; 1]"];
    assert_boards(Reader::new().columns(), &lists, &[A]);
    assert_refused(Reader::new().columns(), &[("2.0 0.0 3.5 1.0", 1, "`3.5`")]);
}
