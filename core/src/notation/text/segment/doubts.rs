//! Prose must prove itself: a record that could be part of the board beside it is taken for one.

use alloc::vec::Vec;

use super::{
    MIN_SIZE,
    style::{Layout, Marks, Neighbours},
};
use crate::{
    check::mark::Mark,
    notation::{
        text::{
            field::{Class, Field},
            label,
            read::numbers::is_digit_string,
            record::{Frame, Gap, Kind, Record, Role},
            stated,
        },
        written::{List, Settings},
    },
};

/// Two numbers are a square in a list of them. Otherwise they are a small row, a list or prose.
pub(super) fn settle_pairs(records: &mut [Record<'_>], settings: &Settings) {
    let is_cells = |record: &Record<'_>| record.filled().all(Field::is_cell);
    for run in records.chunk_by_mut(|a, b| a.kind == Kind::Pair && b.kind == Kind::Pair) {
        let is_list = run.len() > 2
            && !run.iter().all(is_cells)
            && !matches!(settings.list, Some(List::Numbers(_)));
        if run[0].kind != Kind::Pair || is_list || settings.list == Some(List::Squares) {
            continue;
        }
        for pair in run {
            let is_labelled = label::of_key(pair).is_some_and(|label| label.names_a_row());
            let is_size = pair.frame == Frame::Line && pair.fields[0].text == pair.fields[1].text;
            pair.kind = match pair.role {
                _ if !pair.key.is_empty() && !is_labelled && pair.role != Role::Element => {
                    Kind::Prose
                }
                _ if is_cells(pair) => Kind::Row,
                _ if is_size || pair.fields.iter().any(|field| field.class == Class::Marks) => {
                    Kind::Prose
                }
                _ => Kind::Numbers,
            };
        }
    }
}

pub(super) fn settle(records: &mut Vec<Record<'_>>, settings: &Settings) {
    if records.iter().any(|record| record.kind != Kind::Row) {
        settle_rows(records, settings);
        settle_elements(records, settings);
        settle_values(records, settings);
        settle_squares(records, settings);
        drop_asides(records);
    }
    for record in records.iter_mut().filter(|record| record.kind == Kind::Row) {
        if record.gap == Gap::Line && record.frame == Frame::Line && record.is_blank() {
            record.gap = Gap::BlankRow;
        }
    }
}

fn settle_rows(records: &mut [Record<'_>], settings: &Settings) {
    let (marks, neighbours) = (Marks::of(records, settings), Neighbours::of(records));
    let has_lists = records.iter().any(|record| matches!(record.kind, Kind::Numbers | Kind::Pair));
    for (index, record) in records.iter_mut().enumerate() {
        let mut rows = neighbours.around(index);
        match record.kind {
            Kind::Value if rows.any(|row| is_value_a_row(record, row, marks)) => {
                record.kind = Kind::Row;
            }
            Kind::Numbers if record.fields.len() == 2 && rows.any(|row| row.fields == 2) => {
                record.kind = Kind::Row;
            }
            Kind::Prose
                if is_opaque(record)
                    || label::header(record).is_some_and(|header| header.width > 1) => {}
            Kind::Prose
                if rows.any(|row| is_damaged_row(record, row, marks))
                    || has_row(record, marks, has_lists) =>
            {
                record.take_as(Kind::Row);
            }
            _ => {}
        }
    }
}

/// Whether it is a string under a key of JSON, whose contents mean nothing here.
fn is_opaque(record: &Record<'_>) -> bool {
    record.role == Role::Member
        && record.frame == Frame::Line
        && record.fields.len() < 2
        && record.key.len() < 2
}

/// `1000` is a row beside `0100`, and `3,,,,` beside `2,,Q,,`.
fn is_value_a_row(value: &Record<'_>, row: Layout, marks: Marks) -> bool {
    let layout = Layout::of(value);
    let is_like = match (layout.string, row.string) {
        (Some(length), Some(other)) => length == other && marks.has('1'),
        (None, None) if layout.filled.0 == 1 => marks.has_blanks && layout.fields == row.fields,
        (None, None) => {
            layout.fields == row.fields && value.fields.iter().all(|field| marks.has_cell(field))
        }
        _ => false,
    };
    is_like
        && (!layout.is_keyed
            || row.is_keyed
            || label::of_key(value).is_some_and(|label| label.says_row()))
}

/// Whether it is laid out like a row beside it, with most of its marks.
fn is_damaged_row(record: &Record<'_>, row: Layout, marks: Marks) -> bool {
    let is_setting = record.key.first().is_some_and(|key| key.class != Class::Marks)
        && !row.is_keyed
        && record.sole().is_some();
    if is_setting || is_ornamented(record) {
        return false;
    }
    let is_symbol = |field: &Field<'_>| field.text.chars().count() == 1 && !field.is_digits();
    let is_symbols =
        record.key.is_empty() && record.filled().all(is_symbol) && record.filled().count() > 1;
    if is_symbols
        && (record.fields.len() == row.string.unwrap_or(row.fields)
            || !record.fields.iter().any(|f| f.text.starts_with(char::is_alphabetic)))
    {
        return true;
    }
    let is_own = |mark| marks.has(mark) || Mark::of_char(mark) == Mark::Queen && mark != '1';
    if let Some(length) = row.string {
        if let Some(sole) = record.sole().filter(|sole| !sole.is_word() && !sole.is_name())
            && (sole.text.contains(['Q', '♛', '♕'])
                || sole.class == Class::Other
                    && !sole.is_time()
                    && sole.text.chars().filter(|&mark| is_own(mark)).count()
                        >= length.max(MIN_SIZE))
        {
            return true;
        }
        let is_like = |field: &Field<'_>| {
            let own = field.text.chars().filter(|&mark| is_own(mark)).count();
            field.text.chars().count() == length
                && !field.is_time()
                && (own == length || 2 * own >= length && record.fields.len() <= row.fields)
        };
        return record.words().take(2).enumerate().any(|(index, field)| {
            is_like(field) && (index == 0 || !record.words().take(1).any(Field::is_word))
        });
    }
    let cells = record.fields.iter().filter(|field| field.is_cell() || marks.has_cell(field));
    let queens =
        usize::from(cells.clone().any(Field::has_queen) && !record.words().any(Field::is_word));
    let is_title = cells.clone().all(Field::is_blank)
        && record
            .fields
            .iter()
            .any(|field| field.is_word() || field.is_digits() || field.text.contains(' '))
        || record.fields.first().is_some_and(|first| first.is_word() && !first.is_null())
            && marks.has_blanks;
    record.fields.len() == row.fields && 2 * cells.count() + queens > row.fields && !is_title
}

/// Whether it starts and ends alike, as `* * * Solution * * *` does, and has no queen.
fn is_ornamented(record: &Record<'_>) -> bool {
    let mut words = record.words().filter(|field| !field.is_blank());
    let (Some(first), Some(last)) = (words.next(), words.last()) else { return false };
    let is_text = |field: &Field<'_>| field.is_word() || field.is_digits() || field.is_key;
    first.fill().is_some()
        && first.text == last.text
        && record.words().any(is_text)
        && !record.words().any(Field::has_queen)
}

/// Whether a whole row stands among its words, of any board at all.
fn has_row(record: &Record<'_>, marks: Marks, has_lists: bool) -> bool {
    let words: Vec<_> = record.words().collect();
    let is_cell = |field: &Field<'_>| field.is_cell() || marks.has_cell(field);
    let is_margin = |first: &Field<'_>| {
        first.is_blank() || !first.is_word() && label::of_field(first).is_some()
    };
    let is_row = |cells: &[&Field<'_>], before: &[&Field<'_>]| {
        // A row with no queen is told from an ornament by coming first.
        let is_first = before.len() < 2 && before.iter().all(|first| is_margin(first));
        let is_mixed = cells.iter().any(|cell| cell.class != cells[0].class);
        match cells {
            [string] if string.class == Class::Marks => {
                let is_drawn = string.number().is_none()
                    && string.fill().is_none()
                    && string.text.chars().all(|mark| marks.has(mark));
                string.text.chars().count() >= MIN_SIZE
                    && (string.has_queen() || is_drawn && is_first && !has_lists)
            }
            _ if !is_cell(cells[0]) => false,
            _ if cells.iter().any(|cell| cell.has_queen()) => cells.len() >= MIN_SIZE - 1,
            _ if cells.iter().any(|cell| cell.is_blank()) => {
                is_first
                    && cells.len() >= MIN_SIZE - 1
                    && (before.is_empty() || words.iter().any(|word| word.is_word()))
            }
            _ => cells.len() >= MIN_SIZE && (is_mixed || is_first && marks.has_cell(cells[0])),
        }
    };
    let mut start = 0;
    let has_run = words.chunk_by(|a, b| is_cell(a) && is_cell(b) && !a.is_key).any(|cells| {
        start += cells.len();
        is_row(cells, &words[..start - cells.len()])
    });
    // Among blank cells, a note may stand anywhere after the queen.
    let mut before_words = words.iter().take_while(|field| !field.is_word());
    let has_queen = marks.has_blanks
        && words.iter().filter(|field| field.is_blank()).count() > 1
        && before_words.any(|field| field.is_cell() && marks.has_cell(field) && !field.is_key);
    (has_run || has_queen) && !is_ornamented(record)
}

