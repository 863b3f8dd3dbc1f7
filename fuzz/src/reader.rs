//! What the targets that read text have in common.

use std::fmt::Debug;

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
    // A quotation is cut by the user's characters, and each may be shown as an escape.
    let after_escape =
        |piece: &str| piece.split_once('}').map_or(piece.len(), |(_, rest)| 1 + rest.len());
    let (start, rest) = message.split_once("\\u{").unwrap_or((&message, ""));
    let length = start.len() + rest.split("\\u{").map(after_escape).sum::<usize>();
    assert!(length < 600 && !message.contains(char::is_control), "{message:?}");
}

/// A titled read gives what the `plain` one does, each with the comment on the line above it.
pub fn assert_titles<'a, T: Debug + PartialEq>(
    bytes: &'a [u8],
    plain: Result<Vec<T>, ParseBoardError>,
    read_titled: impl FnOnce(&'a str) -> Result<Vec<(&'a str, T)>, ParseBoardError>,
) {
    let Ok(text) = str::from_utf8(bytes) else { return };
    let lines: Vec<_> = text
        .strip_prefix('\u{FEFF}')
        .unwrap_or(text)
        .lines()
        .map(|line| line.trim_start_matches([' ', '\t']))
        .collect();
    let is_comment = |index: usize| lines[index].starts_with("//");
    // A line of content, with exactly one comment just above it.
    let is_titled = |&index: &usize| {
        let is_content = !lines[index].is_empty() && !is_comment(index);
        is_content && is_comment(index - 1) && (index == 1 || !is_comment(index - 2))
    };
    let comments = (1..lines.len())
        .filter(is_titled)
        .map(|index| lines[index - 1].trim_start_matches('/').trim());
    let expected: Vec<_> = comments.filter(|title| !title.is_empty()).collect();
    match read_titled(text) {
        Ok(titled) => {
            let (titles, items): (Vec<_>, Vec<_>) = titled.into_iter().unzip();
            assert_eq!((titles, Ok(items)), (expected, plain));
        }
        Err(error) => {
            assert_tidy(error);
            assert_ne!(plain.map(|items| items.len()), Ok(expected.len()));
        }
    }
}
