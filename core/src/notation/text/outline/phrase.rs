//! A phrase is the fields that have been read since the last record. It becomes the next record, or
//! the key of one.

use alloc::vec::Vec;
use core::{mem, ops::Range};

use crate::{
    check::rules::MAX_SIZE,
    notation::{
        fault::{Cause, Fault, Origin},
        settings::Settings,
        text::{
            field::Field,
            record::{Frame, NonBlank, Record},
        },
    },
};

/// The most fields in a record, with room for labels and margins.
pub(super) const MAX_FIELDS: usize = MAX_SIZE + 100;

#[derive(Default)]
pub(super) struct Phrase<'a> {
    pub fields: Vec<Field<'a>>,
    /// How many of the fields are the key.
    key_length: usize,
    /// Whether it is just one small bracket, such as `[3]`. That becomes the key if a field
    /// follows.
    may_be_key: bool,
    separators: usize,
    blanks: usize,
    has_walls: bool,
    /// Where a blank field would start, unless a field has come since the last separator.
    blank_start: Option<Origin>,
    /// For cells such as `[ ][Q]`: where the first bracket after the key is, and how many there
    /// have been.
    bracketed: Option<(Origin, usize)>,
}

impl<'a> Phrase<'a> {
    pub fn awaits_value(&self) -> bool {
        matches!(self.fields[..], [.., Field { is_key: true, .. }])
    }

    /// Whether it is short enough to be a type or some bullets. Only short phrases are scanned
    /// again at each bracket, which keeps reading linear.
    pub fn is_short(&self) -> bool {
        self.fields.len() < 8
    }

    /// Whether the next field would belong with the last one, as there is no separator between
    /// them.
    pub fn is_open(&self) -> bool {
        self.blank_start.is_none() || self.awaits_value()
    }

    /// Whether it is laid out like a row of a table whose empty cells are left blank.
    pub fn has_blank_cells(&self) -> bool {
        self.blanks > 1
    }

    /// Notes that the next field follows a separator or a bracket.
    pub fn start_item(&mut self, origin: Origin) {
        self.blank_start = Some(origin);
    }

    pub fn push(&mut self, mut field: Field<'a>) -> Result<(), Fault> {
        if self.fields.len() == MAX_FIELDS {
            return Err(Cause::OverLimit.at(self.fields[0].origin));
        } else if self.may_be_key {
            self.end_key(field.origin);
        }
        field.is_joined = self.blank_start.take().is_none();
        self.blanks += usize::from(field.is_blank());
        self.fields.push(field);
        Ok(())
    }

    /// Adds what a pair of brackets held, which is at most one field.
    pub fn push_bracketed(
        &mut self,
        text: &'a str,
        brackets: Range<Origin>,
        held: &[Field<'a>],
    ) -> Result<(), Fault> {
        let (_, count) = self.bracketed.get_or_insert((brackets.start, 0));
        let field = match (held, &text[brackets.start + 1..brackets.end]) {
            ([field, ..], _) => *field,
            ([], "") => return Ok(()),
            ([], spaces) => Field::blank(brackets.start + 1, spaces),
        };
        (*count, self.may_be_key) = (*count + 1, false);
        self.push(field)?;
        self.may_be_key = self.fields.len() == 1 && (field.is_digits || field.is_word());
        Ok(())
    }

    /// Takes a separator outside brackets, where nothing between two of them is a blank field.
    pub fn separate(
        &mut self,
        text: &'a str,
        separator: Range<Origin>,
        is_wall: bool,
    ) -> Result<(), Fault> {
        self.may_be_key = false;
        if let Some(start) = self.blank_start {
            self.push(Field::blank(separator.start, &text[start..separator.start]))?;
        }
        self.has_walls |= is_wall;
        self.separators += 1;
        self.start_item(separator.end);
        Ok(())
    }

    /// Handles `:` or `=`, which ends a key. After a bar, or with no name before it, it is an
    /// ordinary field.
    pub fn sign(&mut self, sign: Field<'a>) -> Result<(), Fault> {
        let last = &self.fields[self.fields.len().saturating_sub(3)..];
        let has_name = self.key_length > 0
            || last.any(|field| field.is_quoted || field.fill.is_none() || field.is_any(&["x"]));
        if self.has_walls || !has_name {
            return self.push(sign);
        }
        self.end_key(sign.end());
        Ok(())
    }

    pub fn end_key(&mut self, end: Origin) {
        if let [.., last] = &mut self.fields[..] {
            last.is_key = true;
        }
        (self.key_length, self.separators, self.bracketed) = (self.fields.len(), 0, None);
        self.may_be_key = false;
        self.start_item(end);
    }

    /// How many bullets it has, if it has nothing else, like the `- -` of `- - [0, 1]`.
    pub fn bullets(&self) -> usize {
        let is_bullets = self.bracketed.is_none() && self.is_short() && self.fields.all(is_bullet);
        if is_bullets { self.fields.non_blank().count() } else { 0 }
    }

    /// Drops the bullet of a list item, unless the rest of the line shows that it may be a cell.
    pub fn strip_bullet(&mut self, text: &str) -> bool {
        let [bullet, rest @ ..] = &self.fields[..] else { return false };
        let may_be_cell = match rest {
            [] => true,
            // `*,2,0,3,1` is a list whose first number is wrong.
            [next, ..]
                if is_list(rest)
                    && text[bullet.origin..next.origin].contains([',', ';'].as_slice()) =>
            {
                return false;
            }
            // As in `* Title *`.
            [_, .., last] if last.text == bullet.text && last.text != "-" => true,
            [string] if string.is_string() && string.fill != bullet.fill => false,
            [next, ..] => {
                next.is_cell()
                    || next.is_blank()
                    || next.fill.is_some()
                    || next.queen_number().is_some()
            }
        };
        let is_item = is_bullet(bullet) && (!may_be_cell || is_list(rest));
        if is_item {
            self.fields.remove(0);
            self.key_length = self.key_length.saturating_sub(1);
        }
        is_item
    }

    /// Removes and returns the fields since the last separator, such as the `vec!` before a
    /// bracket.
    pub fn split_off_lead(&mut self) -> Self {
        let mut start = self.fields.len();
        if self.is_open() && start > 0 {
            start -= 1;
            while start > 0 && continues(&self.fields[start - 1], &self.fields[start]) {
                start -= 1;
            }
        }
        Self { fields: self.fields.split_off(start), ..Self::default() }
    }

    /// Its fields as a key, unless they are bullets.
    pub fn into_key(mut self) -> Vec<Field<'a>> {
        let is_bullets = self.bullets() > 0;
        self.fields.retain(|field| !is_bullets && !field.is_blank());
        self.fields
    }

