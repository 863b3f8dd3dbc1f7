//! Whether a lone mark or number is a board of size 1.

use queens_board::{DynBoard, Reader, ValidBoard, Violation};

use super::{FEN_A, ROWS, assert_unreadable};
use crate::packs::{A, assert_boards, assert_refused};

#[test]
fn a_stray_value_is_not_a_small_board() {
    for text in ["Solutions found\n1", "No solution\nTrue", "Killed\n[1]"] {
        assert_unreadable(text, (2, 1), "found one value among other text");
    }
    assert_unreadable(r#"{"solved": [true]}"#, (1, 12), "found one value");
    assert_unreadable("No solution\nfound = [1]", (2, 9), "found one value");
    let error = "Q.\n.Q\nconflicts = []".parse::<DynBoard>().unwrap_err();
    assert_eq!(error.violations(), [Violation::SharedDiagonal { first: (0, 0), second: (1, 1) }]);
    assert_unreadable("No solution\n[]", (1, 1), "words but no board");
}

#[test]
fn a_mark_in_code_or_prose_is_no_board() {
    for text in [
        "(Q)uit",
        "Press Q to quit",
        "print('Q')",
        "cell = 'Q'",
        "rows.append(['Q'])",
        "rows = ['Q'] * n",
        "rows = [['Q'] for _ in range(n)]",
        "def solve():\n    row = ['Q']",
        "if n == 1:\n    return 1",
        "Q = [3, 1, 4, 2].",
        "Q\n3 1 4 2",
        "1\n2 solutions",
        "[[1]] + rest",
        "vec![vec![1]]-",
        "---\n1\n---",
        ": Q\nQ",
    ] {
        assert_eq!(text.parse::<DynBoard>().expect_err(text).violations(), [], "{text}");
    }
}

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
fn a_board_of_one_square_among_others() {
    let strings = "one = ['Q']\nprint(one)\nfour = ['..Q.', 'Q...', '...Q', '.Q..']";
    let walls = "|Q|\n\n| | |Q| |\n|Q| | | |\n| | | |Q|\n| |Q| | |";
    let texts = [
        strings,
        walls,
        "[Q]\n[..Q., Q..., ...Q, .Q..]",
        &format!("[[1]]\n[{ROWS}]"),
        &format!("Q\n{FEN_A}"),
    ];
    assert_boards(Reader::new(), &texts, &[&[0], A]);
    assert_boards(Reader::new(), &["one = ['Q']", "['Q']\nprint(one)"], &[&[0]]);
    assert_refused(Reader::new(), &[("one = ['Q']\nprint(one)", 1, "one value")]);
}

#[test]
fn beside_larger_boards_it_is_written_as_they_are_or_its_size_is_given() {
    for (one, others) in [
        ("Q", "c4\na3\nd2\nb1"),
        ("[[1]]", "$a"),
        ("[[1]]", &ROWS.replace("], ", "]\n")),
        ("| 1 |", "\n$A"),
        ("|Q|", "\n$A"),
        ("one = ['Q']", "print(one)\n$A"),
    ] {
        assert_refused(Reader::new(), &[(&format!("{one}\n{others}"), 1, "under `N = 1`")]);
        assert_boards(Reader::new(), &[&format!("N = 1\n{one}\n\n{others}")], &[&[0], A]);
    }
}

#[test]
fn a_board_of_one_square_is_not_skipped() {
    let texts = ["Q\n\n$A", "N = 1\n1\n\nN = 4\n$a", "a1\nc4 a3 d2 b1"];
    assert_boards(Reader::new(), &texts, &[&[0], A]);
    assert_boards(Reader::new(), &["$A\n\nQ\n"], &[A, &[0]]);
    assert_boards(
        Reader::new().columns(),
        &["N = 1\n[0]\nN = 4\n2 0 3 1", "[[0], [2,0,3,1]]", "[0]\n[2,0,3,1]\n2"],
        &[&[0], A],
    );
    assert_boards(Reader::new().squares(), &["[[0,0]]\n[[0,2],[1,0],[2,3],[3,1]]"], &[&[0], A]);
}

#[test]
fn boards_of_one_square() {
    for text in [
        "Q",
        "1",
        "[[1]]",
        "x = [1]",
        "['Q']",
        "a1",
        "|Q|",
        "  a\n1 Q",
        "[Q]",
        "Title\nQ",
        " true ",
        r#"{"board": [[1]]}"#,
        r#"{"board": ["Q"]}"#,
        "array([[1]], dtype=int8)",
        "np.array(['Q'])",
        "vec![vec![1]]",
        "N = 1\n1",
        "n = 1\nboard = ['Q']",
    ] {
        assert!(text.parse::<ValidBoard<1>>().is_ok(), "{text}");
    }
}
