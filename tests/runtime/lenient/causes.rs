//! A text that is refused is told its own cause.

use queens_board::Reader;

use crate::packs::{A, assert_boards, assert_refused, expand};

#[test]
fn a_stray_line_beside_a_whole_board_is_told_of_comments() {
    for line in [
        "..",
        r#"print(" ".join(["Q", "."]))"#,
        "steps = [(0, 1), (1, 0), (1, 1), (-1, 1)]",
        "5,3,1,1,4",
        "4 2 1 3",
        "see a1 b2 c3",
        ". . .\n. .",
    ] {
        for text in [format!("{line}\n\n$A"), format!("$A\n\n{line}")] {
            let (reader, whole) = (Reader::new(), expand(&text));
            for error in [reader.read_board(&whole).err(), reader.read_boards(&whole).err()] {
                let error = error.expect(&whole).to_string();
                assert!(error.contains("put `//` before it"), "{error}\n{whole}");
            }
            let noted = text.replace(line, &format!("// {}", line.replace('\n', "\n// ")));
            assert_boards(reader, &[&noted], &[A]);
        }
    }
}

#[test]
fn the_only_board_or_a_whole_one_is_not_called_a_note() {
    for text in [". Q . .", "2 0 3 1\n1 3 0 2", "$A\n\n. Z . .\n. . . Q\nQ . . .\n. . Q ."] {
        let error = Reader::new().read_boards(expand(text)).unwrap_err().to_string();
        assert!(!error.contains("is a note"), "{error}");
    }
}

#[test]
fn a_queen_that_is_not_placed_is_a_mistake_in_its_own_list() {
    let cause = "board 2: expected a row or column number, found `-1";
    assert_refused(
        Reader::new().rows(),
        &[
            ("2 0 3 1\n-1 -1 -1 -1 -1", 2, cause),
            ("[2, 0, 3, 1]\n[0, -1, -1, -1]", 2, cause),
            ("2. 0. 3. 1.\n-1.0 -1.0 -1.0 -1.0", 2, cause),
            ("{\"q\": [2,0,3,1]}\n{\"q\": [-1,-1,-1,-1]}", 2, cause),
        ],
    );
    assert_refused(Reader::new(), &[("2 0 3 1\n-1 -1 -1 -1", 1, "a bare list")]);
}

#[test]
fn a_square_table_has_no_column_of_labels() {
    assert_refused(
        Reader::new(),
        &[
            ("[[5,0,0,1],[5,1,0,0],[0,0,0,0],[0,0,1,0]]", 1, "`5` is neither"),
            ("[[0,0,0,1],[1,0,0,0],[2,0,0,0],[3,0,1,0]]", 1, "`2` is neither"),
            ("0 1 0 7\n0 0 0 0\n1 0 0 7\n0 0 1 0", 1, "`7` is neither"),
            ("1 . Q . .\n2 . . . Q\n2 . . . Q\n3 Q . . .\n4 . . Q .", 3, "row labels"),
        ],
    );
}

#[test]
fn a_text_of_comments_is_not_called_empty() {
    let cause = "no board outside comments";
    assert_refused(Reader::new(), &[("/*\n$A\n*/", 1, cause), ("# a try\n# failed", 1, cause)]);
    assert_refused(Reader::new().strict(), &[("// Q", 1, cause), (" \n", 1, "is empty")]);
}

#[test]
fn a_line_that_may_be_a_whole_board_is_named() {
    let (line, cause) = (expand("$B").replace('\n', " ") + "\n", "a whole 5×5 board");
    for reader in [Reader::new(), Reader::new().strict()] {
        for count in [1, 2, 5, 30] {
            assert_refused(reader, &[(&line.repeat(count), 1, cause)]);
        }
    }
    // With one queen in each, they are the first rows of a large board.
    assert_refused(Reader::new(), &[(&"Q...............\n".repeat(2), 1, "expected 16")]);
    assert_refused(Reader::new().size(4), &[(&"Q...............\n".repeat(2), 1, "4×4")]);
}
