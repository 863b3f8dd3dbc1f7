//! The last check: no whole board may be skipped, and the output may not be shortened.
//!
//! It cuts out of the text all that has been checked, and searches what is left. It looks at the
//! characters and not at the records, so it does not matter what the reader took them for.

use alloc::string::String;

use super::{lookalike, vocabulary::Vocabulary};
use crate::notation::{
    fault::{Cause, Fault},
    text::{
        field::TELLING_LENGTH,
        lex,
        read::lists::items,
        record::{Frame, Kind, Record, place_of},
        segment::Segment,
        spelling::{DIGITS, PUNCTUATION},
    },
};

/// The brackets and commas beside a board. They are trimmed, or they would look like blank entries.
const AROUND: &[char] = &[' ', ',', '[', ']', '(', ')'];
const ELLIPSES: &[&str] = &["..", "...", "…", "⋮"];

pub(super) fn check(
    text: &str,
    records: &[Record<'_>],
    boards: &[Segment<'_>],
    vocabulary: &Vocabulary<'_>,
) -> Result<(), Fault> {
    let (mut bytes, mut start) = (lex::without_comments(text, vocabulary.settings), 0);
    let check_gap = |bytes: &[u8], start: usize, end: usize| {
        let gap = bytes.get(start..end).unwrap_or_default();
        if is_too_small(gap, vocabulary) {
            return Ok(());
        }
        // Quotes mean nothing here, but an empty pair of them is a placeholder.
        let gap = String::from_utf8_lossy(gap).replace("''", "__").replace("\"\"", "__");
        let gap = gap.replace(['"', '\''].as_slice(), " ");
        // A string may hold a drawing, with `\n` between its rows. No replacement moves an offset.
        let gap = gap.replace("\\n", " \n").replace("\\r", "  ");
        let rest = if start > 0 { gap.trim_start_matches(AROUND) } else { &gap };
        let gap = if end < text.len() { rest.trim_end_matches(AROUND) } else { rest };
        let is_between =
            matches!(boards, [first, .., last] if first.origin < start && start < last.origin);
        let origin = |found| end - rest.len() + offset_in(rest, found);
        match (ellipsis(gap, is_between), lookalike::find(gap, vocabulary)) {
            (Some(count), _) if count.contains(DIGITS) => Err(Cause::Shortened.at(origin(count))),
            // Dots alone may be meant as a separator.
            (Some(dots), _) => Err(Cause::Shortened.at(origin(dots)).in_note()),
            (_, Some(board)) => Err(Cause::SkippedBoard.at(origin(board))),
            _ => Ok(()),
        }
    };
    for record in records {
        let value = if record.kind == Kind::Row { record.value() } else { items(record) };
        let Some(place) = place_of(value) else { continue };
        if record.is_checked {
            check_gap(&bytes, start, place.start)?;
            start = place.end;
        } else if record.frame == Frame::Brackets {
            // A list in brackets may go on over several lines.
            for byte in &mut bytes[place] {
                *byte = if matches!(byte, b'\n' | b'\r') { b' ' } else { *byte };
            }
        }
    }
    check_gap(&bytes, start, text.len())
}

/// Whether a gap has no room for a board or an ellipsis. Most gaps are a line end or a short title,
/// and searching each would make a pack a quarter slower to read.
fn is_too_small(gap: &[u8], vocabulary: &Vocabulary<'_>) -> bool {
    if gap.len() < 3 {
        return true;
    }
    let words = gap.trim_ascii();
    let separates = |&&byte: &&u8| {
        !byte.is_ascii_alphanumeric()
            && vocabulary.separators.iter().any(|set| set.contains(&byte.into()))
    };
    words.is_empty()
        || !(vocabulary.has_digit_strings || vocabulary.has_fens)
            && (!vocabulary.has_row_strings || words.len() < TELLING_LENGTH * TELLING_LENGTH)
            && words.is_ascii()
            && !words.contains(&b'.')
            && gap.iter().filter(separates).count() + 1 < TELLING_LENGTH
}

/// The line that stands for boards which were not printed: `... +8`, or `...` between boards.
fn ellipsis(gap: &str, is_between: bool) -> Option<&str> {
    for line in gap.split(['\n', '\r'].as_slice()) {
        let words = line.trim_matches(PUNCTUATION);
        let is_bare = !words.is_empty()
            && words.split(PUNCTUATION).all(|word| word.is_empty() || ELLIPSES.contains(&word));
        let below = &gap[offset_in(gap, line) + line.len()..];
        let is_yaml = || line.trim_end() == "..." && starts_yaml(below);
        if counts_the_rest(words) || is_between && is_bare && !is_yaml() {
            return Some(line.trim_start());
        }
    }
    None
}

/// Whether a line is like `... +82`, `... (cut)`, `… and 8 more` or `8 more rows...`. The dots of
/// `... done` and `Running 8 more times...` only show that a program is at work.
fn counts_the_rest(line: &str) -> bool {
    let is_count = |text: &str| text.trim_start_matches([' ', '+', '<']).starts_with(DIGITS);
    let is_summary = |rest: &str| rest.trim().starts_with(['(', '[']) || is_count(rest);
    let says_more = line.split_once(" more").is_some_and(|(count, _)| count.ends_with(DIGITS));
    let is_plain = is_count(line) || line.trim_end_matches(['.', '…', ' ']).ends_with(" more");
    ELLIPSES.iter().any(|dots| match line.strip_prefix(dots) {
        Some(rest) => says_more || !rest.starts_with(DIGITS) && is_summary(rest),
        None => says_more && is_plain && line.ends_with(dots),
    })
}

/// Whether the text below YAML's `...` starts a document: with an item, or a `---` that is no title.
fn starts_yaml(below: &str) -> bool {
    let next = below.trim_start().lines().next().unwrap_or("").trim_end();
    matches!(next, "-" | "---") || next.starts_with("- ") || next.starts_with("--- !")
}

/// Where a slice of a text starts in it.
fn offset_in(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}
