//! A mark that is not known can make the reader take a row for a note or a list, and then blame
//! something else. N lines of N cells are a board whatever they hold, so the mark is named first.

use super::{
    field::{Field, TELLING_LENGTH},
    label::Header,
    record::{Gap, Kind, NonBlank, Record},
};
use crate::{
    check::mark::Mark,
    notation::{
        fault::{Cause, Fault, Origin},
        settings::Settings,
    },
};

/// The first unknown mark of the square that a fault is in, if it is in one.
pub(super) fn around(origin: Origin, records: &[Record<'_>], settings: &Settings) -> Option<Fault> {
    let index = records
        .iter()
        .position(|line| matches!(line.fields[..], [.., last] if last.origin >= origin))?;
    // The rows follow each other directly, or else have blank lines between them all.
    let run = |is_spaced: bool| {
        let joins = |below: usize| {
            let line = &records[below];
            (line.gap > Gap::LINE) == is_spaced
                && !line.gap.is_bracket()
                && width(line) == width(&records[below - 1])
        };
        let (mut start, mut end) = (index, index + 1);
        while start > 0 && joins(start) {
            start -= 1;
        }
        while end < records.len() && joins(end) {
            end += 1;
        }
        &records[start..end]
    };
    in_square(run(false), settings).or_else(|| in_square(run(true), settings))
}

/// The same, for N strings of N characters in one list.
pub(super) fn in_strings(strings: &[Field<'_>], settings: &Settings) -> Option<Fault> {
    let mut fault = None;
    for row in strings {
        if strings.len() < TELLING_LENGTH || !row.is_quoted || row.length() != strings.len() {
            return None;
        }
        fault = fault.or(in_string(row, settings));
    }
    fault
}

fn width(line: &Record<'_>) -> usize {
    line.value().sole().map_or(line.value().trimmed().len(), Field::length)
}

fn in_square(lines: &[Record<'_>], settings: &Settings) -> Option<Fault> {
    // Lists are no drawing, even if there are as many as each is long. They repeat no number.
    let (mut rows, mut repeats) = (0, false);
    for line in lines {
        rows += usize::from(line.kind == Kind::Row);
        let cells = line.value().trimmed();
        for index in 1..cells.len() {
            repeats |= cells[index - 1].text == cells[index].text;
        }
        let marks = line.value().sole().map_or("", |row| row.text).as_bytes();
        for index in 1..marks.len() {
            repeats |= marks[index - 1] == marks[index];
        }
    }
    let is_drawing = if settings.list.is_some() { 2 * rows >= lines.len() } else { repeats };
    if lines.len() < 3 || lines.len() != width(&lines[0]) || !is_drawing {
        return None;
    }
    // The first line may be a title or a header, and the first field of each line a label.
    let has_heading = Header::is(&lines[0]) || lines[0].value().any(Field::is_word);
    for line in &lines[usize::from(has_heading)..] {
        let fault = match line.value().trimmed() {
            [row] => in_string(row, settings),
            cells => cells[1..].unknown_mark().and(cells.unknown_mark()),
        };
        if fault.is_some() {
            return fault;
        }
    }
    None
}

fn in_string(row: &Field<'_>, settings: &Settings) -> Option<Fault> {
    for (offset, mark) in row.text.char_indices() {
        if !settings.knows(Mark::of_char(mark)) {
            let is_row = row.is_unknown() && !row.is_time();
            return is_row.then_some(Cause::UnknownMark(mark.into()).at(row.origin + offset));
        }
    }
    None
}
