//! Markdown: rows in a quotation, and tables, whose second line is no row.

use crate::notation::text::{
    field::Field,
    record::{Frame, Gap, Kind, NonBlank, Record, runs},
};

/// Drops the `>` before strings of marks, if there are too many of them to be prompts.
pub(super) fn read_quotations(records: &mut [Record<'_>]) {
    let is_quoted_row = |line: &Record<'_>| match &line.fields[..] {
        [sign, row] => sign.text == ">" && row.is_string(),
        _ => false,
    };
    for run in runs(records, Gap::LINE, &is_quoted_row) {
        for line in if run.len() > 2 { run } else { &mut [] } {
            line.fields.remove(0);
            (line.origin, line.key_length, line.kind) = (line.fields[0].origin, 0, Kind::Row);
        }
    }
}

/// Takes each delimiter row and blank header for a border, and drops the outer pipes.
pub(super) fn read_tables(records: &mut [Record<'_>]) {
    for lines in runs(records, Gap::LINE, &|record| record.frame == Frame::Walls) {
        let [header, delimiter, rows @ ..] = lines else { continue };
        if !is_delimiter(header, delimiter, rows) {
            continue;
        }
        let columns = delimiter.value().non_blank().count();
        delimiter.kind = Kind::Border;
        // With too few rows below it, a blank header is the board's first row.
        if header.is_blank() && rows.len() >= columns {
            header.kind = Kind::Border;
        }
        strip_outer_pipes(header, columns);
        for row in rows {
            strip_outer_pipes(row, columns);
        }
    }
}

/// Whether the second line is Markdown's `|---|---|`. It is not if the same line comes again, as in
/// a box drawing, or if the board draws its empty cells as dashes.
fn is_delimiter(header: &Record<'_>, delimiter: &Record<'_>, rows: &[Record<'_>]) -> bool {
    let (Some(width), [first, others @ ..]) = (dashes(delimiter), rows) else { return false };
    let has_dash_cells =
        |row: &Record<'_>| width == 1 && row.value().any(|field| field.text == "-");
    let is_divider =
        matches!(others, [second, ..] if dashes(second) == Some(width)) && !has_dash_cells(first);
    let is_drawn_with_dashes = header.kind == Kind::Row && has_dash_cells(header);
    header.kind != Kind::Repeated && !is_divider && !is_drawn_with_dashes
}

/// How wide the first column of a line of dashes is.
fn dashes(record: &Record<'_>) -> Option<usize> {
    let first = record.value().non_blank().next()?;
    (record.kind == Kind::Repeated && first.text.contains('-')).then_some(first.text.len())
}

fn strip_outer_pipes(row: &mut Record<'_>, columns: usize) {
    let is_outside = |field: &Field<'_>, count, may_be_flush| {
        field.is_blank() && (count > columns || may_be_flush && field.text.is_empty())
    };
    let starts_with_pipe = is_outside(&row.value()[0], row.value().len(), true);
    if starts_with_pipe {
        row.fields.remove(row.key_length);
    }
    if matches!(row.value(), [.., last] if is_outside(last, row.value().len(), starts_with_pipe)) {
        row.fields.pop();
    }
    row.frame = Frame::Markdown;
}
