//! The strict format, against a second reader that is written straight from its grammar.

use fastrand::Rng;
use queens_board::{DynBoard, DynPuzzle, Reader, Violation, include_board, include_boards};
use queens_board_core::__private::{Settings, read_pack};

use crate::{
    oracle,
    packs::{A, B, assert_boards, assert_puzzles, assert_refused, expand},
};

fn strict() -> Reader {
    Reader::new().strict()
}

/// What stands before the comment of each line, unless a line ends in a lone `\r`.
fn contents(text: &str) -> Option<Vec<String>> {
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text).replace("\r\n", "\n");
    let content =
        |line: &str| line.split("//").next().unwrap().replace('\t', " ").trim_matches(' ').into();
    (!text.contains('\r')).then(|| text.split('\n').map(content).collect())
}

/// The square drawings of a text, as `Display` prints them. `#` is a blocked square.
fn drawings(text: &str) -> Option<Vec<String>> {
    let lines = contents(text)?;
    let mark = |mark| match mark {
        'Q' | 'q' | '1' => Some("Q"),
        '.' | '0' => Some("."),
        '%' | '#' => Some("%"),
        _ => None,
    };
    let drawing = |rows: &[String]| {
        let row = |row: &String| {
            let marks: Vec<_> = row.replace(' ', "").chars().map(mark).collect::<Option<_>>()?;
            (marks.len() == rows.len()).then(|| marks.join(" "))
        };
        Some(rows.iter().map(row).collect::<Option<Vec<_>>>()?.join("\n"))
    };
    let boards: Vec<_> = lines.split(String::is_empty).filter(|rows| !rows.is_empty()).collect();
    let has_level_number = boards.iter().any(|rows| *rows == ["0"] || *rows == ["1"])
        && boards.iter().any(|rows| rows.len() > 1);
    boards.into_iter().map(drawing).collect::<Option<_>>().filter(|_| !has_level_number)
}

/// The lists of a text.
fn lists(text: &str) -> Option<Vec<Vec<usize>>> {
    let list = |line: &String| {
        let is_plain = line.chars().all(|c| c.is_ascii_digit() || c == ' ' || c == ',');
        let is_plain = is_plain && line.split(',').all(|part| !part.trim().is_empty());
        is_plain.then(|| {
            line.replace(',', " ").split_whitespace().map(|n| n.parse().unwrap()).collect()
        })
    };
    contents(text)?.iter().filter(|line| !line.is_empty()).map(list).collect()
}

/// The text, and the text with any one character removed, replaced or inserted.
fn edits(text: &str) -> impl Iterator<Item = String> {
    let keys =
        "Qq1.0%#25x-+, \t\r\n/\u{FEFF}\u{A0}".chars().map(String::from).chain([String::new()]);
    let places = (0..=text.len()).flat_map(|at| [at..at, at..text.len().min(at + 1)]);
    places.flat_map(move |place| {
        keys.clone().map(move |key| [&text[..place.start], &key, &text[place.end..]].concat())
    })
}

#[test]
fn after_any_edit_a_pack_of_puzzles_is_refused_or_is_what_it_draws() {
    let packs = [
        "// One\n.Q..\n....\n%... // a wall\n....\n// Two\nq\n\n0000\n0000\n0000\n0000",
        "\t. . # .\r\n\t. . . .\r\n\t. . . .\r\n\t. . 1 .\r\n\r\n.\r\n",
    ];
    let mut read = 0;
    for text in packs.into_iter().flat_map(edits) {
        match strict().blocked('#').read_puzzles(&text) {
            Ok(levels) => {
                let levels = levels.iter().map(DynPuzzle::to_string).collect();
                assert_eq!(Some(levels), drawings(&text), "{text:?}");
                read += 1;
            }
            // A puzzle that is read may still have no solution.
            Err(error) if error.puzzle_error().is_some() => {}
            Err(error) => assert_eq!(drawings(&text), None, "{text:?}\n{error}"),
        }
    }
    assert!(read > 200, "{read}");
}

#[test]
fn after_any_edit_a_pack_of_lists_is_refused_or_is_what_it_lists() {
    for text in edits("// Lists\n1 3 0 2\n2,0, 3\t,1 // two\r\n\n0\n0 2 4 1 3") {
        let is_solution =
            |list: &Vec<usize>| oracle::is_solution(list.len(), &oracle::squares(list));
        let expected = lists(&text).filter(|lists| lists.iter().all(is_solution));
        let boards = strict().columns().read_boards(&text).ok();
        assert_eq!(
            boards.map(|all| all.iter().map(DynBoard::columns).collect()),
            expected,
            "{text:?}"
        );
    }
}

#[test]
fn what_display_prints_is_in_the_format() {
    let mut rng = Rng::with_seed(1);
    for size in [1, 4, 5, 8, 13, 30] {
        let board = DynBoard::from_columns(oracle::random_solution(&mut rng, size)).unwrap();
        assert_eq!(strict().read_board(board.to_string()).as_ref(), Ok(&board));
        let walls = (1..size).map(|row| (row, (board.columns()[row] + 1) % size));
        let puzzle = DynPuzzle::from_givens(size, board.queens().skip(2))
            .unwrap()
            .with_blocked(walls)
            .unwrap();
        assert_eq!(strict().read_puzzle(puzzle.to_string()), Ok(puzzle));
    }
}

