//! Grouping fields into records: a line each, or an innermost pair of brackets each.

use alloc::{format, vec::Vec};
use core::mem;

use super::{
    kind::{self, Kind},
    lines,
    records::{Frame, Record},
    tokens::{self, Field, Token},
    too_large,
};
use crate::{
    check::rules::MAX_SIZE,
    notation::chars,
    notation::{fault::Fault, written::Origin},
};

/// The most records, or fields in one, with room for titles, labels and margins.
const MAX_COUNT: usize = MAX_SIZE + 100;

/// No real matrix is wrapped more deeply.
const MAX_DEPTH: usize = 8;

pub(super) fn split(text: &str, queen: Option<char>) -> Result<Vec<Record<'_>>, Fault> {
    let mut splitter = Splitter { queen, ..Splitter::default() };
    for line in lines::split(text) {
        if !splitter.open.is_empty() {
            splitter.add_bracketed(line)?;
        } else if !lines::is_border(line.text) {
            splitter.add_line(lines::without_name(line))?;
        }
    }
    match splitter.open.last() {
        Some(&(origin, bracket)) => Err(Fault::new(origin, format!("`{bracket}` is never closed"))),
        None => Ok(splitter.records),
    }
}

#[derive(Default)]
struct Splitter<'a> {
    queen: Option<char>,
    records: Vec<Record<'a>>,
    /// How many records there were, counting those left out.
    count: usize,
    open: Vec<(Origin, char)>,
    /// The fields since the last bracket, and whether that was an opening one.
    pending: Vec<Field<'a>>,
    innermost: bool,
    /// Whether the last opening bracket began an item of a list, with no word before it.
    is_element: bool,
}

impl<'a> Splitter<'a> {
    fn add_line(&mut self, line: Field<'a>) -> Result<(), Fault> {
        let has_brackets = ['[', '(', '{', ']', ')', '}'].iter().any(|&b| chars::has(line.text, b));
        let (fields, frame) = if !has_brackets {
            separated_fields(line)?
        } else if let Some(cells) = boxed_cells(line) {
            (cells, Frame::Brackets)
        } else if let Some(words) = self.title_words(line) {
            (words, Frame::Brackets)
        } else {
            return self.add_bracketed(line);
        };
        match fields.first() {
            Some(first) => self.push(Record::new(first.origin, fields, frame, self.queen), true),
            None => Ok(()),
        }
    }

