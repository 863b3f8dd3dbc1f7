//! What to do about a fault, in the terms of whoever asked for the board.

use alloc::{format, string::String, vec, vec::Vec};

use super::{
    caller::Caller,
    options::{RuledOut, declarations, meanings},
    slips::ESCAPE,
};
use crate::notation::{
    fault::{Cause, Hint},
    naming::Naming,
    settings::Settings,
};

impl Cause {
    /// The things to try, a sentence for each.
    #[must_use]
    pub fn advice(
        &self,
        caller: Caller<'_>,
        settings: &Settings,
        ruled_out: &RuledOut,
    ) -> Vec<String> {
        if ruled_out.option
            && let Some(fix) = self.without_option()
        {
            return vec![fix];
        } else if let &Self::BareList { has_pairs, base } = self {
            return declarations(has_pairs, base, caller);
        } else if let Self::WallOrNot(marks) = self {
            return meanings(marks, caller, settings, ruled_out);
        }
        if let Some(disguise) = self.disguise() {
            return vec![disguise.fix.into()];
        }
        let in_format = if settings.is_strict { self.in_strict_format(settings) } else { None };
        let fix = in_format.map(String::from).or_else(|| self.by_option(caller, ruled_out));
        let alternative = match (self, caller) {
            // The option names only one mark, which other levels may need.
            (Self::UnknownMark(_), _) if settings.is_puzzle && settings.blocked.is_some() => {
                (!settings.is_strict).then_some("if it is a blocked square, write `%`")
            }
            (Self::UnknownMark(_), _) if settings.is_strict && settings.is_puzzle => {
                Some("the `queen` and `blocked` options name other marks")
            }
            (Self::UnknownMark(_), _) if settings.is_puzzle => {
                Some("if it is a blocked square, write `%`, or name its mark with `blocked`")
            }
            _ if settings.is_strict || !self.is_about_layout() => None,
            (_, Caller::Reader) => {
                Some("if you write this text yourself, `Reader::strict` reads an exact format")
            }
            (_, Caller::Include) => {
                Some("if you write this file yourself, add `strict` for an exact format")
            }
            (_, Caller::String | Caller::Tokens(_)) => None,
        };
        let fix = fix.or_else(|| self.fix_or_comment(ruled_out)).or_else(|| self.in_the_text());
        fix.into_iter().chain(alternative.map(String::from)).collect()
    }

    /// Whether the lenient reader found no board, or could read one in two ways.
    fn is_about_layout(&self) -> bool {
        !matches!(
            self,
            Self::Shape { .. }
                | Self::TooLarge { .. }
                | Self::TooLargeForNames { .. }
                | Self::WrongSize { .. }
                | Self::NotAPuzzle
                | Self::UnusedQueenMark(_)
                | Self::ListedTwice(..)
                | Self::StoredAsColumns
                | Self::Binary(_)
                | Self::OnlyComments
                | Self::SecondBoard
                | Self::OverLimit
                | Self::TooManyBoards
                | Self::TooLong
        ) && self.hint().is_none()
    }

