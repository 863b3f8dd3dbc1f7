//! Row and column labels: runs of numbers or letters such as `1 2 3`, `a b c` or `c1,c2,c3`.

use alloc::{vec, vec::Vec};

use super::{
    field::Field,
    record::{Frame, NonBlank, Record, Role},
    spelling::{DIGITS, is_any},
};

#[derive(Clone, Copy)]
pub(super) struct Label<'a> {
    /// What stands before its number or letter: the `c` of `c1`.
    pub series: &'a str,
    pub place: i64,
}

const LETTERS: &str = "letter";

impl<'a> Label<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        if let [letter @ (b'a'..=b'z' | b'A'..=b'Z')] = *text.as_bytes() {
            return Some(Self {
                series: LETTERS,
                place: (letter.to_ascii_lowercase() - b'a').into(),
            });
        }
        let text = text.strip_suffix('.').unwrap_or(text);
        let (series, place) = text.split_at(text.trim_end_matches(DIGITS).len());
        // A longer number is a row of `0`s and `1`s.
        let place = place.parse::<u32>().ok()?.into();
        Some(Self { series: series.trim_end().trim_end_matches('_'), place })
    }

    /// The label that a key ends in, as in `row 3:` or `board[3] =`.
    pub fn of_key(record: &Record<'a>) -> Option<Self> {
        let (last, before) = record.key().split_last()?;
        let label = Self::of(last.text)?;
        match before {
            [.., word] if is_any(label.series, &["", LETTERS]) => {
                Some(Self { series: word.text, ..label })
            }
            _ => Some(label),
        }
    }

    pub fn is_letter(self) -> bool {
        self.series == LETTERS
    }

    /// Whether it is like `r3` or `Row 3`.
    pub fn says_row(self) -> bool {
        is_any(self.series, &["r", "row", "rows", "rank"])
    }

    pub fn says_column(self) -> bool {
        is_any(self.series, &["col", "cols", "column", "columns", "file"])
    }

    /// Whether it is like `3` or `c`, or says that it labels a row.
    pub fn fits_a_row(self) -> bool {
        self.series.is_empty() || self.is_letter() || self.says_row()
    }
}

/// The first label that does not follow the one before it by this step.
pub(super) fn out_of_step(fields: &[Field<'_>], step: i64) -> Option<usize> {
    let Some(Label { series, mut place }) = Label::of(fields.first()?.text) else { return Some(0) };
    for (index, field) in fields.iter().enumerate() {
        match Label::of(field.text) {
            Some(label) if label.series == series && label.place == place => place += step,
            _ => return Some(index),
        }
    }
    None
}

/// A line of column labels.
pub(super) struct Header {
    pub width: usize,
    pub is_in_order: bool,
    /// Whether it starts at `0`, `1` or `a`, with nothing before that.
    pub is_from_start: bool,
}

impl Header {
    /// The record as a header, if its labels are consecutive in some order. One other field may
    /// come first, as the table's corner.
    pub fn of(record: &Record<'_>) -> Option<Self> {
        match record.value().trimmed() {
            [] => None,
            // `[0, 1, 2, 3]` on a line of its own is a list. Inside a list of rows it may be a
            // header.
            fields
                if record.frame == Frame::Brackets
                    && record.role == Role::Line
                    && fields.all(Field::is_digits) =>
            {
                None
            }
            [word] if word.text.len() <= 26 && word.text.is_ascii() => {
                let mut letters = Vec::new();
                for index in 0..word.text.len() {
                    letters.push(Field::blank(word.origin, &word.text[index..=index]));
                }
                Some(Self { is_from_start: false, ..Self::of_labels(&letters)? })
            }
            fields @ [_corner, rest @ ..] => match Self::of_labels(fields) {
                None if rest.len() > 2 => {
                    Some(Self { is_from_start: false, ..Self::of_labels(rest)? })
                }
                header => header,
            },
        }
    }

    /// Whether a record is a header of two labels or more.
    pub fn is(record: &Record<'_>) -> bool {
        matches!(Self::of(record), Some(Self { width: 2.., .. }))
    }

    fn of_labels(fields: &[Field<'_>]) -> Option<Self> {
        let (first, width) = (Label::of(fields.first()?.text)?, fields.len());
        let (mut seen, mut least, mut most) = (vec![false; width], first.place, first.place);
        for field in fields {
            let label = Label::of(field.text)?;
            let seen = &mut seen[usize::try_from(label.place).ok()? % width];
            if label.series != first.series || *seen {
                return None;
            }
            (*seen, least, most) = (true, least.min(label.place), most.max(label.place));
        }
        let is_from_start = first.place == 0 || first.place == 1 && !first.is_letter();
        let header = Self { width, is_in_order: out_of_step(fields, 1).is_none(), is_from_start };
        (usize::try_from(most - least) == Ok(width - 1)).then_some(header)
    }
}
