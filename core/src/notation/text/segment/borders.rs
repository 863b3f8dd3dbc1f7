//! Telling a border from a row that has no queen, and leaving a gap in its place.

use alloc::vec::Vec;

use super::style::{Layout, Style};
use crate::{
    check::mark::Mark,
    notation::{
        settings::Settings,
        text::{
            field::Field,
            record::{Filled, Frame, Gap, Kind, Record, Role, count, for_each_run, has_kind},
            stated,
        },
    },
};

/// Takes each rule for a row or for a border.
pub(super) fn settle_rules(records: &mut [Record<'_>], settings: &Settings) {
    take_padding_for_rules(records);
    if !has_kind(records, &[Kind::Rule]) {
        return;
    }
    let style = Style::of(records, settings);
    let is_alone =
        count(records, &|record| matches!(record.kind, Kind::Rule | Kind::Prose)) == records.len();
    keep_empty_boards(records);
    for (index, rule) in records.iter_mut().enumerate() {
        if rule.kind != Kind::Rule {
            continue;
        }
        let (layout, is_marks) = (Layout::of(rule), rule.value().all(&Field::is_marks));
        let is_like_a_row = style.is_beside(index, &|row| are_alike(layout, row));
        if rule.role == Role::Aside && rule.value().is_sole(&|sole| sole.text.len() == 1) {
            // Punctuation, such as the full stop after a list.
            rule.kind = Kind::Prose;
        } else if is_alone && is_marks || is_row(rule, &style, is_like_a_row, settings) {
            rule.kind = Kind::Row;
        } else {
            rule.kind = Kind::Border;
            rule.row_like_border =
                (is_like_a_row && is_marks && rule.frame != Frame::Walls).then_some(rule.origin);
        }
    }
}

/// Lines of nothing but separators are padding, unless they adjoin a row or make a square.
fn take_padding_for_rules(records: &mut [Record<'_>]) {
    let is_drawn = |record: &Record<'_>| matches!(record.kind, Kind::Row | Kind::Rule);
    for_each_run(records, &is_drawn, &|record| !record.gap.is_bracket(), &|run| {
        let is_padding = |record: &Record<'_>| record.frame != Frame::Brackets && record.is_blank();
        let is_square = run.len() > 2 && (run.len()..run.len() + 3).contains(&run[0].value().len());
        if is_padding(&run[0]) && !is_square && count(run, &is_padding) == run.len() {
            set_kind(run, Kind::Rule);
        }
    });
}

/// As many rules as each has marks are a board.
fn keep_empty_boards(records: &mut [Record<'_>]) {
    for_each_run(
        records,
        &|record| record.kind == Kind::Rule,
        &|record| record.gap == Gap::LINE,
        &|run| {
            let is_full = |rule: &Record<'_>| {
                Layout::of(rule).string.unwrap_or(rule.value().filled_count()) == run.len()
            };
            if run.len() > 2 && count(run, &is_full) == run.len() {
                set_kind(run, Kind::Row);
            }
        },
    );
}

fn set_kind(records: &mut [Record<'_>], kind: Kind) {
    for record in records {
        record.kind = kind;
    }
}

fn are_alike(rule: Layout, row: Layout) -> bool {
    rule.frame == row.frame
        && match (rule.string, row.string) {
            (Some(length), Some(other)) => length == other,
            _ => rule.fields == row.fields && rule.cell_width == row.cell_width,
        }
}

fn is_row(rule: &Record<'_>, style: &Style, is_like_a_row: bool, settings: &Settings) -> bool {
    let Some(first) = rule.value().filled(0) else { return false };
    let is_data = matches!(rule.frame, Frame::Brackets | Frame::Table)
        || rule.role == Role::Element
        || rule.has_key()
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
            is_like_a_row && (style.has(mark) || has_no_empty_mark && rule.frame == Frame::Line)
        }
    }
}

/// Makes each border part of the gap before the next record.
pub(super) fn remove(records: &mut Vec<Record<'_>>) {
    let mut border: Option<(Gap, _)> = None;
    retain(records, &mut |record| {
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
pub(super) fn remove_asides(records: &mut Vec<Record<'_>>) {
    let is_aside = |record: &Record<'_>| {
        matches!((record.role, record.kind), (Role::Aside, Kind::Prose))
            && !record.value().is_empty()
            && stated::size(record).is_none()
    };
    for index in 1..records.len() {
        if is_aside(&records[index]) {
            records[index - 1].has_aside = true;
        }
    }
    let (mut follows, mut gap) = (false, Gap::NONE);
    retain(records, &mut |record| {
        let is_kept = !follows || !is_aside(record);
        (record.gap, follows) = (record.gap.max(gap), record.has_aside);
        gap = if is_kept { Gap::NONE } else { record.gap };
        is_kept
    });
}

fn retain<'a>(records: &mut Vec<Record<'a>>, keep: &mut dyn FnMut(&mut Record<'a>) -> bool) {
    records.retain_mut(keep);
}
