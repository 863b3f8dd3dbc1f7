//! A word of the text, and what it could be on its own.

use alloc::{borrow::Cow, string::String};

use crate::{
    check::mark::Mark,
    notation::{
        fault::{Cause, Fault},
        written::{Origin, Settings, chess_name},
    },
};

/// How many characters or fields are enough to tell what a field or a record is. All of them are
/// checked when it is read.
pub(super) const SAMPLE: usize = 64;

/// A word, what stands between quotes, or the space between two separators.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub origin: Origin,
    pub text: &'a str,
    pub class: Class,
    pub is_quoted: bool,
    /// Whether nothing but spaces part it from the field before it.
    pub is_joined: bool,
    /// Whether `:` or `=` follows it.
    pub is_key: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Blank,
    Cell(Mark),
    /// Several marks: a row string, or a shaded cell.
    Marks,
    Fen,
    Other,
}

impl<'a> Field<'a> {
    pub fn blank(origin: Origin, text: &'a str) -> Self {
        Self {
            origin,
            text,
            class: Class::Blank,
            is_quoted: false,
            is_joined: false,
            is_key: false,
        }
    }

    pub fn new(origin: Origin, text: &'a str, is_quoted: bool, settings: &Settings) -> Self {
        let mut field = Self { is_quoted, ..Self::blank(origin, text) };
        field.class = match *text.as_bytes() {
            [] => Class::Blank,
            [byte] => Class::of_mark(Mark::of_char(byte as char), settings),
            _ => Class::of(&field.decoded(), settings),
        };
        field
    }

    /// The text with its JSON escapes resolved, and without variation selectors.
    pub fn decoded(&self) -> Cow<'a, str> {
        let has_escapes = self.is_quoted && self.text.contains('\\');
        let is_selector = |character| matches!(character, '\u{FE0E}' | '\u{FE0F}');
        if !has_escapes && (self.text.is_ascii() || !self.text.chars().any(is_selector)) {
            return Cow::Borrowed(self.text);
        }
        let (mut decoded, mut rest) = (String::new(), self.text.chars());
        while let Some(mut character) = rest.next() {
            if has_escapes
                && character == '\\'
                && let Some(escape) = unescape(rest.as_str())
            {
                (character, rest) = (escape.0, escape.1.chars());
            }
            if !is_selector(character) {
                decoded.push(character);
            }
        }
        Cow::Owned(decoded)
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.class, Class::Blank)
    }

    pub fn is_cell(&self) -> bool {
        matches!(self.class, Class::Cell(_))
    }

    /// Whether it holds a `Q` or the like, which unlike a `1` is seldom anything but a queen.
    pub fn has_queen(&self) -> bool {
        self.class != Class::Other && self.text.chars().any(is_queen_letter)
    }

    pub fn is_digits(&self) -> bool {
        !self.text.is_empty() && self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Its value, unless a leading zero shows it to be a string of digits. A huge one saturates.
    pub fn number(&self) -> Option<usize> {
        let is_number = self.is_digits() && !matches!(self.text.as_bytes(), [b'0', _, ..]);
        is_number.then(|| self.text.parse().unwrap_or(usize::MAX))
    }

    /// The number in `3`, `3.` or `#3`.
    pub fn ordinal(&self) -> Option<usize> {
        let text = self.text.strip_prefix('#').or(self.text.strip_suffix('.'));
        Self { text: text.unwrap_or(self.text), ..*self }.number()
    }

    /// The number in `Q3`.
    pub fn queen_number(&self) -> Option<usize> {
        let mut characters = self.text.chars();
        characters.next().filter(|&first| is_queen_letter(first))?;
        Self { text: characters.as_str(), ..*self }.number()
    }

    pub fn is_name(&self) -> bool {
        chess_name(self.text).is_some()
    }

    /// Whether it has three letters in a row, and is no string of marks.
    pub fn is_word(&self) -> bool {
        let mut letters = 0;
        self.class == Class::Other
            && self.text.chars().take(SAMPLE).any(|character| {
                letters = if character.is_alphabetic() { letters + 1 } else { 0 };
                letters == 3
            })
    }

    /// Whether it is one of some words, in any case.
    pub fn is_any(&self, words: &[&str]) -> bool {
        words.iter().any(|word| word.eq_ignore_ascii_case(self.text))
    }

    /// Whether it is a fraction of a second, or ends like one.
    pub fn is_time(&self) -> bool {
        self.text.starts_with("0.") || self.text.ends_with('s')
    }

    pub fn is_null(&self) -> bool {
        self.is_any(&["null", "none", "nil", "nan", "undefined"])
    }

    /// The one character that it repeats, if that could draw a rule or shade a square.
    pub fn fill(&self) -> Option<char> {
        let first = self.text.chars().next().filter(|&first| is_fill(first))?;
        self.decoded()
            .chars()
            .all(|character| character == first || character == ' ')
            .then_some(first)
    }

    /// The fill around the queen in a shaded cell such as `/Q/`.
    pub fn fill_around_queen(&self) -> Option<char> {
        let text = self.decoded();
        let mut others = text.chars().filter(|&c| c != ' ' && !is_queen_letter(c));
        let fill = others.next().filter(|&fill| is_fill(fill))?;
        let is_padded = others.all(|other| other == fill);
        (is_padded && text.chars().filter(|&c| is_queen_letter(c)).count() == 1).then_some(fill)
    }

    /// The fault of standing where a cell should.
    pub fn unknown_mark(&self) -> Fault {
        Cause::UnknownMark(self.text.into()).at(self.origin)
    }
}

