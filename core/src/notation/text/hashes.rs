//! `#(1 3 0 2)` is a comment in YAML or Python, but data in Lisp. It is read only if the text has
//! no other board, not even a damaged one.

use alloc::vec::Vec;

use super::{
    field::Field,
    outline::outline,
    record::{NonBlank, Record, Scope, count_fields},
    segment::{Segment, segment},
};
use crate::notation::{settings::Settings, written::Written};

/// How to read a text.
pub(super) fn scope(text: &str, settings: Settings, is_pack: bool) -> Scope {
    let scope = Scope { settings, is_pack };
    let has_hashes =
        text.contains('#') && (text.contains("#(") || text.contains("#[") || text.contains("#{"));
    let reads_hashes =
        has_hashes && !outline(text, scope).is_ok_and(|records| has_board(records, scope));
    Scope { settings: Settings { reads_hashes, ..settings }, is_pack }
}

fn has_board(mut records: Vec<Record<'_>>, scope: Scope) -> bool {
    let boards = segment(&mut records, scope);
    // With nothing else in the text, a lone number or a rule is taken for a board too.
    let is_board = |board: &Segment<'_>| match &board.written {
        Ok(Written::List(_, list)) if list.len() == 1 => list[0].value == Some(scope.settings.base),
        _ => {
            board.fault_origin().is_none()
                || count_fields(&records[board.records.clone()], |field| field.fill.is_none()) > 0
        }
    };
    let is_damaged_list = |line: &Record<'_>| {
        line.fields.count(Field::is_digits) > 1 && !line.fields.any(Field::is_text)
    };
    boards.iter().any(is_board) || records.iter().any(is_damaged_list)
}
