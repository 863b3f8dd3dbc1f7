//! What counts as data in one text. A *value* is a mark that its drawings use, a whole number that
//! fits its lists, or a missing value such as `nan`.

use crate::{
    check::mark::is_queen_letter,
    notation::{
        settings::Settings,
        text::{
            field::{Field, TELLING_LENGTH},
            record::{Frame, Kind, NonBlank, Record},
            segment::{Notation, Segment, style::Style},
            spelling::{DIGITS, MISSING, is_digits, rank_width},
        },
    },
};

/// How the usual messages of a crash start. Each stands in for the values that never came.
const CRASHES: &[&str] = &[
    "Killed",
    "Aborted",
    "Terminated",
    "Segmentation",
    "Bus",
    "Illegal",
    "Floating",
    "Exception",
    "Traceback",
    "panic",
    "^C",
];

#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
pub(super) struct Values<'s> {
    pub settings: &'s Settings,
    /// How many fields an entry has, if a list has a line for each. Otherwise 0.
    pub entry_width: usize,
    style: Style,
    /// The size of the largest board.
    size: usize,
    has_lists: bool,
    has_floats: bool,
    has_row_strings: bool,
    has_digit_strings: bool,
    has_fens: bool,
}

impl<'s> Values<'s> {
    pub fn of(records: &[Record<'_>], boards: &[Segment<'_>], settings: &'s Settings) -> Self {
        let mut values = Self {
            settings,
            entry_width: 0,
            style: Style::of(records, settings),
            size: settings.size.unwrap_or(0),
            has_lists: false,
            has_floats: false,
            has_row_strings: false,
            has_digit_strings: false,
            has_fens: false,
        };
        for board in boards {
            let first = &records[board.records.start];
            let [.., last] = first.value().trimmed() else { continue };
            values.size = values.size.max(board.length.unwrap_or(0));
            values.has_floats |= last.is_float();
            if matches!(first.kind, Kind::Entry | Kind::Pair) {
                values.entry_width = first.fields.len();
            }
            match board.notation {
                Notation::Grid => values.has_row_strings |= last.is_string(),
                Notation::Fen => values.has_fens = true,
                Notation::Names => {}
                Notation::Numbers | Notation::Pairs | Notation::Stored => {
                    values.has_lists = true;
                    values.has_digit_strings |= last.is_digit_string() && values.size <= 10;
                }
            }
        }
        values
    }

    /// Whether a field is a value. A line of `length` fields may be a list longer than any other.
    pub fn has(&self, field: &Field<'_>, length: usize) -> bool {
        let largest = self.size.max(length) + self.settings.base;
        // `1.` is more often the number of a title, and `000` the end of `1,000`.
        let is_entry = self.has_lists
            && (self.has_floats || !field.text.ends_with('.'))
            && !(field.is_digits && field.text.len() > 2 && field.text.starts_with('0'))
            && field.whole_number().is_some_and(|number| number <= largest);
        is_entry
            || CRASHES.contains(&field.text)
            || field.is_missing()
            || field.is_cell()
                && self.style.has_cell(field)
                && (!self.has_lists || self.style.count(field.text) > 0)
    }

    /// Whether one word holds several values, where boards are written with no spaces. `message`
    /// is what was printed right after it.
    pub fn has_several(&self, word: &Field<'_>, message: &str, is_labelled: bool) -> bool {
        let (length, is_cut) = (word.length(), !message.is_empty());
        let is_drawn = self.has_row_strings && self.style.count(word.text) == length;
        if length < 2 || !(self.has_row_strings || self.has_digit_strings || self.has_fens) {
            false
        } else if word.is_digits {
            // `10`, `Level 100` and `120seconds` are notes.
            let is_long = length > 2 && !is_labelled && !word.is_key;
            let fits =
                word.text.bytes().all(|digit| usize::from(digit - b'0') <= self.size.max(length));
            (is_drawn || self.has_digit_strings && fits)
                && (is_cut || is_long)
                && !message.ends_with('s')
        } else if is_drawn {
            // `... done`, `--- Solution` and `1.0` are notes.
            let is_rule = word.text == "..." || word.fill.is_some_and(|fill| !".·".contains(fill));
            word.is_string() && (!is_rule || is_cut && !message.starts_with(char::is_lowercase))
        } else {
            let is_rank = word.text.starts_with(DIGITS) && word.text.contains(is_queen_letter);
            let has_rank = word.text.contains('/') && word.text.contains(DIGITS) && !word.is_word();
            self.has_fens && is_cut && (is_rank || has_rank)
        }
    }

