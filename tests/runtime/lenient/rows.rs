//! Whether a line is a row, or else a border or prose.

use queens_board::{DynBoard, Placement, Reader};

use super::{DIGITS, DOTS, ROWS, assert_invalid, assert_puzzles_refused, assert_unreadable};
use crate::packs::{A, assert_boards, assert_puzzles, assert_refused};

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
fn a_row_is_found_among_words_and_an_ornament_is_not() {
    let texts = [
        "Step1 . . . . done\n$A",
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
    assert_refused(Reader::new(), &[(dashes, 2, "5 rows"), (headed, 4, "row 1 has no queen")]);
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
            ("0010\n1000\n0001\n0100\nrow 5: 1000", 5, "5 rows"),
            (",,Q,\nQ,,,\n,,,Q=\n,Q,,", 3, "`:` is neither"),
            (",,Q,\nQ=,,,\n,,,Q\n,Q,,", 2, "`:` is neither"),
        ],
    );
}

#[test]
fn a_line_of_a_puzzles_empty_mark_is_a_row() {
    let (empty, one) = ("_ _ _ _ _\n".repeat(5), format!("_ Q _ _\n{}", "_ _ _ _\n".repeat(3)));
    assert_puzzles(Reader::new(), &format!("{one}\n{empty}"), &[(4, 1, 0), (5, 0, 0)]);
    let short = format!("{one}\n{}", "_ _ _ _ _\n".repeat(4));
    assert_puzzles_refused(Reader::new(), &[(&short, 6, "4 rows")]);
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
fn a_lone_line_of_dashes_between_levels_of_dashes_is_a_border() {
    let level = "--Q--\n-----\n-----\n-----\n-----";
    for rule in ["- - -", "----", "------"] {
        assert_puzzles(Reader::new(), &format!("{level}\n\n{rule}\n\n{level}"), &[(5, 1, 0); 2]);
        let framed = format!("{rule}\n\n{level}\n\n{rule}\n\n{level}\n\n{rule}");
        assert_puzzles(Reader::new(), &framed, &[(5, 1, 0); 2]);
    }
    for rule in ["--", "------"] {
        // Only at the end, or against a level, it may be what is left of a row.
        for text in [format!("{level}\n\n{rule}"), format!("{level}\n{rule}\n\n{level}")] {
            assert!(Reader::new().read_puzzles(&text).is_err(), "{text}");
        }
    }
}

#[test]
fn a_single_dash_among_levels_of_dashes_may_be_a_level() {
    for mark in ["-", "_"] {
        let level = "..Q..\n.....\n.....\n.....\n.....".replace('.', mark);
        for (text, line) in [
            (format!("{level}\n\n{mark}\n\n{level}"), 7),
            (format!("{mark}\n\n{level}"), 1),
            (format!("{level}\n\n{mark}\n"), 7),
        ] {
            let cases = [(text.as_str(), line, "a border or a level of size 1")];
            super::assert_puzzles_refused(Reader::new(), &cases);
        }
        assert_puzzles(
            Reader::new(),
            &format!("{level}\n\nN = 1\n{mark}\n"),
            &[(5, 1, 0), (1, 0, 0)],
        );
    }
    let dotted = "..Q.\n....\n....\n....";
    assert_puzzles(Reader::new(), &format!("{dotted}\n\n-\n\n{dotted}"), &[(4, 1, 0); 2]);
}

#[test]
fn numbers_among_blank_cells_are_a_row_of_the_table() {
    assert_unreadable("1,,,Q,\n2,Q,,,\n3,,,,Q\n4,,Q,,\n5,8,,9,", (5, 3), "`8` is neither");
}
