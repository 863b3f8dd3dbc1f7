//! Text as lines, and a line as tokens. Spaces and comments end here.
//!
//! The loops go over bytes because macros run unoptimised, and a file may be 16 MiB of anything.

use super::field::Field;
use crate::{
    check::mark::Mark,
    notation::written::{Origin, Settings},
};

/// A line that holds more than spaces.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub origin: Origin,
    pub text: &'a str,
    /// How many blank lines stand just above it.
    pub blanks_above: usize,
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
        let (bytes, mut blanks_above) = (self.text.as_bytes(), 0);
        while self.offset < bytes.len() {
            let (start, mut end, mut is_blank) = (self.offset, self.offset, true);
            while end < bytes.len() && !matches!(bytes[end], b'\n' | b'\r') {
                is_blank &= bytes[end] == b' ';
                end += 1;
            }
            let is_pair = end + 1 < bytes.len() && bytes[end] == b'\r' && bytes[end + 1] == b'\n';
            self.offset = end + if is_pair { 2 } else { 1 };
            if !is_blank {
                let text = self.text[start..end].trim_start_matches('\u{FEFF}');
                return Some(Line { origin: end - text.len(), text, blanks_above });
            }
            blanks_above += 1;
        }
        None
    }
}

pub(super) enum Token<'a> {
    Field(Field<'a>),
    Open(Origin, char),
    Close(Origin, char),
    /// A comma, a semicolon, or a tab between cells.
    Separator(Origin),
    Wall(Origin),
    /// `:` or `=`, which ends a key.
    Sign(Field<'a>),
}

pub(super) fn is_wall(character: char) -> bool {
    matches!(character, '|' | '│' | '┃' | '║')
}

pub(super) struct Tokens<'a, 's> {
    line: Line<'a>,
    offset: usize,
    settings: &'s Settings,
    tabs_separate: bool,
    has_decimal_commas: bool,
    /// Where the last wall is, once there has been a first. No comment starts between them.
    last_wall: Option<usize>,
}

impl<'a, 's> Tokens<'a, 's> {
    pub fn new(line: Line<'a>, settings: &'s Settings) -> Self {
        let has_decimal_commas = has_decimal_commas(line.text);
        let tabs_separate = tabs_separate(line.text, has_decimal_commas);
        Self { line, offset: 0, settings, tabs_separate, has_decimal_commas, last_wall: None }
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
        let rest = &self.line.text[start..];
        let run = rest.bytes().take_while(|byte| matches!(byte, b':' | b'=' | b'>')).count();
        let field = self.field(start, start + run, false);
        if field.is_any(&[":", "=", ":=", "=>"]) { Token::Sign(field) } else { Token::Field(field) }
    }

    fn wall(&mut self, start: usize) -> Token<'a> {
        if self.last_wall.is_none() {
            self.last_wall = self.line.text.rfind(is_wall);
        }
        Token::Wall(self.line.origin + start)
    }

    /// The length of the comment that starts here, if one does.
    fn comment(&self, start: usize) -> Option<usize> {
        let rest = &self.line.text[start..];
        let is_shading = self.last_wall.is_some_and(|wall| start < wall);
        let starts_word = start == 0 || self.line.text[..start].ends_with(char::is_whitespace);
        match rest.as_bytes() {
            _ if is_shading => None,
            [b'/', b'/', ..] if starts_word => Some(rest.len()),
            [b'/', b'*', ..] => Some(rest[2..].find("*/").map_or(rest.len(), |end| end + 4)),
            // `#` is also a mark, so it starts a comment only before a word that is not marks.
            [b'#', b' ', ..] if starts_word => {
                let word = || rest[1..].trim_start().chars().take_while(|c| c.is_alphabetic());
                let is_marks = word().all(|letter| Mark::of_char(letter).is_known(None));
                (!is_marks && word().count() > 1).then_some(rest.len())
            }
            _ => None,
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
                b'\t' if self.tabs_separate => Token::Separator(origin),
                b' ' | b'\t'..=b'\r' => continue,
                b',' | b';' => Token::Separator(origin),
                b'|' => self.wall(start),
                bracket @ (b'[' | b'(' | b'{') => Token::Open(origin, bracket as char),
                bracket @ (b']' | b')' | b'}') => Token::Close(origin, bracket as char),
                b':' | b'=' => self.signs(start),
                b'"' | b'\'' => Token::Field(self.quoted(start)),
                b'/' | b'#' => match self.comment(start) {
                    Some(length) => {
                        self.offset = start + length;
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
                        _ if is_wall(character) => self.wall(start),
                        _ => Token::Field(self.word(start)),
                    }
                }
            });
        }
        None
    }
}

/// Whether a line is like `0,0;1,0`: two numbers or more, and no comma but theirs.
fn has_decimal_commas(line: &str) -> bool {
    let Some((before, after)) = line.split_once(',') else { return false };
    if !before.ends_with(['0', '1']) || !after.starts_with('0') || !after.contains(',') {
        return false;
    }
    let mut numbers = line.split([';', '\t', ' ']).filter(|word| word.contains(','));
    numbers.all(|number| number.len() > 1 && Mark::of_word(number).is_some())
}

/// Tabs separate cells, unless the line has other separators or they only indent a row.
fn tabs_separate(line: &str, has_decimal_commas: bool) -> bool {
    let is_separator = |c| c == ';' || c == ',' && !has_decimal_commas || is_wall(c);
    if !line.contains('\t') || line.contains(is_separator) {
        return false;
    }
    let (first, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
    let is_one_cell =
        first.chars().count() < 2 && !first.starts_with('-') || is_cell(first) && first != "-";
    line.trim().contains('\t') || is_one_cell && !rest.split_whitespace().take(2).any(is_cell)
}

fn is_cell(word: &str) -> bool {
    let field = Field::new(0, word.trim_matches('"'), false, &Settings::default());
    field.is_cell() || field.is_blank() || field.queen_number().is_some()
}
