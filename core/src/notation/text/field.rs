//! A field is one word of the text, such as `Q`, `..Q.`, `b4` or `Solution`.

use alloc::{
    borrow::Cow,
    string::{String, ToString},
};

use super::spelling::{
    DIGITS, MISSING, is_any, is_digits, is_fen, is_figure, is_fill, is_minus_one, is_selector,
    is_shape, message_start, number, unescape,
};
use crate::{
    check::mark::{Mark, is_queen_letter},
    notation::{
        fault::{Cause, Fault, Origin},
        settings::Settings,
        written::chess_name,
    },
};

/// This many cells or numbers together are probably part of a board, since the smallest solution
/// after size 1 has size 4. Fewer may well be prose.
pub(super) const TELLING_LENGTH: usize = 4;

/// Only this many characters are used to classify a field. The rest are checked when its board is
/// read.
const SAMPLE: usize = 64;

/// A word, what stands between quotes, or the space between two separators.
#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
pub(super) struct Field<'a> {
    pub origin: Origin,
    pub text: &'a str,
    pub class: Class,
    /// The one character that it repeats, if that could draw a border or shade a square.
    pub fill: Option<char>,
    pub is_digits: bool,
    /// Whether it is marks that include `Q` or `♛`. Those show a board more surely than `1` does.
    pub has_queen: bool,
    pub is_quoted: bool,
    /// Whether nothing but spaces separate it from the field before it.
    pub is_joined: bool,
    /// Whether `:` or `=` follows it.
    pub is_key: bool,
}

/// What a field could be, judged alone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Blank,
    Cell(Mark),
    /// Several marks: a row string, or a shaded cell.
    Marks,
    Fen,
    /// A chess name.
    Name,
    /// Anything else with three letters in a row.
    Word,
    Other,
}

impl<'a> Field<'a> {
    pub fn blank(origin: Origin, text: &'a str) -> Self {
        Self {
            origin,
            text,
            class: Class::Blank,
            fill: None,
            is_digits: false,
            has_queen: false,
            is_quoted: false,
            is_joined: false,
            is_key: false,
        }
    }

    pub fn new(origin: Origin, text: &'a str, is_quoted: bool, settings: &Settings) -> Self {
        let mut field = Self::blank(origin, text);
        field.is_quoted = is_quoted;
        match *text.as_bytes() {
            [] => {}
            // Most of a large text is these.
            [b'.'] => (field.class, field.fill) = (Class::Cell(Mark::Empty), Some('.')),
            [b'0'] => (field.class, field.is_digits) = (Class::Cell(Mark::Empty), true),
            _ => field.classify(&field.decoded(), settings),
        }
        field
    }

    fn classify(&mut self, text: &str, settings: &Settings) {
        let (mut is_marks, mut has_queen, mut letters, mut is_word) = (true, false, 0, false);
        (self.fill, self.is_digits) = (text.chars().next().filter(|&first| is_fill(first)), true);
        for (offset, character) in text.char_indices() {
            if self.fill != Some(character) && character != ' ' {
                self.fill = None;
            }
            self.is_digits &= character.is_ascii_digit();
            if offset < SAMPLE {
                // Autocorrect makes `…` of three dots, and that row must not be taken for prose.
                is_marks = is_marks
                    && (settings.knows(Mark::of_char(character))
                        || is_shape(character)
                        || character == '…' && !text.contains(DIGITS));
                has_queen |= is_queen_letter(character);
                letters = if character.is_alphabetic() { letters + 1 } else { 0 };
                is_word |= letters == 3;
            } else if self.fill.is_none() && !self.is_digits {
                break;
            }
        }
        self.class = match Mark::of_word(text) {
            Some(mark) if settings.knows(mark) => Class::Cell(mark),
            None if chess_name(text).is_some() => Class::Name,
            // Among lists, `-1` is a number and no row.
            None if settings.list.is_some() && is_minus_one(text) => Class::Other,
            None if is_marks && !is_figure(text) => Class::Marks,
            None if is_fen(text, settings) && self.fill_around_queen().is_none() => Class::Fen,
            None if is_word => Class::Word,
            _ => Class::Other,
        };
        self.has_queen = has_queen && self.is_marks();
    }

