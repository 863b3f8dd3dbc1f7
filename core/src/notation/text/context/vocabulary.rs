//! What counts as data in one text. A *symbol* is a mark that its drawings use, a whole number that
//! fits its lists, or a word for a missing one, such as `nan`.

use alloc::vec::Vec;
use core::ops::Range;

use crate::{
    check::mark::is_queen_letter,
    notation::{
        settings::Settings,
        text::{
            field::{Field, TELLING_LENGTH},
            read::lists::items,
            record::{Kind, Record, place_of},
            segment::{Notation, Segment, style::Style},
            spelling::{DIGITS, PUNCTUATION, rank_width},
        },
    },
};

/// How the usual messages of a crash start. Each stands in for the symbols that never came.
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

/// What may separate entries. Only a set of one character leaves blank entries between its copies.
const SEPARATORS: [&[char]; 4] = [&[','], &[';'], &['\t'], &['|']];
const SPACES: &[char] = &[' ', '\t'];
/// What may stand between the numbers of pairs. A `:` may not, as it would split a time into numbers.
const AROUND_PAIRS: &[char] = &[' ', '\t', ',', ';', '|', '[', ']', '(', ')', '{', '}'];

#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
pub(super) struct Vocabulary<'s> {
    pub settings: &'s Settings,
    /// How many fields an entry has, if a list has a line for each. Otherwise 0.
    pub entry_width: usize,
    pub style: Style,
    /// Each way in which a board separates its entries.
    pub separators: Vec<&'static [char]>,
    /// The size of the largest board.
    size: usize,
    /// The sizes of the boards, give or take the one entry that a slip drops or adds.
    pub lengths: Range<usize>,
    has_floats: bool,
    pub has_lists: bool,
    pub has_names: bool,
    pub has_row_strings: bool,
    pub has_digit_strings: bool,
    pub has_fens: bool,
}

impl<'s> Vocabulary<'s> {
    pub fn of(
        text: &str,
        records: &[Record<'_>],
        boards: &[Segment<'_>],
        settings: &'s Settings,
    ) -> Self {
        let mut vocabulary = Self {
            settings,
            entry_width: 0,
            style: Style::of(records, settings),
            separators: Vec::new(),
            size: settings.size.unwrap_or(0),
            lengths: 0..0,
            has_floats: false,
            has_lists: false,
            has_names: false,
            has_row_strings: false,
            has_digit_strings: false,
            has_fens: false,
        };
        for board in boards {
            vocabulary.add(text, board, &records[board.records.start]);
        }
        let smallest = boards.iter().filter_map(|board| board.length).min().unwrap_or(0);
        Self { lengths: smallest.saturating_sub(1)..vocabulary.size + 2, ..vocabulary }
    }

    fn add(&mut self, text: &str, board: &Segment<'_>, first: &Record<'_>) {
        let entries @ [.., last] = items(first) else { return };
        self.size = self.size.max(board.length.unwrap_or(0));
        self.has_floats |= last.is_float();
        if matches!(first.kind, Kind::Entry | Kind::Pair) {
            self.entry_width = first.fields.len();
        }
        match board.notation {
            Notation::Grid => self.has_row_strings |= last.is_string(),
            Notation::Fen => self.has_fens = true,
            Notation::Names => self.has_names = true,
            Notation::Numbers | Notation::Pairs | Notation::Stored => {
                self.has_lists = true;
                self.has_digit_strings |= entries.len() == 1 && board.records.len() == 1;
            }
        }
        let cells = if board.notation == Notation::Grid { first.value() } else { entries };
        let line = place_of(cells).and_then(|place| text.get(place)).unwrap_or("");
        let separators = match SEPARATORS.iter().find(|set| line.contains(set[0])) {
            _ if board.notation == Notation::Pairs => AROUND_PAIRS,
            Some(set) => set,
            None => SPACES,
        };
        if !self.separators.contains(&separators) {
            self.separators.push(separators);
        }
    }

    /// Whether a text has as many numbers as a board, up to its first `]`.
    pub fn is_board_long(&self, text: &str) -> bool {
        let words = text.split(']').next().unwrap_or(text).split(PUNCTUATION);
        let count = words.filter(|word| word.parse::<f64>().is_ok()).count();
        self.lengths.start < count && count <= self.size
    }

    /// Whether a line is one row of a matrix, with other numbers in some cells: `0 4199 0 21845`.
    pub fn is_garbled_row(&self, line: &[Field<'_>]) -> bool {
        line.len() == self.size.max(TELLING_LENGTH)
            && line.iter().all(|cell| !cell.is_key && cell.text.parse::<f64>().is_ok())
            && line.iter().any(|cell| self.has_mark(cell))
    }

    /// Whether a field is a symbol. A line of `length` fields may be a list longer than any other.
    pub fn has(&self, field: &Field<'_>, length: usize) -> bool {
        self.has_entry(field, length)
            || CRASHES.contains(&field.text)
            || field.is_missing()
            || self.has_mark(field)
    }

    pub fn has_entry(&self, field: &Field<'_>, length: usize) -> bool {
        let largest = self.size.max(length) + self.settings.base;
        // `1.` is more often the number of a title, and `000` the end of `1,000`.
        self.has_lists
            && (self.has_floats || !field.text.ends_with('.'))
            && !(field.is_digits && field.text.len() > 2 && field.text.starts_with('0'))
            && field.whole_number().is_some_and(|number| number <= largest)
            || self.has_names && field.is_name()
    }

    pub fn has_mark(&self, field: &Field<'_>) -> bool {
        field.is_cell()
            && self.style.has_cell(field)
            && (!self.has_lists || self.style.count(field.text) > 0)
    }

    /// Whether one word is the start of a row string, a digit string or a FEN. `message` is what was
    /// printed right after it.
    pub fn has_several(&self, word: &Field<'_>, message: &str, is_labelled: bool) -> bool {
        let (length, is_cut) = (word.length(), !message.is_empty());
        let is_drawn = self.has_row_strings && self.style.count(word.text) == length;
        let too_large = DIGITS.get(self.size + 1..).unwrap_or(&[]);
        let is_start = length < self.size && !word.text.contains(too_large);
        if length < 2 {
            false
        } else if word.is_digits && (is_drawn || self.has_digit_strings && is_start) {
            // `10`, `Level 100`, `100Mb` and `100seconds` are notes.
            let is_unit = is_cut && message.len() < 4 || message.ends_with('s');
            CRASHES.contains(&message)
                || !is_unit && (is_cut || length > 2 && !is_labelled && !word.is_key)
        } else if !is_drawn {
            let is_rank = word.text.starts_with(DIGITS) && word.text.contains(is_queen_letter);
            let has_rank = word.text.contains('/') && word.text.contains(DIGITS) && !word.is_word();
            self.has_fens && is_cut && (is_rank || has_rank)
        } else {
            // `...Done`, `--- Solution` and `1.0` are notes.
            let is_rule = word.text == "..." || word.fill.is_some_and(|fill| !".·".contains(fill));
            word.is_string() && (!is_rule || CRASHES.contains(&message))
        }
    }

    pub fn field<'a>(&self, text: &'a str) -> Field<'a> {
        Field::new(0, text, false, self.settings)
    }

    /// Whether two or more of the parts between a word's slashes are as wide as a rank.
    pub fn has_ranks(&self, word: &str) -> bool {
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
