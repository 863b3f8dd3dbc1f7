//! Deciding what a lone number is.
//!
//! It is usually a note, such as a board's number or a count. It is data if it stands in a list, or
//! if the text has no other board.

use alloc::vec::Vec;

use crate::notation::{
    settings::Settings,
    text::{
        field::Field,
        record::{Frame, Gap, Kind, NonBlank, Record, Role, has_kind, runs, set_kind},
        stated,
    },
};

pub(super) fn settle(records: &mut [Record<'_>], settings: &Settings) {
    if !has_kind(records, &[Kind::Value]) {
        return;
    }
    // `010`, `001` and `100` are three numbers, or a 3×3 board.
    let is_marks = |record: &Record<'_>| is_bare(record) && record.value().all(Field::is_string);
    for run in runs(records, Gap::LINE, &is_marks) {
        let is_square = run
            .iter()
            .all(|row| row.value().sole().is_some_and(|digits| digits.text.len() == run.len()));
        if settings.list.is_none() && is_square {
            set_kind(run, Kind::Row);
        }
    }
    let values = Values::of(records, settings);
    for index in 0..records.len() {
        let record = &records[index];
        let (Kind::Value, Some(value)) = (record.kind, record.value().sole()) else { continue };
        let size_above = records[..index].last().and_then(stated::size);
        let is_announced = matches!(size_above, Some(size) if size.value == 1);
        records[index].kind = values.kind(record, value, is_announced);
    }
}

/// What the lone numbers of a text show, taken together.
#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
struct Values<'s> {
    settings: &'s Settings,
    /// Whether the text has nothing else but prose.
    are_alone: bool,
    has_drawings: bool,
    /// How many are plain digits with no key.
    bare: usize,
    /// A number such as `2413` is usually a whole board. It can be one entry of a list only if the
    /// list is at least that long, and so has every number below 1,000 too.
    are_long_list: bool,
    has_digit_strings: bool,
    are_marks: bool,
    /// Whether each is `0`, or `1` under `base = 1`: the list of the board of size 1.
    are_smallest: bool,
}

impl<'s> Values<'s> {
    fn of(records: &[Record<'_>], settings: &'s Settings) -> Self {
        let mut bare = Vec::new();
        for record in records {
            if is_bare(record) {
                bare.extend_from_slice(record.value().trimmed());
            }
        }
        let is_note = |record: &Record<'_>| matches!(record.kind, Kind::Value | Kind::Prose);
        let mut values = Self {
            settings,
            are_alone: records.iter().all(is_note),
            has_drawings: has_kind(records, &[Kind::Row, Kind::Fen]),
            bare: bare.len(),
            are_long_list: bare.count(|value| !value.is_digit_string()) >= 999,
            has_digit_strings: false,
            are_marks: bare.all(Field::is_marks),
            are_smallest: bare.iter().all(|value| value.number() == Some(settings.base)),
        };
        values.has_digit_strings = records.iter().any(|record| values.is_digit_string(record));
        values
    }

    fn is_digit_string(&self, record: &Record<'_>) -> bool {
        let is_string =
            record.kind == Kind::Value && record.value().sole().is_some_and(Field::is_digit_string);
        is_string && names_a_board(record) && !self.are_long_list
    }

    fn kind(&self, record: &Record<'_>, value: &Field<'_>, is_announced: bool) -> Kind {
        let (is_declared, is_element) =
            (self.settings.axis().is_some(), record.role == Role::Element);
        let is_bracketed = record.frame == Frame::Brackets;
        let is_named = is_declared
            && (record.is_named() && names_a_board(record) || stated::in_key(record) == Some(1));
        let is_listed = is_bracketed && (is_element || is_named || is_announced);
        let is_data =
            is_listed || is_announced || self.are_alone && (is_bracketed || !record.has_key());

        let is_cells =
            !is_declared && is_data && value.is_marks() && (self.are_marks || !self.are_alone);
        let may_be_string =
            self.are_alone || is_element || self.has_drawings && is_permutation(value);
        // `[0]` is a list, except in a column vector such as `[[1], [3], [0], [2]]`.
        let is_vector = self.are_alone && !self.has_digit_strings && !self.are_smallest;
        let is_smallest =
            is_bracketed && !record.has_key() && value.number() == Some(self.settings.base);
        let is_list = is_declared && value.is_digits && !is_vector && (is_listed || is_smallest);
        let is_entry = is_bare(record) && !self.has_digit_strings && (is_declared || self.bare > 1);

        if is_cells {
            Kind::Row
        } else if is_list || may_be_string && self.is_digit_string(record) {
            Kind::Numbers
        } else if is_data && is_entry {
            Kind::Entry
        } else {
            Kind::Value
        }
    }
}

fn is_bare(record: &Record<'_>) -> bool {
    record.kind == Kind::Value
        && !record.has_key()
        && record.value().sole().is_some_and(Field::is_digits)
}

/// Whether it is digits that could be a list of queens, counted from 0 or from 1.
fn is_permutation(value: &Field<'_>) -> bool {
    let digits = value.text.chars().filter_map(|digit| digit.to_digit(10));
    let seen = digits.fold(0_u32, |seen, digit| seen | 1 << digit);
    let from_zero = (1 << value.text.len().min(11)) - 1;
    seen == from_zero || seen == from_zero << 1
}

/// Whether a record's key, if it has one, is that of a board and not of a count or a time.
fn names_a_board(record: &Record<'_>) -> bool {
    let is_name =
        |word: &Field<'_>| word.is_any(&["solution", "board", "queens", "columns", "rows", "qs"]);
    record.key().all(|word| word.ordinal().is_some()) || record.key().any(is_name)
}
