//! A line that holds data is never a note, and a note is never a board.

use queens_board::Reader;

use super::{FEN_A, FEN_B, LOST, SKIPPED, assert_puzzles_refused};
use crate::packs::{A, B, assert_boards, assert_puzzles, assert_refused};

#[test]
fn what_a_faulty_program_prints_is_not_skipped() {
    assert_refused(
        Reader::new().columns(),
        &[
            ("2 0 3 1\n3 0 Aborted", 2, LOST),
            ("2 0 3 1\n3 0error: out of memory", 2, LOST),
            ("2 0 3 1\n3Killed", 2, LOST),
            ("2 0 3 1\n3 Terminated", 2, LOST),
            ("2 0 3 1\n3.0 oops 0.0 oops 1.0", 2, LOST),
            ("2 0 3 1\n4 2 0.001", 2, LOST),
            ("[job 7] 2 0 3 1\n[job 7] 1 3 Killed", 2, LOST),
            ("2.0 0.0 3.0 1.0\n0.5 0.5 0.5 0.5", 2, SKIPPED),
            ("small: [1, 0]\nlarge: [2, 0, 3, 1]", 1, LOST),
            ("2\n0\n3\n1\n\nnan\nnan\nnan\nnan", 6, "`nan`"),
            ("2031\nNoneNone3None", 2, LOST),
            ("[2, 0, 3, 1]\n[1, unset, 0, _G7]", 2, SKIPPED),
            ("2 0 3 1\nnan(snan) nan(snan) nan(snan) nan(snan)", 2, "`nan`"),
            ("exact: [2, 0, 3, 1]\nrelaxed: [1.5, 0.5, 2.5, 1.5]", 2, SKIPPED),
            ("a: 0 3 1 4 2\nc: 4 -8 -6 -3 -2", 2, SKIPPED),
            ("2,0,3,1\nunset: 204,204,204,204", 2, SKIPPED),
            ("2.0 0.0 3.0 1.0\n-8.0 -8.0 -6.0 -3.0", 2, SKIPPED),
            ("03142\n24Aborted", 2, LOST),
            ("03142\n241 error", 2, LOST),
            ("2031\n31 02", 2, SKIPPED),
            ("Try 1: 2 0 3 1\nTry 2: 1", 2, "has no board"),
        ],
    );
    assert_refused(
        Reader::new(),
        &[
            ("$A\n\n. Q Killed", 6, LOST),
            ("..Q.\nQ...\n...Q\n.Q..\n\n..Bus error", 6, LOST),
            ("$a\n\n0 4199 0 21845", 6, LOST),
            ("$a\n\nnull null null null", 6, "`null`"),
            (&format!("$a\n\n{}", "71 72 73 74 -5\n".repeat(5)), 6, SKIPPED),
            (&format!("{FEN_A}\n1QKilled"), 2, LOST),
        ],
    );
}

#[test]
fn titles_prompts_dates_totals_and_timings_are_skipped() {
    for note in [
        "Solution 1 of 2",
        "1 of 2",
        "Board 1, 4 queens",
        "Solution 1 (4 queens)",
        "N=4: 2",
        "n = 4, 1 conflict",
        "Enter N (N >= 4): 4",
        "How many queens ? 4",
        "Size (4-100)? 4",
        "Press any key to continue . . .",
        "- - - Board 1 - - -",
        "***Board 1***",
        "Trying (0, 1)",
        "Mon Jan 2 03:04:05 2026",
        "Nodes: 1,204",
        "Steps: 1,000",
        "Limit: 10,000",
        "Time: 1,2 s",
        "2025-01-02 03:04:01,123 INFO done",
        "?- queens(4, Qs).",
        "$ ./solver",
        "Times: 0.1 0.2 0.1 0.3",
        "0.00user 0.00system",
        "Laps: [0.1, 0.2, 0.1, 0.3, 0.2]",
        "Visited: 1,000,000,000,000",
        "Heap: 100Mb",
        "Trying 5 more restarts...",
        "... finished in 3 ms",
        "best: None, steps: 0",
        "Solution 2: Killed",
        "ERR ERR ERR ERR",
        "None",
        "[]",
    ] {
        for board in ["$A", "$a", "..*.\n*...\n...*\n.*..", "--Q-\nQ---\n---Q\n-Q--", FEN_A] {
            assert_boards(Reader::new(), &[&format!("{note}\n{board}")], &[A]);
        }
        for list in ["2 0 3 1", "[2.0, 0.0, 3.0, 1.0]", "2031"] {
            assert_boards(Reader::new().columns(), &[&format!("{note}\n{list}")], &[A]);
        }
    }
    let members = r#"{"flags": [1, 0, 1], "gaps": [null, null], "best": null, "q": [2,0,3,1]}"#;
    assert_boards(Reader::new().columns(), &[members], &[A]);
}

