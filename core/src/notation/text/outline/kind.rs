//! What a record is, as far as it shows by itself. `segment` has the last word on doubtful ones.

use alloc::vec::Vec;

use crate::{
    check::mark::Mark,
    notation::{
        text::{
            field::{Class, Field, SAMPLE, is_shape},
            label,
            record::{Frame, Kind, Record, Role},
            stated,
        },
        written::{List, Settings},
    },
};

/// The fields of a record that holds several rows or boards, and their kind.
pub(super) fn parts<'a>(
    record: &Record<'a>,
    settings: &Settings,
) -> Option<(Kind, Vec<Field<'a>>)> {
    let is_plain = |field: &Field<'_>| matches!(field.class, Class::Cell(_) | Class::Blank);
    if record.key.is_empty() && record.fields.iter().take(SAMPLE).all(is_plain) {
        return None;
    }
    let kind = if let Some(first) = record.words().find(|field| field.class == Class::Fen) {
        if record.role == Role::Member && !record.key.iter().any(names_a_board) {
            return None;
        } else if record.frame != Frame::Brackets
            || !record.fields.first().is_some_and(|f| {
                f.class == Class::Fen && (f.is_quoted || record.role == Role::Element)
            })
        {
            // What follows a FEN says whose move it is and the like, and only quotes hide a slash.
            let words = record.words().skip_while(|field| field.origin < first.origin);
            let fens = words.filter(|field| {
                field.text.contains('/')
                    && (!field.is_quoted || first.is_quoted && field.class == Class::Fen)
            });
            return Some((Kind::Fen, fens.copied().collect()));
        }
        Kind::Fen
    } else if has_row_strings(record) {
        Kind::Row
    } else if matches!(settings.list, Some(List::Numbers(_))) && has_digit_strings(record) {
        Kind::Value
    } else {
        return None;
    };
    Some((
        kind,
        record
            .fields
            .iter()
            .filter(|field| !field.is_blank() || field.is_quoted)
            .copied()
            .collect(),
    ))
}

fn names_a_board(key: &Field<'_>) -> bool {
    key.is_any(&["fen", "fens", "epd", "board", "boards", "position", "solution", "solutions"])
}

fn has_row_strings(record: &Record<'_>) -> bool {
    let sample: Vec<_> = record.filled().take(SAMPLE).collect();
    let strings = || sample.iter().filter(|field| field.class == Class::Marks);
    let is_number = |field: &&Field<'_>| field.number().is_some() && !field.is_quoted;
    let [first, second, ..] = sample[..] else { return false };
    let has_label = is_number(&first) && second.text.len() > first.text.len() + 1;
    if strings().count() < 2 || has_label || sample.iter().all(is_number) {
        return false;
    }
    // Shaded cells are strings of marks too, but of one mark, and in no list.
    let is_boxed = record.fields.iter().any(|field| field.is_blank() && !field.is_quoted);
    let is_listed =
        record.frame == Frame::Brackets && !is_boxed || sample.iter().all(|field| field.is_quoted);
    let rows = strings().filter(|field| is_listed || field.fill().is_none()).count();
    let is_square = strings().count() == sample.len() && sample.len() == first.text.len();
    2 * rows > sample.len()
        || is_listed && !sample.iter().copied().any(Field::is_cell)
        || is_square && record.frame == Frame::Line
}

fn has_digit_strings(record: &Record<'_>) -> bool {
    let is_string = |field: &Field<'_>| field.is_digits() && field.text.len() >= 4;
    record.fields.len() > 1 && record.filled().all(is_string)
}

pub(super) fn classify(record: &mut Record<'_>, settings: &Settings) {
    // As in `1. 2 4 1 3` and `#1 b4 d3 a2 c1`.
    if let [first, rest @ ..] = &record.fields[..]
        && record.key.is_empty()
        && (!first.is_digits()
            || settings.list.is_some()
                && matches!(rest, [digits] if digits.text.len() > 3 && digits.text.len() > first.text.len() && record.frame == Frame::Line && settings.list != Some(List::Squares)))
        && first.ordinal().is_some()
        && rest.iter().all(|field| field.is_digits() || field.is_name())
        && rest.iter().any(|field| field.class == Class::Other)
    {
        record.origin = rest[0].origin;
        record.key.push(Field { is_key: true, ..record.fields.remove(0) });
    }
    record.kind = of_fields(record, settings);
    if record.key.is_empty() {
        return;
    }
    // A key is only a name as long as it holds no part of a board.
    let is_square = |field: &Field<'_>| field.is_name() && !field.is_key;
    if longest_run(&record.key, Field::is_digits) >= 4
        && !record.key.iter().filter(|f| f.is_digits()).all(super::super::field::Field::is_cell)
    {
        record.take_as(Kind::Numbers);
    } else if record.kind == Kind::Names && record.key.iter().any(is_square)
        || longest_run(&record.key, Field::is_name) >= 4
    {
        record.take_as(Kind::Names);
    } else if is_only_mentioned(record, settings) {
        record.kind = Kind::Prose;
    }
}

