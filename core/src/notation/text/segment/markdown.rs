//! Markdown tables, whose second line is no row and whose outer pipes are optional.

use alloc::vec::Vec;

use crate::notation::text::{
    field::Field,
    record::{Frame, Gap, Kind, Record},
};

/// Removes each table's delimiter row, a blank header, and what lies outside the outer pipes.
pub(super) fn read_tables(records: &mut Vec<Record<'_>>) {
    let mut is_kept = Vec::new();
    let is_one_table = |above: &Record<'_>, record: &Record<'_>| {
        above.frame == Frame::Walls && record.frame == Frame::Walls && record.gap == Gap::Line
    };
    for lines in records.chunk_by_mut(is_one_table) {
        let (start, count) = (is_kept.len(), lines.len());
        is_kept.resize(start + count, true);
        let [header, delimiter, rows @ ..] = lines else { continue };
        // A box drawing has the same divider again, and a board of dashes may have an empty row.
        let is_drawn_alike = |other: &Record<'_>| dashes(other) == dashes(delimiter);
        if dashes(delimiter).is_none()
            || rows.is_empty()
            || header.kind == Kind::Rule
            || rows.get(1).is_some_and(is_drawn_alike)
                && (dashes(delimiter) > Some(1) || !rows[0].fields.iter().any(is_dash))
            || header.kind == Kind::Row
                && header.fields.iter().any(is_dash)
                && dashes(delimiter) == Some(1)
        {
            continue;
        }
        is_kept[start] = !header.is_blank() || delimiter.filled().count() > rows.len();
        is_kept[start + 1] = false;
        rows[0].gap = if is_kept[start] { Gap::Line } else { header.gap.across_border(Gap::Line) };
        let columns = delimiter.filled().count();
        for row in rows.iter_mut().chain([header]) {
            strip_outer_pipes(row, columns);
        }
    }
    let mut is_kept = is_kept.into_iter();
    records.retain(|_| is_kept.next() == Some(true));
}

fn is_dash(field: &Field<'_>) -> bool {
    field.text == "-"
}

/// How wide the first column of a line of dashes is.
fn dashes(record: &Record<'_>) -> Option<usize> {
    let first = record.filled().next().filter(|first| first.text.contains('-'))?;
    (record.kind == Kind::Rule).then_some(first.text.len())
}

fn strip_outer_pipes(row: &mut Record<'_>, columns: usize) {
    let starts_with_pipe =
        row.fields[0].is_blank() && (row.fields[0].text.is_empty() || row.fields.len() > columns);
    if starts_with_pipe {
        row.fields.remove(0);
    }
    let length = row.fields.len();
    row.fields.pop_if(|last| {
        last.is_blank() && (length > columns || starts_with_pipe && last.text.is_empty())
    });
    row.frame = Frame::Table;
}
