//! Records of fields: what lines become, and what each notation reads.

use alloc::vec::Vec;

use super::{
    kind::{self, Kind},
    tokens::Field,
};
use crate::notation::{fault::Fault, written::Origin};

/// Fields that were written together. Most records are one row of the board.
pub(super) struct Record<'a> {
    pub origin: Origin,
    pub fields: Vec<Field<'a>>,
    pub frame: Frame,
    pub kind: Kind,
    /// Whether it holds a word of prose.
    pub has_word: bool,
}

/// What sets a record's fields apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Frame {
    Line,
    Walls,
    Brackets,
}

impl<'a> Record<'a> {
    pub fn new(origin: Origin, fields: Vec<Field<'a>>, frame: Frame, queen: Option<char>) -> Self {
        let (kind, has_word) = kind::classify(&fields, queen);
        Self { origin, fields, frame, kind, has_word }
    }

    pub fn filled_fields(&self) -> impl Iterator<Item = Field<'a>> {
        self.fields.iter().copied().filter(|field| !field.is_blank())
    }

    pub fn filled_count(&self) -> usize {
        self.fields.len() - count(&self.fields, &Field::is_blank)
    }

    /// How many fields are cells or row strings.
    pub fn cell_count(&self, queen: Option<char>) -> usize {
        count(&self.fields, &|field| !field.is_blank() && field.looks_like_cells(queen))
    }

    pub fn is_row(&self) -> bool {
        self.kind == Kind::Cells && !self.is_blank()
    }

    pub fn is_blank(&self) -> bool {
        self.filled_fields().next().is_none()
    }

    /// Names the first field that keeps this record from being a row.
    pub fn not_a_row(&self, queen: Option<char>) -> Fault {
        let stray = self.fields.iter().find(|field| !field.looks_like_cells(queen));
        match stray {
            Some(stray) => Fault::unknown_mark(stray.origin, stray.text),
            None => Fault::unknown_mark(self.origin, ""),
        }
    }
}

pub(super) fn count<T>(items: &[T], test: &dyn Fn(&T) -> bool) -> usize {
    let mut count = 0;
    for item in items {
        count += usize::from(test(item));
    }
    count
}

/// Moves the records that are not dropped to the front, and gives them.
pub(super) fn without<'r, 'a>(
    records: &'r mut [Record<'a>],
    is_dropped: &dyn Fn(&Record<'a>) -> bool,
) -> &'r mut [Record<'a>] {
    let mut kept = 0;
    for index in 0..records.len() {
        if !is_dropped(&records[index]) {
            records.swap(kept, index);
            kept += 1;
        }
    }
    &mut records[..kept]
}

/// Takes fields off both ends of every row, as far as it has them.
pub(super) fn cut_columns(rows: &mut [Record<'_>], left: usize, right: usize) {
    for Record { fields, .. } in rows {
        let length = fields.len().saturating_sub(left + right);
        for index in 0..length {
            fields[index] = fields[left + index];
        }
        fields.truncate(length);
    }
}
