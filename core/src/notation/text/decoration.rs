//! Lines that are made of marks but are no rows.

use alloc::format;

use super::{
    kind::Kind,
    records::{self, Frame, Record},
    tokens::Field,
};
use crate::notation::chars;

/// Drops rules of dashes. Such a line is a row only if it is laid out like the other rows.
pub(super) fn drop_rules<'r, 'a>(records: &'r mut [Record<'a>]) -> &'r mut [Record<'a>] {
    let model = match records.iter().rposition(|record| record.is_row() && !is_dashes(record)) {
        Some(last_row) => records.get(last_row),
        None => records.iter().find(|record| matches!(record.kind, Kind::Fen | Kind::Names)),
    };
    let Some(model) = model else { return records };
    let model = Layout::of(model);
    records::without(records, &|record| {
        is_dashes(record) && record.frame != Frame::Brackets && Layout::of(record) != model
    })
}

fn is_dashes(record: &Record<'_>) -> bool {
    record.is_row() && record.fields.iter().all(|f| chars::all(f.text, |c| matches!(c, '-' | '_')))
}

#[derive(PartialEq, Eq)]
struct Layout {
    fields: usize,
    filled_fields: usize,
    field_width: usize,
    has_other_empty_mark: bool,
}

impl Layout {
    fn of(record: &Record<'_>) -> Self {
        let has_other_mark = |f: &Field<'_>| chars::has(f.text, '.') || chars::has(f.text, '0');
        Self {
            fields: record.fields.len(),
            filled_fields: record.filled_count(),
            field_width: record.filled_fields().next().map_or(0, |f| f.text.chars().count()),
            has_other_empty_mark: record.fields.iter().any(has_other_mark),
        }
    }
}

/// Takes `10` or `10x10` above ten rows for a title.
pub(super) fn demote_size_line(records: &mut [Record<'_>]) {
    let Some(first) = records.iter().position(Record::is_row) else { return };
    let size = format!("{}", records::count(records, &Record::is_row) - 1);
    if size.len() > 1
        && records[first].fields.iter().all(|f| f.is_blank() || is_size(f.text, &size))
    {
        records[first].kind = Kind::Prose;
    }
}

fn is_size(mut text: &str, size: &str) -> bool {
    loop {
        match text.strip_prefix(size) {
            Some("") => return true,
            Some(rest) if matches!(rest.as_bytes(), [b'x' | b'X', ..]) => text = &rest[1..],
            _ => return false,
        }
    }
}
