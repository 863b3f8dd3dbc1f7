//! Characters that are not what they seem, which editors and web pages slip into a text.

use crate::notation::fault::Cause;

/// Such a character, and what to say of it.
pub(crate) struct Disguise {
    pub(super) character: char,
    pub(super) nature: &'static str,
    pub(super) fix: &'static str,
}

impl Cause {
    /// The first such character in the word that could not be read, if it would otherwise be a mark
    /// or numbers.
    pub(crate) fn disguise(&self) -> Option<Disguise> {
        let (Self::UnknownMark(word) | Self::Expected(_, word)) = self else { return None };
        let character = word.chars().find(|character| !matches!(character, ' '..='~' | '\t'))?;
        let (nature, fix) = match character {
            '…' => ("three dots in one character", "write `...`, and turn off autocorrect"),
            _ if is_invisible(character) => ("an invisible character", "remove it"),
            _ if character.is_whitespace() => {
                ("a space of another kind", "replace it with a plain space")
            }
            _ => return None,
        };
        let (mut others, mut are_digits) = (0, true);
        for other in word.chars() {
            others += usize::from(other != character);
            are_digits &= other == character || other.is_ascii_digit();
        }
        (others < 2 || are_digits).then_some(Disguise { character, nature, fix })
    }
}

fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            // The soft hyphen, joiners, marks of direction and variation selectors.
            '\u{AD}'
                | '\u{34F}'
                | '\u{61C}'
                | '\u{180E}'
                | '\u{200B}'..='\u{200F}'
                | '\u{202A}'..='\u{202E}'
                | '\u{2060}'..='\u{206F}'
                | '\u{FE00}'..='\u{FE0F}'
                | '\u{FEFF}'
        )
}