#[test]
fn options_name_marks_and_lists() {
    assert_boards(strict(), &["$A\n\n$b", "\u{FEFF}$a\n//\n$B\n"], &[A, B]);
    assert_boards(strict().queen('♛'), &["..♛.\n♛...\n...Q\n.♛..", "$A"], &[A]);
    assert_boards(strict().queen('%'), &["..%.\n%...\n...%\n.%.."], &[A]);
    assert_boards(strict().rows().base(1), &["2 4 1 3\n1,3,5,2,4"], &[A, B]);
    assert_puzzles(strict().blocked('x').queen('/'), "x%/.\n....\n....\n....", &[(4, 1, 2)]);
    assert_eq!(include_board!("boards/strict.txt", strict).columns(), A);
    assert_eq!(include_boards!("boards/strict.txt", size = 4, strict)[0].columns(), A);
    assert_eq!(include_board!("boards/list.txt", columns, base = 1, queen = 'X').size(), 4);
    let utf_16: Vec<u8> = "\u{FEFF}Q\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(strict().read_board(utf_16).is_ok());
}

#[test]
fn anything_else_is_an_error_with_its_place_and_a_fix() {
    let cases = [
        ("Title\n$A", 1, "column 1: board 1: `T` is neither a queen nor an empty cell; write `Q`"),
        ("$A\n\n// Old\n  . ♛", 7, "column 5: board 2 (`Old`): `♛` is neither"),
        ("// Old\n\nQ X", 3, "board 1: `X` is neither"),
        ("// Old\n//\nQ / .", 3, "board 1: `/` is neither"),
        ("1 3 0 2", 1, "a list of numbers needs `columns` or `rows`"),
        ("$A\n$A", 1, "8 rows, expected 4; write N lines of N marks, with a blank line between"),
        ("Q\n\n%", 3, "only a puzzle has blocked squares"),
        ("Q // old\rQ", 1, "column 9: this line ends in a lone `\\r`"),
        ("// nothing\n", 1, "no board outside comments"),
    ];
    assert_refused(strict(), &cases);
    assert_refused(strict().queen('X'), &[("x", 1, "`x` is neither")]);
    assert_refused(strict().size(5), &[("$A", 1, "its size is given as 5")]);
    let cases = [
        ("0\n2 0 3 1,", 2, "column 9: board 2: expected a row or column number"),
        ("  2, +0, 3, 1", 1, "column 6: board 1: expected a row or column number, found `+0`"),
        ("$A", 1, "found `.`; write whole numbers"),
        ("2031", 1, "column 2031 is off the 1×1 board"),
        (&"9".repeat(30), 1, "expected a row or column number"),
    ];
    assert_refused(strict().columns(), &cases);

    let error = strict().read_board("// Twins\nQ .\n. Q").unwrap_err();
    assert!(error.to_string().starts_with("line 3, column 3: board (`Twins`): queens at"));
    assert_eq!(error.violations(), [Violation::SharedDiagonal { first: (0, 0), second: (1, 1) }]);
    assert!(strict().read_board("Q\n\nQ").unwrap_err().to_string().contains("a second board"));
}

