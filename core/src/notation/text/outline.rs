//! Tokens to records. Every field ends in one, as part of its key or of its fields.

mod kind;
mod phrase;
mod yaml;

use alloc::vec::Vec;
use core::mem;

use self::phrase::Phrase;
use super::{
    field::{Class, Field},
    lex::{Line, Lines, Token, Tokens, is_wall},
    record::{Frame, Gap, Kind, Record, Role},
};
use crate::notation::{
    fault::{Cause, Fault},
    written::{Origin, Settings},
};

/// No real matrix is wrapped more deeply.
pub(crate) const MAX_DEPTH: usize = 8;

/// The records of a text, which is refused with `too_long` once it has more than `limit`.
pub(super) fn outline<'a>(
    text: &'a str,
    settings: &Settings,
    (limit, too_long): (usize, Cause),
) -> Result<Vec<Record<'a>>, Fault> {
    let mut outline = Outline {
        text,
        settings,
        records: Vec::new(),
        open: Vec::new(),
        phrase: Phrase::default(),
        gap: Gap::Line,
        follows_bracket: false,
        small_brackets: 0,
        limit: (limit, too_long),
    };
    let mut lines = Lines::new(text);
    while let Some(line) = lines.next() {
        if outline.open.is_empty() {
            outline.gap = outline.gap.with_space(line.blanks_above);
            if is_border(line.text) {
                outline.gap = outline.gap.with_space(1);
                continue;
            } else if let Some(list) = yaml::list(line, &mut lines, settings)? {
                outline.gap =
                    if list.starts_group { outline.gap.with_bracket() } else { outline.gap };
                outline.add(
                    Record::new(line.origin, Vec::new(), list.items, Frame::Brackets),
                    Role::Element,
                )?;
                continue;
            }
        }
        outline.add_line(line)?;
    }
    match outline.open.last() {
        Some(group) => Err(Cause::Unclosed(group.bracket).at(group.origin)),
        None => Ok(outline.records),
    }
}

/// Whether a line is a code fence, or a border that no row could be taken for.
fn is_border(line: &str) -> bool {
    let is_joint = |c| matches!(c, '+' | '=' | '─'..='╿') && !is_wall(c);
    let is_stroke =
        |c| is_joint(c) || matches!(c, '-' | '_' | ':') || is_wall(c) || c.is_whitespace();
    let line = line.trim_start();
    matches!(line.as_bytes(), [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..])
        || line.chars().all(is_stroke) && line.chars().any(is_joint)
}

struct Outline<'a, 's> {
    text: &'a str,
    settings: &'s Settings,
    records: Vec<Record<'a>>,
    open: Vec<Group<'a>>,
    /// The fields that are in no record yet.
    phrase: Phrase<'a>,
    /// What has passed since the last record.
    gap: Gap,
    /// Whether a record in brackets has ended on this line.
    follows_bracket: bool,
    /// How many brackets made no record. They count towards the limit too.
    small_brackets: usize,
    limit: (usize, Cause),
}

/// A bracket that is not closed yet.
struct Group<'a> {
    origin: Origin,
    bracket: char,
    /// What stood before it, for as long as it may turn out to be one record.
    lead: Option<Phrase<'a>>,
    first_record: usize,
}

