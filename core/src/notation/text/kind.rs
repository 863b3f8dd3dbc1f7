//! Telling what a record is by what most of its fields are.

use alloc::vec::Vec;

use super::{chess_name, fen, labels, records::count, tokens::Field};
use crate::notation::chars;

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
    chars::all(field.text, chars::is_digit)
}

/// The first fields that are not blank.
pub(super) fn sample<'a>(fields: &[Field<'a>]) -> Vec<Field<'a>> {
    let mut sample = Vec::new();
    for &field in fields {
        if sample.len() == SAMPLE {
            break;
        } else if !field.is_blank() {
            sample.push(field);
        }
    }
    sample
}

pub(super) fn most_are(fields: &[Field<'_>], test: fn(&Field<'_>) -> bool) -> bool {
    2 * count(fields, &test) > fields.len()
}

/// A record's kind, and whether it holds a word of prose.
pub(super) fn classify(fields: &[Field<'_>], queen: Option<char>) -> (Kind, bool) {
    let sample = &sample(fields)[..];
    let first = if let [first, ..] = sample { first.text } else { "" };
    // A row may have a label on its left, and the same again on its right.
    let is_label = |index: usize| {
        (index == 0 || index == sample.len() - 1)
            && sample[index].text == first
            && labels::names_a_row(first)
    };
    let (mut cells, mut has_stray, mut has_word) = (0, false, false);
    for (index, field) in sample.iter().enumerate() {
        if field.looks_like_cells(queen) {
            cells += 1;
        } else if !is_label(index) {
            has_stray = true;
            has_word |= is_word(field.text);
        }
    }
    let has_blank_cells = sample.is_empty() || fields.len() > sample.len() + 1;
    let is_row = 2 * cells > sample.len() || !has_stray && (cells > 0 || has_blank_cells);

    let kind = if fen::is_fen(first, queen) {
        Kind::Fen
    } else if is_row && !(sample.len() > 2 && labels::ascend(sample)) {
        Kind::Cells
    } else if most_are(sample, |field| chess_name(field.text).is_some()) {
        Kind::Names
    } else if most_are(sample, is_number) {
        Kind::Numbers
    } else {
        Kind::Prose
    };
    (kind, has_word)
}

/// Three letters in a row, or a setting such as `N=8` or `n:`.
fn is_word(text: &str) -> bool {
    let mut run = 0;
    for character in chars::take(text, SAMPLE).chars() {
        run = if character.is_alphabetic() { run + 1 } else { 0 };
        if run == 3 || matches!(character, '=' | ':') {
            return true;
        }
    }
    false
}
