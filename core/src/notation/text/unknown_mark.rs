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
    let reaches_fault = |run: &&[Record<'_>]| {
        run[run.len() - 1].fields.last().is_some_and(|last| last.origin >= origin)
    };
    // The rows follow each other directly, or else have blank lines between them all.
    [Gap::NONE..=Gap::LINE, Gap::BLANK_ROW..=Gap::WIDEST_SPACE].into_iter().find_map(|gaps| {
        let mut runs =
            records.chunk_by(|above, line| gaps.contains(&line.gap) && width(above) == width(line));
        in_square(runs.find(reaches_fault)?, settings)
    })
}

/// The same, for N strings of N characters in one list.
pub(super) fn in_strings(strings: &[Field<'_>], settings: &Settings) -> Option<Fault> {
    let is_square = strings.len() >= TELLING_LENGTH
        && strings.iter().all(|row| row.is_quoted && row.length() == strings.len());
    strings.iter().filter(|_| is_square).find_map(|row| in_string(row, settings))
}

fn width(line: &Record<'_>) -> usize {
    line.value().sole().map_or(line.value().trimmed().len(), Field::length)
}

fn in_square(lines: &[Record<'_>], settings: &Settings) -> Option<Fault> {
    // Lists are no drawing, even if there are as many as each is long. They repeat no number.
    let repeats = |line: &Record<'_>| match line.value().trimmed() {
        [row] => row.text.as_bytes().windows(2).any(|pair| pair[0] == pair[1]),
        cells => cells.windows(2).any(|pair| pair[0].text == pair[1].text),
    };
    let rows = lines.iter().filter(|line| line.kind == Kind::Row).count();
    let is_drawing =
        if settings.list.is_some() { 2 * rows >= lines.len() } else { lines.iter().any(repeats) };
    if lines.len() < 3 || lines.len() != width(&lines[0]) || !is_drawing {
        return None;
    }
    // The first line may be a title or a header, and the first field of each line a label.
    let has_heading = Header::is(&lines[0]) || lines[0].value().any(Field::is_word);
    lines[usize::from(has_heading)..].iter().find_map(|line| match line.value().trimmed() {
        [row] => in_string(row, settings),
        cells if cells[1..].any(Field::is_unknown) => {
            cells.non_blank().find(|cell| cell.is_unknown()).map(Field::unknown_mark)
        }
        _ => None,
    })
}

fn in_string(row: &Field<'_>, settings: &Settings) -> Option<Fault> {
    let (offset, mark) =
        row.text.char_indices().find(|&(_, mark)| !settings.knows(Mark::of_char(mark)))?;
    (row.is_unknown() && !row.is_time())
        .then(|| Cause::UnknownMark(mark.into()).at(row.origin + offset))
}
