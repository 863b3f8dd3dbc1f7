//! Splits a text into lines, and a line into tokens. Spaces and comments are dropped here.
//!
//! The loops go over bytes because macros run unoptimised, and a file may be 16 MiB of anything.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::{comment, field::Field, spelling::number};
use crate::{
    check::mark::Mark,
    notation::{fault::Origin, settings::Settings},
};

/// A line that holds more than spaces.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub origin: Origin,
    pub text: &'a str,
    /// How many blank lines stand just above it.
    pub blanks_above: u8,
}

#[derive(Clone)]
pub(super) struct Lines<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let (bytes, mut blanks_above) = (self.text.as_bytes(), 0_u8);
        while self.offset < bytes.len() {
            let (start, mut end, mut is_blank, mut has_star) =
                (self.offset, self.offset, true, false);
            while end < bytes.len() && !matches!(bytes[end], b'\n' | b'\r') {
                is_blank &= bytes[end] == b' ';
                has_star |= bytes[end] == b'*';
                end += 1;
            }
            let is_pair = end + 1 < bytes.len() && bytes[end] == b'\r' && bytes[end + 1] == b'\n';
            self.offset = end + if is_pair { 2 } else { 1 };
            if !is_blank {
                let text = &self.text[start..end];
                let text =
                    if bytes[start] < 0x80 { text } else { text.trim_start_matches('\u{FEFF}') };
                if has_star && let Some(length) = comment::continued(text, &self.text[end..]) {
                    self.offset = end + length;
                }
                return Some(Line { origin: end - text.len(), text, blanks_above });
            }
            blanks_above = blanks_above.saturating_add(1);
        }
        None
    }
}

pub(super) enum Token<'a> {
    Field(Field<'a>),
    Open(Origin, char),
    Close(Origin, char),
    /// A comma, a semicolon, a wall, or a tab between cells.
    Separator {
        place: Range<Origin>,
        is_wall: bool,
    },
    /// `:` or `=`, which ends a key.
    Sign(Field<'a>),
}

/// The bytes of a text, with a space for each byte of a comment.
pub(super) fn without_comments(text: &str, settings: &Settings) -> Vec<u8> {
    let mut bytes = vec![b'\n'; text.len()];
    for line in Lines::new(text) {
        let copy = &mut bytes[line.origin..line.origin + line.text.len()];
        copy.copy_from_slice(line.text.as_bytes());
        if copy.contains(&b'/') || copy.contains(&b'#') {
            let mut tokens = Tokens::new(line, settings);
            while tokens.next().is_some() {}
            for comment in tokens.comments {
                copy[comment].fill(b' ');
            }
        }
    }
    bytes
}

/// Whether a line is a code fence, or a border that no row could be taken for.
pub(super) fn is_border(line: &str) -> bool {
    let (line, mut has_joint) = (line.trim_ascii_start(), false);
    // A first `+` on its own may be a bullet.
    for character in line.strip_prefix("+ ").unwrap_or(line).chars() {
        match character {
            '-' | '_' | ':' => {}
            _ if is_wall(character) || character.is_whitespace() => {}
            '+' | '=' | '─'..='╿' => has_joint = true,
            _ => return matches!(line.as_bytes(), [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..]),
        }
    }
    has_joint || line.trim_end() == "+"
}

fn is_wall(character: char) -> bool {
    matches!(character, '|' | '│' | '┃' | '║')
}

pub(super) struct Tokens<'a, 's> {
    line: Line<'a>,
    offset: usize,
    settings: &'s Settings,
    tabs_separate: bool,
    has_decimal_commas: bool,
    /// The offset of the line's last wall, which is a bar such as `|`. It is looked up on meeting
    /// the first.
    last_wall: Option<usize>,
    /// The comments that have been passed.
    comments: Vec<Range<usize>>,
}

impl<'a, 's> Tokens<'a, 's> {
    pub fn new(line: Line<'a>, settings: &'s Settings) -> Self {
        let has_decimal_commas = has_decimal_commas(line.text);
        let tabs_separate = tabs_separate(line.text, has_decimal_commas);
        let (last_wall, comments) = (None, Vec::new());
        Self { line, offset: 0, settings, tabs_separate, has_decimal_commas, last_wall, comments }
    }

    fn field(&mut self, start: usize, end: usize, is_quoted: bool) -> Field<'a> {
        self.offset = if is_quoted { end + 1 } else { end };
        Field::new(self.line.origin + start, &self.line.text[start..end], is_quoted, self.settings)
    }

    fn word(&mut self, start: usize) -> Field<'a> {
        let (bytes, mut end) = (self.line.text.as_bytes(), start);
        while end < bytes.len() {
            end += match bytes[end] {
                b',' if self.has_decimal_commas => 1,
                b':' if is_in_time(&bytes[start..end], &bytes[end + 1..]) => 1,
                b' '
                | b'\t'..=b'\r'
                | b','
                | b';'
                | b':'
                | b'='
                | b'|'
                | b'['
                | b'('
                | b'{'
                | b']'
                | b')'
                | b'}' => break,

                ..0x80 => 1,
                _ => match self.character(end) {
                    character if character.is_whitespace() || is_wall(character) => break,
                    character => character.len_utf8(),
                },
            };
        }
        self.field(start, end, false)
    }

    /// A string, or a word if its quote is never closed.
    fn quoted(&mut self, start: usize) -> Field<'a> {
        let (bytes, mut end) = (self.line.text.as_bytes(), start + 1);
        while end < bytes.len() && bytes[end] != bytes[start] {
            end += if bytes[end] == b'\\' { 2 } else { 1 };
        }
        if end < bytes.len() { self.field(start + 1, end, true) } else { self.word(start) }
    }

    /// A sign, or a word such as `===` or `::`.
    fn signs(&mut self, start: usize) -> Token<'a> {
        let rest = self.line.text[start..].trim_start_matches([':', '=', '>'].as_slice());
        let field = self.field(start, self.line.text.len() - rest.len(), false);
        if field.is_any(&[":", "=", ":=", "=>"]) { Token::Sign(field) } else { Token::Field(field) }
    }

    /// The separator that has just been passed.
    fn separator(&mut self, start: usize, is_wall: bool) -> Token<'a> {
        if is_wall && self.last_wall.is_none() {
            self.last_wall = self.line.text.rfind(self::is_wall);
        }
        Token::Separator {
            place: self.line.origin + start..self.line.origin + self.offset,
            is_wall,
        }
    }

    fn character(&self, offset: usize) -> char {
        self.line.text[offset..].chars().next().unwrap_or(' ')
    }
}

