//! Lines that are made of marks but are no rows.

use alloc::{string::ToString, vec::Vec};

use super::{
    kind::Kind,
    records::{Frame, Record},
    tokens::Field,
};

/// Drops rules of dashes. Such a line is a row only if it is laid out like the other rows.
pub(super) fn drop_rules(records: &mut Vec<Record<'_>>) {
    let is_dashes = |record: &Record<'_>| {
        record.is_row() && record.fields.iter().all(|f| f.text.trim_matches(['-', '_']).is_empty())
    };
    let model = records.iter().rfind(|r| !is_dashes(r) && r.is_row());
    let model = model.or(records.iter().find(|r| matches!(r.kind, Kind::Fen | Kind::Names)));
    if let Some(model) = model.map(Layout::of) {
        records.retain(|r| !is_dashes(r) || r.frame == Frame::Brackets || Layout::of(r) == model);
    }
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
        Self {
            fields: record.fields.len(),
            filled_fields: record.filled_fields().count(),
            field_width: record.filled_fields().next().map_or(0, |f| f.text.chars().count()),
            has_other_empty_mark: record.fields.iter().any(|f| f.text.contains(['.', '0'])),
        }
    }
}

/// Takes `10` or `10x10` above ten rows for a title.
pub(super) fn demote_size_line(records: &mut [Record<'_>]) {
    let mut rows = records.iter_mut().filter(|record| record.is_row());
    let Some(first) = rows.next() else { return };
    let size = rows.count().to_string();
    let is_size = |field: Field<'_>| field.text.split(['x', 'X']).all(|side| side == size);
    if size.len() > 1 && first.filled_fields().all(is_size) {
        first.kind = Kind::Prose;
    }
}