/// Every element of a list of rows is a row, and no element of a list of boards is missing.
fn settle_elements(records: &mut [Record<'_>], settings: &Settings) {
    let is_listed = |record: &Record<'_>| matches!(record.role, Role::Element | Role::Argument);
    let has_lists = matches!(settings.list, Some(List::Numbers(_)));
    for index in 1..records.len() {
        let gap = records[index].gap;
        for (this, other) in [(index, index - 1), (index - 1, index)] {
            let (record, kind) = (&records[this], records[other].kind);
            let is_null = record.sole().is_some_and(Field::is_null);
            let is_element = match record.role {
                Role::Element => record.frame == Frame::Brackets || record.fields.len() == 1,
                Role::Argument => is_null || record.frame == Frame::Brackets && gap == Gap::None,
                Role::Aside => is_null,
                Role::Line | Role::Member => false,
            };
            let is_data = !matches!(kind, Kind::Prose | Kind::Value)
                && (is_listed(&records[other]) || record.role == Role::Aside);
            if !is_element || !is_data || matches!(record.kind, Kind::Row | Kind::Pair) {
                continue;
            }
            let is_title = record.frame == Frame::Line
                && record.fields.iter().all(|field| field.is_quoted || field.is_digits());
            if gap <= Gap::Line && (kind == Kind::Pair || kind == Kind::Row && !has_lists) {
                if label::header(record).is_none_or(|header| header.width < 2) {
                    records[this].kind = kind;
                }
            } else if record.kind == Kind::Prose
                && !is_title
                && label::header(record).is_none_or(|header| header.width < 2)
            {
                records[this].kind =
                    if kind == Kind::Numbers && !record.is_blank() { kind } else { Kind::Row };
            }
        }
    }
}

/// A lone number is a list, an entry or a row if the text has nothing better, or says so.
fn settle_values(records: &mut [Record<'_>], settings: &Settings) {
    let has_lists = matches!(settings.list, Some(List::Numbers(_)));
    let is_alone = records.iter().all(|record| matches!(record.kind, Kind::Value | Kind::Prose));
    let is_bare = |record: &Record<'_>| {
        record.kind == Kind::Value
            && record.key.is_empty()
            && record.sole().is_some_and(Field::is_digits)
    };
    let entries = records.iter().filter(|record| is_bare(record)).count();
    // No entry of a list is much larger than the list is long.
    let is_string = |sole: &Field<'_>| {
        is_digit_string(sole)
            && sole.number().is_none_or(|number| {
                number > entries || sole.class == Class::Marks && entries < 1000
            })
    };
    let has_strings = records.iter().any(|record| {
        record.kind == Kind::Value && names_a_list(record) && record.sole().is_some_and(is_string)
    });
    let are_cells = records
        .iter()
        .filter(|record| is_bare(record))
        .all(|record| record.filled().all(|field| field.class != Class::Other));

    let mut size_above = None;
    for record in records {
        let is_size_one = size_above == Some(1);
        size_above = (record.kind == Kind::Prose)
            .then(|| stated::size(record))
            .flatten()
            .map(|size| size.value);
        let Some(&value) = record.sole().filter(|_| record.kind == Kind::Value) else { continue };
        let is_listed = record.frame == Frame::Brackets
            && (record.role == Role::Element
                || has_lists && names_a_list(record) && record.is_named());
        let is_board = is_alone && (record.key.is_empty() || record.frame == Frame::Brackets)
            || is_listed
            || is_size_one;
        record.kind = match value.class {
            Class::Cell(_) | Class::Marks if !has_lists && is_board && (are_cells || !is_alone) => {
                Kind::Row
            }
            _ if is_string(&value)
                && names_a_list(record)
                && (is_alone || record.role == Role::Element) =>
            {
                Kind::Numbers
            }
            _ if has_lists
                && value.is_digits()
                && (is_listed
                    || record.frame == Frame::Brackets
                        && record.key.is_empty()
                        && value.number() == Some(settings.base)) =>
            {
                Kind::Numbers
            }
            _ if is_bare(record) && is_board && !has_strings && (has_lists || entries > 1) => {
                Kind::Entry
            }
            _ => Kind::Value,
        };
    }
}