impl Class {
    fn of_mark(mark: Mark, settings: &Settings) -> Self {
        if settings.knows(mark) { Self::Cell(mark) } else { Self::Other }
    }

    fn of(text: &str, settings: &Settings) -> Self {
        let is_mark = |character| is_shape(character) || settings.knows(Mark::of_char(character));
        if let Some(mark) = Mark::of_word(text) {
            Self::of_mark(mark, settings)
        } else if text.chars().take(SAMPLE).all(is_mark) && !is_figure(text) {
            Self::Marks
        } else if is_fen(text, settings) {
            Self::Fen
        } else {
            Self::Other
        }
    }
}

/// Whether marks spell something else: the square `x1`, the time `0.01`, or the size `10x10`.
fn is_figure(text: &str) -> bool {
    match text.as_bytes() {
        [b'0' | b'1', b'.', fraction @ ..] => fraction.iter().all(u8::is_ascii_digit),
        [b'1', b'0' | b'1', ..] => square_size(text).is_some(),
        _ => chess_name(text).is_some(),
    }
}

/// The size in `8x8`.
pub(super) fn square_size(text: &str) -> Option<usize> {
    let (height, width) = text.split_once(['x', 'X', '×'])?;
    height.parse().ok().filter(|_| height == width)
}

/// Other pieces and a stray character pass here, to be refused by name. Dates and paths do not.
fn is_fen(text: &str, settings: &Settings) -> bool {
    if text.starts_with('/') || !text.contains('/') {
        return false;
    }
    let is_fen = |c| "/23456789KRBNPkrbnp".contains(c) || settings.knows(Mark::of_char(c));
    let placement = || text.chars().take_while(|&character| character != ' ');
    let strays = placement().take(SAMPLE).filter(|&character| !is_fen(character)).count();
    let has_four_ranks = placement().filter(|&character| character == '/').count() >= 3;
    let has_queen = placement().any(|c| is_queen_letter(c) || Some(c) == settings.queen);
    match strays {
        0 => has_four_ranks || has_queen && placement().any(|character| character == '/'),
        1 => has_queen && placement().filter(|&character| character == '/').count() >= 2,
        _ => false,
    }
}

fn is_queen_letter(character: char) -> bool {
    matches!(character, 'Q' | 'q' | '♛' | '♕')
}

fn is_fill(character: char) -> bool {
    let is_sign = !character.is_alphanumeric() && !character.is_whitespace();
    is_sign && !is_queen_letter(character) || matches!(character, 'X' | 'x')
}

/// Blocks and geometric shapes, which in a text of boards are seldom anything but squares.
pub(super) fn is_shape(character: char) -> bool {
    matches!(character, '▀'..='◿' | '⬛' | '⬜')
}

/// The character that the text after a backslash stands for, and what follows it.
fn unescape(text: &str) -> Option<(char, &str)> {
    let unit = |text: &str| u16::from_str_radix(text.get(..4)?, 16).ok();
    match text.split_at_checked(1)? {
        ("/", rest) => Some(('/', rest)),
        ("u", rest) => {
            let low = rest.get(4..).and_then(|rest| unit(rest.strip_prefix("\\u")?));
            let character = char::decode_utf16([unit(rest)?, low.unwrap_or(0)]).next()?.ok()?;
            Some((character, &rest[6 * character.len_utf16() - 2..]))
        }
        _ => None,
    }
}
