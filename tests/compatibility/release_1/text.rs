//! Every kind of text.

use queens_board::{DynBoard, ParseBoardError, ValidBoard, Violation};

use crate::{COLUMNS, FIVE};

#[test]
fn each_text_reads() {
    let texts = include_str!("../data/texts.txt").split("\n=====\n");
    assert_eq!(texts.clone().count(), 23);
    for text in texts {
        assert_eq!(text.parse(), Ok(FIVE), "{text}");
        assert_eq!(text.to_lowercase().replace('\n', "\r\n").parse(), Ok(FIVE), "{text}");
    }
    assert_eq!(FIVE.to_string().parse::<DynBoard>().unwrap().columns(), COLUMNS);
    assert_eq!("[]".parse::<DynBoard>().unwrap().size(), 0);
}

#[test]
fn each_encoding_reads() {
    let text = format!("\u{FEFF}{FIVE}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(DynBoard::parse_bytes(&bytes).unwrap(), FIVE);
    }
}

#[test]
fn an_error_has_a_place_and_violations() {
    let error: ParseBoardError = "Q.\n.Q".parse::<ValidBoard<2>>().unwrap_err();
    assert_eq!((error.line(), error.column()), (2, 2));
    assert_eq!(error.violations(), [Violation::SharedDiagonal { first: (0, 0), second: (1, 1) }]);
    assert!("0 2 4 1 3".parse::<DynBoard>().unwrap_err().violations().is_empty());
}