    /// The words of a line such as `Solution (1 of 2)`, whose brackets hold no board.
    fn title_words(&self, line: Field<'a>) -> Option<Vec<Field<'a>>> {
        let (mut words, mut depth) = (Vec::new(), 0);
        for (index, token) in tokens::split(line).enumerate() {
            match token {
                _ if index == kind::SAMPLE => return None,
                Token::Open(..) if index == 0 => return None,
                Token::Open(..) => depth += 1,
                Token::Close(..) => depth -= 1,
                Token::Field(word) => words.push(word),
                Token::Separator(..) => {}
            }
        }
        let is_title = depth <= 0 && kind::classify(&words, self.queen) == (Kind::Prose, true);
        is_title.then_some(words)
    }

    fn add_bracketed(&mut self, line: Field<'a>) -> Result<(), Fault> {
        for token in tokens::split(line) {
            match token {
                Token::Open(origin, _) if self.open.len() == MAX_DEPTH => {
                    let message = format!("brackets are nested more than {MAX_DEPTH} deep");
                    return Err(Fault::new(origin, message));
                }
                Token::Open(origin, bracket) => {
                    self.is_element = !self.open.is_empty() && self.pending.is_empty();
                    self.end_wrapping()?;
                    self.open.push((origin, bracket));
                    self.innermost = true;
                }
                Token::Close(origin, bracket) => self.close(origin, bracket)?,
                Token::Field(field) if self.pending.len() == MAX_COUNT => {
                    return Err(too_large(field.origin));
                }
                Token::Field(field) => self.pending.push(field),
                Token::Separator(..) => {}
            }
        }
        if self.open.is_empty() { self.end_wrapping() } else { Ok(()) }
    }

    fn close(&mut self, origin: Origin, bracket: char) -> Result<(), Fault> {
        let ((Some((start, '[')), ']') | (Some((start, '(')), ')') | (Some((start, '{')), '}')) =
            (self.open.pop(), bracket)
        else {
            return Err(Fault::new(origin, format!("`{bracket}` has no matching opening bracket")));
        };
        if !mem::take(&mut self.innermost) {
            return self.end_wrapping();
        }
        let record = Record::new(start, mem::take(&mut self.pending), Frame::Brackets, self.queen);
        // Among rows `[]` is a row without cells, but in `int[]` or `"errors": []` it is none.
        let keep = self.is_element || !record.fields.is_empty();
        self.push(record, keep)
    }

    /// Ends the fields that stand around the rows. Code such as `vec!` or `dtype=int` is dropped.
    /// A key is kept, since lists under separate keys may be columns, or different boards.
    fn end_wrapping(&mut self) -> Result<(), Fault> {
        let Some(&Field { origin, .. }) = self.pending.first() else { return Ok(()) };
        let record = Record::new(origin, mem::take(&mut self.pending), Frame::Brackets, self.queen);
        let keep = record.kind != Kind::Prose || record.fields.iter().any(|f| f.text == ":");
        self.push(record, keep)
    }

    fn push(&mut self, record: Record<'a>, keep: bool) -> Result<(), Fault> {
        self.count += 1;
        // A row may come with code on both sides of it.
        if self.count > 3 * MAX_COUNT {
            return Err(too_large(record.origin));
        }
        if keep {
            self.records.push(record);
        }
        Ok(())
    }
}

/// The fields of a line without brackets. Nothing between two separators is a blank field.
fn separated_fields(line: Field<'_>) -> Result<(Vec<Field<'_>>, Frame), Fault> {
    // In a table, `Row 1` is one field. In `| . Q . . |`, the walls only frame the fields.
    let is_table = is_table(line);
    let (mut fields, mut frame) = (Vec::<Field<'_>>::new(), Frame::Line);
    let mut expects_field = true;
    for token in tokens::split(line) {
        match (token, fields.last_mut()) {
            (Token::Field(word), Some(field)) if is_table && !expects_field => {
                let end = word.origin + word.text.len();
                field.text = &line.text[field.origin - line.origin..end - line.origin];
            }
            (Token::Field(word), _) => fields.push(word),
            (Token::Separator(origin, separator), _) => {
                if tokens::is_wall(separator) {
                    frame = Frame::Walls;
                }
                if expects_field {
                    fields.push(Field::new(origin, ""));
                }
            }
            (Token::Open(..) | Token::Close(..), _) => {}
        }
        expects_field = matches!(token, Token::Separator(..));
        if fields.len() == MAX_COUNT {
            return Err(too_large(line.origin));
        }
    }
    if expects_field && !fields.is_empty() {
        fields.push(Field::new(line.origin, ""));
    }
    Ok((fields, frame))
}

/// Whether a line has three separators near its start.
fn is_table(line: Field<'_>) -> bool {
    let mut separators = 0;
    for (index, token) in tokens::split(line).enumerate() {
        if index == kind::SAMPLE {
            break;
        }
        separators += usize::from(matches!(token, Token::Separator(..)));
    }
    separators >= 3
}

/// The cells of a line such as `[ ][Q][ ]`.
fn boxed_cells(line: Field<'_>) -> Option<Vec<Field<'_>>> {
    let mut cells = Vec::new();
    let mut rest = line.text.trim_start();
    while !rest.is_empty() && cells.len() <= MAX_COUNT {
        let origin = line.origin + line.text.len() - rest.len() + 1;
        let (inside, after) = rest.strip_prefix('[')?.split_once(']')?;
        if inside.chars().count() != 1 {
            return None;
        }
        cells.push(Field::new(origin, inside.trim()));
        rest = after.trim_start();
    }
    (cells.len() > 1).then_some(cells)
}
