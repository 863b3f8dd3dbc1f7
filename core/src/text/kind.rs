//! Telling what a record is by what most of its fields are.

use alloc::vec::Vec;

use super::{chess_name, fen, labels, tokens::Field};

/// How many fields or characters are enough to judge a record or a field by.
pub(super) const SAMPLE: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// One row of cells, or several row strings.
    Cells,
    Fen,
    /// Chess names.
    Names,
    Numbers,
    /// A title, a header or a caption.
    Prose,
}

pub(super) fn is_number(field: &Field<'_>) -> bool {
    field.text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A record's kind, and whether it holds a word of prose.
pub(super) fn classify(fields: &[Field<'_>], queen: Option<char>) -> (Kind, bool) {
    let filled = fields.iter().copied().filter(|field| !field.is_blank());
    let sample: Vec<_> = filled.take(SAMPLE).collect();
    let most_are = |test: fn(&Field<'_>) -> bool| {
        2 * sample.iter().filter(|field| test(field)).count() > sample.len()
    };

    // A row may have a label on its left, and the same again on its right.
    let label = sample.first().map(|field| field.text).filter(|text| labels::names_a_row(text));
    let (mut cells, mut has_stray, mut has_word) = (0, false, false);
    for (index, field) in sample.iter().enumerate() {
        if field.looks_like_cells(queen) {
            cells += 1;
        } else if Some(field.text) != label || (1..sample.len() - 1).contains(&index) {
            has_stray = true;
            has_word |= is_word(field.text);
        }
    }
    let has_blank_cells = sample.is_empty() || fields.len() > sample.len() + 1;
    let is_row = 2 * cells > sample.len() || !has_stray && (cells > 0 || has_blank_cells);

    let kind = if sample.first().is_some_and(|field| fen::is_fen(field.text, queen)) {
        Kind::Fen
    } else if is_row && !(sample.len() > 2 && labels::ascend(&sample)) {
        Kind::Cells
    } else if most_are(|field| chess_name(field.text).is_some()) {
        Kind::Names
    } else if most_are(is_number) {
        Kind::Numbers
    } else {
        Kind::Prose
    };
    (kind, has_word)
}

/// Three letters in a row, or a setting such as `N=8` or `n:`.
fn is_word(text: &str) -> bool {
    let mut run = 0;
    text.chars().take(SAMPLE).any(|character| {
        run = if character.is_alphabetic() { run + 1 } else { 0 };
        run == 3 || matches!(character, '=' | ':')
    })
}
