//! The lenient text reader. A new case goes in the module for the part of the text that it is about,
//! whether it must be read or refused. `guarantees`, `properties` and `programs` have the
//! generated ones.

mod causes;
mod guarantees;
mod labels;
mod layouts;
mod lists;
mod manual;
mod marks;
mod notes;
mod one_square;
mod packs;
mod programs;
mod properties;
mod rows;
mod skipped;
mod tables;
mod whole_text;

use queens_board::{DynBoard, Reader, ValidBoard};

const FEN_A: &str = "2Q1/Q3/3Q/1Q2";
const FEN_B: &str = "Q4/3Q1/1Q3/4Q/2Q2";

/// The error for a skipped line that holds data.
const LOST: &str = "looks like part of a board";
/// The error for a whole board that would be skipped.
const SKIPPED: &str = "this looks like a board";

/// The columns 2, 0, 3, 1.
const DOTS: &str = ". . Q .\nQ . . .\n. . . Q\n. Q . .";
const DIGITS: &str = "0,0,1,0\n1,0,0,0\n0,0,0,1\n0,1,0,0";
const ROWS: &str = "[0,0,1,0], [1,0,0,0], [0,0,0,1], [0,1,0,0]";

#[track_caller]
fn assert_unreadable(text: impl AsRef<[u8]>, place: (usize, usize), cause: &str) {
    let shown = String::from_utf8_lossy(text.as_ref());
    let error = DynBoard::parse_bytes(text.as_ref()).expect_err(&shown);
    assert!(error.to_string().contains(cause), "{shown:.200}\n{error}");
    assert_eq!((error.line(), error.column()), place, "{shown:.200}\n{error}");
    assert_eq!(error.violations(), []);
}

#[track_caller]
fn assert_invalid(text: &str) {
    let error = text.parse::<DynBoard>().expect_err(text);
    assert_ne!(error.violations(), [], "{text}\n{error}");
}

#[track_caller]
fn assert_puzzles_refused(reader: Reader, cases: &[(&str, usize, &str)]) {
    for &(text, line, cause) in cases {
        let error = reader.read_puzzles(text).expect_err(text);
        assert!(error.to_string().contains(cause), "{error}\n{text}");
        assert_eq!(error.line(), line, "{error}\n{text}");
    }
}

/// The text is the board with the columns 1, 3, 0, 2.
fn assert_four(text: &str) {
    let columns = text.parse::<ValidBoard<4>>().map(|board| board.columns());
    assert_eq!(columns.map_err(|error| error.to_string()), Ok([1, 3, 0, 2]), "\n{text}");
}
