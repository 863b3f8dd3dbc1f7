//! A mark that is not known can make the reader take a row for a note or a list, and then blame
//! something else. N lines of N cells are a board whatever they hold, so the mark is named first.

use super::{
    field::Field,
    label::Header,
    record::{Gap, NonBlank, Record},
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
    let width =
        |line: &Record<'_>| line.value().sole().map_or(line.value().trimmed().len(), Field::length);
    let mut runs =
        records.chunk_by(|above, line| line.gap <= Gap::LINE && width(above) == width(line));
    let square = runs
        .find(|run| run[run.len() - 1].fields.last().is_some_and(|last| last.origin >= origin))?;
    // Lists are no drawing, even if there are as many as each is long. They repeat no number.
    let repeats = |line: &Record<'_>| match line.value().trimmed() {
        [row] => row.text.as_bytes().windows(2).any(|pair| pair[0] == pair[1]),
        cells => cells.windows(2).any(|pair| pair[0].text == pair[1].text),
    };
    if square.len() < 3
        || square.len() != width(&square[0])
        || !square.iter().any(repeats)
        || settings.list.is_some()
    {
        return None;
    }
    // The first line may be a title or a header, and the first field of each line a label.
    let has_heading = Header::is(&square[0]) || square[0].value().any(Field::is_word);
    square[usize::from(has_heading)..].iter().find_map(|line| match line.value().trimmed() {
        [row] => {
            let (offset, mark) =
                row.text.char_indices().find(|&(_, mark)| !settings.knows(Mark::of_char(mark)))?;
            row.is_unknown().then(|| Cause::UnknownMark(mark.into()).at(row.origin + offset))
        }
        cells if cells[1..].any(Field::is_unknown) => {
            cells.non_blank().find(|cell| cell.is_unknown()).map(Field::unknown_mark)
        }
        _ => None,
    })
}
