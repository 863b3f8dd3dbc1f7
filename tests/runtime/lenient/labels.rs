//! Row labels, keys and headers.

use queens_board::Reader;

use super::{DIGITS, DOTS, ROWS, assert_puzzles_refused, assert_unreadable};
use crate::packs::{A, assert_boards, assert_puzzles, assert_refused};

#[test]
fn labels_that_contradict_the_drawing() {
    let grid = "0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0";
    for header in ["d,c,b,a", "c2,c1,c3,c4", "row,3,2,1,0", "dcba"] {
        assert_unreadable(
            format!("{header}\n{grid}"),
            (1, 1),
            "the column labels are out of order",
        );
    }
    assert_unreadable(format!("{grid}\nd c b a"), (5, 1), "out of order");
    assert_unreadable(
        "1 . Q . .\n3 . . . Q\n2 Q . . .\n4 . . Q .",
        (2, 1),
        "row labels are out of order",
    );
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
            // The first number is an index, so neither is a solution of size 5.
            ("q1,q2,q3,q4\n0,3,1,4,2", 2, "off the 4×4 board"),
            ("run,r0,r1,r2,r3\n0,3,1,4,2", 2, "off the 4×4 board"),
            ("q1,q2,q3,q4\n2,0,3,1,4", 2, "does not fit the header"),
            ("run,r0,r1,r2,r3\n2,0,3,1,4", 2, "does not fit the header"),
        ],
    );
    assert_boards(Reader::new().columns(), &["q1,q2,q3,q4\n2,0,3,1"], &[A]);
}