#[test]
fn a_list_under_its_size_is_read_however_short() {
    let reader = Reader::new().columns();
    assert_boards(reader, &["N = 1: [0]\nN = 2: none\nN = 3: -1\nN = 4: [2, 0, 3, 1]"], &[&[0], A]);
    assert_refused(
        reader,
        &[
            ("N = 4: [2, 0, 3, 1]\nN = 2: (1, 0)", 2, "board 2 (`N = 2`): queens at"),
            ("N = 1: [3]\nN = 4: [2, 0, 3, 1]", 1, "column 3 is off the 1×1 board"),
            ("N = 1: 0\nN = 4: 2 0 3 1", 1, "has no board"),
        ],
    );
}

#[test]
fn a_count_is_no_board() {
    let stray = "a board of size 1 or a note";
    assert_refused(
        Reader::new().columns(),
        &[("Nothing found\n0", 2, stray), ("# count\n0", 2, stray), ("Found\n[0]", 2, stray)],
    );
    assert_refused(Reader::new().rows().base(1), &[("1\nsolution", 1, stray)]);
    assert_refused(
        Reader::new().squares(),
        &[
            ("solutions conflicts\n0 0", 2, stray),
            ("Trying (0, 0)\nGave up", 1, stray),
            ("shape: (4, 4)\n(0,2) (1,0) (2,3) (3,1)", 1, "one more queen or a note"),
        ],
    );
    assert_boards(Reader::new().columns(), &["0\n", "N = 1\n0"], &[&[0]]);
    assert_boards(Reader::new().columns().size(1), &["Found\n0"], &[&[0]]);
}

#[test]
fn a_list_that_has_lost_a_number_is_no_smaller_solution() {
    assert_refused(
        Reader::new().columns(),
        &[
            ("[2, 0, , 3, 1]", 1, "found `,`"),
            ("(, 2, 0, 3, 1)", 1, "found `,`"),
            ("[2, 0, 3, 1,\n,]", 2, "found `,`"),
            ("[2; 0;; 3; 1]", 1, "found `;`"),
            ("[[2,0,3,1],,[2,0,3,1]]", 1, "found `,`"),
            ("0,3,1,4,2\n,2,0,3,1", 2, LOST),
            ("r1;r2;r3;r4;r5\n0;3;1;4;2\n1;3;0;2;", 3, "does not fit the header"),
            ("r1,r2,r3,r4,r5\n\n0,3,1,4,2\n\n1,3,0,2", 5, "does not fit the header"),
            ("q4,q3,q2,q1\n1,3,0,2", 1, "labels are out of order"),
            ("best 4,2,0,3,1", 1, "ends the title or starts the list"),
        ],
    );
    let whole = ["[2, 0, 3, 1,]", "[ 2\n, 0\n, 3\n, 1\n]", "Board 1,2,0,3,1", "best: 2,0,3,1"];
    assert_boards(Reader::new().columns(), &whole, &[A]);
    let in_r = "     [,1] [,2] [,3] [,4]\n[1,] 0 0 1 0\n[2,] 1 0 0 0\n[3,] 0 0 0 1\n[4,] 0 1 0 0";
    assert_boards(
        Reader::new(),
        &[in_r, "int[,] b = {{0,0,1,0},{1,0,0,0},{0,0,0,1},{0,1,0,0}};"],
        &[A],
    );
}

#[test]
fn a_puzzle_of_blank_cells_has_no_margin_that_only_its_marks_show() {
    let rows = "%,,,\n,%,,\n,%,,\n,,,%";
    assert_puzzles(Reader::new(), rows, &[(4, 0, 4)]);
    assert_puzzles_refused(
        Reader::new(),
        &[
            (&format!(",,,\n{rows}"), 1, "has 5 rows, expected 4"),
            (&format!("{rows}\n,,,"), 5, "one row of 4 cells"),
            (",%,,,\n,,,,\n,,,,\n,,,,%", 1, "has 4 rows, expected 5"),
        ],
    );
    assert_puzzles(Reader::new(), ",,,,\n1,%,,,\n2,,,,\n3,,,,\n4,,,,%", &[(4, 0, 2)]);
}