impl<'a> Outline<'a, '_> {
    fn add_line(&mut self, line: Line<'a>) -> Result<(), Fault> {
        let mut unmatched = None;
        self.follows_bracket = false;
        self.phrase.start_line(line.origin);
        for token in Tokens::new(line, self.settings) {
            match token {
                Token::Field(field) => self.phrase.push(field)?,
                Token::Separator(origin) | Token::Wall(origin) if !self.open.is_empty() => {
                    self.phrase.end_item(origin);
                }
                Token::Separator(origin) => self.phrase.separate(self.text, origin, Frame::Line)?,
                Token::Wall(origin) => self.phrase.separate(self.text, origin, Frame::Walls)?,
                Token::Sign(sign) => {
                    self.branch()?;
                    self.phrase.sign(sign)?;
                }
                Token::Open(origin, bracket) => self.open(origin, bracket)?,
                // As in `1) …`.
                Token::Close(_, ')') if self.open.is_empty() && self.phrase.is_ordinal() => {
                    self.phrase.end_key();
                }
                Token::Close(origin, bracket) if self.open.is_empty() => {
                    unmatched = unmatched.or(Some(Cause::Unmatched(bracket).at(origin)));
                }
                Token::Close(origin, bracket) => self.close(origin, bracket)?,
            }
        }
        let count = self.records.len();
        match self.open.last() {
            None => self.end_line(line)?,
            Some(Group { lead: None, .. }) if !self.phrase.awaits_value() => {
                let is_note = self.follows_bracket;
                self.add_items(is_note)?;
            }
            Some(_) => {}
        }
        // Only prose may hold a bracket that closes nothing, as in `:)`.
        let is_prose = |record: &Record<'_>| {
            matches!(record.kind, Kind::Prose | Kind::Rule)
                || record.words().any(Field::is_word) && record.kind == Kind::Value
        };
        match unmatched {
            Some(fault) if !self.records.get(count).is_some_and(is_prose) => Err(fault),
            _ => Ok(()),
        }
    }

    fn end_line(&mut self, line: Line<'a>) -> Result<(), Fault> {
        let mut phrase = mem::take(&mut self.phrase);
        phrase.end_line(self.text, line.origin + line.text.len());
        let has_bullet = phrase.strip_bullets() > 0;
        let Some(record) = phrase.into_line(self.text, self.settings) else {
            // A line of other white space is blank too, but a comment parts nothing.
            self.gap = self.gap.with_space(usize::from(line.text.trim().is_empty()));
            return Ok(());
        };
        match (self.follows_bracket, has_bullet) {
            (true, _) if record.is_blank() && record.key.is_empty() => Ok(()),
            (true, _) => self.add(record, Role::Aside),
            (false, true) => self.add(record, Role::Element),
            (false, false) => self.add(record, Role::Line),
        }
    }

    fn open(&mut self, origin: Origin, bracket: char) -> Result<(), Fault> {
        if self.open.len() == MAX_DEPTH {
            return Err(Cause::TooDeep.at(origin));
        }
        self.branch()?;
        let mut lead = mem::take(&mut self.phrase);
        if !self.open.is_empty() {
            let last = lead.split_off_open_item();
            self.phrase = mem::replace(&mut lead, last);
            self.add_items(false)?;
        }
        self.open.push(Group { origin, bracket, lead: Some(lead), first_record: 0 });
        Ok(())
    }

    /// Notes that the innermost bracket holds more than one record. What led it is its title.
    fn branch(&mut self) -> Result<(), Fault> {
        let Some(mut group) = self.open.pop() else { return Ok(()) };
        if let Some(mut lead) = group.lead.take() {
            lead.strip_lead_bullets();
            self.add_title(lead.into_key())?;
            self.gap = self.gap.with_bracket();
            group.first_record = self.records.len();
        }
        self.open.push(group);
        Ok(())
    }

    fn close(&mut self, origin: Origin, bracket: char) -> Result<(), Fault> {
        let pair = self.open.last().map(|group| (group.bracket, bracket));
        if !matches!(pair, Some(('[', ']') | ('(', ')') | ('{', '}'))) {
            return Err(Cause::Unmatched(bracket).at(origin));
        }
        if self.open.last().is_some_and(|group| group.lead.is_none()) {
            self.add_items(false)?;
        }
        match self.open.pop() {
            Some(Group { lead: Some(lead), origin: start, .. }) => {
                return self.close_innermost(lead, start, origin);
            }
            Some(Group { bracket: '{', first_record, .. }) => {
                if let Some(first) = self.records.get_mut(first_record) {
                    first.object_end = Some(origin);
                }
            }
            _ => {}
        }
        self.gap = self.gap.with_bracket();
        self.end_bracket(origin);
        Ok(())
    }

    fn close_innermost(
        &mut self,
        mut lead: Phrase<'a>,
        start: Origin,
        end: Origin,
    ) -> Result<(), Fault> {
        let fields = mem::take(&mut self.phrase).into_fields();
        // As in `Out[1]:`, `[ ][Q]` and `int[]`, these belong to the words around them.
        let is_type = fields.is_empty() && !lead.is_empty() && !lead.awaits_value();
        if is_type || self.open.is_empty() && fields.len() < 2 && !lead.is_bullets() {
            self.small_brackets += 1;
            self.check_limit(start)?;
            lead.push_bracketed(self.text, start..end, fields.first().copied())?;
            self.phrase = lead;
            return Ok(());
        }
        let bullets = lead.strip_lead_bullets();
        self.gap = if bullets > 1 { self.gap.with_bracket() } else { self.gap };
        let mut key = lead.into_key();
        if key.iter().any(|field| field.class == Class::Fen) {
            self.add_title(mem::take(&mut key))?;
        }
        let record = Record::new(start, key, fields, Frame::Brackets);
        let role = if bullets > 0 { Role::Element } else { self.role(&record) };
        self.add(record, role)?;
        self.end_bracket(end);
        Ok(())
    }

    fn end_bracket(&mut self, origin: Origin) {
        self.follows_bracket = true;
        self.phrase.start_after(origin);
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
    fn add_items(&mut self, last_is_note: bool) -> Result<(), Fault> {
        if self.phrase.is_empty() {
            return Ok(());
        }
        let phrase = mem::take(&mut self.phrase);
        let is_ended = !phrase.has_open_item();
        let mut items = phrase.into_items().into_iter().peekable();
        while let Some(item) = items.next() {
            let is_open = !is_ended && items.peek().is_none();
            let is_loose = item.fields.len() > 1 || is_open && last_is_note;
            let role = if is_loose && item.key.is_empty() { Role::Aside } else { self.role(&item) };
            self.add(item, role)?;
        }
        Ok(())
    }

    fn add_title(&mut self, key: Vec<Field<'a>>) -> Result<(), Fault> {
        let Some(&Field { origin, .. }) = key.first() else { return Ok(()) };
        let role = if self.open.is_empty() { Role::Line } else { Role::Member };
        self.add(Record::new(origin, key, Vec::new(), Frame::Line), role)
    }

    /// Adds a record, or one for each row or board that it holds.
    fn add(&mut self, mut record: Record<'a>, role: Role) -> Result<(), Fault> {
        record.role = role;
        let Some((kind, parts)) = kind::parts(&record, self.settings) else {
            kind::classify(&mut record, self.settings);
            return self.push(record);
        };
        let is_list = record.frame == Frame::Brackets;
        let mut key = record.key;
        if kind == Kind::Fen {
            key.retain(|field| field.class != Class::Fen);
        } else {
            self.add_title(mem::take(&mut key))?;
        }
        self.gap = if is_list { self.gap.with_bracket() } else { self.gap };
        for part in parts {
            let part = Record::new(part.origin, mem::take(&mut key), [part].into(), record.frame);
            self.push(Record { kind, role: if is_list { Role::Element } else { role }, ..part })?;
        }
        self.gap = if is_list { self.gap.with_bracket() } else { self.gap };
        Ok(())
    }

    fn push(&mut self, mut record: Record<'a>) -> Result<(), Fault> {
        let origin = record.origin;
        record.gap = mem::replace(&mut self.gap, Gap::None);
        self.records.push(record);
        self.check_limit(origin)
    }

    fn check_limit(&self, origin: Origin) -> Result<(), Fault> {
        let (limit, too_long) = &self.limit;
        if self.records.len() + self.small_brackets > *limit {
            Err(too_long.clone().at(origin))
        } else {
            Ok(())
        }
    }
}
