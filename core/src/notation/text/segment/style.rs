//! How the text writes those rows that are certainly rows. A doubtful line is compared with them.

use alloc::vec::Vec;

use crate::{
    check::mark::is_queen_letter,
    notation::{
        fault::Origin,
        settings::Settings,
        text::{
            field::{Class, Field},
            record::{Frame, Kind, NonBlank, Record},
        },
    },
};

pub(in crate::notation::text) struct Style {
    /// A bit for each ASCII character that is used as a mark, and bit 0 for all others.
    marks: u128,
    /// Whether an empty cell is left blank.
    pub has_blanks: bool,
    /// The place and layout of the first and last row of each run of rows.
    edges: Vec<(Origin, Layout)>,
}

/// How a row is laid out.
#[derive(Clone, Copy)]
pub(in crate::notation::text) struct Layout {
    pub frame: Frame,
    pub fields: usize,
    /// How many marks it has, if it is a string of them.
    pub string: Option<usize>,
    /// How wide its last cell is that is not blank.
    pub cell_width: usize,
    pub has_key: bool,
}

impl Layout {
    pub fn of(record: &Record<'_>) -> Self {
        let (value, cells) = (record.value(), without_label(record.value()).trimmed());
        let string = if cells.len() <= 3 && value.len() <= 5 {
            cells.iter().find(|cell| cell.is_string())
        } else {
            None
        };
        Self {
            frame: record.frame,
            fields: value.len(),
            string: string.map(Field::length),
            cell_width: cells.last().map_or(0, Field::length),
            has_key: record.has_key(),
        }
    }
}

fn without_label<'f, 'a>(fields: &'f [Field<'a>]) -> &'f [Field<'a>] {
    match fields {
        // One blank field is what a comma at the end of the line leaves.
        [_, Field { class: Class::Blank, .. }] => fields,
        [label, rest @ ..] if !rest.is_empty() && label.is_number() => rest,
        _ => fields,
    }
}

impl Style {
    pub fn of(records: &[Record<'_>], settings: &Settings) -> Self {
        let mut style =
            Self { marks: settings.blocked.map_or(0, bit), has_blanks: false, edges: Vec::new() };
        let has_row_at =
            |index: usize| matches!(records.get(index), Some(Record { kind: Kind::Row, .. }));
        for (index, record) in records.iter().enumerate() {
            let is_inner = has_row_at(index.wrapping_sub(1)) && has_row_at(index + 1);
            if has_row_at(index) && !is_inner {
                style.add_marks(without_label(record.value()));
                if !record.is_blank() {
                    style.edges.push((record.origin, Layout::of(record)));
                }
            }
        }
        style.has_blanks &= !style.has_any(".0-_");
        style
    }

    fn add_marks(&mut self, cells: &[Field<'_>]) {
        for cell in cells {
            match (cell.class, cell.fill) {
                (Class::Blank, _) => self.has_blanks = true,
                (_, Some(fill)) => self.marks |= bit(fill),
                (Class::Cell(_), _) => self.marks |= cell.text.chars().next().map_or(0, bit),
                (Class::Marks, _) => {
                    self.marks =
                        cell.text.chars().fold(self.marks, |marks, mark| marks | bit(mark));
                }
                _ => {}
            }
        }
    }

    pub fn has(&self, mark: char) -> bool {
        self.marks & bit(mark) != 0
    }

    /// How many characters of a text are its marks.
    pub fn count(&self, text: &str) -> usize {
        text.chars().filter(|&mark| self.has(mark)).count()
    }

    pub fn has_any(&self, marks: &str) -> bool {
        self.count(marks) > 0
    }

    /// Whether a field is one of its cells, or a queen.
    pub fn has_cell(&self, field: &Field<'_>) -> bool {
        match (field.class, field.fill) {
            (Class::Blank, _) => self.has_blanks,
            (Class::Cell(_), _) => field.has_queen || self.has(field.text.as_bytes()[0].into()),
            (_, Some(fill)) => !fill.is_ascii() && self.has(fill),
            _ => field.queen_number().is_some(),
        }
    }

    /// Whether the nearest row above a record, or the nearest below it, passes a test.
    pub fn is_beside(&self, record: &Record<'_>, test: &dyn Fn(Layout) -> bool) -> bool {
        let below = self.edges.partition_point(|&(row, _)| row < record.origin);
        self.edges[below.saturating_sub(1)..self.edges.len().min(below + 1)]
            .iter()
            .any(|&(_, row)| test(row))
    }
}

fn bit(mark: char) -> u128 {
    let mark = if is_queen_letter(mark) { 'q' } else { mark.to_ascii_lowercase() };
    if mark.is_ascii() { 1 << u32::from(mark) } else { 1 }
}
