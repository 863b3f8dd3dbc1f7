//! The fields since the last record, with what is known of their key and their separators.

use alloc::vec::Vec;
use core::ops::Range;

use crate::{
    check::rules::MAX_SIZE,
    notation::{
        fault::{Cause, Fault},
        text::{
            field::{Class, Field},
            record::{Frame, Record},
        },
        written::{Origin, Settings},
    },
};

/// The most fields in a record, with room for labels and margins.
pub(super) const MAX_FIELDS: usize = MAX_SIZE + 100;

#[derive(Default)]
pub(super) struct Phrase<'a> {
    fields: Vec<Field<'a>>,
    /// How many of the fields are the key.
    key_length: usize,
    /// Whether the key is no more than a bracket at the start of the line, as in `[3] …`.
    is_key_likely: bool,
    separators: usize,
    has_walls: bool,
    /// Whether a field has come since the last separator.
    is_item_open: bool,
    /// Where a blank field would start.
    item_start: Origin,
    /// Where the first small bracket after the key is, and how many fields such brackets gave.
    bracketed: Option<(Origin, usize)>,
}

impl<'a> Phrase<'a> {
    pub fn is_empty(&self) -> bool {
        self.fields.is_empty()
    }

    pub fn is_ordinal(&self) -> bool {
        matches!(&self.fields[..], [only] if only.is_digits())
    }

    pub fn is_bullets(&self) -> bool {
        !self.is_empty() && self.bracketed.is_none() && self.fields.iter().all(is_bullet)
    }

    pub fn awaits_value(&self) -> bool {
        self.fields.last().is_some_and(|field| field.is_key)
    }

    pub fn has_open_item(&self) -> bool {
        self.is_item_open || self.awaits_value()
    }

    pub fn start_line(&mut self, origin: Origin) {
        (self.item_start, self.is_item_open) = (origin, false);
    }

    /// Goes on after a closing bracket, where a separator leaves no blank field.
    pub fn start_after(&mut self, bracket: Origin) {
        (self.item_start, self.is_item_open) = (bracket + 1, true);
    }

    pub fn push(&mut self, mut field: Field<'a>) -> Result<(), Fault> {
        if self.fields.len() == MAX_FIELDS {
            return Err(Cause::OverLimit.at(self.fields[0].origin));
        }
        if self.is_key_likely {
            self.end_key();
        }
        field.is_joined = self.is_item_open;
        self.is_item_open = true;
        self.fields.push(field);
        Ok(())
    }

    /// Adds what a pair of brackets held, which is at most one field.
    pub fn push_bracketed(
        &mut self,
        text: &'a str,
        brackets: Range<Origin>,
        field: Option<Field<'a>>,
    ) -> Result<(), Fault> {
        let inside = &text[brackets.start + 1..brackets.end];
        let field =
            field.or((!inside.is_empty()).then_some(Field::blank(brackets.start + 1, inside)));
        let (_, count) = self.bracketed.get_or_insert((brackets.start, 0));
        let Some(field) = field else { return Ok(()) };
        *count += 1;
        self.is_key_likely = false;
        self.push(field)?;
        self.is_key_likely = self.fields.len() == 1 && (field.is_digits() || field.is_word());
        Ok(())
    }

    /// Takes a separator in brackets, where there are no blank fields.
    pub fn end_item(&mut self, separator: Origin) {
        (self.item_start, self.is_item_open) = (separator + 1, false);
    }

    /// Takes a separator outside brackets, where nothing between two of them is a blank field.
    pub fn separate(
        &mut self,
        text: &'a str,
        separator: Origin,
        frame: Frame,
    ) -> Result<(), Fault> {
        self.is_key_likely = false;
        if !self.is_item_open {
            self.push(Field::blank(separator, &text[self.item_start..separator]))?;
        }
        self.has_walls |= matches!(frame, Frame::Walls);
        self.separators += 1;
        self.end_item(separator);
        while !text.is_char_boundary(self.item_start) {
            self.item_start += 1;
        }
        Ok(())
    }

    pub fn end_line(&mut self, text: &'a str, end: Origin) {
        if self.separators > 0 && !self.is_item_open {
            self.fields.push(Field::blank(self.item_start, &text[self.item_start..end]));
        }
    }

    /// Takes `:` or `=`. Behind a wall, or with no name before it, it is just a character.
    pub fn sign(&mut self, sign: Field<'a>) -> Result<(), Fault> {
        let is_name =
            |field: &Field<'_>| field.is_quoted || field.text.chars().any(char::is_alphanumeric);
        let has_name = self.key_length > 0 || self.fields.iter().rev().take(3).any(is_name);
        if self.has_walls || !has_name {
            return self.push(sign);
        }
        self.end_key();
        self.item_start = sign.origin + sign.text.len();
        Ok(())
    }