/// Whether a record's key, if it has one, is that of a board and not of a count or a time.
fn names_a_list(record: &Record<'_>) -> bool {
    let is_name =
        |word: &Field<'_>| word.is_any(&["solution", "board", "queens", "columns", "rows", "qs"]);
    record.key.iter().all(|word| word.ordinal().is_some()) || record.key.iter().any(is_name)
}

/// Where the boards are lists of squares, so is any line that starts with one or names one.
fn settle_squares(records: &mut [Record<'_>], settings: &Settings) {
    let has = |kind| records.iter().any(|record| record.kind == kind);
    let has_names =
        has(Kind::Names) && !has(Kind::Row) && !has(Kind::Fen) && settings.list.is_none();
    let has_pairs = has(Kind::Pair) && settings.list == Some(List::Squares);
    for record in
        records.iter_mut().filter(|record| record.kind == Kind::Prose && !is_opaque(record))
    {
        let starts_with_pair = matches!(&record.fields[..], [row, column, ..] if row.is_digits() && column.is_digits());
        if has_names && record.words().any(|field| field.is_name() && !field.is_key) {
            record.take_as(Kind::Names);
        } else if has_pairs && record.key.is_empty() && starts_with_pair {
            record.take_as(Kind::Pair);
        }
    }
}

/// Prose after a bracket parts nothing, but what it follows is not all that there is on its line.
fn drop_asides(records: &mut Vec<Record<'_>>) {
    let is_aside = |record: &Record<'_>| {
        record.role == Role::Aside
            && record.kind == Kind::Prose
            && !record.fields.is_empty()
            && stated::size(record).is_none()
    };
    for index in 1..records.len() {
        if is_aside(&records[index]) {
            records[index - 1].has_note = true;
            let gap = records[index].gap;
            if let Some(next) = records.get_mut(index + 1) {
                next.gap = next.gap.max(gap);
            }
        }
    }
    let mut is_first = true;
    records.retain(|record| core::mem::take(&mut is_first) || !is_aside(record));
}
