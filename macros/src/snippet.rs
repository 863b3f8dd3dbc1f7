//! A line of a file with a caret under one place, as rustc shows source.

use std::str::Chars;

use queens_board_core::__private::{Position, escaped};

/// How many terminal columns are shown on each side of the place.
const REACH: usize = 40;

/// rustc shows a tab as four spaces.
const TAB: &str = "    ";

pub fn snippet(&Position { line, before, after, .. }: &Position<'_>) -> String {
    let before = within_reach(before, Chars::next_back, |shown, text| shown.insert_str(0, text));
    let after = within_reach(after, Chars::next, String::push_str);
    let (gutter, indent) = (line.to_string().len(), width(&before));
    let quoted = format!("{line} | {before}{after}");
    format!("{0:gutter$} |\n{1}\n{0:gutter$} | {0:indent$}^", "", quoted.trim_end())
}

/// The characters as they are shown, up to [`REACH`] columns, and then `…` if there are more.
fn within_reach<'a>(
    text: &'a str,
    next: fn(&mut Chars<'a>) -> Option<char>,
    add: fn(&mut String, &str),
) -> String {
    let (mut characters, mut shown) = (text.chars(), String::new());
    while let Some(character) = next(&mut characters) {
        let text = match character {
            '\t' => TAB.into(),
            _ => escaped(&String::from(character), 1).to_string(),
        };
        if width(&shown) + width(&text) > REACH {
            add(&mut shown, "…");
            break;
        }
        add(&mut shown, &text);
    }
    shown
}

/// How many terminal columns some text takes. It has been escaped, so every character is visible.
fn width(text: &str) -> usize {
    text.chars().fold(0, |width, character| width + 1 + usize::from(is_wide(character)))
}

/// Whether a character takes two columns: East Asian scripts, emoji, and the wide symbols that
/// boards are drawn with. Unicode's whole table is not worth a dependency in every user's build.
fn is_wide(character: char) -> bool {
    matches!(
        character,
        '\u{1100}'..='\u{115F}'
            | '\u{2E80}'..='\u{A4CF}'
            | '\u{AC00}'..='\u{D7A3}'
            | '\u{F900}'..='\u{FAFF}'
            | '\u{FE30}'..='\u{FE6F}'
            | '\u{FF01}'..='\u{FF60}'
            | '\u{FFE0}'..='\u{FFE6}'
            | '\u{1F300}'..='\u{1F64F}'
            | '\u{1F680}'..='\u{1F6FF}'
            | '\u{1F7E0}'..='\u{1F7F0}'
            | '\u{1F90C}'..='\u{1F9FF}'
            | '\u{1FA70}'..='\u{1FAFF}'
            | '\u{20000}'..='\u{3FFFD}'
            | '◽' | '◾' | '⚪' | '⚫' | '⛔' | '✅' | '❌' | '❎' | '❓' | '➕' | '➖'
            | '⬛' | '⬜' | '⭐' | '⭕'
    )
}

#[cfg(test)]
mod tests {
    use super::{Position, snippet};

    /// The two last lines of the snippet for the first `Q`.
    fn shown(text: &str) -> Vec<String> {
        let position = Position::new(text, text.find('Q').unwrap());
        snippet(&position).lines().skip(1).map(String::from).collect()
    }

    #[test]
    fn the_caret_allows_for_tabs_and_wide_characters() {
        assert_eq!(shown(".\t.\tQ\t"), ["1 | .    .    Q", "  |           ^"]);
        assert_eq!(shown("一⬜👑·♛Q"), ["1 | 一⬜👑·♛Q", "  |         ^"]);
        assert_eq!(shown("\n\n\n\n\n\n\n\n\r\n.Q\r\n."), ["10 | .Q", "   |  ^"]);
    }

    #[test]
    fn text_that_would_act_on_a_terminal_is_escaped() {
        let line = r"1 | \u{1b}\u{202e}Q\u{2066}\u{2028}\u{85}\u{301}";
        let text = "\u{1b}\u{202e}Q\u{2066}\u{2028}\u{85}\u{301}";
        assert_eq!(shown(text), [line, "  |               ^"]);
    }

    #[test]
    fn a_long_line_is_cut_around_the_place() {
        let dots = |count| ".".repeat(count);
        let whole = format!("{}Q{}", dots(40), dots(39));
        assert_eq!(shown(&whole)[0], format!("1 | {whole}"));
        let cut = [format!("1 | …{whole}…"), format!("  | {}^", " ".repeat(41))];
        assert_eq!(shown(&format!(".{whole}.")), cut);
    }
}
