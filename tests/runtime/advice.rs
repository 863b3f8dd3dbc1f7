//! Advice works when it is followed, and no other board of the text contradicts it.

use queens_board::Reader;

use crate::packs::{A, B, assert_boards, assert_refused, expand};

fn message(reader: Reader, text: &str) -> String {
    reader.read_boards(expand(text)).expect_err(text).to_string()
}

/// The two good lines, with the odd one above, between and below them, and that line's number.
fn around(odd: &str, [first, second]: [&str; 2]) -> [(String, usize); 3] {
    [([odd, first, second], 1), ([first, odd, second], 2), ([first, second, odd], 3)]
        .map(|(lines, line)| (lines.join("\n"), line))
}

#[test]
fn an_odd_list_is_offered_a_comment_and_no_option() {
    let (from_0, from_1) = (["2 0 3 1", "0 3 1 4 2"], ["3 1 4 2", "1 4 2 5 3"]);
    let pairs = ["(0,2) (1,0) (2,3) (3,1)", "(0,0) (1,3) (2,1) (3,4) (4,2)"];
    let columns = Reader::new().columns();
    for (reader, good, odd, option) in [
        (columns.base(1), from_1, "clashes: 0 2 0 2", "base"),
        (columns.base(1).strict(), from_1, "1 3 0 2", "base"),
        (columns, from_0, "ranks: 4 4 1 2", "base"),
        (Reader::new().squares(), pairs, "(1,2) (2,4) (3,1) (4,3)", "base"),
        (Reader::new().squares(), pairs, "(0,1) (1,8) (2,0) (3,2)", "size"),
    ] {
        for (text, line) in around(odd, good) {
            let error = reader.read_boards(&text).unwrap_err();
            let message = error.to_string();
            assert!(message.contains("put `//` before") && !message.contains(option), "{message}");
            assert_eq!(error.line(), line, "{message}");
            assert_boards(reader, &[&text.replace(odd, &format!("// {odd}"))], &[A, B]);
        }
    }
}

#[test]
fn an_option_that_spoils_no_right_board_is_still_advised() {
    let (columns, squares) = (Reader::new().columns(), Reader::new().squares());
    for (reader, text, option) in [
        (columns, "3 1 4 2\n1 4 2 5 3", "`Reader::base`"),
        (columns.base(1), "2 0 3 1\n2 2 1 1", "remove `.base(1)`"),
        (squares, "(0,2) (2,3) (3,1)\n(0,2) (1,0) (2,3) (3,1)", "`Reader::size`"),
        (Reader::new().queen('X'), "..X.\nX...\n...X\n.X..\n\n$A", "or remove it"),
        (Reader::new().strict(), "2 0 3 1", "needs `columns` or `rows`"),
    ] {
        assert!(message(reader, text).contains(option), "{}", message(reader, text));
    }
    // Both are wrong, and each base puts one of them off the board.
    assert!(
        message(columns, "4 4 1 2\n0 0 1 2").contains("another list in the text counts from 0")
    );
}

#[test]
fn a_bare_list_is_declared_as_most_of_the_lists_need() {
    for (odd, good, option) in [
        ("[4, 3, 2, 1]", ["[2, 0, 3, 1]", "[0, 3, 1, 4, 2]"], "columns()`"),
        ("[0, 3, 2, 2]", ["[3, 1, 4, 2]", "[1, 4, 2, 5, 3]"], "columns().base(1)`"),
        ("(0,1) (1,3) (2,0) (3,2)\n", ["[0, 2, 4, 1, 3]", "[0, 3, 1, 4, 2]"], "columns()`"),
    ] {
        for (text, _) in around(odd, good) {
            let message = message(Reader::new(), &text);
            assert!(message.contains(option), "{message}\n{text}");
        }
    }
}