    /// The record of a line that ends here, if it has any field or bracket.
    pub fn into_line(
        mut self,
        text: &'a str,
        end: Origin,
        settings: &Settings,
    ) -> Option<Record<'a>> {
        if let (Some(start), 1..) = (self.blank_start, self.separators) {
            self.fields.push(Field::blank(start, &text[start..end]));
        }
        let value = &self.fields[self.key_length..];
        let (origin, frame) = match (self.bracketed, value, &self.fields[..]) {
            (Some((bracket, count)), ..)
                if count == value.len() && (count < 2 || !is_list(value)) =>
            {
                (bracket, Frame::Brackets)
            }
            (_, [first, ..], _) | (_, _, [first, ..]) => {
                (first.origin, if self.has_walls { Frame::Walls } else { Frame::Line })
            }
            _ => return None,
        };
        // In a table, `Row 1` is one field. In `| . Q . . |`, the walls only frame the fields.
        if self.separators >= 3
            && value.any(|field| field.is_joined)
            && !is_list(value)
            && !self.fields.any(Field::is_fen)
        {
            self.join(text, settings);
        }
        Some(Record::new(origin, self.fields, self.key_length, frame))
    }

    fn join(&mut self, text: &'a str, settings: &Settings) {
        let value = self.fields.split_off(self.key_length);
        for words in chunks(&value, is_one_cell) {
            self.fields.push(match words {
                [first, .., last] => {
                    Field::new(first.origin, &text[first.origin..last.end()], false, settings)
                }
                _ => words[0],
            });
        }
    }

    /// Takes its fields, to be split into [`items`].
    pub fn take(&mut self) -> Vec<Field<'a>> {
        mem::take(self).fields
    }
}

type Together = for<'a> fn(&Field<'a>, &Field<'a>) -> bool;

fn chunks<'f, 'a>(
    fields: &'f [Field<'a>],
    together: Together,
) -> impl Iterator<Item = &'f [Field<'a>]> {
    fields.chunk_by(together)
}

/// What stands between each two separators in brackets.
pub(super) fn items<'f, 'a>(fields: &'f [Field<'a>]) -> impl Iterator<Item = &'f [Field<'a>]> {
    chunks(fields, continues)
}

fn continues(before: &Field<'_>, field: &Field<'_>) -> bool {
    field.is_joined || before.is_key
}

/// Whether two fields between the same separators are one cell. `# Q #` is a shaded queen, but
/// `Q spare` is a cell and a note.
fn is_one_cell(before: &Field<'_>, field: &Field<'_>) -> bool {
    let is_apart = before.end() < field.origin;
    let is_note = before.is_cell() && !field.is_marks() && is_apart;
    field.is_joined && (!is_note || before.has_queen && field.fill.is_some())
}

fn is_bullet(field: &Field<'_>) -> bool {
    matches!(field.text, "-" | "*" | "+") && !field.is_quoted
}

/// Whether fields are all numbers, and not all of them marks.
fn is_list(fields: &[Field<'_>]) -> bool {
    fields.all(Field::is_digits) && !fields.all(Field::is_marks)
}
