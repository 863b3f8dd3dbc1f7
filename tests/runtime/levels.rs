//! Packs of puzzles, at compile time and at run time.

use queens_board::{DynPuzzle, Reader, Violation, include_puzzles, queens_puzzle};

static LEVELS: &[DynPuzzle] = include_puzzles!("boards/levels.txt", blocked = '#');
const TEXT: &str = include_str!("boards/levels.txt");

#[test]
fn a_pack_holds_what_its_file_draws() {
    assert!(LEVELS.iter().map(DynPuzzle::size).eq([4, 5, 6, 8, 10, 12]));
    for (level, text) in LEVELS.iter().zip(TEXT.split("\n\n")) {
        let (_title, rows) = text.trim_end().split_once('\n').unwrap();
        assert_eq!(level.to_string().replace(' ', "").replace('%', "#"), rows);
    }
    assert_eq!(Reader::new().blocked('#').read_puzzles(TEXT).unwrap(), LEVELS);
}

#[test]
fn a_pack_that_was_written_out_reads_back() {
    let drawn: Vec<_> = LEVELS.iter().map(ToString::to_string).collect();
    assert_eq!(Reader::new().read_puzzles(drawn.join("\n\n")).unwrap(), LEVELS);
    let stored = serde_json::to_string_pretty(LEVELS).unwrap();
    assert_eq!(Reader::new().read_puzzles(stored).unwrap(), LEVELS);
}

#[test]
fn an_error_names_the_puzzle_and_its_line() {
    let text = TEXT.replacen("...Q.", "#####", 1);
    let error = Reader::new().blocked('#').read_puzzles(text).unwrap_err();
    assert_eq!(error.line(), 8);
    assert!(
        error.to_string().ends_with(" 2 (`A helping hand`): the puzzle has no solution"),
        "{error}"
    );
}

#[test]
fn stored_format_2_reads_as_text() {
    let json = r#"{"size":4,"givens":[[0,1]],"blocked":[[0,3],[3,0]]}"#;
    let drawn = queens_puzzle![".Q.%", "....", "....", "%..."];
    assert_eq!(json.parse(), Ok(drawn));
    assert_eq!(queens_puzzle![r#"{"size":4,"givens":[[0,1]],"blocked":[[0,3],[3,0]]}"#], drawn);

    let error = |text: &str| text.parse::<DynPuzzle>().unwrap_err();
    let blocked = error(r#"{"size":4,"givens":[[0,1]],"blocked":[[0,1]]}"#);
    assert_eq!(blocked.violations(), [Violation::BlockedSquare { square: (0, 1) }]);
    let large = error(r#"{"size":65,"givens":[],"blocked":[]}"#);
    assert_eq!(large.violations(), [Violation::TooLarge { size: 65, limit: 64 }]);
}