#[test]
fn a_slip_is_named_for_its_real_cause() {
    let (comment, blank) = ("this comment ends the board", "this blank line ends the board");
    let (slashes, title) = ("and `//` before a title", "if it is a title, put `//` before it");
    let cases = [
        ("..Q.\nQ...\n  // half\n...Q\n.Q..", 3, "column 3: board 1: this comment ends"),
        ("..Q.\r\n// Q...\r\n...Q\r\n.Q..", 2, comment),
        ("$B\n\n..Q. // a\n\n// b\nQ...\n\n...Q\n \n.Q..", 8, blank),
        ("..Q.\nQ...\n...Q\n\n$A", 3, "3 rows, expected 4"),
        ("..Q.\nQ...\n\nQ....\n..Q..", 1, "2 rows, expected 4"),
        ("8 queens\n$A", 1, slashes),
        ("2027-01-31\n$A", 1, slashes),
        ("2027 01 31\n$A", 1, slashes),
        ("0 1 2 0\n1 0 0 0", 1, "`2` is neither"),
        ("2,4,1,3 // from 1", 1, "needs `columns` or `rows`"),
        ("11\n$A", 1, title),
        ("1.\n$a", 1, title),
        ("1.1.\n$A", 1, title),
        ("$A\n\n10\n\n$B", 6, title),
        // These may as well be rows.
        ("1000\n$a", 1, "5 rows, expected 4"),
        ("...\n$A", 1, "row 0 has 3 cells"),
        ("10\n1", 2, "row 1 has 1 cell"),
        ("1.\n..Q.\nQ...", 1, "row 0 has 2 cells"),
        ("Q\u{2003}.", 1, "`\\u{2003}` is a space of another kind; replace it"),
        ("Q\n\u{A0}\nQ", 2, "a space of another kind"),
        ("Q\u{200B}", 1, "`\\u{200b}` is an invisible character; remove it"),
        ("Q\n\n\u{FEFF}Q", 3, "an invisible character"),
        ("Q\u{7}", 1, "an invisible character"),
        ("…Q", 1, "`…` is three dots in one character"),
    ];
    assert_refused(strict(), &cases);
    assert_refused(
        Reader::new(),
        &[
            ("Q . .\u{200B}\n. . .\n. . .", 1, "an invisible character"),
            ("Q . .\u{200B}Z", 1, "is neither"),
        ],
    );
    let cases = [("2\u{A0}0 3 1", 1, "a space of another kind"), ("10\n2 0 3 1", 1, title)];
    assert_refused(strict().columns(), &cases);

    // The pieces of a split board are one board, so the next has the right number.
    let pack = "..Q.\n\nQ...\n...Q\n\n.Q..\n\n.Q..\n\nQ";
    let boards = read_pack(pack, Settings { is_strict: true, ..Settings::default() }).ok().unwrap();
    assert!(boards.map(|board| board.draft.is_ok()).eq([false, false, true]));

    for (text, cause) in [("..Q.\n\nQ...\n...Q\n.Q..", blank), ("..Q.\n\n$A", "1 row, expected")] {
        let error = strict().read_board(expand(text)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn utf_16_after_utf_8_is_told_to_be_saved_again() {
    for (reader, start) in [(strict(), "Q\r\n\r\n"), (strict().columns(), "0\r\n")] {
        for appended in ["0\r\n", "// Two\n0\n", "\r\n", "\u{FEFF}0\r\n"] {
            for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let text = start
                    .bytes()
                    .chain(appended.encode_utf16().flat_map(bytes))
                    .collect::<Vec<_>>();
                let error = reader.read_boards(text).unwrap_err();
                assert!(error.to_string().contains("save it as UTF-8"), "{appended:?}: {error}");
            }
        }
    }
    let after_comment = strict().read_boards("Q\n// endQ\0\r\0\n\0").unwrap_err();
    assert!(
        after_comment.to_string().starts_with("line 3, column 1: expected text"),
        "{after_comment}"
    );
    assert!(strict().read_board("Q // \0").is_ok());
}

#[test]
fn a_wrong_option_is_about_no_line() {
    for (reader, message) in [
        (strict().squares(), "`squares` does not go with `strict`"),
        (Reader::new().base(2), "the base must be 0 or 1, not 2"),
        (Reader::new().queen('x').blocked('X'), "`queen` and `blocked` both name 'X'"),
    ] {
        for error in [reader.read_board("Q").unwrap_err(), reader.read_puzzles("Q").unwrap_err()] {
            assert!(error.to_string().starts_with(message), "{error}");
        }
    }
}

#[test]
fn the_lenient_reader_points_to_the_strict_one() {
    let points =
        |reader: Reader, text| reader.read_boards(text).unwrap_err().to_string().contains("strict");
    for text in ["", "hello", "OX\nXO", "..Q.\nQ...\n----\n...Q\n.Q.."] {
        assert!(points(Reader::new(), text) && !points(strict(), text), "{text}");
    }
    assert!(!points(Reader::new(), "Q.\n.Q") && !points(Reader::new().columns(), "2 4 1 3"));
}

#[test]
fn the_limits_are_exact() {
    let error = |reader: Reader, unit: &str, count| {
        reader
            .read_boards(unit.repeat(count))
            .err()
            .map(|error| error.to_string())
            .unwrap_or_default()
    };
    for (reader, unit) in [(strict(), "."), (strict(), ".\n"), (strict().columns(), "0 ")] {
        let is_over = |count| error(reader, unit, count).contains("over the size limit");
        assert_eq!([65_535, 65_536].map(is_over), [false, true], "{unit:?}");
    }
    assert_eq!(error(strict(), "Q\n\n", 100_000), "");
    assert!(error(strict(), "Q\n\n", 100_001).contains("over the limit of 100000 boards"));
}

#[test]
#[ignore = "slow; CI runs it"]
fn the_limit_on_rows_is_exact() {
    let is_over = |rows| {
        strict().read_boards("?\n".repeat(rows)).unwrap_err().to_string().contains("1200000 rows")
    };
    assert_eq!([1_200_000, 1_200_001].map(is_over), [false, true]);
}

#[test]
fn a_lone_digit_beside_larger_drawings_is_no_board() {
    let level = "..%.\n....\n....\n....";
    for (text, line) in [(format!("0\n\n{level}"), 1), (format!("{level}\n\n 1 // last"), 6)] {
        let error = strict().read_puzzles(&text).unwrap_err();
        assert!(error.to_string().contains("if it is a title, put `//` before it"), "{error}");
        assert_eq!(error.line(), line);
    }
    assert_eq!(strict().read_puzzles(format!("Q\n\n{level}\n\n.")).unwrap().len(), 3);
    assert_eq!(strict().read_puzzles("1\n\n0").unwrap().len(), 2);
}
