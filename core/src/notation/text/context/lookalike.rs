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
        number_at_end, number_at_start,
    },
};

const SIGNS: &[char] = &[':', '='];

/// Where the first such board starts.
pub(super) fn find<'t>(text: &'t str, vocabulary: &Vocabulary<'_>) -> Option<&'t str> {
    let mut rows = Vec::new();
    for line in text.split(['\n', '\r'].as_slice()) {
        let line = without_ornament(line, vocabulary);
        let (has_commas, rows_above) = (line.contains(','), rows.len());
        let search = Search { line, has_commas, vocabulary };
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
    has_commas: bool,
    vocabulary: &'v Vocabulary<'v>,
}

impl<'t> Search<'t, '_> {
    /// Finds a board that is one word, such as `2413` or a FEN, and gathers the row strings.
    fn in_words(&self, rows: &mut Vec<&'t str>) -> Option<&'t str> {
        let (vocabulary, sizes) = (self.vocabulary, &self.vocabulary.lengths);
        for word in self.line.split(PUNCTUATION) {
            if vocabulary.has_fens && vocabulary.has_ranks(word)
                || vocabulary.has_digit_strings && holds_digit_string(word, sizes)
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
        // Alone on its line, `20.1` or `20 31` is more likely a list with a slip in it than a note.
        let word = self.line.trim();
        let is_one_word =
            || !word.contains([' ', '#'].as_slice()) && !vocabulary.field(word).is_time();
        let is_list = vocabulary.has_digit_strings && could_be_digit_string(word, sizes);
        (is_list && (is_one_word() || is_digits(&word.replacen(' ', "", 1)))).then_some(word)
    }

    /// Finds a list that has separators, and gathers such rows.
    fn in_items(&self, rows: &mut Vec<&'t str>) -> Option<&'t str> {
        let (vocabulary, is_named) = (self.vocabulary, self.line.contains(SIGNS));
        // A key says what its numbers are, as in `Times: 0.1 0.2 0.1 0.3`. So a negative number counts
        // only in a value as long as a board, and a fraction only if that is in brackets too.
        let value =
            self.line.split(SIGNS).find(|value| is_named && vocabulary.is_board_long(value));
        let is_bracketed = |value: &str| value.contains('[') || value.trim().starts_with('(');
        let takes_any = !is_named || value.is_some_and(is_bracketed);
        let counts = |number: f64| takes_any || value.is_some() && number % 1.0 == 0.0;
        let of_list = |field: &Field<'_>| {
            vocabulary.has_lists
                && (field.text.parse().is_ok_and(counts) || field.whole_number().is_some())
        };
        let is_of_numbers = vocabulary.style.has('0') && !is_named;
        let of_row = |field: &Field<'_>| is_of_numbers && field.text.parse::<f64>().is_ok();
        for &separators in &vocabulary.separators {
            let mut items: Vec<_> = self.line.split(separators).collect();
            items.retain(|item| separators.len() == 1 || !item.is_empty());
            if is_padded_title(&items) {
                continue;
            }
            let is_entry = |field: &Field<'_>| vocabulary.has_entry(field, items.len());
            let (has_entries, mut is_in_row) =
                (vocabulary.has_lists || vocabulary.has_names, false);
            for four in items.windows(TELLING_LENGTH) {
                if has_entries && self.is_run(four, &is_entry, &of_list) {
                    let is_key = four[0].ends_with(SIGNS);
                    return Some(last_word(four[usize::from(is_key)]));
                } else if !is_in_row
                    && self.is_run(four, &|cell| vocabulary.has_mark(cell), &of_row)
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
        // Without the words that are glued to them, as in `start:2` and `2Killed`.
        let bares = [number_at_end(words[0]), words[1], words[2], number_at_start(words[3])];
        let (mut are_numbers, mut entries) = (true, [false; TELLING_LENGTH]);
        for index in 0..TELLING_LENGTH {
            let (word, bare) = (self.vocabulary.field(words[index]), bares[index]);
            let bare = if bare == word.text { word } else { self.vocabulary.field(bare) };
            if is_clock(&word) || self.is_thousands(items[index], &words) && !is_entry(&word) {
                return false;
            }
            are_numbers &= is_number(&bare);
            entries[index] = is_entry(&word) || is_entry(&bare);
        }
        let has_placeholder = || words.iter().any(|word| fills_the_rest(word, items, entries));
        are_numbers || entries.contains(&true) && (opens_list(first, second) || has_placeholder())
    }

    /// Whether an item is like the `204` of `1,204`. But `255,255,255,255` is memory that was never set.
    fn is_thousands(&self, item: &str, words: &[&str]) -> bool {
        let is_group = self.has_commas && item.len() == 3 && is_digits(item);
        is_group && (item.starts_with('0') || !words.iter().all(|word| word.ends_with(item)))
    }
}

/// Whether a line is like `Solution 1,,,` or `Total,,,2`, which a spreadsheet has padded.
fn is_padded_title(items: &[&str]) -> bool {
    let [title, cells @ ..] = items else { return false };
    let mut values = cells.iter().filter(|cell| !cell.trim().is_empty());
    title.trim_start().starts_with(char::is_alphabetic)
        && values.nth(usize::from(!title.contains(DIGITS))).is_none()
}

/// Whether a word is like the time in `2 03:04:05 2026`, which belongs to no list.
fn is_clock(word: &Field<'_>) -> bool {
    let has_signs = !word.is_digits && word.text.starts_with(DIGITS);
    has_signs && word.is_time() && !word.is_float() && !word.text.ends_with('s')
}

/// Whether each item that is no entry is blank or this placeholder.
fn fills_the_rest(placeholder: &str, items: &[&str], entries: [bool; TELLING_LENGTH]) -> bool {
    let is_there = [
        items[0].trim_end().ends_with(placeholder)
            && !(placeholder.is_empty() && items[0].ends_with(char::is_alphanumeric)),
        items[1].trim() == placeholder,
        items[2].trim() == placeholder,
        items[3].trim_start().starts_with(placeholder),
    ];
    (0..TELLING_LENGTH).all(|at| entries[at] || is_there[at] || items[at].trim().is_empty())
}

/// In `[2, _G1, _G2, 1]`, the bracket and the commas show a list, whatever its words are.
fn opens_list(first: &str, second: &str) -> bool {
    first.rfind('[') > first.rfind(']') && second.starts_with(' ')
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
