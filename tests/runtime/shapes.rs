//! Which rows are blamed when a board is not square.

use queens_board::{DynBoard, Reader, violations};

use crate::packs::{A, B, assert_boards, assert_refused, expand};

/// A drawing with rows of these lengths, and a queen at the start of each.
fn rows(lengths: &[usize]) -> Vec<String> {
    lengths.iter().map(|&length| format!("{:.<length$}", "Q")).collect()
}

fn drawing(lengths: &[usize]) -> String {
    rows(lengths).join("\n")
}

#[test]
fn the_row_that_differs_from_most_is_blamed() {
    let cases: [(&[usize], _, _); 9] = [
        (&[5, 5, 4, 5], 3, "row 2 has 4 cells, expected 5, and the board has 4 rows, expected 5;"),
        (&[5, 5, 6, 5, 5, 5], 3, "6 cells, expected 5, and the board has 6 rows, expected 5;"),
        (&[5, 10, 5, 5], 2, "if it is two rows, split it after its first 5 cells"),
        (&[5, 5, 5, 4, 5], 4, "row 3 has 4 cells, expected 5;"),
        (&[5, 5, 5], 1, ": the board has 3 rows, expected 5;"),
        (&[7, 7, 6, 8, 7, 9], 3, "row 2 has 6 cells, expected 7, and"),
        // In a tie, the length that is nearest to the number of rows wins.
        (&[5, 5, 4, 4], 1, "row 0 has 5 cells, expected 4;"),
        (&[5, 5, 6, 6], 3, "row 2 has 6 cells, expected 5, and"),
        // No two rows agree.
        (&[5, 6, 3, 7], 1, "row 0 has 5 cells, expected 4;"),
    ];
    for (lengths, line, message) in cases {
        let text = drawing(lengths);
        for reader in [Reader::new(), Reader::new().strict()] {
            assert_refused(reader, &[(&text, line, message)]);
            let puzzle = reader.read_puzzle(&text).unwrap_err();
            assert!(puzzle.to_string().contains(message), "{puzzle}");
        }
    }
}

#[test]
fn violations_still_measure_rows_against_their_number() {
    for lengths in [&[5, 5, 4, 5][..], &[5, 10, 5, 5], &[5, 5, 5], &[4, 4, 4, 4, 5, 5, 5, 5]] {
        let expected: Vec<_> = violations(&rows(lengths)).collect();
        assert_eq!(drawing(lengths).parse::<DynBoard>().unwrap_err().violations(), expected);
    }
}

#[test]
fn a_stated_size_outweighs_the_rows() {
    let (text, message) = (drawing(&[5, 4, 4, 4, 5]), "row 1 has 4 cells, expected 5;");
    assert_refused(Reader::new(), &[(&text, 1, "row 0 has 5 cells, expected 4, and")]);
    assert_refused(Reader::new().size(5), &[(&text, 2, message)]);
    for title in ["N = 5", "Solution for a 5x5 board:"] {
        assert_refused(Reader::new(), &[(&format!("{title}\n{text}"), 3, message)]);
    }
    assert_refused(Reader::new().strict(), &[(&format!("// 5x5\n{text}"), 3, message)]);
    // No row has that size, so it is a second mistake.
    assert_refused(Reader::new().size(9), &[(&drawing(&[5, 5, 4]), 3, "expected 5, and")]);
}

#[test]
fn boards_that_run_together_are_told_where_to_part() {
    let strict = Reader::new().strict();
    let fix = "if a second board starts here, put a blank line above it";
    let cases = [
        ("$A\n$B", 5, "the board has 9 rows, but the first 4 already make a 4×4 board"),
        ("$B\n$A", 6, fix),
        ("$A\n$A\n$B", 5, fix),
        ("$A\nQ....\n..Q..\n....Q", 5, fix),
        ("$A\nQ....", 5, "row 4 has 5 cells, expected 4, and the board has 5 rows, expected 4"),
    ];
    assert_refused(strict, &cases);
    assert_boards(strict, &["$A\n\n$B"], &[A, B]);
    let error = Reader::new().read_puzzles(expand("$B\n....\n..%.\n.%.\n....")).unwrap_err();
    assert!(error.to_string().ends_with(fix), "{error}");
}

#[test]
fn a_trimmed_row_is_shorter_than_the_others() {
    let text = ",,Q,\nQ,,,\n,,,Q\n,Q,\n,Q,,";
    assert_refused(Reader::new(), &[(text, 4, "this row is shorter than the others")]);
}