    pub fn end_key(&mut self) {
        if let Some(last) = self.fields.last_mut() {
            last.is_key = true;
        }
        (self.key_length, self.separators, self.bracketed) = (self.fields.len(), 0, None);
        (self.is_item_open, self.is_key_likely) = (false, false);
    }

    /// Drops the dashes of `- [` and `- - [`, and counts them.
    pub fn strip_lead_bullets(&mut self) -> usize {
        if !self.is_bullets() {
            return 0;
        }
        core::mem::take(self).fields.len()
    }

    /// Drops the dash of a list item, unless what follows shows that it may be a cell.
    pub fn strip_bullets(&mut self) -> usize {
        let [dash, rest @ ..] = &self.fields[..] else { return 0 };
        let may_be_cell = |f: &Field<'_>| {
            f.is_cell() || f.is_blank() || f.queen_number().is_some() || f.fill().is_some()
        };
        if !is_bullet(dash) || rest.first().is_none_or(may_be_cell) && !is_numbers(rest) {
            return 0;
        }
        self.fields.remove(0);
        self.key_length = self.key_length.saturating_sub(1);
        1
    }

    /// Takes off the fields since the last separator, which lead the bracket that follows them.
    pub fn split_off_open_item(&mut self) -> Self {
        let mut start = self.fields.len();
        if self.has_open_item() {
            start = (0..start).rfind(|&index| self.starts_item(index)).unwrap_or(0);
        }
        self.is_item_open = false;
        Self { fields: self.fields.split_off(start), is_item_open: true, ..Self::default() }
    }

    fn starts_item(&self, index: usize) -> bool {
        index == 0 || !self.fields[index].is_joined && !self.fields[index - 1].is_key
    }

    pub fn into_fields(self) -> Vec<Field<'a>> {
        self.fields
    }

    pub fn into_key(mut self) -> Vec<Field<'a>> {
        self.fields.retain(|field| !field.is_blank());
        self.fields
    }

    /// A record for what stands between each two separators.
    pub fn into_items(self) -> Vec<Record<'a>> {
        let items = self.fields.chunk_by(|before, field| field.is_joined || before.is_key);
        let records = items.map(|item| {
            let key_length = item.iter().rposition(|field| field.is_key).map_or(0, |last| last + 1);
            let (key, fields) = item.split_at(key_length);
            Record::new(
                fields.first().unwrap_or(&item[0]).origin,
                key.into(),
                fields.into(),
                Frame::Line,
            )
        });
        records.collect()
    }

    /// The record of a line, if it has any field or bracket.
    pub fn into_line(mut self, text: &'a str, settings: &Settings) -> Option<Record<'a>> {
        let key: Vec<_> = if self.key_length > 0 {
            self.fields.drain(..self.key_length).collect()
        } else {
            Vec::new()
        };
        let first = self.fields.first().or(key.first()).map(|field| field.origin);
        let (origin, frame) = match self.bracketed {
            Some((bracket, count))
                if count == self.fields.len() && (count < 2 || !is_numbers(&self.fields)) =>
            {
                (bracket, Frame::Brackets)
            }
            _ => (first?, if self.has_walls { Frame::Walls } else { Frame::Line }),
        };
        // In a table, `Row 1` is one field. In `| . Q . . |`, the walls only frame the fields.
        if self.separators >= 3 && self.fields.iter().skip(1).any(|field| field.is_joined) {
            self.join(text, settings);
        }
        Some(Record::new(origin, key, self.fields, frame))
    }

    fn join(&mut self, text: &'a str, settings: &Settings) {
        if is_numbers(&self.fields) || self.fields.iter().any(|field| field.class == Class::Fen) {
            return;
        }
        // A note does not swallow the cell before it.
        let is_one = |a: &Field<'_>, b: &Field<'_>| {
            let is_note =
                a.is_cell() && b.class == Class::Other && a.origin + a.text.len() < b.origin;
            b.is_joined && (!is_note || a.has_queen() && b.fill().is_some())
        };
        let joined = self.fields.chunk_by(is_one).map(|words| match words {
            [first, .., last] => Field::new(
                first.origin,
                &text[first.origin..last.origin + last.text.len()],
                false,
                settings,
            ),
            _ => words[0],
        });
        self.fields = joined.collect();
    }
}

fn is_bullet(field: &Field<'_>) -> bool {
    field.text == "-" && !field.is_quoted
}

/// Whether fields are all numbers, and not all of them cells.
fn is_numbers(fields: &[Field<'_>]) -> bool {
    fields.iter().all(Field::is_digits) && fields.iter().any(|field| field.class == Class::Other)
}