    /// The text with its JSON escapes resolved, and without variation selectors.
    pub fn decoded(&self) -> Cow<'a, str> {
        let has_escapes = self.is_quoted && self.text.contains('\\');
        if !has_escapes && self.text.is_ascii() {
            return Cow::Borrowed(self.text);
        }
        let (mut decoded, mut rest) = (String::new(), self.text.chars());
        while let Some(mut character) = rest.next() {
            if has_escapes
                && character == '\\'
                && let Some((escaped, after)) = unescape(rest.as_str())
            {
                (character, rest) = (escaped, after.chars());
            }
            if !is_selector(character) {
                decoded.push(character);
            }
        }
        Cow::Owned(decoded)
    }

    /// Where a character of the decoded text is, or the field if decoding has moved it.
    pub fn origin_of(&self, decoded: &str, offset: usize) -> Origin {
        if decoded.len() == self.text.len() { self.origin + offset } else { self.origin }
    }

    pub fn end(&self) -> Origin {
        self.origin + self.text.len()
    }

    pub fn length(&self) -> usize {
        self.decoded().chars().fold(0, |length, mark| length + if mark == '…' { 3 } else { 1 })
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.class, Class::Blank)
    }

    pub fn is_cell(&self) -> bool {
        matches!(self.class, Class::Cell(_))
    }

    pub fn is_string(&self) -> bool {
        matches!(self.class, Class::Marks)
    }

    /// Whether it is a cell or a string of marks.
    pub fn is_marks(&self) -> bool {
        matches!(self.class, Class::Cell(_) | Class::Marks)
    }

    /// Whether each character is a mark, even if together they look like a title, as `1-1` does.
    pub fn has_only_marks(&self, settings: &Settings) -> bool {
        self.text.chars().all(|mark| settings.knows(Mark::of_char(mark)))
    }

    pub fn is_fen(&self) -> bool {
        matches!(self.class, Class::Fen)
    }

    pub fn is_name(&self) -> bool {
        matches!(self.class, Class::Name)
    }

    pub fn is_word(&self) -> bool {
        matches!(self.class, Class::Word)
    }

    pub fn is_digits(&self) -> bool {
        self.is_digits
    }

    /// Whether it is four digits or more, such as `2413`, which may be a whole list.
    pub fn is_digit_string(&self) -> bool {
        self.is_digits && self.text.len() >= TELLING_LENGTH
    }

    pub fn has_queen(&self) -> bool {
        self.has_queen
    }

    pub fn is_number(&self) -> bool {
        self.is_digits && number(self.text).is_some()
    }

    pub fn number(&self) -> Option<usize> {
        number(self.text)
    }

    /// The number in `3`, `03`, `3.`, `3-` or `#3`.
    pub fn ordinal(&self) -> Option<usize> {
        let text = self.text.strip_prefix('#').or(self.text.strip_suffix(['.', '-']));
        let digits = text.unwrap_or(self.text);
        let is_padded = (2..TELLING_LENGTH).contains(&digits.len()) && is_digits(digits);
        if is_padded { digits.parse().ok() } else { number(digits) }
    }

    /// Whether it is a number with a point or an exponent, such as `2.0` or `1.2e+01`.
    pub fn is_float(&self) -> bool {
        !self.is_digits && self.text.starts_with(DIGITS) && self.text.parse::<f64>().is_ok()
    }

    /// Its value as an entry of a list, where `2.0` is 2.
    pub fn whole_number(&self) -> Option<usize> {
        // A whole `f64` prints with no point.
        let float = || self.text.parse::<f64>().ok()?.to_string().parse().ok();
        if self.is_float() { float() } else { self.text.parse().ok() }
    }

    /// The number in `Q3`.
    pub fn queen_number(&self) -> Option<usize> {
        let mut characters = self.text.chars();
        if is_queen_letter(characters.next()?) { number(characters.as_str()) } else { None }
    }

    /// The fill around the queen in a shaded cell such as `/Q/`.
    pub fn fill_around_queen(&self) -> Option<char> {
        let (mut fill, mut queens) = (None, 0);
        for character in self.text.chars() {
            if is_queen_letter(character) {
                queens += 1;
            } else if character != ' '
                && !is_selector(character)
                && (!is_fill(character) || *fill.get_or_insert(character) != character)
            {
                return None;
            }
        }
        if queens == 1 { fill } else { None }
    }

    /// Whether it is one of some words, in any case.
    pub fn is_any(&self, words: &[&str]) -> bool {
        is_any(self.text, words)
    }

    /// Whether it is a word, even of two letters.
    pub fn is_text(&self) -> bool {
        self.is_word()
            || self.text.len() == 2 && self.text.bytes().all(|byte| byte.is_ascii_alphabetic())
    }

    /// Whether it is a word such as `None`, `-inf`, `#N/A` or `?`.
    pub fn is_null(&self) -> bool {
        is_any(
            self.text.trim_start_matches(['-', '<', '#'].as_slice()).trim_end_matches('>'),
            MISSING,
        )
    }

    /// Whether it says that there is no value, as `None`, `-1` and `#REF!` do.
    pub fn is_missing(&self) -> bool {
        self.is_null()
            || is_minus_one(self.text)
            || self.text.starts_with('#') && self.text.ends_with('!')
    }

    /// A program that dies prints its message right after its last value. This splits them.
    pub fn split_off_message(&self, settings: &Settings) -> (Self, &'a str) {
        let Some(start) = message_start(self.text).filter(|_| !self.is_missing()) else {
            return (*self, "");
        };
        let (value, message) = self.text.split_at(start);
        (Self::new(self.origin, value, self.is_quoted, settings), message)
    }

    /// Whether it is like `0.01`, `0:01`, `1ms` or `2024-01-01`.
    pub fn is_time(&self) -> bool {
        let is_year =
            |part: &str| matches!(part.as_bytes(), [b'1', b'9', _, _, ..] | [b'2', b'0', _, _, ..]);
        let parts = self.text.splitn(3, ['-', '.', '/']);
        matches!(self.text.as_bytes(), [b'0', b'.', ..] | [.., b's'] | [.., b':', _, _])
            || parts.clone().filter(|part| part.starts_with(DIGITS)).count() == 3
                && parts.into_iter().any(is_year)
    }

    /// Whether it can be no cell: not a mark, a shade or a numbered queen.
    pub fn is_unknown(&self) -> bool {
        !self.is_marks()
            && self.fill.is_none()
            && self.queen_number().is_none()
            && self.fill_around_queen().is_none()
    }

    /// The fault to report if it stands where a cell should be.
    pub fn unknown_mark(&self) -> Fault {
        Cause::UnknownMark(self.text.into()).at(self.origin)
    }
}