    /// Whether a line is four numbers or more where a list or a matrix could stand, as when a
    /// program prints memory that it never set.
    pub fn are_wrong_numbers(&self, line: &[Field<'_>], starts_square: bool) -> bool {
        let is_number = |field: &Field<'_>| field.text.parse::<f64>().is_ok();
        // `Times: 0.1 0.2 0.1 0.3` says what its numbers are.
        let is_row = || line.len() == self.size && line.iter().any(|cell| self.has(cell, 0));
        (self.has_lists || self.style.has('0') && (starts_square || is_row()))
            && !line.any(|name| name.is_key && name.is_word())
            && line.windows(TELLING_LENGTH).any(|run| run.iter().all(is_number))
    }

    /// Whether it has the shape of a list, whatever a program put in it: `[2, unset, 3, unset]` or
    /// `ERR ERR ERR ERR`.
    pub fn is_like_a_list(&self, record: &Record<'_>) -> bool {
        let entries = record.value().trimmed();
        let is_long = entries.len() == self.size || !record.has_key();
        let has_numbers = record.frame == Frame::Brackets
            && entries.any(|entry| entry.text.starts_with(DIGITS))
            && !entries.any(|entry| entry.is_joined);
        let is_alike = |entry: &Field<'_>| entry.text == entries[0].text && entry.fill.is_none();
        self.has_lists
            && is_long
            && entries.len() >= TELLING_LENGTH
            && (has_numbers || entries.iter().all(is_alike))
    }

    /// Whether a line is a row string, a FEN or a list such as `2413`, with wrong characters in it.
    pub fn is_garbled(&self, line: &str) -> bool {
        let (mut digits, mut largest) = (0, 0);
        for character in line.chars() {
            if let Some(digit) = character.to_digit(10) {
                (digits, largest) = (digits + 1, largest.max(digit as usize));
            }
        }
        let is_list = digits + 1 == line.len()
            && digits > 2
            && largest <= line.len()
            && !self.field(line).is_time();
        self.has_digit_strings && is_list && !is_digits(line) && !line.starts_with('#')
            || self.has_fens && line.split(' ').any(|word| self.has_ranks(word))
            || (self.has_row_strings || self.has_digit_strings || self.has_fens)
                && line.split(' ').any(has_missing_values)
    }

    fn field<'a>(&self, text: &'a str) -> Field<'a> {
        Field::new(0, text, false, self.settings)
    }

    /// Whether two or more of the parts between a word's slashes are as wide as a rank.
    fn has_ranks(&self, word: &str) -> bool {
        let (height, mut ranks) = (word.matches('/').count() + 1, 0);
        for part in word.split('/') {
            let width = rank_width(part);
            // A slip may have taken a slash away.
            let fits = width == self.size || width >= TELLING_LENGTH && width.abs_diff(height) < 2;
            ranks += usize::from(fits && !self.field(part).is_word());
        }
        ranks > 1 && (height > 3 || !self.field(word).is_time())
    }
}

/// Whether a word is values with missing ones among them, like `NoneQNone`, `?/?/?` or `20nan1`.
fn has_missing_values(word: &str) -> bool {
    let is_letter = |letter: char| letter.is_alphabetic() && !"QXOqxo".contains(letter);
    let Some(start) = word.find(is_letter) else { return word.matches('?').count() > 2 };
    MISSING.iter().any(|missing| {
        word.get(start..start + missing.len()).is_some_and(|found| {
            found.eq_ignore_ascii_case(missing)
                && !word.replace(found, "").contains(is_letter)
                && (word.matches(found).count() > 1 || word.matches(DIGITS).count() > 2)
        })
    })
}
