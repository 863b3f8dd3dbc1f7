//! A record is the fields that were written together: a line, or an innermost pair of brackets.
//!
//! `row 2: Q . . .` is one record, with the key `row 2` and the value `Q . . .`.

use alloc::vec::Vec;
use core::ops::Range;

use super::field::{Class, Field};
use crate::notation::{
    fault::{Fault, Origin},
    settings::Settings,
};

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
    /// What separates it from the record before it.
    pub gap: Gap,
    /// Where a border in that gap is, if it could also be a row with no queen.
    pub row_like_border: Option<Origin>,
    /// Set on the first record inside a pair of braces.
    pub object: Option<Object>,
    /// Whether a line that is only a comment stands before it.
    pub follows_comment: bool,
    /// Whether words follow its closing bracket.
    pub has_remark: bool,
    /// Whether its value is accounted for: it is part of a board, a caption, a header or a size, or
    /// is another member of a JSON object.
    pub is_checked: bool,
}

/// A pair of braces, as around an object of JSON.
#[derive(Clone, Copy)]
pub(super) struct Object {
    pub end: Origin,
    /// Where the array starts, if it is an element of one.
    pub array: Option<Origin>,
}

/// What a record holds. `outline` gives a first answer, and the passes of `segment` may change it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Cells, or one string of marks.
    Row,
    /// One mark over and over, such as `----`. It becomes a `Border`, or a `Row` with no queen.
    Repeated,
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

/// What is drawn around a record's fields.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Frame {
    /// Nothing.
    Line,
    /// Bars, as in `| |Q| |`.
    Walls,
    /// The bars of a Markdown table, whose outer ones have been removed.
    Markdown,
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
    /// Words after a closing bracket or between elements, like the `ok` in `[0, 1] ok`.
    Remark,
}

/// How far apart two records are. In order: the same line, a line end, a row of blank cells, blank
/// lines or borders, and brackets. Boards end at the widest gaps.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap(u8);

impl Gap {
    /// The same line, or the same list.
    pub const NONE: Self = Self(0);
    pub const LINE: Self = Self(1);
    /// A row of nothing but separators.
    pub const BLANK_ROW: Self = Self(2);
    /// Three blank lines or borders. More count as three, which limits how often a run is cut.
    pub const WIDEST_SPACE: Self = Self(5);
    pub const WIDEST: Self = Self(u8::MAX);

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
            object: None,
            follows_comment: false,
            has_remark: false,
            is_checked: false,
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
        self.key().any(|field| field.is_key)
    }

    /// Where it starts, with its key.
    pub fn start(&self) -> Origin {
        if self.has_key() { self.fields[0].origin } else { self.origin }
    }

    pub fn is_blank(&self) -> bool {
        self.value().non_blank().next().is_none()
    }

    /// Treats all of it as data, even its key, so that reading it reports what is wrong.
    pub fn take_as(&mut self, kind: Kind) {
        if let [.., Field { origin, text, is_key: true, .. }] = *self.key() {
            let sign = Field { class: Class::Other, ..Field::blank(origin + text.len(), ":") };
            self.fields.insert(self.key_length, sign);
        }
        (self.origin, self.key_length, self.kind) = (self.start(), 0, kind);
    }
}

/// Questions about the fields that are not blank.
///
/// A test is a `fn` pointer, so that each method is compiled once and not for each of its many
/// callers. That shortens every user's first build. For a test that captures, use `non_blank`.
pub(super) trait NonBlank<'a> {
    fn non_blank<'f>(&'f self) -> impl Iterator<Item = &'f Field<'a>>
    where
        'a: 'f;

    /// From the first of them to the last, with any blank fields between.
    fn trimmed(&self) -> &[Field<'a>];

    fn any(&self, test: fn(&Field<'a>) -> bool) -> bool {
        self.non_blank().any(test)
    }

    fn all(&self, test: fn(&Field<'a>) -> bool) -> bool {
        self.non_blank().all(test)
    }

    fn count(&self, test: fn(&Field<'a>) -> bool) -> usize {
        self.non_blank().filter(|field| test(field)).count()
    }

    /// Their words, where `blocked_squares` is two words if `_` is one of the separators.
    fn words(&self, separators: &[char]) -> Vec<&'a str> {
        self.non_blank().flat_map(|field| field.text.split(separators)).collect()
    }

    /// The fault for the first that can be no cell.
    fn unknown_mark(&self) -> Option<Fault> {
        self.non_blank().find(|field| field.is_unknown()).map(Field::unknown_mark)
    }

    /// The only one.
    fn sole(&self) -> Option<&Field<'a>> {
        if let [sole] = self.trimmed() { Some(sole) } else { None }
    }
}

impl<'a> NonBlank<'a> for [Field<'a>] {
    fn non_blank<'f>(&'f self) -> impl Iterator<Item = &'f Field<'a>>
    where
        'a: 'f,
    {
        self.iter().filter(|field| !field.is_blank())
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

/// From the start of the first field to the end of the last.
pub(super) fn place_of(fields: &[Field<'_>]) -> Option<Range<Origin>> {
    Some(fields.first()?.origin..fields.last()?.end())
}

/// A test of a record. It is `dyn` so that each function that takes one is compiled only once.
type Test<'t, 'a> = &'t dyn Fn(&Record<'a>) -> bool;

/// Counts the first record, and those after it for as long as they pass a test.
pub(super) fn run_length<'a>(records: &[Record<'a>], goes_on: Test<'_, 'a>) -> usize {
    1 + records[1..].iter().position(|record| !goes_on(record)).unwrap_or(records.len() - 1)
}

pub(super) fn has_kind(records: &[Record<'_>], kinds: &[Kind]) -> bool {
    records.iter().any(|record| kinds.contains(&record.kind))
}

/// How many of the records' fields pass a test, leaving out keys and blank fields.
pub(super) fn count_fields<'a>(records: &[Record<'a>], test: fn(&Field<'a>) -> bool) -> usize {
    records.iter().fold(0, |count, record| count + record.value().count(test))
}

pub(super) fn set_kind(records: &mut [Record<'_>], kind: Kind) {
    for record in records {
        record.kind = kind;
    }
}

/// Each run of neighbouring records that pass a test, with no gap in it wider than `widest`.
pub(super) fn runs<'r, 'a>(
    records: &'r mut [Record<'a>],
    widest: Gap,
    test: Test<'r, 'a>,
) -> impl Iterator<Item = &'r mut [Record<'a>]> {
    records
        .chunk_by_mut(move |above, record| record.gap <= widest && test(above) && test(record))
        .filter(move |run| test(&run[0]))
}
