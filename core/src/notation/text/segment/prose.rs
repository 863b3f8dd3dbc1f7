//! Finding rows among the lines that looked like prose. A line that could be a damaged row is taken
//! for one.
//!
//! Reading the board then reports what is wrong with it. Skipping the line could let a wrong board
//! pass.

use super::style::{Layout, Style};
use crate::check::mark::Mark;
use crate::notation::{
    settings::Settings,
    text::{
        field::{Class, Field, TELLING_LENGTH},
        label::{Header, Label},
        record::{Frame, Gap, Kind, NonBlank, Record, Role, has_kind, runs},
        stated,
    },
};

/// N lines of N marks are a drawing, even if some of them spell a title such as `1-1` or `001`.
pub(super) fn find_whole_drawings(records: &mut [Record<'_>], settings: &Settings) {
    let could_be_row =
        |line: &Record<'_>| row_word(line).is_some_and(|word| word.has_only_marks(settings));
    let is_title = |line: &Record<'_>| {
        let is_skipped = matches!(line.kind, Kind::Prose | Kind::Value);
        row_word(line)
            .is_some_and(|word| word.class == Class::Other || is_skipped && !word.is_number())
    };
    if settings.list.is_some() || !records.iter().any(is_title) {
        return;
    }
    for run in runs(records, Gap::LINE, &could_be_row) {
        if run.len() > 1 && run.iter().filter_map(row_word).all(|word| word.length() == run.len()) {
            for line in run.iter_mut().filter(|line| is_title(line)) {
                let last = line.fields.len() - 1;
                (line.kind, line.fields[last].class) = (Kind::Row, Class::Marks);
            }
        }
    }
}

/// The only word of a line, apart from a row number: the `1-1` in `1-1`, `2 1-1` or `row 2: 1-1`.
fn row_word<'r, 'a>(line: &'r Record<'a>) -> Option<&'r Field<'a>> {
    let is_numbered = |label: Label<'_>| label.fits_a_row() && !label.is_letter();
    match line.value() {
        [word] if !line.has_key() || Label::of_key(line).is_some_and(is_numbered) => Some(word),
        [label, word] if !line.has_key() && label.is_number() => Some(word),
        _ => None,
    }
}

pub(super) fn find_rows(records: &mut [Record<'_>], settings: &Settings) {
    let style = Style::of(records, settings);
    let has_lists = has_kind(records, &[Kind::Numbers, Kind::Pair]);
    for record in records {
        let is_beside = |test: fn(&Record<'_>, Layout, &Style) -> bool| {
            style.is_beside(record, &|row| test(record, row, &style))
        };
        match record.kind {
            Kind::Value if is_beside(is_row_of_digits) => record.kind = Kind::Row,
            Kind::Numbers
                if is_beside(|list, row, _| list.value().len() == 2 && row.fields == 2) =>
            {
                record.kind = Kind::Row;
            }
            // `5 |   | 2 |   | 1` has numbers, but the blank cells show that it is a row.
            Kind::Numbers | Kind::Pair | Kind::Names if is_beside(is_sparse_row) => {
                record.kind = Kind::Row;
            }
            Kind::Prose if is_opaque(record) || is_ornamented(&record.fields) => {}
            Kind::Prose
                if (is_beside(is_damaged_row) || holds_row(&record.fields, &style, has_lists))
                    && !Header::is(record) =>
            {
                record.take_as(Kind::Row);
            }
            _ => {}
        }
    }
}

/// Whether it is a string under a key of JSON, whose contents mean nothing here.
pub(super) fn is_opaque(record: &Record<'_>) -> bool {
    record.role == Role::Member
        && record.frame == Frame::Line
        && record.key_length < 2
        && record.value().len() < 2
}

/// Whether it starts and ends alike, as `* * * Solution * * *` does, and has no queen.
fn is_ornamented(fields: &[Field<'_>]) -> bool {
    let [first, .., last] = fields.trimmed() else { return false };
    let is_text = |field: &Field<'_>| field.is_word() || field.is_key;
    first.fill.is_some()
        && first.text == last.text
        && fields.any(is_text)
        && !fields.any(Field::has_queen)
}

/// `1000` is a row beside `0100`, and `3,,,,` beside `2,,Q,,`.
fn is_row_of_digits(record: &Record<'_>, row: Layout, style: &Style) -> bool {
    let layout = Layout::of(record);
    let is_alike = match (layout.string, row.string) {
        (Some(length), Some(other)) => length == other && style.has_any("01"),
        (None, None) => layout.fields == row.fields && style.has_blanks,
        _ => false,
    };
    is_alike
        && (!layout.has_key || row.has_key || Label::of_key(record).is_some_and(Label::says_row))
}

/// Whether it has blank cells between its fields, in a table of the same width that has too.
fn is_sparse_row(record: &Record<'_>, row: Layout, style: &Style) -> bool {
    let value = record.value();
    style.has_blanks && value.len() == row.fields && value.trimmed().iter().any(Field::is_blank)
}

/// Whether it is laid out like a row beside it, with most of its marks.
fn is_damaged_row(record: &Record<'_>, row: Layout, style: &Style) -> bool {
    let value = record.value();
    let is_setting = record.has_key()
        && !record.key().any(Field::is_string)
        && !row.has_key
        && value.sole().is_some()
        || stated::size(record).is_some();
    // Such as `? ?` and `E E E E`.
    let is_symbols = !record.has_key()
        && value.non_blank().nth(1).is_some()
        && value.all(|field| !field.is_digits && field.length() == 1);
    match row.string {
        _ if is_setting => false,
        _ if is_symbols
            && (value.len() == row.string.unwrap_or(row.fields)
                || value.all(|field| field.fill.is_some())) =>
        {
            true
        }
        Some(length) => is_damaged_string(record, length, row.fields, style),
        None => value.len() == row.fields && has_mostly_the_same_cells(record, style),
    }
}

fn is_damaged_string(record: &Record<'_>, length: usize, fields: usize, style: &Style) -> bool {
    let is_alone = record.value().len() <= fields;
    let is_like = |field: &Field<'_>| {
        let own = style.count(field.text);
        !field.is_time()
            && field.length() == length
            && (own == length || is_alone && 2 * own >= length)
    };
    let is_too_long = |field: &Field<'_>| {
        let has_marks =
            field.text.contains('Q') || style.count(field.text) >= length.max(TELLING_LENGTH);
        field.class == Class::Other && !field.is_time() && has_marks
    };
    match &record.fields[..] {
        _ if record.value().sole().is_some_and(is_too_long) => true,
        [first, ..] if is_like(first) => true,
        [label, second, ..] => !label.is_word() && is_like(second),
        _ => false,
    }
}

