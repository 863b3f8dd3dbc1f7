//! Telling a border from a row that has no queen.

use alloc::vec::Vec;

use super::style::{Layout, Marks, Neighbours};
use crate::check::mark::Mark;
use crate::notation::{
    text::{
        field::{Class, Field},
        record::{Frame, Gap, Kind, Record, Role},
    },
    written::Settings,
};

/// Turns each rule into a row, or into part of the gap before the next record.
pub(super) fn remove(records: &mut Vec<Record<'_>>, settings: &Settings) {
    take_blanks_for_rules(records);
    if !records.iter().any(|record| record.kind == Kind::Rule) {
        return;
    }
    let (marks, neighbours) = (Marks::of(records, settings), Neighbours::of(records));
    let is_alone = records.iter().all(|record| matches!(record.kind, Kind::Rule | Kind::Prose));
    keep_squares(records);

    let (mut index, mut passed) = (0, None);
    records.retain_mut(|record| {
        let mut rows = neighbours.around(index);
        index += 1;
        let mut row_like_border = None;
        if let Some((gap, border)) = passed.take() {
            (record.gap, row_like_border) = (Gap::across_border(gap, record.gap), border);
        }
        if record.kind != Kind::Rule {
            record.row_like_border = row_like_border;
            return true;
        } else if record.role == Role::Aside
            && record.sole().is_some_and(|sole| sole.text.len() == 1)
        {
            // Punctuation, such as the full stop after a list.
            return false;
        }
        let layout = Layout::of(record);
        let is_like_a_row = rows.any(|row| is_laid_out_like(layout, row));
        if is_row(record, marks, is_like_a_row, settings)
            || is_alone && record.filled().all(is_marks)
        {
            (record.kind, record.row_like_border) = (Kind::Row, row_like_border);
            return true;
        }
        let is_row_like =
            is_like_a_row && record.filled().all(is_marks) && record.frame != Frame::Walls;
        passed = Some((record.gap, row_like_border.or(is_row_like.then_some(record.origin))));
        false
    });
}

/// Lines of nothing but separators are padding, unless they adjoin a row or make a square.
fn take_blanks_for_rules(records: &mut [Record<'_>]) {
    let is_drawn = |record: &Record<'_>| matches!(record.kind, Kind::Row | Kind::Rule);
    for run in records.chunk_by_mut(|above, record| {
        is_drawn(above) && is_drawn(record) && !record.gap.is_bracket()
    }) {
        let is_blank = |record: &Record<'_>| {
            record.kind == Kind::Row && record.frame != Frame::Brackets && record.is_blank()
        };
        let is_square = (run.len()..=run.len() + 2).contains(&run[0].fields.len()) && run.len() > 2;
        if run.iter().all(is_blank) && !is_square {
            run.iter_mut().for_each(|record| record.kind = Kind::Rule);
        }
    }
}

fn is_marks(field: &Field<'_>) -> bool {
    matches!(field.class, Class::Cell(_) | Class::Marks)
}

/// As many rules as each has marks are an empty board.
fn keep_squares(records: &mut [Record<'_>]) {
    let is_run = |a: &Record<'_>, b: &Record<'_>| {
        a.kind == Kind::Rule && b.kind == Kind::Rule && b.gap == Gap::Line
    };
    for run in records.chunk_by_mut(is_run).filter(|run| run.len() > 2) {
        let is_full = |rule: &Record<'_>| {
            let layout = Layout::of(rule);
            layout.string.unwrap_or(layout.filled.0) == run.len()
        };
        if run.iter().all(is_full) {
            run.iter_mut().for_each(|rule| rule.kind = Kind::Row);
        }
    }
}

fn is_laid_out_like(rule: Layout, row: Layout) -> bool {
    let is_alike = match (rule.string, row.string) {
        (Some(length), Some(other)) => length == other,
        _ => rule.fields == row.fields && rule.filled.1 == row.filled.1,
    };
    rule.frame == row.frame && is_alike
}

fn is_row(rule: &Record<'_>, marks: Marks, is_like_a_row: bool, settings: &Settings) -> bool {
    let Some((first, mark)) =
        rule.filled().find_map(|first| Some((first, first.text.chars().next()?)))
    else {
        return false;
    };
    let is_data = matches!(rule.frame, Frame::Brackets | Frame::Table)
        || first.is_quoted
        || !rule.key.is_empty()
        || rule.role == Role::Element;
    let has_no_empty_mark = !marks.has_blanks && !marks.has_any(".0-_·#*xo");
    match mark {
        _ if is_data || settings.blocks(Mark::of_char(mark)) => true,
        // Dots seldom draw a border.
        '.' | '·' => marks.has(mark) || is_like_a_row || has_no_empty_mark && marks.has('Q'),
        _ => is_like_a_row && (marks.has(mark) || has_no_empty_mark && rule.frame == Frame::Line),
    }
}
