//! Telling a border from a row that has no queen, and leaving a gap in its place.

use alloc::vec::Vec;

use super::style::{Layout, Style};
use crate::{
    check::mark::Mark,
    notation::{
        settings::Settings,
        text::{
            field::{Field, TELLING_LENGTH},
            record::{Frame, Gap, Kind, NonBlank, Record, Role, has_kind, runs, set_kind},
            stated,
        },
    },
};

/// Decides whether each line of one repeated mark is a row or a border.
pub(super) fn settle(records: &mut [Record<'_>], settings: &Settings) {
    if settings.is_puzzle {
        keep_blank_levels(records);
    }
    find_padding(records);
    if !has_kind(records, &[Kind::Repeated]) {
        return;
    }
    let is_alone = records.iter().all(|record| matches!(record.kind, Kind::Repeated | Kind::Prose));
    let has_list_of_rows =
        records.iter().any(|row| (row.kind, row.role) == (Kind::Row, Role::Element));
    keep_empty_boards(records);
    let style = Style::of(records, settings);
    for line in records.iter_mut().filter(|line| line.kind == Kind::Repeated) {
        let (layout, is_marks) = (Layout::of(line), line.value().all(Field::is_marks));
        let is_like_a_row = style.is_beside(line, &|row| are_alike(layout, row));
        let text = line.fields.sole().map(|sole| sole.text);
        if line.role == Role::Remark && text.is_some_and(|text| text.len() == 1) {
            // Punctuation, such as the full stop after a list.
            line.kind = Kind::Prose;
        } else if line.role == Role::Line && text == Some("...") && has_list_of_rows {
            // The end of a YAML document.
            line.kind = Kind::Border;
        } else if is_alone && is_marks || is_queenless_row(line, &style, is_like_a_row, settings) {
            line.kind = Kind::Row;
        } else if is_like_a_row && is_marks && line.frame != Frame::Walls {
            line.row_like_border = Some(line.origin);
        }
    }
    if settings.is_puzzle {
        find_dividers(records);
        keep_rows_of_levels(records, &style, settings);
    }
    for line in records.iter_mut().filter(|line| line.kind == Kind::Repeated) {
        line.kind = Kind::Border;
    }
}

/// A level in a table may be all blank cells. Then no row shows that `3,,,,` is a label and four
/// cells, or that `,?,,` has a wrong mark, but three such lines together do.
fn keep_blank_levels(records: &mut [Record<'_>]) {
    let is_wide = |line: &Record<'_>| line.value().len() >= TELLING_LENGTH;
    let is_label = |line: &Record<'_>| is_wide(line) && line.kind == Kind::Value;
    for run in runs(records, Gap::WIDEST_SPACE, &is_label) {
        if run.len() > 2 {
            set_kind(run, Kind::Row);
        }
    }
    // A number in the first column may be the level's own.
    let is_stray = |line: &Record<'_>| {
        line.value().sole().is_some_and(|sole| sole.length() == 1) && line.value()[0].is_blank()
    };
    let is_sparse = |line: &Record<'_>| is_wide(line) && (line.is_blank() || is_stray(line));
    for run in runs(records, Gap::WIDEST_SPACE, &is_sparse) {
        let is_level = run.len() > 2;
        for line in run {
            if is_level && is_stray(line) {
                line.kind = Kind::Row;
            }
        }
    }
}

/// A lone line of dashes between two levels, with blank lines around it, is a border. At an end of
/// the text it may be a level that was cut off, unless the same line also stands between two.
/// A single dash may be a level of size 1.
fn find_dividers(records: &mut [Record<'_>]) {
    let is_rule = |records: &[Record<'_>], index: usize| {
        let line = &records[index];
        let is_apart =
            |other: &Record<'_>, gap| other.kind != Kind::Repeated && gap > Gap::BLANK_ROW;
        line.kind == Kind::Repeated
            && line.value().sole().is_none_or(|mark| mark.length() > 1)
            && (index == 0 || is_apart(&records[index - 1], line.gap))
            && records.get(index + 1).is_none_or(|below| is_apart(below, below.gap))
    };
    let (last, mut divider) = (records.len() - 1, None);
    for index in 1..last {
        if is_rule(records, index) {
            (records[index].kind, divider) = (Kind::Border, Some(index));
        }
    }
    let Some(divider) = divider else { return };
    for end in [0, last] {
        if is_rule(records, end)
            && records[end].fields.words(&[]) == records[divider].fields.words(&[])
        {
            records[end].kind = Kind::Border;
        }
    }
}

/// A level may have no queen at all, so lines of empty marks are rows, unless they are plainly
/// borders: one or two of another mark, or a single one that is too long or is `---`.
fn keep_rows_of_levels(records: &mut [Record<'_>], style: &Style, settings: &Settings) {
    let is_empty_row = |line: &Record<'_>| {
        let is_empty = |mark: &Field<'_>| {
            mark.fill.is_some_and(|fill| Mark::of_char(fill) == Mark::Empty || style.has(fill))
        };
        line.kind == Kind::Repeated && line.value().non_blank().all(is_empty)
    };
    for run in runs(records, Gap::WIDEST_SPACE, &is_empty_row) {
        let is_stack = run.len() > 1 && run[1..].iter().all(|line| line.gap == Gap::LINE);
        let first = Layout::of(&run[0]);
        let are_rows = match run[0].value().non_blank().next() {
            None => style.has_blanks && run.len() > 2,
            _ if run.len() + usize::from(is_stack) >= TELLING_LENGTH => true,
            // `_ _ _ _` is how a list of columns with no queen would be written.
            Some(mark) if mark.text == "_" && settings.list.is_some() => {
                first.fields >= TELLING_LENGTH
            }
            Some(mark) if !mark.fill.is_some_and(|fill| style.has(fill)) => false,
            Some(mark) => {
                is_stack
                    || (first.fields, first.cell_width) == (1, 1)
                    || mark.text != "---"
                        && style.is_beside(&run[0], &|row| is_no_longer(first, row))
            }
        };
        if are_rows {
            set_kind(run, Kind::Row);
        }
    }
}

/// Whether a line is laid out like a row, and has at most one mark more.
fn is_no_longer(line: Layout, row: Layout) -> bool {
    line.frame == row.frame
        && match (line.string, row.string) {
            (Some(length), Some(other)) => length <= other + 1,
            _ => line.fields <= row.fields + 1 && line.cell_width == row.cell_width,
        }
}

/// Lines such as `,,,` are a spreadsheet's padding, unless they are next to a row or make a square.
fn find_padding(records: &mut [Record<'_>]) {
    let is_drawn = |record: &Record<'_>| matches!(record.kind, Kind::Row | Kind::Repeated);
    let is_padding = |record: &Record<'_>| record.frame != Frame::Brackets && record.is_blank();
    for run in runs(records, Gap::WIDEST_SPACE, &is_drawn) {
        let is_square = run.len() > 2 && (run.len()..run.len() + 3).contains(&run[0].value().len());
        if !is_square && run.iter().all(is_padding) {
            set_kind(run, Kind::Repeated);
        }
    }
}

/// Four lines of `----`, or any other square of one mark, are a board with no queen.
fn keep_empty_boards(records: &mut [Record<'_>]) {
    let width =
        |line: &Record<'_>| Layout::of(line).string.unwrap_or(line.value().non_blank().count());
    for run in runs(records, Gap::LINE, &|record| record.kind == Kind::Repeated) {
        for lines in run.chunk_by_mut(|above, line| width(above) == width(line)) {
            if lines.len() > 2 && lines.len() == width(&lines[0]) {
                set_kind(lines, Kind::Row);
            }
        }
    }
}

fn are_alike(line: Layout, row: Layout) -> bool {
    line.frame == row.frame
        && match (line.string, row.string) {
            (Some(length), Some(other)) => length == other,
            _ => line.fields == row.fields && line.cell_width == row.cell_width,
        }
}

fn is_queenless_row(
    line: &Record<'_>,
    style: &Style,
    is_like_a_row: bool,
    settings: &Settings,
) -> bool {
    let Some(first) = line.value().non_blank().next() else { return false };
    let is_data = matches!(line.frame, Frame::Brackets | Frame::Markdown)
        || line.role == Role::Element
        || line.has_key()
        || first.is_quoted;
    let has_no_empty_mark = !style.has_blanks && !style.has_any(".0-_·#*xo");
    match first.fill {
        _ if is_data => true,
        None => false,
        Some(mark) if settings.blocks(Mark::of_char(mark)) => true,
        // Dots seldom draw a border.
        Some(mark @ ('.' | '·')) => {
            style.has(mark) || is_like_a_row || has_no_empty_mark && style.has('Q')
        }
        Some(mark) => {
            is_like_a_row && (style.has(mark) || has_no_empty_mark && line.frame == Frame::Line)
        }
    }
}

/// Makes each border part of the gap before the next record.
pub(super) fn remove(records: &mut Vec<Record<'_>>) {
    let mut border: Option<(Gap, _)> = None;
    records.retain_mut(|record| {
        if let Some((gap, row_like_border)) = border.take() {
            record.gap = gap.across_border(record.gap);
            record.row_like_border = record.row_like_border.or(row_like_border);
        } else if matches!((record.kind, record.frame), (Kind::Row, Frame::Line))
            && record.gap == Gap::LINE
            && record.is_blank()
        {
            record.gap = Gap::BLANK_ROW;
        }
        let is_border = matches!(record.kind, Kind::Border);
        border = is_border.then_some((record.gap, record.row_like_border));
        !is_border
    });
}

/// Removes words after a closing bracket, so that they do not split a board. The record before them
/// remembers that it had some.
pub(super) fn remove_remarks(records: &mut Vec<Record<'_>>) {
    let is_remark = |record: &Record<'_>| {
        matches!((record.role, record.kind), (Role::Remark, Kind::Prose))
            && !record.value().is_empty()
            && stated::size(record).is_none()
    };
    for index in 1..records.len() {
        // After `[worker 1]`, the words are the line's own, and may be a damaged list.
        let follows_data =
            records[index - 1].kind != Kind::Prose || index > 1 && records[index - 2].has_remark;
        if follows_data && is_remark(&records[index]) {
            records[index - 1].has_remark = true;
        }
    }
    let (mut follows, mut gap) = (false, Gap::NONE);
    records.retain_mut(|record| {
        let is_kept = !follows || !is_remark(record);
        (record.gap, follows) = (record.gap.max(gap), record.has_remark);
        gap = if is_kept { Gap::NONE } else { record.gap };
        is_kept
    });
}
