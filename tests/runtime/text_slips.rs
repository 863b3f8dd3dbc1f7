//! Text that holds a solution, and something more that must not be skipped.

use queens_board::DynBoard;

use crate::text_errors::assert_unreadable;

/// The columns 2, 0, 3, 1.
const DOTS: &str = ". . Q .\nQ . . .\n. . . Q\n. Q . .";
const DIGITS: &str = "0,0,1,0\n1,0,0,0\n0,0,0,1\n0,1,0,0";
const ROWS: &str = "[0,0,1,0], [1,0,0,0], [0,0,0,1], [0,1,0,0]";

#[track_caller]
fn assert_invalid(text: &str) {
    let error = text.parse::<DynBoard>().expect_err(text);
    assert_ne!(error.violations(), [], "{text}\n{error}");
}

#[test]
fn a_row_with_a_note_is_a_row() {
    for (row, column, word) in [
        ("Q . Q . surplus", 9, "`surplus`"),
        (". . . . FIXME: empty", 9, "`FIXME`"),
        ("was . Q . . before", 1, "`was`"),
        ("..Q. old", 6, "`old`"),
        ("1 0 0 0 0 0 other board", 13, "`other`"),
        (". . Q .:", 8, "`:`"),
    ] {
        assert_unreadable(format!("{row}\n{DOTS}"), (1, column), word);
        assert_unreadable(format!("{DOTS}\n\n{row}"), (6, column), word);
    }
    assert_unreadable(format!("{DIGITS}\n0,0,0,0 spare"), (5, 9), "start a note with `//`");
    assert_unreadable(",,Q,\nQ,,,\n,,,Q\n,Q,,\nQ spare,,,", (5, 3), "`spare`");
}

#[test]
fn every_element_of_a_list_of_rows_is_a_row() {
    for element in ["nil", "7", "'skip'", "[7, 8, 9]", "[None, None]", "[[null]]"] {
        for text in [format!("[{ROWS}, {element}]"), format!("[{element}, {ROWS}]")] {
            assert!(text.parse::<DynBoard>().is_err(), "{text}");
        }
    }
    assert_unreadable(format!("({ROWS}, None)"), (1, 46), "`None`");
    assert_unreadable(format!("{ROWS}, null"), (1, 45), "`null`");
    assert_unreadable(
        "- [0,0,1,0]\n- [1,0,0,0]\n- [0,0,0,1]\n- [0,1,0,0]\n- null",
        (5, 3),
        "`null`",
    );
    assert_invalid(&format!("[{ROWS}, []]"));
    assert_invalid(r#"["..Q.", "Q...", "", "...Q", ".Q.."]"#);
    assert_unreadable("also h8 [c4, a3, d2, b1]", (1, 1), "expected a chess name");
    assert_unreadable("[[[0,0,1,0], [1,0,0,0]], [[0,0,0,1], [0,1,0,0]]]", (1, 27), "second board");
}

#[test]
fn a_row_is_no_border_and_a_column_no_margin() {
    assert_invalid("- - Q -\nQ - - -\n- - - Q\n- Q - -\n- - - -");
    assert_invalid("'..Q.'\n'Q...'\n'____'\n'...Q'\n'.Q..'");
    assert_invalid(",,Q,\nQ,,,\n,,,\n,,,Q\n,Q,,");
    assert_invalid("[ ][ ][Q][ ][ ]\n[Q][ ][ ][ ][ ]\n[ ][ ][ ][Q][ ]\n[ ][Q][ ][ ][ ]");
    assert_invalid("Title\n | |Q| | \nQ| | | | \n | | |Q| \n |Q| | | ");
    assert_invalid("- - - Q -\n- Q - - -\n- - - - Q\n- - Q - -");
    assert_unreadable("..Q.\nQ...\n----\n...Q\n.Q..", (3, 1), "a border or a row");
    assert_unreadable(",,Q,\nQ,,,\n,@,,\n,,,Q\n,Q,,", (3, 2), "`@`");
    assert_unreadable(",,Q,,\nQ,,,,\n,,,Q,\n,Q,,,\n,,,,K", (5, 5), "`K`");
}

#[test]
fn shading_and_numbers_cover_the_whole_board() {
    assert_unreadable("|  |##|Q |##|\n|Q |  |##|  |\n|  |  |  |Q |\n|##|Q |##|  |", (1, 5), "`##`");
    assert_unreadable("|  |##|Q |##|\n|Q |  |##|  |\n|  |%%|  |Q |\n|##|Q |##|  |", (3, 5), "`%%`");
    assert_unreadable(". . .Q .\nQ . . .\n. . . Q\n. Q . .", (1, 5), "`.Q`");
    assert_unreadable(". . Q1 .\nQ . . .\n. . . Q\n. Q . .", (1, 5), "`Q1`");
    assert_unreadable(". . Q1 .\nQ2 . . .\n. . . Q2\n. Q4 . .", (3, 7), "`Q2`");
    assert_unreadable(". . Q1 .\nQ2 . . .\n. . . Q3\n. Q5 . .", (4, 3), "`Q5`");
    assert_unreadable("Q + .\n+ . +\n. + .", (1, 3), "`+`");
}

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
fn labels_and_keys_are_checked() {
    let keyed = |keys: [&str; 4]| {
        let rows = keys.iter().zip(DOTS.lines()).map(|(key, row)| format!("{key} {row}\n"));
        rows.collect::<String>()
    };
    for keys in
        [["1:", "2:", "4:", "3:"], ["b[0] =", "b[1] =", "b[3] =", "b[2] ="], ["a", "b", "d", "c"]]
    {
        assert_unreadable(keyed(keys), (3, 1), "the row labels are out of order");
    }
    assert_unreadable(keyed(["row 1:"; 4]), (2, 1), "the row labels are out of order");
    for keys in
        [["column 1:", "column 2:", "column 3:", "column 4:"], ["col1", "col2", "col3", "col4"]]
    {
        assert_unreadable(keyed(keys), (1, 1), "may name a column");
    }
    assert_unreadable("{'a': [0, 1], 'b': [1, 0]}", (1, 3), "may name a column");
    assert_unreadable(format!("cols = [{ROWS}]"), (1, 1), "may name a column");
    assert_unreadable(keyed(["", "", "Q =", ""]), (3, 1), "a queen or the row's name");

    assert_unreadable(format!("1,2,3,4,5\n{DIGITS}"), (1, 1), "has 5 labels, but the board has 4");
    assert_unreadable(format!("{DOTS}\na b c"), (5, 1), "has 3 labels, but the board has 4");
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
fn what_is_not_one_whole_board_is_named() {
    for (gap, open, close) in [("   ", "", ""), (" | ", "", ""), (" ", "[", "]")] {
        let line = |row| format!("{open}{row}{close}{gap}{open}{row}{close}\n");
        assert_unreadable(DOTS.lines().map(line).collect::<String>(), (1, 1), "side by side");
    }
    assert_unreadable("..Q. .Q..\nQ... ...Q\n...Q Q...\n.Q.. ..Q.", (1, 1), "side by side");
    assert_unreadable("[[0 1 ... 0 0]\n ...\n [0 0 ... 1 0]]", (1, 7), "shortened with `...`");
    assert_unreadable("[[0 1 0 0]\n ...\n [0 0 1 0]]", (2, 2), "shortened with `...`");
    assert_unreadable(format!("{DIGITS}\n0"), (5, 1), "what is left of a board");
}
