//! The run-time counterpart of the include macros.

use alloc::{format, vec, vec::Vec};

use super::{dynamic::DynBoard, parse::ParseBoardError};
use crate::notation::{
    draft::Draft,
    text,
    written::{Axis, Clash, List, Settings},
};

/// Reads boards from text at run time, with the options of `include_board!`. Needs the `alloc`
/// feature.
///
/// The text is a string, or the bytes of a file: UTF-8, or UTF-16 with a byte-order mark.
///
/// ```
/// use queens_board::Reader;
///
/// let output = "1: 2 4 1 3\n2: 3 1 4 2\nTotal: 2";
/// let boards = Reader::new().columns().base(1).read_boards(output)?;
///
/// assert_eq!(boards[0].columns(), [1, 3, 0, 2]);
/// assert_eq!(boards[1].columns(), [2, 0, 3, 1]);
/// # Ok::<(), queens_board::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Reader {
    pub(crate) settings: Settings,
}

/// Holds a draft, which was read from a text, to its rules.
pub(crate) type Judge<T> = fn(&Draft, &str) -> Result<T, ParseBoardError>;

impl Reader {
    /// A reader with no options, which reads what [`str::parse`] does.
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads a list of numbers as the column of each row's queen.
    ///
    /// Of this, [`rows`](Self::rows) and [`squares`](Self::squares), the last call counts.
    #[inline]
    pub fn columns(mut self) -> Self {
        self.settings.list = Some(List::Numbers(Axis::Columns));
        self
    }

    /// Reads a list of numbers as the row of each column's queen.
    #[inline]
    pub fn rows(mut self) -> Self {
        self.settings.list = Some(List::Numbers(Axis::Rows));
        self
    }

    /// Reads pairs of numbers as the row and the column of each queen.
    #[inline]
    pub fn squares(mut self) -> Self {
        self.settings.list = Some(List::Squares);
        self
    }

    /// Counts the numbers in lists and pairs from 0, which is the default, or from 1.
    ///
    /// With any other base, reading fails.
    #[inline]
    pub fn base(mut self, base: usize) -> Self {
        self.settings.base = base;
        self
    }

    /// Requires every board to have this size.
    ///
    /// Without it, a board that is given as squares is as large as their number.
    #[inline]
    pub fn size(mut self, size: usize) -> Self {
        self.settings.size = Some(size);
        self
    }

    /// Takes one more mark for a queen.
    ///
    /// With a mark that always means an empty cell, such as `.`, reading fails.
    #[inline]
    pub fn queen(mut self, mark: char) -> Self {
        self.settings.queen = Some(mark);
        self
    }

    /// Reads the one board of a text.
    ///
    /// # Errors
    ///
    /// A [`ParseBoardError`], unless the text holds exactly one board, and that is a solution.
    ///
    /// ```
    /// # use queens_board::Reader;
    /// let drawn = Reader::new().queen('D').size(4).read_board(".D..\n...D\nD...\n..D.")?;
    /// assert_eq!(Reader::new().rows().read_board("2 0 3 1")?, drawn);
    /// assert_eq!(Reader::new().squares().read_board("(0,1) (1,3) (2,0) (3,2)")?, drawn);
    /// # Ok::<(), queens_board::ParseBoardError>(())
    /// ```
    pub fn read_board(&self, text: impl AsRef<[u8]>) -> Result<DynBoard, ParseBoardError> {
        self.one(&text::decode(text.as_ref()), DynBoard::from_draft)
    }

    /// Reads every board of a text, in order.
    ///
    /// # Errors
    ///
    /// A [`ParseBoardError`] for the first board that is wrong or cannot be read, or if there is
    /// none, or more than 100,000.
    pub fn read_boards(&self, text: impl AsRef<[u8]>) -> Result<Vec<DynBoard>, ParseBoardError> {
        self.all(&text::decode(text.as_ref()), DynBoard::from_draft)
    }

    pub(crate) fn one<T>(&self, text: &str, judge: Judge<T>) -> Result<T, ParseBoardError> {
        self.check_options()?;
        judge(&super::parse::draft(text, self.settings)?, text)
    }

    pub(crate) fn all<T>(
        &self,
        text: &str,
        mut judge: impl FnMut(&Draft, &str) -> Result<T, ParseBoardError>,
    ) -> Result<Vec<T>, ParseBoardError> {
        self.check_options()?;
        let refuse = |faults: Vec<_>| ParseBoardError::of_faults(text, &faults);
        let noun = if self.settings.is_puzzle { "level" } else { "board" };
        let boards = text::read_all(text, self.settings).map_err(|fault| refuse(vec![fault]))?;
        let mut judged = Vec::with_capacity(boards.len());
        for board in boards {
            let draft = match board.written {
                Ok(written) => Draft::new(&written, board.origin, self.settings),
                Err(fault) => Err(vec![fault]),
            };
            match draft.map_err(refuse).and_then(|draft| judge(&draft, text)) {
                Ok(value) => judged.push(value),
                Err(error) => return Err(error.about(&format!("{noun} {}", judged.len() + 1))),
            }
        }
        Ok(judged)
    }

    #[inline]
    fn check_options(&self) -> Result<(), ParseBoardError> {
        let message = match (self.settings.base, self.settings.clash()) {
            (base @ 2.., _) => format!("the base must be 0 or 1, not {base}"),
            (_, Some(Clash::Queen(mark))) => {
                format!("{mark:?} always means an empty cell, so it cannot be the queen")
            }
            (_, Some(Clash::Blocked(mark) | Clash::Both(mark))) => {
                format!("{mark:?} has another meaning, so it cannot be a blocked square")
            }
            (_, None) => return Ok(()),
        };
        Err(ParseBoardError::new("", 0, message, Vec::new()))
    }
}