/// Whether what follows a key is a setting or a result, as in `queen: Q` and `start at (0, 1)`.
fn is_only_mentioned(record: &Record<'_>, settings: &Settings) -> bool {
    let is_row_label = label::of_key(record).is_some_and(|label| {
        label.names_a_row()
            && (!label.is_letter()
                || record.filled().count() > 1
                || record.fields.iter().any(|f| f.class == Class::Marks))
    });
    let is_list =
        record.frame == Frame::Brackets && (record.is_named() || record.role == Role::Element);
    match (record.kind, record.sole()) {
        (Kind::Row | Kind::Rule, _)
            if record.role == Role::Member && record.frame == Frame::Line =>
        {
            !is_row_label
        }
        (Kind::Row, None) if record.role == Role::Member && record.fields.len() < 4 => {
            label::of_key(record).is_none()
        }
        (Kind::Row, Some(sole)) if sole.is_cell() => {
            !(is_list || is_row_label && record.fields.len() > 2)
        }
        (Kind::Row, _) => {
            record.fields.len() < 3 && record.sole().is_none() && !is_list && !is_row_label
        }
        (Kind::Rule, _) => !is_row_label && !is_list,
        (Kind::Value, _) => {
            let is_digit_string =
                |sole: &Field<'_>| sole.text.len() >= 4 && settings.list.is_some();
            !(is_list
                || is_row_label
                || record
                    .sole()
                    .is_some_and(|sole| is_digit_string(sole) || sole.class == Class::Marks))
        }
        (Kind::Names, Some(_)) => record.role == Role::Member && record.frame == Frame::Line,
        _ => false,
    }
}

fn of_fields<'a>(record: &Record<'a>, settings: &Settings) -> Kind {
    let sample: Vec<_> = record.filled().take(SAMPLE).collect();
    let count = |test: fn(&Field<'a>) -> bool| sample.iter().filter(|field| test(field)).count();
    let has_blank_cells =
        record.fields.len() > record.filled().count() + 1 || record.frame == Frame::Walls;
    let (numbers, cells) = (count(|field| field.number().is_some()), count(Field::is_cell));
    let digits = count(Field::is_digits);
    let is_list = numbers == sample.len() && cells < numbers && settings.list.is_some();

    if record.fields.is_empty() {
        Kind::Prose
    } else if is_rule(&sample, record.frame) {
        Kind::Rule
    } else if cells == sample.len() && (cells > 2 || has_blank_cells && settings.list.is_none()) {
        Kind::Row
    } else if is_value(&sample) {
        Kind::Value
    } else if numbers == 2 && sample.len() == 2 && (!has_blank_cells || settings.list.is_some()) {
        Kind::Pair
    } else if !is_list && is_row(&sample, record, has_blank_cells) {
        Kind::Row
    } else if 2 * count(Field::is_name) > sample.len() {
        Kind::Names
    } else if cells < digits
        && (digits > 2.max(sample.len() / 2) || longest_run(&record.fields, Field::is_digits) >= 4)
    {
        Kind::Numbers
    } else {
        Kind::Prose
    }
}

fn is_rule(sample: &[&Field<'_>], frame: Frame) -> bool {
    // Markdown aligns a column with `:--`.
    let fill = |field: &Field<'_>| match frame {
        Frame::Walls if field.text.contains('-') => {
            Field { text: field.text.trim_matches(':'), ..*field }.fill()
        }
        _ => field.fill().or((field.text == ":").then_some('-')),
    };
    let Some(first) = sample.first().and_then(|first| fill(first)) else { return false };
    !first.is_alphabetic() && first != '?' && sample.iter().all(|field| fill(field) == Some(first))
}

/// A number, perhaps as in `#3` or `-- 3 --`, or a truth value.
fn is_value(sample: &[&Field<'_>]) -> bool {
    match *sample {
        [value] => {
            value.ordinal().is_some()
                || value.is_digits() && value.class == Class::Other
                || value.is_any(&["true", "false"])
        }
        [hash, value] => hash.text == "#" && value.number().is_some(),
        [left, value, right] => {
            left.fill().is_some() && left.text == right.text && value.ordinal().is_some()
        }
        _ => false,
    }
}

/// Whether it is mostly cells, with no word but a label.
fn is_row(sample: &[&Field<'_>], record: &Record<'_>, has_blank_cells: bool) -> bool {
    let empties = record
        .fields
        .iter()
        .filter(|f| f.is_blank() || matches!(f.class, Class::Cell(Mark::Empty | Mark::Other(_))));
    let may_be_numbered = empties.take(2).count() == 2;
    let has_queen =
        sample.iter().any(|field| field.has_queen() || field.fill_around_queen().is_some());
    let may_be_shaded = has_queen || record.frame == Frame::Walls;
    let is_cell = |field: &Field<'_>| match field.class {
        Class::Cell(_) | Class::Marks => true,
        _ => {
            field.fill().is_some_and(|fill| may_be_shaded || is_shape(fill))
                || sample.len() > 1 && field.fill_around_queen().is_some()
                || may_be_numbered && field.queen_number().is_some()
        }
    };
    // A row may have a label on its left, and the same again on its right.
    let is_label = |index: usize| {
        (index == 0 || index == sample.len() - 1)
            && sample[index].text == sample[0].text
            && label::of_field(sample[0])
                .is_some_and(|label| label.names_a_row() || label.names_a_column())
    };
    let cells = sample.iter().filter(|field| is_cell(field)).count();
    let mut strays = (0..sample.len()).filter(|&index| !is_cell(sample[index]) && !is_label(index));
    let is_row = match strays.clone().count() {
        0 => cells > 0 || has_blank_cells,
        _ => 2 * cells > sample.len() && !strays.any(|index| sample[index].is_word()),
    };
    is_row && (cells == sample.len() || !label::ascend(sample) && stated::size(record).is_none())
}

/// The most fields in a row that pass a test, with no sign between them.
fn longest_run<'a>(fields: &[Field<'a>], test: fn(&Field<'a>) -> bool) -> usize {
    let runs = fields.chunk_by(|before, field| test(before) && test(field) && !before.is_key);
    runs.map(<[_]>::len).max().unwrap_or(0)
}
