//! Groups tokens into records. Every field ends up in one, as part of its key or of its value.

mod brackets;
mod kind;
mod phrase;
mod strings;
mod yaml;

use alloc::vec::Vec;
use core::mem;

use self::phrase::Phrase;
use super::{
    field::Field,
    lex::{self, Line, Lines, Token, Tokens},
    record::{Frame, Gap, Kind, NonBlank, Record, Role, Scope},
};
use crate::check::rules::MAX_SIZE;
use crate::notation::{
    fault::{Cause, Fault, MAX_RECORDS, Origin},
    settings::Settings,
};

/// No real matrix is wrapped more deeply.
pub(crate) const MAX_DEPTH: usize = 8;

/// The most records in a text of one board, where a row may have code on both sides of it.
const MAX_RECORDS_OF_ONE: usize = 3 * (MAX_SIZE + 100);

pub(super) fn outline(text: &str, scope: Scope) -> Result<Vec<Record<'_>>, Fault> {
    let (limit, too_long) = if scope.is_pack {
        (MAX_RECORDS, Cause::TooLong)
    } else {
        (MAX_RECORDS_OF_ONE, Cause::OverLimit)
    };
    let mut outline = Outline {
        text,
        settings: &scope.settings,
        records: Vec::new(),
        open: Vec::new(),
        phrase: Phrase::default(),
        gap: Gap::LINE,
        follows_bracket: false,
        follows_comment: false,
        room: limit,
        too_long,
    };
    let mut lines = Lines::new(text);
    while let Some(line) = lines.next() {
        if outline.open.is_empty() {
            outline.add_outer_line(line, &mut lines)?;
        } else {
            outline.add_line(line)?;
        }
    }
    match outline.open.last() {
        Some(group) => Err(Cause::Unclosed(group.bracket).at(group.origin)),
        None => outline.split_strings(0).map(|()| outline.records),
    }
}

struct Outline<'a, 's> {
    text: &'a str,
    settings: &'s Settings,
    records: Vec<Record<'a>>,
    open: Vec<Group<'a>>,
    /// The fields that are in no record yet.
    phrase: Phrase<'a>,
    /// The gap since the last record.
    gap: Gap,
    /// Whether a record in brackets has ended on this line.
    follows_bracket: bool,
    follows_comment: bool,
    /// How many more records and small brackets there may be.
    room: usize,
    too_long: Cause,
}

/// A bracket that is not closed yet.
struct Group<'a> {
    origin: Origin,
    bracket: char,
    /// The words before the bracket. They are kept while the bracket may still be one record, with
    /// them as its key.
    lead: Option<Phrase<'a>>,
    first_record: usize,
    /// Whether `;` ends its rows, as in `[0 1; 1 0]`.
    has_rows: bool,
}

