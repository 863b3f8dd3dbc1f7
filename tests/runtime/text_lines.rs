//! Texts on each side of the rules for what one line is, and for what it says of a board.

use queens_board::Reader;

use crate::packs::{A, B, assert_boards, assert_puzzles, assert_refused, expand};

#[test]
fn keys_labels_and_shading_are_no_cells() {
    let texts = [
        "     [,1] [,2] [,3] [,4]\n####\n[1,] 0 0 1 0\n[2,] 1 0 0 0\n[3,] 0 0 0 1\n[4,] 0 1 0 0",
        "|   |/ / /| Q |/ / /|\n|/ Q /|   |/ / /|   |\n|   |/ / /|   |/ Q /|\n|/ / /| Q |/ / /|   |",
        "0010\n1000\n0001\t0100",
        "Col 1 Col 2 Col 3 Col 4\nc4 a3 d2 b1",
        "$A\n,0,1,2,3",
        "e2 e4\n$A",
        "[[0 0 1 0]\n[1 0 0 0]\nthe other half\n[0 0 0 1]\n[0 1 0 0]]",
        "B.\n2Q1/Q3/3Q/1Q2",
        "[2Q1/Q3/3Q/1Q2 w - - 0 1]",
        "Boards seen: 1,000,000,000,000,000,001\n$a",
    ];
    assert_boards(Reader::new(), &texts, &[A]);
    let prompts = ["Enter N (N >=\n4): 4\n2 0 3 1", "Input n (1-10): 4\n2 0 3 1"];
    assert_boards(Reader::new().columns(), &prompts, &[A]);
    assert_puzzles(Reader::new().size(4), "#1 c4\n\n#2 a3", &[(4, 1, 0); 2]);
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

#[test]
fn a_bare_list_is_advised_of_its_base() {
    for (text, counts_from_one) in [("2031", false), ("3142", true), ("3 10 4 2", true)] {
        let error = Reader::new().read_board(text).unwrap_err().to_string();
        assert!(error.contains("a bare list"), "{error}");
        assert_eq!(error.contains(".base(1)"), counts_from_one, "{error}");
    }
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
fn a_board_of_one_square_among_others() {
    let texts = ["Q\nc4\na3\nd2\nb1", "| 1 |\n\n$A", "one = ['Q']\nprint(one)\n$A"];
    assert_boards(Reader::new(), &texts, &[&[0], A]);
    assert_boards(Reader::new(), &["one = ['Q']", "['Q']\nprint(one)"], &[&[0]]);
    assert_refused(Reader::new(), &[("one = ['Q']\nprint(one)", 1, "one value")]);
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
        let (heading, _) = read_pack(&text, Settings::default()).unwrap().next().unwrap();
        assert_eq!(heading.to_string().split('`').nth(1), title, "\n{text}");
    }
}
