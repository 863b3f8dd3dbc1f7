//! What a record is, as far as it shows by itself. `segment` has the last word on doubtful ones.

use crate::{
    check::mark::Mark,
    notation::{
        settings::{List, Settings},
        text::{
            field::{Class, Field, TELLING_LENGTH},
            label::{self, Label},
            record::{Frame, Kind, NonBlank, Record, Role},
            spelling::is_shape,
            stated,
        },
    },
};

/// Whether it is nothing but cells, a queen among them, as most records of a large text are.
pub(super) fn is_plain_row(record: &Record<'_>) -> bool {
    let mut has_queen = false;
    for field in &record.fields {
        match field.class {
            Class::Cell(Mark::Queen) => has_queen = true,
            Class::Cell(_) => {}
            _ => return false,
        }
    }
    has_queen && record.key_length == 0 && record.fields.len() >= TELLING_LENGTH
}

pub(super) fn classify(record: &mut Record<'_>, settings: &Settings) {
    if starts_with_ordinal(record, settings) {
        (record.fields[0].is_key, record.key_length, record.origin) =
            (true, 1, record.fields[1].origin);
    }
    record.kind = of_value(record, settings);
    if !record.has_key() {
        return;
    }
    // If the key holds part of a board, as in `2 4 1 3: done`, the whole record is data.
    let key = record.key();
    let names_a_square = key.any(|field| field.is_name() && !field.is_key);
    if has_run(key, Field::is_digits) && key.any(|field| field.is_digits && !field.is_cell()) {
        record.take_as(Kind::Numbers);
    } else if record.kind == Kind::Names && names_a_square || has_run(key, Field::is_name) {
        record.take_as(Kind::Names);
    } else if is_only_mentioned(record, settings) {
        record.kind = Kind::Prose;
    }
}

/// As in `1. 2 4 1 3`, `#1 b4 d3 a2 c1` and `1 2413`.
fn starts_with_ordinal(record: &Record<'_>, settings: &Settings) -> bool {
    let [first, rest @ ..] = &record.fields[..] else { return false };
    let is_set_off = match rest {
        [digits] if first.is_digits => {
            settings.axis().is_some()
                && digits.text.len() >= TELLING_LENGTH
                && record.frame == Frame::Line
        }
        _ => !first.is_digits,
    };
    let is_list =
        || rest.all(|field| field.is_digits || field.is_name()) && !rest.all(Field::is_marks);
    !record.has_key() && is_set_off && first.ordinal().is_some() && is_list()
}

/// Whether what follows a key is a setting or a result, as in `queen: Q` and `start at (0, 1)`.
fn is_only_mentioned(record: &Record<'_>, settings: &Settings) -> bool {
    let (value, label) = (record.value(), Label::of_key(record));
    let is_one_cell = value.sole().is_some_and(|sole| !sole.is_string());
    let is_labelled =
        matches!(label, Some(label) if label.fits_a_row() && !(label.is_letter() && is_one_cell));
    let is_listed =
        record.frame == Frame::Brackets && (record.is_named() || record.role == Role::Element);
    let is_json_value = record.role == Role::Member && record.frame == Frame::Line;
    match record.kind {
        _ if is_total(record, settings) => true,
        Kind::Row | Kind::Repeated if is_json_value => !is_labelled,
        Kind::Row if is_one_cell => !(is_listed || is_labelled && value.len() > 2),
        // `Score: -100` and `Done: 100%` are results, and `log: 0100` is a row.
        Kind::Row if value.sole().is_some() => value.sole().is_some_and(|sole| {
            let is_number =
                !sole.is_digits && sole.text.trim_end_matches('%').parse::<f64>().is_ok();
            is_number && !(is_labelled && sole.text.len() >= TELLING_LENGTH)
        }),
        Kind::Row if record.role == Role::Member => value.len() < TELLING_LENGTH && label.is_none(),
        Kind::Row => value.len() < 3 && !is_listed && !is_labelled,
        Kind::Repeated => !is_listed && !is_labelled,
        Kind::Value => {
            let is_string = |sole: &Field<'_>| {
                sole.is_string() || settings.list.is_some() && sole.text.len() >= TELLING_LENGTH
            };
            !is_listed && !is_labelled && !value.sole().is_some_and(is_string)
        }
        Kind::Names => is_json_value && is_one_cell,
        _ => false,
    }
}