impl<'a> Outline<'a, '_> {
    fn add_outer_line(&mut self, line: Line<'a>, below: &mut Lines<'a>) -> Result<(), Fault> {
        self.gap = self.gap.with_space(line.blanks_above);
        if lex::is_border(line.text) {
            self.gap = self.gap.with_space(1);
            Ok(())
        } else if let Some(list) = yaml::list(line, below, self.settings)? {
            self.pass_bracket(list.starts_group);
            self.add(Record::new(line.origin, list.items, 0, Frame::Brackets), Role::Element)
        } else {
            self.add_line(line)?;
            if let Some(Record { kind: Kind::Row, role: Role::Element, .. }) = self.records.last() {
                yaml::skip_comments(line, below);
            }
            Ok(())
        }
    }

    fn add_line(&mut self, line: Line<'a>) -> Result<(), Fault> {
        let mut unmatched = None;
        self.follows_bracket = false;
        self.phrase.start_item(line.origin);
        for token in Tokens::new(line, self.settings) {
            match token {
                Token::Field(field) => self.phrase.push(field)?,
                Token::Separator { place, is_wall } if self.open.is_empty() => {
                    self.phrase.separate(self.text, place, is_wall)?;
                }
                Token::Separator { place, .. }
                    if &self.text[place.clone()] == ";" && self.is_in_matrix(place.start) =>
                {
                    self.add_row(place.start)?;
                }
                Token::Separator { place, .. } => self.separate_items(place)?,
                Token::Sign(sign) => self.branch().and(self.phrase.sign(sign))?,
                Token::Open(origin, bracket) => self.open(origin, bracket)?,
                Token::Close(origin, bracket) if !self.open.is_empty() => {
                    self.close(origin, bracket)?;
                }
                // As in `1) …`.
                Token::Close(origin, ')')
                    if matches!(self.phrase.fields[..], [Field { is_digits: true, .. }]) =>
                {
                    self.phrase.end_key(origin + 1);
                }
                Token::Close(origin, bracket) => unmatched = unmatched.or(Some((origin, bracket))),
            }
        }
        match self.open.last() {
            None => self.end_line(line)?,
            Some(Group { has_rows: true, .. }) if !self.phrase.fields.is_empty() => {
                self.add_row(line.origin)?;
            }
            Some(Group { lead: None, .. }) if !self.phrase.awaits_value() => {
                self.add_items(self.follows_bracket)?;
            }
            Some(_) => {}
        }
        // Only prose may hold a bracket that closes nothing, as in `:)`.
        match (unmatched, &self.records[..]) {
            (None, _) => Ok(()),
            (_, [.., last])
                if !self.follows_bracket
                    && last.start() >= line.origin
                    && matches!(last.kind, Kind::Prose | Kind::Repeated | Kind::Value) =>
            {
                Ok(())
            }
            (Some((origin, bracket)), _) => Err(Cause::Unmatched(bracket).at(origin)),
        }
    }

    fn end_line(&mut self, line: Line<'a>) -> Result<(), Fault> {
        let mut phrase = mem::take(&mut self.phrase);
        let role = match phrase.strip_bullet(self.text) {
            _ if self.follows_bracket => Role::Remark,
            true => Role::Element,
            false => Role::Line,
        };
        match phrase.into_line(self.text, line.origin + line.text.len(), self.settings) {
            Some(record) if self.follows_bracket && record.fields.non_blank().next().is_none() => {}
            Some(record) => self.add(record, role)?,
            // A line of tabs or other white space is blank too.
            None if line.text.trim().is_empty() => self.gap = self.gap.with_space(1),
            None => self.follows_comment = !self.follows_bracket,
        }
        Ok(())
    }

    fn pass_bracket(&mut self, is_there: bool) {
        if is_there {
            self.gap = self.gap.with_bracket();
        }
    }

    fn role(&self, record: &Record<'_>) -> Role {
        match self.open.last() {
            None => Role::Line,
            Some(_) if record.is_named() => Role::Member,
            Some(Group { bracket: '(', .. }) => Role::Argument,
            Some(_) => Role::Element,
        }
    }

    /// Adds what stands between the inner brackets of a group, a record for each item.
    fn add_items(&mut self, may_end_in_note: bool) -> Result<(), Fault> {
        let ends_in_note = may_end_in_note && self.phrase.is_open();
        let fields = self.phrase.take();
        let mut rest = fields.len();
        for item in phrase::items(&fields) {
            rest -= item.len();
            let key_length = item.iter().rposition(|field| field.is_key).map_or(0, |last| last + 1);
            let origin = item.get(key_length).unwrap_or(&item[0]).origin;
            let record = Record::new(origin, item.into(), key_length, Frame::Line);
            let is_loose = key_length == 0 && (item.len() > 1 || ends_in_note && rest == 0);
            let role = if is_loose { Role::Remark } else { self.role(&record) };
            self.add(record, role)?;
        }
        Ok(())
    }

    fn add_title(&mut self, key: Vec<Field<'a>>) -> Result<(), Fault> {
        let ([Field { origin, .. }, ..], length) = (&key[..], key.len()) else { return Ok(()) };
        let role = if self.open.is_empty() { Role::Line } else { Role::Member };
        self.add(Record::new(*origin, key, length, Frame::Line), role)
    }

    /// Adds a record, or one for each row or board that it holds.
    fn add(&mut self, mut record: Record<'a>, role: Role) -> Result<(), Fault> {
        record.role = role;
        if kind::is_plain_row(&record) {
            record.kind = Kind::Row;
        } else if let Some(kind) = kind::of_parts(&record, self.settings) {
            return self.add_parts(&record, kind);
        } else {
            kind::classify(&mut record, self.settings);
        }
        self.push(record)
    }

    fn add_parts(&mut self, record: &Record<'a>, kind: Kind) -> Result<(), Fault> {
        let is_list = record.frame == Frame::Brackets;
        let role = if is_list { Role::Element } else { record.role };
        let first_fen = record.fields.iter().position(Field::is_fen);
        let start = first_fen.unwrap_or(record.key_length);
        let (key, parts) = record.fields.split_at(start);
        // What follows a FEN, such as `w - - 0 1`, is skipped. In a list of quoted FENs, every item
        // must be one.
        let is_all_parts = first_fen.is_none()
            || is_list
                && start == record.key_length
                && (parts[0].is_quoted || record.role == Role::Element);
        let mut fields = key[..record.key_length.min(start)].to_vec();
        if first_fen.is_none() {
            self.add_title(mem::take(&mut fields))?;
        }
        self.pass_bracket(is_list);
        for part in parts {
            let is_fen =
                part.text.contains('/') && (!part.is_quoted || parts[0].is_quoted && part.is_fen());
            if is_fen || is_all_parts && (part.is_quoted || !part.is_blank()) {
                let key_length = fields.len();
                fields.push(*part);
                let fields = mem::take(&mut fields);
                self.push(Record {
                    kind,
                    role,
                    ..Record::new(part.origin, fields, key_length, record.frame)
                })?;
            }
        }
        self.pass_bracket(is_list);
        Ok(())
    }

    fn push(&mut self, mut record: Record<'a>) -> Result<(), Fault> {
        self.take_room(record.origin)?;
        record.gap = mem::replace(&mut self.gap, Gap::NONE);
        record.follows_comment |= mem::take(&mut self.follows_comment);
        self.records.push(record);
        Ok(())
    }

    fn take_room(&mut self, origin: Origin) -> Result<(), Fault> {
        if self.room == 0 {
            return Err(self.too_long.clone().at(origin));
        }
        self.room -= 1;
        Ok(())
    }
}
