//! Fields that were written together: a line, or an innermost pair of brackets.

use alloc::vec::Vec;

use super::field::{Class, Field};
use crate::notation::{fault::Fault, written::Origin};

pub(super) struct Record<'a> {
    /// Where its fields start.
    pub origin: Origin,
    /// What names it: `row 3:`, `board =`, or the words before its bracket.
    pub key: Vec<Field<'a>>,
    pub fields: Vec<Field<'a>>,
    pub kind: Kind,
    pub frame: Frame,
    pub role: Role,
    /// What parts it from the record before it.
    pub gap: Gap,
    /// Where the pair of braces ends that it is the first record in.
    pub object_end: Option<Origin>,
    /// Where that gap has a border that could be taken for a row.
    pub row_like_border: Option<Origin>,
    /// Whether words follow its closing bracket.
    pub has_note: bool,
}

/// What a record holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Cells, or one string of marks.
    Row,
    /// One mark over and over: a border, or a row with no queen.
    Rule,
    /// A lone number or truth value.
    Value,
    /// One number of a list that has a line for each.
    Entry,
    Pair,
    Numbers,
    /// Chess names.
    Names,
    Fen,
    Prose,
}

/// What sets a record's fields apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Frame {
    Line,
    Walls,
    /// A row of a Markdown table, less its outer pipes.
    Table,
    Brackets,
}

/// Where a record stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// Outside brackets.
    Line,
    /// In a list.
    Element,
    /// In parentheses.
    Argument,
    /// In brackets, under a key.
    Member,
    /// After a closing bracket on its line, or loose between elements.
    Aside,
}

/// From the narrowest to the widest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    /// The same line, or the same list.
    None,
    Line,
    /// A row of nothing but separators.
    BlankRow,
    /// So many blank lines and borders.
    Space(u8),
    /// So many brackets that hold more than one record.
    Brackets(u8),
}

impl Gap {
    /// More blank lines than this make no wider a gap, which bounds how often a run is cut.
    const MAX_SPACE: usize = 3;

    pub fn with_space(self, lines: usize) -> Self {
        let before = if let Self::Space(before) = self { before.into() } else { 0 };
        match u8::try_from(Self::MAX_SPACE.min(before + lines)) {
            Ok(space @ 1..) => self.max(Self::Space(space)),
            _ => self.max(Self::Line),
        }
    }

    pub fn with_bracket(self) -> Self {
        Self::Brackets(if let Self::Brackets(count) = self { count.saturating_add(1) } else { 1 })
    }

    /// The gap that is left when what stood between two gaps is taken for a border.
    pub fn across_border(self, other: Self) -> Self {
        let lines = if let Self::Space(lines) = other { lines.into() } else { 0 };
        self.with_space(lines + 1).max(other)
    }

    pub fn is_bracket(self) -> bool {
        matches!(self, Self::Brackets(_))
    }
}

impl<'a> Record<'a> {
    pub fn new(origin: Origin, key: Vec<Field<'a>>, fields: Vec<Field<'a>>, frame: Frame) -> Self {
        let (kind, role, gap) = (Kind::Prose, Role::Line, Gap::None);
        Self {
            origin,
            key,
            fields,
            kind,
            frame,
            role,
            gap,
            object_end: None,
            row_like_border: None,
            has_note: false,
        }
    }

    /// Where it starts, with its key.
    pub fn start(&self) -> Origin {
        self.key.first().map_or(self.origin, |field| field.origin)
    }

    /// Its key and its fields.
    pub fn words(&self) -> impl Iterator<Item = &Field<'a>> + Clone {
        self.key.iter().chain(&self.fields)
    }

    pub fn filled(&self) -> impl Iterator<Item = &Field<'a>> + Clone {
        self.fields.iter().filter(|field| !field.is_blank())
    }

    /// Its one field that is not blank.
    pub fn sole(&self) -> Option<&Field<'a>> {
        let mut filled = self.filled();
        filled.next().filter(|_| filled.next().is_none())
    }

    pub fn is_blank(&self) -> bool {
        self.fields.iter().all(Field::is_blank)
    }

    /// Whether its key ends in `:` or `=`, and is not just the words before a bracket.
    pub fn is_named(&self) -> bool {
        self.key.iter().any(|field| field.is_key)
    }

    /// Takes it for data after all, key included, so that reading it finds what is wrong.
    pub fn take_as(&mut self, kind: Kind) {
        if let Some(last) = self.key.last() {
            let sign = Field::blank(last.origin + last.text.len(), ":");
            self.key.extend(last.is_key.then_some(Field { class: Class::Other, ..sign }));
            self.origin = self.start();
            self.key.append(&mut self.fields);
            core::mem::swap(&mut self.key, &mut self.fields);
        }
        self.kind = kind;
    }

    /// Names the first word that keeps it from being a row.
    pub fn unknown_mark(&self) -> Option<Fault> {
        self.words().find(|field| field.class == Class::Other).map(Field::unknown_mark)
    }
}
