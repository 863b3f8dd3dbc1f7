//! Texts that are made of two known boards, and what a reader must make of them.

use queens_board::{DynBoard, Reader};

pub const A: &[usize] = &[2, 0, 3, 1];
pub const B: &[usize] = &[0, 3, 1, 4, 2];
const DRAWN_A: &str = ". . Q .\nQ . . .\n. . . Q\n. Q . .";
const DRAWN_B: &str = "Q . . . .\n. . . Q .\n. Q . . .\n. . . . Q\n. . Q . .";

/// `$A` and `$B` stand for the drawings, and `$a` and `$b` for the same in digits.
pub fn expand(text: &str) -> String {
    let digits = |drawing: &str| drawing.replace('.', "0").replace('Q', "1");
    let text = text.replace("$A", DRAWN_A).replace("$B", DRAWN_B);
    text.replace("$a", &digits(DRAWN_A)).replace("$b", &digits(DRAWN_B))
}

#[track_caller]
pub fn assert_boards(reader: Reader, texts: &[&str], expected: &[&[usize]]) {
    for text in texts.iter().copied().map(expand) {
        let boards = reader.read_boards(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(boards.iter().map(DynBoard::columns).collect::<Vec<_>>(), expected, "\n{text}");
    }
}

#[track_caller]
pub fn assert_refused(reader: Reader, cases: &[(&str, usize, &str)]) {
    for &(text, line, cause) in cases {
        let error = reader.read_boards(expand(text)).expect_err(text);
        assert!(error.to_string().contains(cause), "{error}\n{text}");
        assert_eq!(error.line(), line, "{error}\n{text}");
    }
}

/// Each puzzle has these numbers of rows, given queens and blocked squares.
#[track_caller]
pub fn assert_puzzles(reader: Reader, text: &str, expected: &[(usize, usize, usize)]) {
    let puzzles = reader.read_puzzles(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let counts = puzzles.iter().map(|p| (p.size(), p.givens().count(), p.blocked().count()));
    assert_eq!(counts.collect::<Vec<_>>(), expected, "\n{text}");
}
