//! Searching plain text for a whole board, right or wrong, that is written like the text's others.
//!
//! Four entries in a row are a list, since only the solution of size 1 is shorter. Some of them may
//! be blank or one *placeholder*, as in `2,lost,lost,1`. Four such rows together are a drawing.

use alloc::vec::Vec;

use super::vocabulary::Vocabulary;
use crate::notation::text::{
    field::{Field, TELLING_LENGTH},
    spelling::{
        DIGITS, PUNCTUATION, could_be_digit_string, count_glued, holds_digit_string, is_digits,
    },
};

/// Where the first such board starts.
pub(super) fn find<'t>(text: &'t str, vocabulary: &Vocabulary<'_>) -> Option<&'t str> {
    let mut rows = Vec::new();
    for line in text.split(['\n', '\r'].as_slice()) {
        let line = without_ornament(line, vocabulary);
        let (search, rows_above) = (Search { line, vocabulary }, rows.len());
        if let Some(list) = search.in_words(&mut rows).or_else(|| search.in_items(&mut rows)) {
            return Some(list);
        } else if rows.len() >= TELLING_LENGTH {
            return Some(rows[0]);
        } else if rows.len() == rows_above && line.contains(char::is_alphanumeric) {
            rows.clear();
        }
    }
    None
}

/// The `Solution 1` of `* * * Solution 1 * * *`, which does not end in the list `1 * * *`.
fn without_ornament<'t>(line: &'t str, vocabulary: &Vocabulary<'_>) -> &'t str {
    let (ornament, title) = line.split_at(line.find(char::is_alphanumeric).unwrap_or(0));
    let is_ornament = title.starts_with(char::is_alphabetic)
        && ornament.len() - ornament.matches(' ').count() + 1 >= TELLING_LENGTH
        && !vocabulary.style.has_any(ornament.trim());
    title.trim_end().strip_suffix(ornament.trim()).filter(|_| is_ornament).unwrap_or(line)
}

struct Search<'t, 'v> {
    line: &'t str,
    vocabulary: &'v Vocabulary<'v>,
}

