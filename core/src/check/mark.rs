//! What each character or word in a cell means.

use alloc::vec::Vec;

pub use super::BLOCKED;

/// Marks that are the queen in some sources and an empty cell in others.
const DOUBTFUL: [char; 4] = ['*', 'X', 'O', '#'];

/// A cell as it was written. The meaning of a mark such as `*` depends on the rest of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Empty on any board.
    Empty,
    /// A queen on any board.
    Queen,
    /// Any other character.
    Other(char),
}

impl Mark {
    /// Reads a cell of one character.
    #[must_use]
    pub fn of_char(character: char) -> Self {
        match character {
            '.' | '_' | '-' | '0' | ' ' | '·' => Self::Empty,
            'Q' | 'q' | '♛' | '♕' | '1' => Self::Queen,
            other => Self::Other(other),
        }
    }

    /// Reads a word as one cell: a character, a boolean, `1.0`, `-0,0`, or nothing at all.
    #[must_use]
    pub fn of_word(word: &str) -> Option<Self> {
        let Some(first) = word.chars().next() else { return Some(Self::Empty) };
        Some(match word.as_bytes() {
            _ if word.len() == first.len_utf8() => Self::of_char(first),
            [b'0' | b'1', rest @ ..] | [b'-', b'0', rest @ ..] if is_zero_fraction(rest) => {
                Self::of_char(first)
            }
            _ if word.eq_ignore_ascii_case("true") => Self::Queen,
            _ if word.eq_ignore_ascii_case("false") => Self::Empty,
            _ => return None,
        })
    }

    /// Whether this can be a queen or an empty cell on some board.
    pub(crate) fn is_known(self, declared_queen: Option<char>) -> bool {
        let Self::Other(other) = self else { return true };
        doubtful_index(other).is_some() || declared_queen.is_some_and(|queen| self.is(queen))
    }

    /// Whether this is the mark of a character, in either case.
    pub(crate) fn is(self, character: char) -> bool {
        match self {
            Self::Other(other) => other.eq_ignore_ascii_case(&character),
            _ => self == Self::of_char(character),
        }
    }
}

/// Whether it is a mark such as `Q` or `♛`. Unlike `1`, those are seldom anything but a queen.
pub(crate) fn is_queen_letter(character: char) -> bool {
    character != '1' && matches!(Mark::of_char(character), Mark::Queen)
}

/// Whether what follows a number's first digit adds nothing to it: `.`, `.00`, `.0e+00`, `E0`.
fn is_zero_fraction(text: &[u8]) -> bool {
    let exponent = match text {
        [b'.', fraction @ ..] | [b',', b'0', fraction @ ..] => after_zeros(fraction),
        _ => text,
    };
    match exponent {
        [b'e' | b'E', b'+' | b'-', b'0', digits @ ..] | [b'e' | b'E', b'0', digits @ ..] => {
            after_zeros(digits).is_empty()
        }
        _ => exponent.is_empty(),
    }
}

fn after_zeros(mut digits: &[u8]) -> &[u8] {
    while let [b'0', rest @ ..] = digits {
        digits = rest;
    }
    digits
}

/// Which of [`DOUBTFUL`] a mark is.
fn doubtful_index(mark: char) -> Option<usize> {
    DOUBTFUL.iter().position(|doubtful| doubtful.eq_ignore_ascii_case(&mark))
}

/// Splits one of `size` row strings into marks, each with its byte offset.
///
/// A space is an empty cell, as in `" Q  "`, unless it only spreads the row out, as in
/// `". Q . ."`.
pub fn row_string(row: &str, size: usize) -> impl Iterator<Item = (usize, Mark)> {
    let spells_empty = |character| character != ' ' && Mark::of_char(character) != Mark::Queen;
    let spread_out = row.contains(' ') && row.contains(spells_empty) && row.chars().count() != size;
    row.char_indices()
        .filter(move |&(_, character)| !(spread_out && character == ' '))
        .map(|(offset, character)| (offset, Mark::of_char(character)))
}

/// What the marks mean on one board.
#[derive(Clone, Copy, Default)]
pub struct Legend {
    declared_queen: Option<char>,
    uses_declared_queen: bool,
    has_queen: bool,
    has_empty: bool,
    /// A bit for each of [`DOUBTFUL`] that the board uses.
    doubtful: u8,
}

impl Legend {
    pub(crate) fn new(declared_queen: Option<char>) -> Self {
        Self { declared_queen, ..Self::default() }
    }

    /// Takes note of a mark on the board.
    pub(crate) fn note(&mut self, mark: Mark) {
        if self.is_declared_queen(mark) {
            (self.uses_declared_queen, self.has_queen) = (true, true);
        }
        match mark {
            Mark::Empty => self.has_empty = true,
            Mark::Queen => self.has_queen = true,
            Mark::Other(other) => {
                if let Some(index) = doubtful_index(other) {
                    self.doubtful |= 1 << index;
                }
            }
        }
    }

    pub(crate) fn uses_declared_queen(self) -> bool {
        self.uses_declared_queen
    }

    fn is_declared_queen(self, mark: Mark) -> bool {
        self.declared_queen.is_some_and(|queen| mark.is(queen))
    }

    /// Whether a mark is one of [`DOUBTFUL`], and not the declared queen.
    pub(crate) fn is_doubtful(self, mark: Mark) -> bool {
        matches!(mark, Mark::Other(other) if doubtful_index(other).is_some())
            && !self.is_declared_queen(mark)
    }

    /// The marks on the board that may be the queen or an empty cell.
    pub(crate) fn doubtful_marks(self) -> Vec<char> {
        let mut marks = Vec::new();
        for (bit, &mark) in DOUBTFUL.iter().enumerate() {
            if self.doubtful & 1 << bit != 0 {
                marks.push(mark);
            }
        }
        marks
    }

    /// Whether a mark is a queen, or `None` if the board's other marks do not show that.
    pub(crate) fn is_queen(self, mark: Mark) -> Option<bool> {
        match mark {
            Mark::Empty => Some(false),
            Mark::Queen => Some(true),
            Mark::Other(_) if self.is_declared_queen(mark) => Some(true),
            Mark::Other(other) if doubtful_index(other).is_none() => None,
            Mark::Other(_) if self.has_queen => Some(false),
            Mark::Other(_) => (self.has_empty && self.doubtful.is_power_of_two()).then_some(true),
        }
    }
}
