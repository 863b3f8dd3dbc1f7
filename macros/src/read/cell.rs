//! The cells of a row.

use std::slice;

use proc_macro2::TokenTree;
use queens_board_core::__private::{Caller, Cause, Mark, RuledOut, Settings};

use super::tokens::{self, expected, expected_literal, is_comma, is_punct, is_word};
use crate::error::Error;

/// What to call instead of the macro, to check a matrix that is not a literal.
pub const MATRIX_FUNCTION: &str = "ValidBoard::from_matrix";

/// The tokens of each cell.
pub fn split(row: &[TokenTree]) -> Vec<&[TokenTree]> {
    let items = tokens::items(row);
    let [leading @ .., _] = row else { return items };
    if leading.iter().any(is_comma) {
        return items;
    }
    // Without commas each token is a cell. `-1` is two tokens, but should give only one error.
    let mut cells = Vec::new();
    for cell in items[0].chunk_by(|token, _| is_punct(token, '-')) {
        cells.push(cell);
    }
    cells
}

/// The mark that a cell is. Few marks may be written without quotes, so that a variable named `x`
/// or `q` is never taken for one.
pub fn mark(cell: &[TokenTree], settings: Settings) -> Option<Mark> {
    let [token] = cell else { return None };
    if let TokenTree::Literal(_) = token {
        return match tokens::integer(cell) {
            Some(0) => Some(Mark::Empty),
            Some(1) => Some(Mark::Queen),
            Some(_) => None,
            None => match tokens::character(cell) {
                Some(character) => Some(Mark::of_char(character)),
                None => Mark::of_word(&tokens::string(token)?),
            },
        };
    }
    let word = token.to_string();
    let is_cell = matches!(word.as_str(), "Q" | "." | "_" | "true" | "false");
    let is_queen = matches!(settings.queen, Some(queen) if word.strip_prefix(queen) == Some(""));
    Mark::of_word(&word).filter(|&mark| is_cell || is_queen || settings.blocks(mark))
}

/// A cell that is not accepted, although it is plain what it means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Misspelling {
    /// A boolean as another language spells it, such as Python's `True`.
    Boolean,
    LetterO,
    LetterL,
}

impl Misspelling {
    /// The misspelling that a cell is, and the mark that was meant.
    pub fn of(cell: &[TokenTree], row: &[TokenTree], settings: Settings) -> Option<(Self, Mark)> {
        let [TokenTree::Ident(word)] = cell else { return None };
        match word.to_string().as_str() {
            // In a puzzle it may be a blocked square, and in a drawing it stands for no digit.
            "O" if !settings.is_puzzle && !is_drawn(row) => Some((Self::LetterO, Mark::Empty)),
            "l" if !is_drawn(row) => Some((Self::LetterL, Mark::Queen)),
            word if word.chars().count() > 1 => Some((Self::Boolean, Mark::of_word(word)?)),
            _ => None,
        }
    }

    pub fn error(self, cell: &[TokenTree]) -> Error {
        match self {
            Self::Boolean => expected("`true` or `false`", cell).help(
                "Rust's booleans are in lower case, so write `true` and `false` in every row",
            ),
            Self::LetterO | Self::LetterL => expected_literal("`0` or `1`", cell, MATRIX_FUNCTION),
        }
    }
}

/// Whether a row is written like `[. Q . .]`.
fn is_drawn(row: &[TokenTree]) -> bool {
    row.iter().take(2).any(|cell| is_punct(cell, '.') || is_word(cell, "Q"))
}

/// The character of a cell that `queen` could name, as in `[. R . .]`.
pub fn bare_character(cell: &[TokenTree]) -> Option<char> {
    if let [token] = cell { token.to_string().parse().ok() } else { None }
}

/// Whether a bad cell is several good ones.
pub fn lacks_commas(cell: &[TokenTree], settings: Settings) -> bool {
    cell.iter().all(|token| mark(slice::from_ref(token), settings).is_some())
}

pub fn not_a_cell(cell: &[TokenTree], row: &[TokenTree], settings: Settings) -> Error {
    if lacks_commas(cell, settings) {
        return expected("`,`", &cell[1..2]);
    }
    if let (true, Some(mark @ ('#' | 'X' | '*' | 'O'))) = (settings.is_puzzle, bare_character(cell))
    {
        let cause = Cause::WallOrNot(vec![mark]);
        let advice = cause.advice(Caller::Tokens(""), &settings, &RuledOut::default());
        return Error::new(cell[0].span(), &cause.to_string()).helps(&advice);
    }
    if is_drawn(row) && cell.len() == 1 {
        return expected("`.` or `Q`", cell)
            .help("write `Q` for a queen and `.` for an empty cell");
    }
    expected_literal("`0` or `1`", cell, MATRIX_FUNCTION)
}

/// The length and queens of a row printed as `[0, 1, 0]`.
///
/// This is a shortcut. Printing a row is one call into the compiler. Walking its tokens fetches a
/// token and a span for every cell and comma, in code that runs unoptimised, and costs more than
/// all the macro's other work. Any other kind of row is walked.
pub fn zeros_and_ones(row: &[u8]) -> Option<(usize, Vec<usize>)> {
    let [b'[', text @ ..] = row else { return None };
    let mut text = text;
    let (mut length, mut queens) = (0, Vec::new());
    loop {
        text = match text {
            [b'0', b',', b' ', rest @ ..] | [b'0', b',' | b']', rest @ ..] => {
                length += 1;
                rest
            }
            [b'1', b',' | b']', rest @ ..] => {
                queens.push(length);
                length += 1;
                rest
            }
            [b' ' | b'\n', rest @ ..] => rest,
            [] | [b']'] => return Some((length, queens)),
            _ => return None,
        };
    }
}

#[test]
fn plain_rows_take_the_shortcut() {
    assert_eq!(zeros_and_ones(b"[0, 1, 0,\n0,1]"), Some((5, vec![1, 4])));
    assert_eq!(zeros_and_ones(b"[1, 0,]"), Some((2, vec![0])));
    assert_eq!(zeros_and_ones(b"[0, 10]"), None);
}