impl<'t> Search<'t, '_> {
    /// Finds a board that is one word, such as `2413` or a FEN, and gathers the row strings.
    fn in_words(&self, rows: &mut Vec<&'t str>) -> Option<&'t str> {
        let vocabulary = self.vocabulary;
        for word in self.line.split(PUNCTUATION) {
            if vocabulary.has_fens && vocabulary.has_ranks(word)
                || vocabulary.has_digit_strings && holds_digit_string(word)
            {
                return Some(word);
            } else if vocabulary.has_row_strings {
                // Neither `Solving...` nor `====` is a row.
                let (marks, placeholders) = count_glued(word, &|mark| vocabulary.style.has(mark));
                let is_border = marks == 0 && vocabulary.field(word).fill.is_some();
                if marks + placeholders >= TELLING_LENGTH && placeholders != 1 && !is_border {
                    rows.push(word);
                }
            }
        }
        // Alone on its line, `20.1` is more likely a list with a slip in it than a fraction.
        let word = self.line.trim();
        let is_alone =
            || !word.contains([' ', '#'].as_slice()) && !vocabulary.field(word).is_time();
        (vocabulary.has_digit_strings && could_be_digit_string(word) && is_alone()).then_some(word)
    }

    /// Finds a list that has separators, and gathers such rows.
    fn in_items(&self, rows: &mut Vec<&'t str>) -> Option<&'t str> {
        let vocabulary = self.vocabulary;
        for &separators in &vocabulary.separators {
            let (mut items, mut is_in_row) = (Vec::new(), false);
            for item in self.line.split(separators) {
                if separators.len() == 1 || !item.is_empty() {
                    items.push(item);
                }
            }
            // `Times: 0.1 0.2 0.1 0.3` says what its fractions are.
            let is_named = self.line.contains([':', '='].as_slice());
            let is_number = |field: &Field<'_>| !is_named && field.text.parse::<f64>().is_ok();
            let of_list = |field: &Field<'_>| {
                vocabulary.has_lists && (is_number(field) || field.whole_number().is_some())
            };
            let of_row = |field: &Field<'_>| vocabulary.style.has('0') && is_number(field);
            for four in items.windows(TELLING_LENGTH) {
                if self.is_run(four, &|field| vocabulary.has_entry(field, items.len()), &of_list) {
                    let is_key = four[0].ends_with([':', '='].as_slice());
                    return Some(last_word(four[usize::from(is_key)]));
                } else if !is_in_row
                    && self.is_run(four, &|field| vocabulary.has_mark(field), &of_row)
                {
                    rows.push(last_word(four[0]));
                    is_in_row = true;
                }
                // A `;` or a closing bracket ends a row, so the line may hold another.
                is_in_row &= !four[0].contains([';', ']', ')', '}'].as_slice());
            }
        }
        None
    }

    /// Whether four items are entries and placeholders, or are all numbers, however wrong. Any text
    /// may stand before the first and after the last.
    fn is_run(&self, items: &[&str], is_entry: Test<'_>, is_number: Test<'_>) -> bool {
        let &[first, second, third, last] = items else { return false };
        let words = [last_word(first), second.trim(), third.trim(), first_word(last)];
        let is_figure = |character: char| character.is_ascii_digit() || character == '.';
        // Without the words that are glued to them, as in `start:2` and `2Killed`.
        let start = words[0][words[0].trim_end_matches(is_figure).len()..].trim_start_matches('.');
        let end = words[3].split(|character| !is_figure(character)).next().unwrap_or("");
        let (mut are_numbers, mut entries) = (true, [false; TELLING_LENGTH]);
        let bares = [start, words[1], words[2], end];
        for index in 0..TELLING_LENGTH {
            let (word, bare) =
                (self.vocabulary.field(words[index]), self.vocabulary.field(bares[index]));
            // Neither the time in `2 03:04:05 2026` nor the `204` of `1,204` belongs to a list.
            let is_clock = word.text.starts_with(DIGITS)
                && word.is_time()
                && !word.is_float()
                && !word.text.ends_with('s');
            let is_thousands =
                items[index].len() == 3 && is_digits(items[index]) && self.line.contains(',');
            if is_clock || is_thousands && !is_entry(&word) {
                return false;
            }
            are_numbers &= is_number(&bare);
            entries[index] = is_entry(&word) || is_entry(&bare);
        }
        let fills_the_rest = |&placeholder: &&str| {
            let starts = first.trim_end().ends_with(placeholder)
                && !(placeholder.is_empty() && first.ends_with(char::is_alphanumeric));
            let is_there = [
                starts,
                words[1] == placeholder,
                words[2] == placeholder,
                last.trim_start().starts_with(placeholder),
            ];
            (0..TELLING_LENGTH).all(|at| entries[at] || is_there[at] || items[at].trim().is_empty())
        };
        // In `[2, _G1, _G2, 1]`, the bracket and the commas show a list, whatever its words are.
        let is_in_brackets = first.rfind('[') > first.rfind(']') && second.starts_with(' ');
        are_numbers
            || entries.contains(&true) && (is_in_brackets || words.iter().any(fills_the_rest))
    }
}

type Test<'t> = &'t dyn Fn(&Field<'_>) -> bool;

fn last_word(item: &str) -> &str {
    let word = item.trim_end().rsplit([' ', '\t', '['].as_slice()).next().unwrap_or(item);
    word.trim_start_matches(['(', '{'].as_slice())
}

fn first_word(item: &str) -> &str {
    let word = item.trim_start().split([' ', '\t', ']', ';'].as_slice()).next().unwrap_or(item);
    word.trim_end_matches([')', '}'].as_slice())
}