#[test]
fn a_mark_is_not_named_if_other_boards_use_another() {
    let (own, doubtful) = (expand("$A").replace('Q', "D"), "OOXO\nXOOO\nOOOX\nOXOO");
    for (reader, odd, good, fix) in [
        (Reader::new(), doubtful, "$B", "queen; write each queen as `Q`"),
        (Reader::new(), &own, "$B", "cell; write `Q` or `1` for a queen"),
        (Reader::new().queen('D'), "$B", &own, "another board in the text needs that mark"),
        (Reader::new().strict(), "2 0 3 1", "$B", "if it is a board, draw it like the others"),
    ] {
        for text in [format!("{odd}\n\n{good}"), format!("{good}\n\n{odd}")] {
            assert!(message(reader, &text).contains(fix), "{}", message(reader, &text));
        }
    }
}

#[test]
fn a_wall_is_offered_only_the_options_that_suit_the_other_levels() {
    let offers = |other: &str| {
        let text = format!("{other}\n\n.....\n.*...\n.....\n.....\n.....");
        let message = Reader::new().read_puzzles(text).unwrap_err().to_string();
        [".blocked('*')", ".queen('*')"].map(|option| message.contains(option))
    };
    assert_eq!(offers("%...\n....\n....\n...."), [true, true]);
    assert_eq!(offers("..Q.\n....\n....\n...."), [true, false]);
    assert_eq!(offers("**Q*\n****\n****\n****"), [false, false]);

    let reader = Reader::new().blocked('w');
    for reader in [reader, reader.strict()] {
        let error = reader.read_puzzle("w...\n..v.\n....\n....").unwrap_err().to_string();
        assert!(error.contains("`%`") && !error.contains("`blocked`"), "{error}");
    }
}

#[test]
fn an_unknown_mark_in_each_row_is_offered_as_the_queen() {
    let (lenient, strict) = (Reader::new(), Reader::new().strict());
    let json = r#"["..Q.", "Q...", "...Q", ".Q.."]"#;
    for (reader, text) in [
        (lenient, "$A"),
        (lenient, "Answer\n..Q.\nQ...\n...Q\n.Q.."),
        (lenient, "2Q1/Q3/3Q/1Q2"),
        (lenient, json),
        (strict, "$A"),
    ] {
        for mark in ['D', '@', '♚'] {
            let text = expand(text).replace('Q', &mark.to_string());
            let fix = format!("if it is the queen, use `Reader::queen('{mark}')`");
            for error in [reader.read_board(&text).err(), reader.read_puzzles(&text).err()] {
                assert!(error.as_ref().unwrap().to_string().contains(&fix), "{error:?}");
            }
            assert_boards(reader.queen(mark), &[&text], &[A]);
        }
    }
}

#[test]
fn a_stray_mark_is_not_offered_as_the_queen() {
    for text in [
        "..D.\nQ...\n...Q\n.Q..",
        "..D.\nD...\n...D\n.DD.",
        "..D.\nD...\n....\n.D..",
        "..D.\nD...\n...K\n.D..",
        ".DQ.\nQ.D.\nD..Q\n.Q.D",
        "D",
    ] {
        for reader in [Reader::new(), Reader::new().strict()] {
            assert!(!message(reader, text).contains("Reader::queen"), "{text}");
        }
    }
}

#[test]
fn only_an_encoding_is_told_to_be_saved_again() {
    for reader in [Reader::new(), Reader::new().strict()] {
        let cases = [
            ("$A\u{8}", 4, "; remove it"),
            ("$A\n\u{1A}", 5, "; remove it"),
            ("\u{1B}[32m$A", 1, "the byte 0x1b; remove the colour codes"),
            ("$A\0", 4, "if it already is, remove this byte"),
        ];
        assert_refused(reader, &cases);
        // With no byte-order mark, the first byte of this corner is a control character.
        let utf_16: Vec<u8> = "┐ Q\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(reader.read_board(utf_16).unwrap_err().to_string().contains("save it as UTF-8"));
    }
}
