//! One line as brackets, separators and fields.

use crate::{check::mark::Mark, notation::chars, notation::written::Origin};

/// A piece of the text.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub origin: Origin,
    pub text: &'a str,
}

impl<'a> Field<'a> {
    pub fn new(origin: Origin, text: &'a str) -> Self {
        Self { origin, text }
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    /// Whether this is a cell or a row string, allowing a row string one stray character.
    pub fn looks_like_cells(&self, queen: Option<char>) -> bool {
        if let Some(mark) = Mark::of_word(self.text) {
            return mark.is_known(queen);
        }
        let (mut length, mut strays) = (0, 0);
        for character in chars::take(self.text, super::kind::SAMPLE).chars() {
            length += 1;
            strays += usize::from(!Mark::of_char(character).is_known(queen));
        }
        let is_name = super::chess_name(self.text).is_some();
        !is_name && (strays == 0 || strays == 1 && length > 3)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Open(Origin, char),
    Close(Origin, char),
    Separator(Origin, char),
    /// A word, or what stands between quotes.
    Field(Field<'a>),
}

pub(super) fn is_wall(character: char) -> bool {
    matches!(character, '|' | '│' | '┃' | '║')
}

fn ends_word(character: char) -> bool {
    matches!(character, '[' | '(' | '{' | ']' | ')' | '}' | ',' | ';')
        || character.is_whitespace()
        || is_wall(character)
}

pub(super) fn split(line: Field<'_>) -> impl Iterator<Item = Token<'_>> {
    let tabs_separate = tabs_separate(line.text);
    let mut characters = line.text.chars();
    core::iter::from_fn(move || {
        loop {
            let rest = characters.as_str();
            let origin = line.origin + line.text.len() - rest.len();
            return Some(match characters.next()? {
                c @ ('[' | '(' | '{') => Token::Open(origin, c),
                c @ (']' | ')' | '}') => Token::Close(origin, c),
                '\t' if tabs_separate => Token::Separator(origin, '\t'),
                c if c.is_whitespace() => continue,
                c if ends_word(c) => Token::Separator(origin, c),
                first => {
                    let quoted = match first {
                        '"' | '\'' => characters.as_str().split_once(first),
                        _ => None,
                    };
                    let (text, after) =
                        quoted.unwrap_or_else(|| chars::split(rest, |c| !ends_word(c)));
                    characters = after.chars();
                    Token::Field(Field::new(origin + usize::from(quoted.is_some()), text))
                }
            });
        }
    })
}

/// Tabs separate cells, unless the line has other separators or they only indent a row.
fn tabs_separate(line: &str) -> bool {
    let content = line.trim();
    chars::has(line, '\t')
        && !chars::any(line, |c| matches!(c, ',' | ';') || is_wall(c))
        && (chars::has(content, '\t')
            || Mark::of_word(chars::trim(content, |c| c == '"')).is_some())
}
