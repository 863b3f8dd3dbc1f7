//! How the certain rows of a text are written, which is what a doubtful line is held against.

use alloc::vec::Vec;

use crate::notation::{
    text::{
        field::{Class, Field, SAMPLE},
        record::{Frame, Kind, Record},
    },
    written::Settings,
};

/// The marks that a text's rows use.
#[derive(Clone, Copy, Default)]
pub(super) struct Marks {
    /// A bit for each ASCII character, and bit 0 for all others.
    used: u128,
    pub has_blanks: bool,
}

impl Marks {
    pub fn of(records: &[Record<'_>], settings: &Settings) -> Self {
        let mut marks = Self { used: settings.blocked.map_or(0, bit), has_blanks: false };
        // The first rows of a board show its marks.
        let runs = records.chunk_by(|above, record| above.kind == record.kind);
        let rows = runs.filter(|run| run[0].kind == Kind::Row).flat_map(|run| run.iter().take(2));
        for Record { fields, .. } in rows {
            let is_labelled = matches!(&fields[..], [first, second, rest @ ..] if first.number().is_some() && (!second.is_blank() || !rest.is_empty()));
            for field in fields.iter().skip(is_labelled.into()).take(SAMPLE) {
                let length = if field.class == Class::Marks { SAMPLE } else { 1 };
                marks.has_blanks |= field.is_blank();
                if field.class != Class::Other || field.fill().is_some() {
                    marks.used |=
                        field.text.chars().take(length).map(bit).fold(0, |all, bit| all | bit);
                }
            }
        }
        marks.has_blanks &= !marks.has_any(".0-_");
        marks
    }

    pub fn has_any(self, marks: &str) -> bool {
        marks.chars().any(|mark| self.has(mark))
    }

    pub fn has(self, mark: char) -> bool {
        self.used & bit(mark) != 0
    }

    /// Whether a field is one of these cells, or a queen.
    pub fn has_cell(self, field: &Field<'_>) -> bool {
        match field.class {
            Class::Blank => self.has_blanks,
            Class::Cell(_) => field.has_queen() || field.text.starts_with(|mark| self.has(mark)),
            _ => {
                field.fill().is_some_and(|fill| self.has(fill)) && !field.text.is_ascii()
                    || field.queen_number().is_some()
            }
        }
    }
}

fn bit(mark: char) -> u128 {
    if mark.is_ascii() { 1 << u32::from(mark.to_ascii_lowercase()) } else { 1 }
}

/// How a row is laid out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Layout {
    pub frame: Frame,
    pub fields: usize,
    /// How many marks it has, if it is a string of them.
    pub string: Option<usize>,
    /// How many fields are not blank, and how wide the last of them is.
    pub filled: (usize, usize),
    pub is_keyed: bool,
}

impl Layout {
    pub fn of(record: &Record<'_>) -> Self {
        let length = |field: &Field<'_>| field.decoded().chars().count();
        let filled = record.filled().count();
        let strings = record
            .filled()
            .take(3)
            .skip(usize::from(filled > 1 && record.fields[0].is_digits()))
            .filter(|field| field.class == Class::Marks);
        Self {
            frame: record.frame,
            fields: record.fields.len(),
            string: strings.map(length).max().filter(|_| filled <= 3 && record.fields.len() <= 5),
            filled: (filled, record.filled().last().map_or(0, length)),
            is_keyed: !record.key.is_empty(),
        }
    }
}

/// The layouts of the nearest certain rows above and below each record, in order.
pub(super) struct Neighbours {
    /// The index and layout of each row that has some other record next to it.
    rows: Vec<(usize, Layout)>,
}

impl Neighbours {
    pub fn of(records: &[Record<'_>]) -> Self {
        let is_row = |index: usize| {
            records.get(index).is_none_or(|record| record.kind == Kind::Row && !record.is_blank())
        };
        let is_edge =
            |&index: &usize| is_row(index) && !(is_row(index.wrapping_sub(1)) && is_row(index + 1));
        Self {
            rows: (0..records.len())
                .filter(is_edge)
                .map(|index| (index, Layout::of(&records[index])))
                .collect(),
        }
    }

    pub fn around(&self, index: usize) -> impl Iterator<Item = Layout> + Clone {
        let below = self.rows.partition_point(|&(row, _)| row < index);
        self.rows[below.saturating_sub(1)..]
            .iter()
            .take(1 + below.min(1))
            .map(|&(_, layout)| layout)
    }
}
