//! From a byte offset to a line and a column.

use crate::notation::fault::Origin;

pub(super) const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// A place in a text.
pub struct Position<'a> {
    /// The line, counted from 1.
    pub line: usize,
    /// The character of that line, counted from 1.
    pub column: usize,
    /// The line's text before the place.
    pub before: &'a str,
    /// The line's text from the place on.
    pub after: &'a str,
}

impl<'a> Position<'a> {
    /// The place of a byte offset.
    #[must_use]
    pub fn new(text: &'a str, origin: Origin) -> Self {
        let (above, below) = text.split_at(origin);
        let above = above.trim_start_matches('\u{FEFF}');
        let mut line = 1 + above.matches('\n').count();
        for (index, _) in above.match_indices('\r') {
            line += usize::from(!above[index + 1..].starts_with('\n'));
        }
        let before = above.rsplit(LINE_ENDS).next().unwrap_or(above);
        let after = below.split(LINE_ENDS).next().unwrap_or(below);
        Self { line, column: before.chars().count() + 1, before, after }
    }
}
