//! Telling what a record is by what most of its fields are.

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
    let sample: alloc::vec::Vec<_> = filled.take(SAMPLE).collect();
    let strays: alloc::vec::Vec<_> = sample.iter().filter(|f| !f.looks_like_cells(queen)).collect();
    let most_are = |test: fn(&Field<'_>) -> bool| {
        2 * sample.iter().filter(|field| test(field)).count() > sample.len()
    };

    // A row's label, on the left and perhaps again on the right, does not count against it.
    let label = sample.first().map(|field| field.text).filter(|text| labels::names_a_row(text));
    let ends = [sample.first(), sample.last()].map(|end| end.map(|field| field.origin));
    let is_label =
        |field: &Field<'_>| Some(field.text) == label && ends.contains(&Some(field.origin));
    let against = strays.iter().filter(|field| !is_label(field)).count();
    let cells = sample.len() - strays.len();
    let only_blanks = against == 0 && (sample.is_empty() || fields.len() > sample.len() + 1);
    let counts_up = sample.len() > 2 && labels::ascend(&sample);

    let kind = if sample.first().is_some_and(|field| fen::is_fen(field.text, queen)) {
        Kind::Fen
    } else if (cells > against || only_blanks) && !counts_up {
        Kind::Cells
    } else if most_are(|field| chess_name(field.text).is_some()) {
        Kind::Names
    } else if most_are(is_number) {
        Kind::Numbers
    } else {
        Kind::Prose
    };
    (kind, strays.iter().any(|field| !is_label(field) && is_word(field.text)))
}

/// Three letters in a row, or a setting such as `N=8`.
fn is_word(text: &str) -> bool {
    let mut run = 0;
    text.chars().take(SAMPLE).any(|character| {
        run = if character.is_alphabetic() { run + 1 } else { 0 };
        run == 3 || character == '='
    })
}
