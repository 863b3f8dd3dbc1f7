//! `titled`, and the methods of `Reader` that give titles.

use queens_board::{DynBoard, DynPuzzle, Reader, include_boards, include_puzzles};

use crate::packs::{A, B};

const TEXT: &str = include_str!("boards/titled.txt");
const TITLES: [&str; 3] =
    ["Opening", "\"); compile_error!(\"{x} \\n \u{202e} $crate 👑 \u{fffd} // */", "Opening"];

#[test]
fn each_board_has_the_comment_just_above_it() {
    const BOARDS: &[(&str, DynBoard)] = include_boards!("boards/titled.txt", strict, titled);
    let expected = TITLES.into_iter().zip([A, B, &[0]].map(Vec::from));
    assert!(BOARDS.iter().map(|(title, board)| (*title, board.columns())).eq(expected));
    assert_eq!(Reader::new().read_titled_boards(TEXT).unwrap(), BOARDS);

    let lists =
        Reader::new().rows().read_titled_boards("// One\r\n0\r\n// Two\r\n1 3 0 2").unwrap();
    assert_eq!((lists[1].0, lists[1].1.columns()), ("Two", A.to_vec()));
}

#[test]
fn a_titled_level_is_the_same_level() {
    static LEVELS: &[(&str, DynPuzzle)] =
        include_puzzles!("../../docs/boards/levels.txt", titled, strict, solutions = 1);
    let plain = include_puzzles!("../../docs/boards/levels.txt", strict);
    let text = include_str!("../../docs/boards/levels.txt");

    assert!(LEVELS.iter().map(|level| level.0).eq(["First steps", "A helping hand"]));
    assert!(LEVELS.iter().map(|level| &level.1).eq(plain));
    assert!(
        LEVELS.iter().map(|level| level.1.solution()).eq(plain.iter().map(DynPuzzle::solution))
    );
    assert_eq!(Reader::new().read_titled_puzzles(text).unwrap(), LEVELS);
}

#[test]
fn a_board_with_no_title_is_an_error_with_its_line() {
    for (text, line) in [
        ("Q", 1),
        ("// One\n\nQ", 3),
        ("////\nQ", 2),
        ("Q // One", 1),
        ("// One\nQ\n\n1\n\n// Two\nQ", 4),
    ] {
        let boards = Reader::new().read_titled_boards(text).unwrap_err();
        for error in [boards, Reader::new().read_titled_puzzles(text).unwrap_err()] {
            assert!(error.to_string().contains("there is no title"), "{error}");
            assert_eq!(error.line(), line, "{text}");
        }
    }
    assert_eq!(Reader::new().columns().read_titled_boards("// One\n0\n0").unwrap_err().line(), 3);
}

#[test]
fn a_title_is_the_only_comment_above_its_board() {
    for (text, line) in [
        ("// Tiny\n// rating 1\nQ", 1),
        ("\u{FEFF}// Tiny\r\n//\r\nQ", 1),
        ("// One\nQ\n\n  // ----\n  // Two\n  // ----\n  Q", 5),
        ("// One\nQ\n// solved\n// Two\nQ", 3),
    ] {
        let boards = Reader::new().read_titled_boards(text).unwrap_err();
        for error in [boards, Reader::new().read_titled_puzzles(text).unwrap_err()] {
            assert!(error.to_string().contains("keep only the title there"), "{error}");
            assert_eq!(error.line(), line, "{text}");
        }
        assert!(Reader::new().strict().read_boards(text).is_ok());
    }
    let text = "// rating 1\n\n//// /Tiny/\nQ // done\n// Two\nQ";
    let boards = Reader::new().read_titled_boards(text).unwrap();
    assert_eq!([boards[0].0, boards[1].0], ["/Tiny/", "Two"]);
}

#[test]
fn the_text_is_always_strict_and_checked() {
    let error = |reader: Reader, text| reader.read_titled_boards(text).unwrap_err().to_string();
    assert!(error(Reader::new(), "One\nQ").contains("`O` is neither"));
    assert!(error(Reader::new(), "// One\nQ.\n.Q").contains("(`One`): queens at"));
    assert!(error(Reader::new(), "1.\nQ.\n.Q").contains("put `//` before it"));
    assert!(error(Reader::new().squares(), "// One\nQ").contains("does not go with `strict`"));
}
