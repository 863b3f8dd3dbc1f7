//! What brackets do to the outline. The innermost pair is a record, and outer ones are gaps.

use core::{mem, ops::Range};

use super::{Group, MAX_DEPTH, Outline, phrase::Phrase};
use crate::notation::{
    fault::{Cause, Fault, Origin},
    settings::List,
    text::{
        field::{Class, Field},
        record::{Frame, NonBlank, Object, Record, Role},
        stated,
    },
};

impl<'a> Outline<'a, '_> {
    pub(super) fn open(&mut self, origin: Origin, bracket: char) -> Result<(), Fault> {
        if self.open.len() == MAX_DEPTH {
            return Err(Cause::TooDeep.at(origin));
        }
        self.branch()?;
        let lead = if self.open.is_empty() {
            mem::take(&mut self.phrase)
        } else {
            self.phrase.split_off_lead()
        };
        self.add_items(false)?;
        self.phrase.start_item(origin + 1);
        self.open.push(Group {
            origin,
            bracket,
            lead: Some(lead),
            first_record: 0,
            has_rows: false,
        });
        Ok(())
    }

    /// Whether a `;` here ends a row, as in `[0 1; 1 0]`, and not a cell, as in `[0; 1]` or
    /// `[0, 1;]`.
    pub(super) fn is_in_matrix(&self, semicolon: Origin) -> bool {
        let (Some(group), fields) = (self.open.last(), &self.phrase.fields) else { return false };
        let is_entry = |field: &Field<'_>| field.is_cell() || field.is_digits || field.is_float();
        // `[0,1; 1,3]` is one list of squares.
        let has_squares = self.settings.list == Some(List::Squares);
        let is_first = group.lead.is_some() && !self.text[group.origin..semicolon].contains(';');
        let is_last =
            || self.phrase.is_open() && self.text[semicolon + 1..].trim_start().starts_with(']');
        let is_row = is_first && fields.len() > 1 && fields.all(is_entry) && !is_last();
        group.has_rows || group.bracket == '[' && is_row && !has_squares
    }

    /// Takes a separator inside brackets. If no item stands before it, as in `[4, , 3]`, it takes
    /// the item's place, so that reading the list reports it.
    pub(super) fn separate_items(&mut self, separator: Range<Origin>) -> Result<(), Fault> {
        let (before, sign) =
            (self.text[..separator.start].trim_end(), &self.text[separator.clone()]);
        if matches!(sign, "," | ";")
            && (before.ends_with(sign) || before.ends_with(['[', '(', '{'].as_slice()))
        {
            let field = Field::blank(separator.start, sign);
            self.phrase.push(Field { class: Class::Other, ..field })?;
        }
        self.phrase.start_item(separator.end);
        Ok(())
    }

    /// Adds the fields since the last `;` as if they had brackets of their own.
    pub(super) fn add_row(&mut self, end: Origin) -> Result<(), Fault> {
        self.branch()?;
        let fields = self.phrase.take();
        let origin = fields.first().map_or(end, |first| first.origin);
        self.phrase.start_item(end);
        if let Some(group) = self.open.last_mut() {
            group.has_rows = true;
        }
        self.add(Record::new(origin, fields, 0, Frame::Brackets), Role::Element)
    }

    /// Notes that the innermost bracket holds several records. The words before it become a title.
    pub(super) fn branch(&mut self) -> Result<(), Fault> {
        let Some(mut group) = self.open.pop() else { return Ok(()) };
        if let Some(lead) = group.lead.take() {
            self.add_title(lead.into_key())?;
            self.pass_bracket(true);
            group.first_record = self.records.len();
        }
        self.open.push(group);
        Ok(())
    }

    pub(super) fn close(&mut self, origin: Origin, bracket: char) -> Result<(), Fault> {
        match self.open.last() {
            Some(Group { has_rows: true, .. }) if !self.phrase.fields.is_empty() => {
                self.add_row(origin)?;
            }
            Some(Group { lead: None, .. }) => self.add_items(false)?,
            _ => {}
        }
        let Some(group) = self.open.pop() else { return Ok(()) };
        if !matches!((group.bracket, bracket), ('[', ']') | ('(', ')') | ('{', '}')) {
            return Err(Cause::Unmatched(bracket).at(origin));
        } else if let Some(lead) = group.lead {
            return self.close_innermost(lead, group.origin..origin);
        } else if bracket == '}' {
            self.split_strings(group.first_record)?;
            let array = self.open.last().filter(|outer| outer.bracket == '[');
            if let Some(first) = self.records.get_mut(group.first_record) {
                first.object = Some(Object { end: origin, array: array.map(|array| array.origin) });
            }
        }
        self.pass_bracket(true);
        (self.follows_bracket, self.phrase) = (true, Phrase::default());
        Ok(())
    }

    fn close_innermost(
        &mut self,
        mut lead: Phrase<'a>,
        brackets: Range<Origin>,
    ) -> Result<(), Fault> {
        let (mut value, bullets) = (self.phrase.take(), lead.bullets());
        let has_comma = || self.text[brackets.clone()].contains(',');
        // R labels a column `[,1]`, and C# has the type `int[,]`.
        if value.len() < 3 {
            value.retain(|field| field.is_quoted || field.text != ",");
        }
        if value.len() < 2 && self.settings.list == Some(List::Squares) && has_comma() {
            // `(, 3)` is a pair that has lost a number.
            value.resize(2, Field::blank(brackets.end, ""));
        } else if self.open.is_empty() && lead.has_blank_cells() && value.any(Field::is_text) {
            // In `,Q,, (an older try)` the words are a note on a row, and the row is not their key.
            self.phrase = lead;
            return value.into_iter().try_for_each(|word| self.phrase.push(word));
        }
        // As in `Out[1]:`, `[ ][Q]` and `int[]`, small brackets belong to the words around them.
        let is_type =
            value.is_empty() && !lead.fields.is_empty() && lead.is_short() && !lead.awaits_value();
        // But after `n=1`, it is the list of that size.
        let is_list = || {
            self.settings.axis().is_some()
                && value.any(Field::is_digits)
                && lead.is_short()
                && stated::size_in(&lead.fields).is_some_and(|size| size.value == 1)
        };
        if is_type || self.open.is_empty() && value.len() < 2 && bullets == 0 && !is_list() {
            self.take_room(brackets.start)?;
            lead.push_bracketed(self.text, brackets, &value)?;
            self.phrase = lead;
            return Ok(());
        }
        self.pass_bracket(bullets > 1);
        let mut fields = lead.into_key();
        if fields.any(Field::is_fen) {
            self.add_title(mem::take(&mut fields))?;
        }
        let key_length = fields.len();
        fields.append(&mut value);
        let record = Record::new(brackets.start, fields, key_length, Frame::Brackets);
        let role = if bullets > 0 { Role::Element } else { self.role(&record) };
        self.follows_bracket = true;
        self.add(record, role)
    }
}