    /// What the strict format wants instead.
    fn in_strict_format(&self, settings: &Settings) -> Option<&'static str> {
        Some(match self {
            Self::UnknownMark(mark) if mark.contains(char::REPLACEMENT_CHARACTER) => return None,
            Self::ListForMarks => {
                "if it is a board, a list of numbers needs `columns` or `rows`; if it is a header, put `//` before it"
            }
            Self::NoTitle => {
                "give each board a title such as `// Warm-up`, with no blank line below it"
            }
            Self::SeveralTitles => {
                "keep only the title there, and put a blank line between it and any other comment"
            }
            Self::NumberOffBoard { size: 1, .. } => {
                "if it is a title, put `//` before it; if it is a list, put spaces between its numbers"
            }
            Self::TitleWithoutSlashes => "if it is a title, put `//` before it",
            Self::LoneDigit => {
                "if it is a title, put `//` before it; if it is a board, write it as `Q` or `.`"
            }
            Self::EndedByComment => {
                "if it is a row, remove its `//`; if not, move it above the board"
            }
            Self::EndedByBlankLine => "remove it, since blank lines separate boards",
            Self::Expected(..) | Self::Empty if settings.list.is_some() => {
                "write whole numbers, separated by spaces or single commas, and `//` before a title or a note"
            }
            Self::UnknownMark(_) | Self::Empty if settings.is_puzzle => {
                "write `Q` for a queen, `.` for an empty square, `%` for a blocked one, and `//` before a title or a note"
            }
            Self::UnknownMark(_) | Self::Empty => {
                "write `Q` for a queen, `.` for an empty square, and `//` before a title or a note"
            }
            Self::Shape { .. } => {
                "write N lines of N marks, with a blank line between boards and none within one"
            }
            _ => return None,
        })
    }

    /// A fix that also says what to do if the line is a note, and no board.
    pub(super) fn fix_or_comment(&self, ruled_out: &RuledOut) -> Option<String> {
        if ruled_out.option
            && let Some(fix) = self.like_the_other_lists()
        {
            return Some(fix);
        }
        let help = match self {
            Self::UnknownMark(mark) if mark.contains(char::REPLACEMENT_CHARACTER) => return None,
            Self::UnknownMark(mark) if mark.chars().filter(|c| c.is_alphabetic()).count() > 2 => {
                "write `Q` for a queen and `.` for an empty cell, and start a note with `//`"
            }
            Self::LostLine | Self::MissingValue(_) => {
                "correct it, or put `//` before it if it is a note"
            }
            Self::SkippedBoard => {
                "if it is a board, correct it and write it like the others; if not, move it into a `//` comment"
            }
            Self::ListOfOne => {
                "if it is a board, give it a line of its own under `N = 1`; if not, move it into a `//` comment"
            }
            Self::CornerOrNote => {
                "if it is a queen, write it like the others; if not, move it into a `//` comment"
            }
            Self::CommentOrTitle => "if it does, write `//` in its place; if not, remove it",
            _ => return None,
        };
        Some(help.into())
    }

    /// A fix that changes the board or the text around it.
    fn in_the_text(&self) -> Option<String> {
        let help = match self {
            Self::Shape { .. } => "a board has as many cells in each row as it has rows",
            Self::TooLargeForNames { .. } => "write the squares as `(row, column)` pairs",
            Self::UnknownMark(mark) if mark.contains(char::REPLACEMENT_CHARACTER) => {
                "save the file as UTF-8"
            }
            Self::UnknownMark(_) => {
                "write `Q` or `1` for a queen, and `.` or `0` for an empty cell"
            }
            &Self::NameOffBoard { size, hint: Hint::OutOfRange(_), .. } => {
                let corner = Naming::Chess { size }.square((0, size.saturating_sub(1)));
                return Some(format!("the squares run from a1 to {corner}"));
            }
            &Self::NumberOffBoard { size, hint: Hint::OutOfRange(base), .. }
            | &Self::PairOffBoard { size, hint: Hint::OutOfRange(base), .. } => {
                let last = (size + base).saturating_sub(1);
                return Some(format!("rows and columns run from {base} to {last}"));
            }
            Self::SecondBoard => "keep one board in each file or string",
            Self::ColumnFirst => "write each square as its row and then its column",
            Self::StoredAsColumns => "if the text has no list of rows, read it without `rows`",
            Self::OtherCaption => "correct one of them, or remove the list",
            Self::Binary(0) => "save it as UTF-8 text; if it already is, remove this byte",
            Self::Binary(ESCAPE) => "remove the colour codes, or print the text without colour",
            Self::Binary(_) => "remove it",
            Self::LoneCarriageReturn => "end each line with `\\n` or `\\r\\n`",
            Self::NoBoard => {
                "write a row on each line, with `Q` for a queen and `.` for an empty cell"
            }
            Self::TooManyBoards | Self::TooLong => "split the file",
            Self::OneRow { .. } => "give each row a line or brackets of its own",
            Self::BoardOnEachLine { .. } => {
                "give each row a line of its own, and put each board under the one before it"
            }
            Self::OnlyComments => "if a comment holds the board, remove its `//`, `#` or `/*`",
            Self::OneColumn => {
                "spaces are not cells unless the row is in quotes, so write `.` for each"
            }
            Self::SideBySide => "put each board under the one before it",
            Self::Shortened => {
                "print all of it, with `.tolist()` in NumPy, `.values.tolist()` in pandas, or `JSON.stringify` in Node"
            }
            Self::StrayValue => {
                "write a board of size 1 as `Q`, on a line of its own under `N = 1`"
            }
            Self::StrayNumber => "if it is not, remove it or say what it counts",
            Self::RunFromZero => "in FEN a number counts empty cells, so write `Q` for each queen",
            Self::RowLabels => {
                "put the rows in order, or remove their labels to read them as drawn"
            }
            Self::ColumnLabels => {
                "put the columns in order, or remove this line to read them as drawn"
            }
            Self::HeaderWidth { .. } => "a row may be missing, or else correct the header",
            Self::KeyedAsColumns => {
                "write the board row by row, with no keys or with keys such as `row0`"
            }
            Self::CellOrDecoration(_) => "remove it, or use one mark for every empty cell",
            Self::TrimmedRow => "write every cell of the row, even the blank ones at its end",
            Self::EntryWithoutBoard => "correct the entry, or remove it",
            Self::EmptyRank => "remove it, or write the rank",
            Self::BlockedList => "draw each blocked square as `%`",
            Self::OneOrTwoPuzzles => "put a blank line between puzzles, and no title within one",
            Self::HeaderOrList => "remove the header, and any column of ids",
            Self::TitleOrEntry => "put `:` between the title and the list",
            Self::ListHeader { .. } => {
                "give each line one number for each label, and remove any other column"
            }
            Self::BorderOrLevel => {
                "if it is a border, remove it; if it is a level, put `N = 1` above it"
            }
            Self::QueenInKey | Self::BorderOrRow => "remove it, or make it part of the board",
            _ => return None,
        };
        Some(help.into())
    }
}
