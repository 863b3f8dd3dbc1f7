//! Telling a border from a row that has no queen, and leaving a gap in its place.

use alloc::vec::Vec;

use super::style::{Layout, Style};
use crate::{
    check::mark::Mark,
    notation::{
        settings::Settings,
        text::{
            field::Field,
            record::{Frame, Gap, Kind, NonBlank, Record, Role, has_kind, runs},
            stated,
        },
    },
};

/// Decides whether each line of one repeated mark is a row or a border.
pub(super) fn settle(records: &mut [Record<'_>], settings: &Settings) {
    find_padding(records);
    if !has_kind(records, &[Kind::Repeated]) {
        return;
    }
    let style = Style::of(records, settings);
    let is_alone = records.iter().all(|record| matches!(record.kind, Kind::Repeated | Kind::Prose));
    keep_empty_boards(records);
    for (index, line) in records.iter_mut().enumerate() {
        if line.kind != Kind::Repeated {
            continue;
        }
        let (layout, is_marks) = (Layout::of(line), line.value().all(Field::is_marks));
        let is_like_a_row = style.is_beside(index, |row| are_alike(layout, row));
        if line.role == Role::Remark && line.value().sole().is_some_and(|sole| sole.text.len() == 1)
        {
            // Punctuation, such as the full stop after a list.
            line.kind = Kind::Prose;
        } else if is_alone && is_marks || is_queenless_row(line, &style, is_like_a_row, settings) {
            line.kind = Kind::Row;
        } else {
            line.kind = Kind::Border;
            line.row_like_border =
                (is_like_a_row && is_marks && line.frame != Frame::Walls).then_some(line.origin);
        }
    }
}

/// Lines such as `,,,` are a spreadsheet's padding, unless they are next to a row or make a square.
fn find_padding(records: &mut [Record<'_>]) {
    let is_drawn = |record: &Record<'_>| matches!(record.kind, Kind::Row | Kind::Repeated);
    let is_padding = |record: &Record<'_>| record.frame != Frame::Brackets && record.is_blank();
    for run in runs(records, Gap::WIDEST_SPACE, is_drawn) {
        let is_square = run.len() > 2 && (run.len()..run.len() + 3).contains(&run[0].value().len());
        if !is_square && run.iter().all(is_padding) {
            set_kind(run, Kind::Repeated);
        }
    }
}

/// Four lines of `----`, or any other square of one mark, are a board with no queen.
fn keep_empty_boards(records: &mut [Record<'_>]) {
    for run in runs(records, Gap::LINE, |record| record.kind == Kind::Repeated) {
        let is_full = |line: &Record<'_>| {
            Layout::of(line).string.unwrap_or(line.value().non_blank().count()) == run.len()
        };
        if run.len() > 2 && run.iter().all(is_full) {
            set_kind(run, Kind::Row);
        }
    }
}

fn set_kind(records: &mut [Record<'_>], kind: Kind) {
    for record in records {
        record.kind = kind;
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

/// Prose after a bracket parts nothing, but what it follows is not all that there is on its line.
pub(super) fn remove_remarks(records: &mut Vec<Record<'_>>) {
    let is_remark = |record: &Record<'_>| {
        matches!((record.role, record.kind), (Role::Remark, Kind::Prose))
            && !record.value().is_empty()
            && stated::size(record).is_none()
    };
    for index in 1..records.len() {
        if is_remark(&records[index]) {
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