/// Whether it is like `Nodes: 1,000`, or like `Nodes: 1,,,` in a spreadsheet.
fn is_total(record: &Record<'_>, settings: &Settings) -> bool {
    let [first, groups @ ..] = record.value() else { return false };
    // With one comma, it may be a square or a short row.
    let may_have_one =
        first.is_digits && settings.list != Some(List::Squares) && groups.sole().is_some();
    record.has_key()
        && record.frame == Frame::Line
        && (groups.len() > 1 || may_have_one)
        && groups.len() < 7
        && groups.all(|group| group.is_digits && group.text.len() == 3 && !group.is_joined)
}

fn of_value(record: &Record<'_>, settings: &Settings) -> Kind {
    let value = record.value();
    let (filled, cells, digits) =
        (value.non_blank().count(), value.count(Field::is_cell), value.count(Field::is_digits));
    let is_numbers = digits == filled && value.all(Field::is_number);
    let has_larger = value.any(|field| field.is_digits && !field.is_marks());
    let outside = if record.frame == Frame::Walls { 2 } else { 1 };
    let has_blank_cells = value.len() > filled + 1 || record.frame == Frame::Walls;
    // In a spreadsheet, `-----,,,` is a border with padding. But a single mark among blank cells is
    // a cell.
    let is_among_blanks = value.len() > filled + outside
        && !(record.frame == Frame::Line && value.sole().is_some_and(|sole| sole.text.len() > 2));
    // If lists are declared, blank fields are padding, and a number above 1 is an entry and not a
    // row's label.
    let is_declared = settings.list.is_some();

    if value.is_empty() {
        Kind::Prose
    } else if record.frame == Frame::Brackets
        && value.len() == 2
        && filled < 2
        && settings.list == Some(List::Squares)
    {
        Kind::Pair
    } else if !is_among_blanks && is_repeated(value) {
        Kind::Repeated
    } else if cells == filled && (cells > 2 || has_blank_cells && !is_declared) {
        Kind::Row
    } else if is_value(value.trimmed()) {
        Kind::Value
    } else if is_numbers && filled == 2 && (!has_blank_cells || is_declared) {
        Kind::Pair
    } else if !(is_declared && has_larger && digits > 2) && is_mostly_cells(record, has_blank_cells)
    {
        Kind::Row
    } else if 2 * value.count(Field::is_name) > filled {
        Kind::Names
    } else if has_larger && (digits > 2.max(filled / 2) || has_run(value, Field::is_digits)) {
        Kind::Numbers
    } else {
        Kind::Prose
    }
}

fn is_repeated(fields: &[Field<'_>]) -> bool {
    // Markdown aligns a column with `:--`.
    const ALIGNED: &[char] = &['-', ':'];
    let stroke = |field: &Field<'_>| match field.text.as_bytes() {
        [b':'] | [b':', b'-', ..] | [.., b'-', b':']
            if field.text.trim_start_matches(ALIGNED).is_empty() =>
        {
            Some('-')
        }
        _ => field.fill,
    };
    let Some(first) = fields.non_blank().next().and_then(stroke) else { return false };
    !matches!(first, 'x' | 'X' | '?')
        && fields.non_blank().all(|field| stroke(field) == Some(first))
}