#[test]
fn a_line_that_is_one_character_from_a_board_is_not_skipped() {
    assert_refused(
        Reader::new().columns(),
        &[
            ("2 0 3 1\n\n2 0.3 1", 3, LOST),
            ("0;3;1;4;2\n2;0;3=1", 2, LOST),
            ("1: 2 0 3 1\n2: 2 0 3: 1", 2, "has no board"),
            ("2031\n20=1\n2031", 2, SKIPPED),
            ("03142\n031)42", 2, SKIPPED),
            ("0 3 1 4 2\n* 2 0 3 1", 2, LOST),
            ("+;2;0;3;1", 1, "found `+`"),
        ],
    );
    assert_refused(
        Reader::new(),
        &[
            ("{\"columns\":[2,0,3,1]}\n{\"columns\":[0,3,1:4,2]}", 2, "has no board"),
            (&format!("{FEN_B}\n2Q=/Q3/3Q/1Q2"), 2, SKIPPED),
        ],
    );
    let stored = |column| format!("{{\"size\":6,\"givens\":[[0,{column}]],\"blocked\":[]}}\n");
    let levels = stored('1') + &stored('=');
    assert_puzzles_refused(
        Reader::new(),
        &[("Q4/5/5/5/5\n4/:/4/4", 2, SKIPPED), (&levels, 2, "has no board")],
    );
}

#[test]
fn a_note_among_boards_on_one_line_each_is_still_skipped() {
    let lists = [
        "Solution 1: 2 0 3 1\nSolution 2: 0 3 1 4 2\nSolutions: 2",
        "2 0 3 1\n// 0 3.1 4 2\n0 3 1 4 2",
        "11: 2 0 3 1\n8 92 0.001\n12: 0 3 1 4 2",
        "- 2 0 3 1\n- 0 3 1 4 2",
        "2031\n0.123\n09:15\n1987s\n2,057\n03142",
        "2 0 3 1\n0 3 1 4 2\n8 92 0.3",
        "{\"n\": 3, \"ms\": 1, \"nodes\": 5}\n{\"n\": 4, \"ms\": 1, \"nodes\": 9, \"queens\": [2, 0, 3, 1]}\n\
         {\"n\": 5, \"ms\": 2, \"nodes\": 7, \"queens\": [0, 3, 1, 4, 2]}",
    ];
    assert_boards(Reader::new().columns(), &lists, &[A, B]);
    for note in ["1/3/26", "2026/03/01 12:00", "1/2-1/2"] {
        assert_boards(Reader::new(), &[&format!("{FEN_A} w - - 0 1\n{note}\n{FEN_B}")], &[A, B]);
    }
}

#[test]
fn a_number_is_no_digit_string_beside_much_longer_ones() {
    let (reader, eight) = (Reader::new().columns(), [3, 1, 6, 2, 5, 7, 4, 0]);
    assert_boards(reader, &["Epoch 2000\n31625740", "31625740\nrng=4321"], &[&eight]);
    assert_refused(reader, &[("31625740\nEpoch 3162570", 2, SKIPPED)]);
}

#[test]
fn a_title_that_a_spreadsheet_padded_is_no_list() {
    let reader = Reader::new().columns();
    assert_boards(reader, &["Board 1,,,\n2,0,3,1\nCount,,,1", "2;0;3;1\nFound;1;;"], &[A]);
    assert_refused(reader, &[("2,0,3,1\n1,,,", 2, SKIPPED), ("2,0,3,1\ngone,1,,2", 2, LOST)]);
}

#[test]
fn a_list_of_size_one_is_never_a_note() {
    let (reader, doubt) = (Reader::new().columns(), "a board of size 1 or a note");
    let cases = [
        ("kept: [2, 0, 3, 1]\nkept: [5]", 2, doubt),
        ("N = 1\n[0] (2 ms)\nN = 4\n2 0 3 1", 2, doubt),
    ];
    assert_refused(reader, &cases);
}
