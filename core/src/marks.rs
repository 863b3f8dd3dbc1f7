//! What each character or word in a cell means.

/// Marks that are the queen in some sources and an empty cell in others.
const DOUBTFUL: [char; 4] = ['*', 'X', 'O', '#'];

/// A cell as it was written, before the rest of the board settles its meaning.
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
            '.' | '_' | '-' | '0' | ' ' => Self::Empty,
            'Q' | 'q' | '♛' | '♕' | '1' => Self::Queen,
            other => Self::Other(other),
        }
    }

    /// Reads a word as one cell: a character, a boolean, `1.0`, `0.0`, or nothing at all.
    #[must_use]
    pub fn of_word(word: &str) -> Option<Self> {
        let mut characters = word.chars();
        let Some(first) = characters.next() else { return Some(Self::Empty) };
        let rest = characters.as_str();
        if rest.is_empty() || matches!(first, '0' | '1') && is_zero_fraction(rest) {
            Some(Self::of_char(first))
        } else if word.eq_ignore_ascii_case("true") {
            Some(Self::Queen)
        } else {
            word.eq_ignore_ascii_case("false").then_some(Self::Empty)
        }
    }

    /// Whether this can be a queen or an empty cell on some board.
    pub(crate) fn is_known(self, declared_queen: Option<char>) -> bool {
        let Self::Other(other) = self else { return true };
        is_doubtful(other) || declared_queen.is_some_and(|queen| self.is(queen))
    }

    /// Whether this is the mark of a character, in either case.
    fn is(self, character: char) -> bool {
        match self {
            Self::Other(other) => other.eq_ignore_ascii_case(&character),
            _ => self == Self::of_char(character),
        }
    }
}

/// Whether a number's text after its first digit leaves it whole: `.`, `.00`, `.0e+00`, `E0`.
fn is_zero_fraction(text: &str) -> bool {
    let rest = text.strip_prefix('.').map_or(text, |fraction| fraction.trim_start_matches('0'));
    match rest.strip_prefix(['e', 'E']) {
        Some(exponent) => exponent.parse() == Ok(0_i8),
        None => rest.is_empty(),
    }
}

fn is_doubtful(mark: char) -> bool {
    DOUBTFUL.contains(&mark.to_ascii_uppercase())
}

/// Splits one of `size` row strings into marks, each with its byte offset.
///
/// A space is an empty cell, as in `" Q  "`, unless it only spreads the row out, as in
/// `". Q . ."`.
pub fn row_string(row: &str, size: usize) -> impl Iterator<Item = (usize, Mark)> {
    let mut marks = row.chars().filter(|&character| character != ' ');
    let spread_out = row.contains(' ')
        && row.chars().count() != size
        && marks.any(|mark| Mark::of_char(mark) != Mark::Queen);
    row.char_indices()
        .filter(move |&(_, character)| !(spread_out && character == ' '))
        .map(|(offset, character)| (offset, Mark::of_char(character)))
}

/// What the marks mean on one board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Legend {
    declared_queen: Option<char>,
    uses_declared_queen: bool,
    has_queen: bool,
    has_empty: bool,
    /// Which of [`DOUBTFUL`] the board uses.
    doubtful: [bool; DOUBTFUL.len()],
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
            Mark::Other(_) => {
                if let Some(index) = DOUBTFUL.iter().position(|&doubtful| mark.is(doubtful)) {
                    self.doubtful[index] = true;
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

    pub(crate) fn doubtful_marks(self) -> impl Iterator<Item = char> {
        DOUBTFUL.into_iter().zip(self.doubtful).filter_map(|(mark, used)| used.then_some(mark))
    }

    /// Whether a mark is a queen, or `None` if the board leaves that open.
    pub(crate) fn is_queen(self, mark: Mark) -> Option<bool> {
        match mark {
            Mark::Empty => Some(false),
            Mark::Queen => Some(true),
            Mark::Other(_) if self.is_declared_queen(mark) => Some(true),
            Mark::Other(other) if !is_doubtful(other) => None,
            Mark::Other(_) if self.has_queen => Some(false),
            Mark::Other(_) => {
                (self.has_empty && self.doubtful_marks().count() == 1).then_some(true)
            }
        }
    }
}
