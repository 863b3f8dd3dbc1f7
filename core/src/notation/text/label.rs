//! Row and column labels: runs of numbers or letters such as `1 2 3`, `a b c` or `c1,c2,c3`.

use alloc::vec::Vec;

use super::{
    field::Field,
    record::{Frame, Record, Role},
};
use crate::check::rules::MAX_SIZE;

#[derive(Clone, Copy)]
pub(super) struct Label<'a> {
    /// What the labels of one run have in common.
    pub series: &'a str,
    pub place: usize,
}

const LETTERS: &str = "letter";

impl Label<'_> {
    fn is_any(&self, series: &[&str]) -> bool {
        series.iter().any(|series| series.eq_ignore_ascii_case(self.series))
    }

    pub fn is_letter(&self) -> bool {
        self.series == LETTERS
    }

    /// Whether it says `row`, as in `r3` or `Row 3`.
    pub fn says_row(&self) -> bool {
        self.is_any(&["r", "row", "rows", "rank"])
    }

    /// Whether it could label a row: `3`, `c`, `r3` or `Row 3`.
    pub fn names_a_row(&self) -> bool {
        self.says_row() || self.is_any(&["", LETTERS])
    }

    pub fn names_a_column(&self) -> bool {
        self.is_any(&["col", "cols", "column", "columns", "file"])
    }
}

pub(super) fn of_field<'a>(field: &Field<'a>) -> Option<Label<'a>> {
    if let [letter] = field.text.as_bytes()
        && letter.is_ascii_alphabetic()
    {
        return Some(Label { series: LETTERS, place: letter.to_ascii_lowercase().into() });
    }
    let text = field.text.strip_suffix('.').unwrap_or(field.text);
    let series = text.trim_end_matches(|character: char| character.is_ascii_digit());
    // A longer number is a row of `0`s and `1`s.
    let place = text[series.len()..].parse::<u32>().ok()?.try_into().ok()?;
    Some(Label { series: series.trim_end_matches([' ', '_']), place })
}

/// The label that a key ends in, as in `row 3:` or `board[3] =`.
pub(super) fn of_key<'a>(record: &Record<'a>) -> Option<Label<'a>> {
    let (last, before) = record.key.split_last()?;
    let label = of_field(last)?;
    match before.last() {
        Some(word) if label.is_any(&["", LETTERS]) => Some(Label { series: word.text, ..label }),
        _ => Some(label),
    }
}

/// Each label's place, if they are all of one series.
pub(super) fn places(fields: &[&Field<'_>]) -> Option<Vec<usize>> {
    let series = of_field(fields.first()?)?.series;
    let labels = fields.iter().map(|field| of_field(field).filter(|label| label.series == series));
    labels.map(|label| Some(label?.place)).collect()
}

/// The first place that does not follow the one before it by this step.
pub(super) fn out_of_step(places: &[usize], step: isize) -> Option<usize> {
    (1..places.len()).find(|&index| places[index - 1].wrapping_add_signed(step) != places[index])
}

pub(super) fn ascend(fields: &[&Field<'_>]) -> bool {
    fields.len() > 2 && places(fields).is_some_and(|places| out_of_step(&places, 1).is_none())
}

/// A line of column labels.
pub(super) struct Header {
    pub width: usize,
    pub is_in_order: bool,
    /// Whether it is one word, such as `abcd`.
    pub is_word: bool,
    /// Whether it starts at `0`, `1` or `a`, with nothing before that.
    pub is_from_start: bool,
}

/// The header that a record is, if its labels leave no gap, after at most a corner.
pub(super) fn header(record: &Record<'_>) -> Option<Header> {
    // `[0, 1, 2, 3]` is a list, unless it heads a list of rows.
    let is_list = record.frame == Frame::Brackets
        && record.role == Role::Line
        && record.filled().all(Field::is_digits);
    let is_word = record.sole().is_some_and(|word| word.text.len() > 1);
    let places = match record.sole() {
        _ if is_list => None,
        Some(word) if word.text.len() <= MAX_SIZE && word.text.is_ascii() => {
            let letters =
                word.text.as_bytes().iter().map(|letter| letter.to_ascii_lowercase().into());
            word.text
                .bytes()
                .all(|letter| letter.is_ascii_alphanumeric())
                .then(|| letters.collect())
                .filter(is_full)
        }
        _ => {
            let mut labels: Vec<_> =
                record.fields.iter().skip_while(|field| field.is_blank()).collect();
            while labels.pop_if(|last| last.is_blank()).is_some() {}
            let after_corner = || places(labels.get(1..).filter(|rest| rest.len() > 2)?);
            places(&labels).filter(is_full).or_else(|| after_corner().filter(is_full))
        }
    }?;
    let is_from_start = matches!(places[0], 0 | 1 | 97) && places.len() == record.filled().count();
    Some(Header {
        is_from_start,
        width: places.len(),
        is_in_order: out_of_step(&places, 1).is_none(),
        is_word,
    })
}

#[expect(clippy::ptr_arg, reason = "it is passed to `Option::filter`")]
fn is_full(places: &Vec<usize>) -> bool {
    let mut sorted = places.clone();
    sorted.sort_unstable();
    out_of_step(&sorted, 1).is_none()
}
