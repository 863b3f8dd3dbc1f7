//! Fields that were written together: a line, or an innermost pair of brackets.

use alloc::vec::Vec;

use super::field::{Class, Field};
use crate::notation::{fault::Origin, settings::Settings};

/// How a text is to be read.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    pub settings: Settings,
    /// Whether it may hold many boards.
    pub is_pack: bool,
}

pub(super) struct Record<'a> {
    /// Where its value starts.
    pub origin: Origin,
    /// Its key and then its value.
    pub fields: Vec<Field<'a>>,
    pub key_length: usize,
    pub kind: Kind,
    pub frame: Frame,
    pub role: Role,
    /// What parts it from the record before it.
    pub gap: Gap,
    /// Where that gap has a border that could be taken for a row.
    pub row_like_border: Option<Origin>,
    /// Where the pair of braces ends that it is the first record in.
    pub object_end: Option<Origin>,
    /// Whether words follow its closing bracket.
    pub has_aside: bool,
}

/// What a record holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Cells, or one string of marks.
    Row,
    /// One mark over and over: a border, or a row with no queen.
    Rule,
    Border,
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

/// What parts two records, from the narrowest to the widest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap(u8);

impl Gap {
    /// The same line, or the same list.
    pub const NONE: Self = Self(0);
    pub const LINE: Self = Self(1);
    /// A row of nothing but separators.
    pub const BLANK_ROW: Self = Self(2);
    /// Three blank lines or borders. More make no wider a gap, which bounds how often a run is cut.
    const WIDEST_SPACE: Self = Self(5);

    /// The gap after a line end and so many blank lines or borders.
    pub fn with_space(self, lines: u8) -> Self {
        let space = self.max(Self::BLANK_ROW).0.saturating_add(lines).min(Self::WIDEST_SPACE.0);
        self.max(if lines == 0 { Self::LINE } else { Self(space) })
    }

    /// The gap after a bracket that holds more than one record.
    pub fn with_bracket(self) -> Self {
        Self(self.max(Self::WIDEST_SPACE).0.saturating_add(1))
    }

    /// The gap that is left when what stood between two gaps is taken for a border.
    pub fn across_border(self, other: Self) -> Self {
        self.with_space(other.0.saturating_sub(Self::BLANK_ROW.0) + 1).max(other)
    }

    pub fn is_bracket(self) -> bool {
        self > Self::WIDEST_SPACE
    }
}

impl<'a> Record<'a> {
    pub fn new(origin: Origin, fields: Vec<Field<'a>>, key_length: usize, frame: Frame) -> Self {
        let (kind, role, gap) = (Kind::Prose, Role::Line, Gap::NONE);
        Self {
            origin,
            fields,
            key_length,
            kind,
            frame,
            role,
            gap,
            row_like_border: None,
            object_end: None,
            has_aside: false,
        }
    }

    /// What names it: `row 3:`, `board =`, or the words before its bracket.
    pub fn key(&self) -> &[Field<'a>] {
        &self.fields[..self.key_length]
    }

    pub fn value(&self) -> &[Field<'a>] {
        &self.fields[self.key_length..]
    }

    pub fn has_key(&self) -> bool {
        self.key_length > 0
    }

    /// Whether its key ends in `:` or `=`, and is not just the words before a bracket.
    pub fn is_named(&self) -> bool {
        self.key().any(&|field| field.is_key)
    }

    /// Where it starts, with its key.
    pub fn start(&self) -> Origin {
        if self.has_key() { self.fields[0].origin } else { self.origin }
    }

    pub fn is_blank(&self) -> bool {
        self.value().filled(0).is_none()
    }

    /// Takes it for data after all, key included, so that reading it finds what is wrong.
    pub fn take_as(&mut self, kind: Kind) {
        if let [.., Field { origin, text, is_key: true, .. }] = *self.key() {
            let sign = Field { class: Class::Other, ..Field::blank(origin + text.len(), ":") };
            self.fields.insert(self.key_length, sign);
        }
        (self.origin, self.key_length, self.kind) = (self.start(), 0, kind);
    }
}

pub(super) type Test<'t, 'a> = &'t dyn Fn(&Field<'a>) -> bool;

/// Questions about the fields that are not blank.
///
/// The tests are `dyn` because each closure given to an iterator is compiled into a loop of its
/// own, in every user's first build.
pub(super) trait Filled<'a> {
    fn find(&self, test: Test<'_, 'a>) -> Option<&Field<'a>>;
    fn count(&self, test: Test<'_, 'a>) -> usize;
    /// The one at this index among them.
    fn filled(&self, index: usize) -> Option<&Field<'a>>;
    /// From the first of them to the last.
    fn trimmed(&self) -> &[Field<'a>];

    fn any(&self, test: Test<'_, 'a>) -> bool {
        self.find(test).is_some()
    }

    fn all(&self, test: Test<'_, 'a>) -> bool {
        !self.any(&|field| !test(field))
    }

    fn filled_count(&self) -> usize {
        self.count(&|_| true)
    }

    /// The only one.
    fn sole(&self) -> Option<&Field<'a>> {
        if let [sole] = self.trimmed() { Some(sole) } else { None }
    }

    fn is_sole(&self, test: Test<'_, 'a>) -> bool {
        self.sole().is_some_and(test)
    }
}

impl<'a> Filled<'a> for [Field<'a>] {
    fn find(&self, test: Test<'_, 'a>) -> Option<&Field<'a>> {
        self.iter().find(|field| !field.is_blank() && test(field))
    }

    fn count(&self, test: Test<'_, 'a>) -> usize {
        self.iter().fold(0, |count, field| count + usize::from(!field.is_blank() && test(field)))
    }

    fn filled(&self, index: usize) -> Option<&Field<'a>> {
        self.iter().filter(|field| !field.is_blank()).nth(index)
    }

    fn trimmed(&self) -> &[Field<'a>] {
        let mut fields = self;
        while let [Field { class: Class::Blank, .. }, rest @ ..]
        | [rest @ .., Field { class: Class::Blank, .. }] = fields
        {
            fields = rest;
        }
        fields
    }
}

/// The records at the start that go together, and at least one.
pub(super) fn run_length<'a>(
    records: &[Record<'a>],
    goes_on: &dyn Fn(&Record<'a>) -> bool,
) -> usize {
    1 + records[1..].iter().position(|record| !goes_on(record)).unwrap_or(records.len() - 1)
}

pub(super) fn count<'a>(records: &[Record<'a>], test: &dyn Fn(&Record<'a>) -> bool) -> usize {
    records.iter().fold(0, |count, record| count + usize::from(test(record)))
}

pub(super) fn has_kind(records: &[Record<'_>], kinds: &[Kind]) -> bool {
    records.iter().any(|record| kinds.contains(&record.kind))
}

/// Calls `visit` with each run of neighbouring records that pass a test.
pub(super) fn for_each_run<'a>(
    records: &mut [Record<'a>],
    starts: &dyn Fn(&Record<'a>) -> bool,
    goes_on: &dyn Fn(&Record<'a>) -> bool,
    visit: &dyn Fn(&mut [Record<'a>]),
) {
    for run in
        records.chunk_by_mut(|above, record| starts(above) && starts(record) && goes_on(record))
    {
        if starts(&run[0]) {
            visit(run);
        }
    }
}