/// A number, perhaps as in `#3` or `-- 3 --`, or a truth value.
fn is_value(fields: &[Field<'_>]) -> bool {
    match fields {
        [value] => {
            value.ordinal().is_some()
                || value.is_digits && !value.is_marks()
                || value.is_any(&["true", "false"])
        }
        [hash, value] => hash.fill == Some('#') && value.is_number(),
        [left, value, right] => {
            left.fill.is_some() && left.text == right.text && value.ordinal().is_some()
        }
        _ => false,
    }
}

/// Whether it is mostly cells, with no word but a label.
fn is_mostly_cells(record: &Record<'_>, has_blank_cells: bool) -> bool {
    let (value, filled) = (record.value(), record.value().non_blank().count());
    if value.all(Field::is_marks) {
        return true;
    }
    let empties = value.len() - filled
        + value.count(|field| field.is_cell() && field.class != Class::Cell(Mark::Queen));
    let may_be_shaded = record.frame == Frame::Walls
        || value.any(|field| field.has_queen || field.fill_around_queen().is_some());
    let is_cell = |field: &Field<'_>| match field.fill {
        _ if field.is_marks() => true,
        Some(fill) => may_be_shaded || is_shape(fill),
        None => {
            filled > 1 && field.fill_around_queen().is_some()
                || empties > 1 && field.queen_number().is_some()
        }
    };
    // A row may have a label on its left, and the same again on its right.
    let mut inner = value.trimmed();
    if let [first, rest @ ..] = inner
        && matches!(Label::of(first.text), Some(label) if label.fits_a_row() || label.says_column())
    {
        inner = if let [rest @ .., last] = rest
            && last.text == first.text
        {
            rest
        } else {
            rest
        };
    }
    let cells = value.non_blank().filter(|field| is_cell(field)).count();
    let has_enough = if inner.non_blank().all(is_cell) {
        cells > 0 || has_blank_cells
    } else {
        2 * cells > filled && !inner.non_blank().any(|field| field.is_word() && !is_cell(field))
    };
    let is_header = filled > 2 && label::out_of_step(value.trimmed(), 1).is_none();
    has_enough && (cells == filled || !is_header && stated::size(record).is_none())
}

/// Whether four fields in a row pass a test, with no `:` or `=` between them.
fn has_run<'a>(fields: &[Field<'a>], test: fn(&Field<'a>) -> bool) -> bool {
    let mut length = 0;
    fields.iter().any(|field| {
        length = if test(field) { length + 1 } else { 0 };
        let is_run = length == TELLING_LENGTH;
        length = if field.is_key { 0 } else { length };
        is_run
    })
}

/// If each field of a record is a row or a board of its own, as in `[".Q", "Q."]`, gives their
/// kind.
pub(super) fn of_parts(record: &Record<'_>, settings: &Settings) -> Option<Kind> {
    const BOARD_KEYS: &[&str] =
        &["fen", "fens", "epd", "board", "boards", "position", "solution", "solutions"];

    if record.fields.any(Field::is_fen) {
        let is_opaque =
            record.role == Role::Member && !record.key().any(|key| key.is_any(BOARD_KEYS));
        (!is_opaque).then_some(Kind::Fen)
    } else if record.value().non_blank().nth(1).is_none() || is_total(record, settings) {
        None
    } else if has_row_strings(record) || is_whole_drawing(record.value(), settings) {
        Some(Kind::Row)
    } else {
        (settings.axis().is_some() && record.value().all(Field::is_digit_string))
            .then_some(Kind::Value)
    }
}

/// Whether there are N strings of N marks, as in `["1-1", "1-1", "---"]`.
fn is_whole_drawing(fields: &[Field<'_>], settings: &Settings) -> bool {
    fields.iter().all(|field| {
        field.is_quoted && field.length() == fields.len() && field.has_only_marks(settings)
    })
}

fn has_row_strings(record: &Record<'_>) -> bool {
    let value = record.value();
    let (filled, strings) = (value.non_blank().count(), value.count(Field::is_string));
    let (Some(first), Some(second)) = (value.non_blank().next(), value.non_blank().nth(1)) else {
        return false;
    };
    let is_number = |field: &Field<'_>| field.is_number() && !field.is_quoted;
    let has_label = is_number(first) && second.text.len() > first.text.len() + 1;
    let has_minus_one = filled > 2 && value.any(|cell| cell.text == "-1" && !cell.is_quoted);
    if strings < 2 || has_label || has_minus_one || value.all(is_number) {
        return false;
    }
    // A shaded cell such as `###` is a string of marks too. It differs in being one repeated mark,
    // and in standing among blank cells.
    let is_boxed = value.iter().any(|field| field.is_blank() && !field.is_quoted);
    if record.frame == Frame::Brackets && !is_boxed || value.all(|field| field.is_quoted) {
        return 2 * strings > filled || !value.any(Field::is_cell);
    }
    let is_square = strings == filled && filled == first.text.len() && record.frame == Frame::Line;
    let drawn = value.count(|field| field.is_string() && field.fill.is_none());
    is_square || 2 * drawn > filled && !value.any(Field::is_word)
}