impl<'a> Iterator for Tokens<'a, '_> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let bytes = self.line.text.as_bytes();
        while self.offset < bytes.len() {
            let (start, origin) = (self.offset, self.line.origin + self.offset);
            self.offset += 1;
            return Some(match bytes[start] {
                b'\t' if self.tabs_separate => self.separator(start, false),
                b' ' | b'\t'..=b'\r' => continue,
                b'+' if self.settings.list.is_some()
                    && matches!(bytes[self.offset..], [b'0'..=b'9', ..]) =>
                {
                    continue;
                }
                b',' | b';' => self.separator(start, false),
                b'|' => self.separator(start, true),
                bracket @ (b'[' | b'(' | b'{') => Token::Open(origin, bracket as char),
                bracket @ (b']' | b')' | b'}') => Token::Close(origin, bracket as char),
                b':' | b'=' => self.signs(start),
                b'"' | b'\'' => Token::Field(self.quoted(start)),
                // Between walls, these are shading.
                b'/' | b'#' if Some(start) < self.last_wall => Token::Field(self.word(start)),
                b'/' | b'#' => match comment::length(self.line.text, start, self.settings) {
                    Some(length) => {
                        self.offset = start + length;
                        self.comments.push(start..self.offset);
                        continue;
                    }
                    None => Token::Field(self.word(start)),
                },
                ..0x80 => Token::Field(self.word(start)),
                _ => {
                    let character = self.character(start);
                    self.offset = start + character.len_utf8();
                    match character {
                        _ if character.is_whitespace() => continue,
                        _ if is_wall(character) => self.separator(start, true),
                        _ => Token::Field(self.word(start)),
                    }
                }
            });
        }
        None
    }
}

/// Whether a colon is one of those in `0:00:01`.
fn is_in_time(before: &[u8], after: &[u8]) -> bool {
    let [b'0'..=b'9', b'0'..=b'9', rest @ ..] = after else { return false };
    matches!(before, [.., b'0'..=b'9']) && !matches!(rest, [b'0'..=b'9', ..])
}

/// Whether a line is like `0,0;1,0`: two numbers or more, whose commas are all decimal points.
fn has_decimal_commas(line: &str) -> bool {
    const SEPARATORS: &[char] = &[';', '\t', ' '];
    let Some((_, rest)) = line.split_once(',') else { return false };
    let is_number =
        |word: &str| !word.contains(',') || word.len() > 1 && Mark::of_word(word).is_some();
    rest.starts_with('0') && rest.contains(',') && line.split(SEPARATORS).all(is_number)
}

/// Tabs separate cells, unless the line has other separators or they only indent a row.
fn tabs_separate(line: &str, has_decimal_commas: bool) -> bool {
    let has_others = || {
        line.contains(';') || line.contains(',') && !has_decimal_commas || line.chars().any(is_wall)
    };
    if !line.contains('\t') || has_others() {
        return false;
    }
    // A row of blank cells has only one field, its queen, and perhaps a note.
    let (first, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
    let (second, _) = rest.trim_start().split_once(' ').unwrap_or((rest.trim_start(), ""));
    let is_cell = |word: &str| {
        let field = Field::new(
            0,
            word.trim_start_matches('"').trim_end_matches('"'),
            false,
            &Settings::default(),
        );
        field.is_cell() || field.queen_number().is_some()
    };
    let is_label = rest.is_empty() && line.ends_with("\t\t") && number(first).is_some();
    let is_one_cell = first.chars().count() < 2 || is_cell(first) || is_label;
    line.trim().contains('\t')
        || is_one_cell && first != "-" && !is_cell(second) && !rest.contains('.')
}
