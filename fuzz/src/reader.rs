//! What the targets that read text have in common.

use queens_board_core::{ParseBoardError, Reader};

/// A reader whose options come from the last byte, and the rest of the input.
pub fn with_options(bytes: &[u8]) -> (Reader, &[u8]) {
    let Some((&options, text)) = bytes.split_last() else { return (Reader::new(), bytes) };
    let lists = [|reader| reader, Reader::columns, Reader::rows, Reader::squares];
    let mut reader = lists[usize::from(options & 3)](Reader::new()).base((options >> 2 & 1).into());
    if options & 8 != 0 {
        reader = reader.size(4);
    }
    if options & 16 != 0 {
        reader = reader.queen('D');
    }
    if options & 32 != 0 {
        reader = reader.blocked('#');
    }
    if options & 64 != 0 {
        reader = reader.strict();
    }
    (reader, text)
}

/// A message is short, and no text of the user's acts in it.
pub fn assert_tidy(error: ParseBoardError) {
    let message = error.to_string();
    assert!(message.len() < 600 && !message.contains(char::is_control), "{message:?}");
}