fn has_mostly_the_same_cells(record: &Record<'_>, style: &Style) -> bool {
    let value = record.value();
    let starts_with_word = matches!(value, [first, ..] if first.is_word() && !first.is_null());
    // After a word, and beside queens that are letters, `1` is a number.
    let one_is_queen = !(starts_with_word && style.has('Q'));
    let is_mark = |field: &&Field<'_>| {
        style.has_cell(field) || one_is_queen && field.class == Class::Cell(Mark::Queen)
    };
    let marks = value.non_blank().filter(is_mark).count();
    let blanks = if style.has_blanks { value.len() - value.non_blank().count() } else { 0 };
    // A spreadsheet pads a title with blank cells.
    let is_text =
        |field: &Field<'_>| field.is_word() || field.is_digits || field.text.contains(' ');
    let is_title = marks == 0 && value.any(is_text) || style.has_blanks && starts_with_word;
    // If exactly half is marks, it is a row when it has a queen and no word.
    let tip = usize::from(value.any(Field::has_queen) && !record.fields.any(Field::is_word));
    2 * (marks + blanks) + tip > value.len() && !is_title
}

/// Whether a whole row stands among its words, of any board at all.
fn holds_row(fields: &[Field<'_>], style: &Style, has_lists: bool) -> bool {
    let is_cell = |field: &Field<'_>| field.is_cell() || style.has_cell(field);
    let mut start = 0;
    for run in fields.chunk_by(|before, field| is_cell(before) && is_cell(field) && !before.is_key)
    {
        // Marks with no queen, such as `. . . .`, may be an ornament. They are a row only at the
        // start of the line, or just after a label.
        let is_first = match &fields[..start] {
            [] => true,
            [margin] => margin.is_blank() || !margin.is_word() && Label::of(margin.text).is_some(),
            _ => false,
        };
        let is_whole_row = match run {
            [string] if string.is_string() => {
                let is_drawn = !string.is_number()
                    && string.fill.is_none()
                    && style.count(string.text) == string.length();
                string.length() >= TELLING_LENGTH
                    && (string.has_queen || is_drawn && is_first && !has_lists)
            }
            _ if run.len() < TELLING_LENGTH - 1 => false,
            _ if run.any(Field::has_queen) => true,
            _ if run.non_blank().count() < run.len() => {
                is_first && (start == 0 || fields.any(Field::is_word))
            }
            _ => {
                run.len() >= TELLING_LENGTH
                    && (run.non_blank().any(|cell| cell.class != run[0].class)
                        || is_first && style.has_cell(&run[0]))
            }
        };
        if is_whole_row {
            return true;
        }
        start += run.len();
    }
    // Among blank cells, a note may stand anywhere after the queen.
    let is_queen = |field: &Field<'_>| field.is_cell() && style.has_cell(field) && !field.is_key;
    let first = fields.non_blank().find(|field| field.is_word() || is_queen(field));
    style.has_blanks
        && fields.len() > fields.non_blank().count() + 1
        && matches!(first, Some(first) if !first.is_word())
}
