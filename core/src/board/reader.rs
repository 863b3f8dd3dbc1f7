//! The run-time counterpart of the include macros.

use alloc::vec::Vec;

use super::{dynamic::DynBoard, parse, parse_error::ParseBoardError};
use crate::notation::{
    decode::decode,
    settings::{Axis, List, Settings},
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

impl Reader {
    /// A reader with no options, which reads what [`str::parse`] does.
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads only the strict format, which is for files that people write. Nothing in it is
    /// guessed or skipped.
    ///
    /// - A board is N consecutive lines of N marks: `Q`, `q` or `1` for a queen, `.` or `0` for an
    ///   empty square, `%` for a blocked one, or a mark that an option names.
    /// - With [`columns`](Self::columns) or [`rows`](Self::rows), each line is instead a list of
    ///   whole numbers, separated by spaces or single commas.
    /// - `//` starts a comment. A line that is blank or only a comment separates boards, and a
    ///   comment just above a board is its title.
    /// - Beside larger drawings, a board of size 1 is `Q` or `.`, since a lone digit may be a title.
    ///
    /// With [`squares`](Self::squares), reading fails.
    ///
    /// ```
    /// let reader = queens_board::Reader::new().strict();
    ///
    /// assert!(reader.read_board("// Warm-up\n.Q..\n...Q\nQ...\n..Q.").is_ok());
    /// assert!(reader.read_board("Warm-up\n.Q..\n...Q\nQ...\n..Q.").is_err());
    /// ```
    #[inline]
    pub fn strict(mut self) -> Self {
        self.settings.is_strict = true;
        self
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
        parse::one(&decode(text.as_ref()), self.settings, DynBoard::from_draft)
    }

    /// Reads every board of a text, in order.
    ///
    /// # Errors
    ///
    /// A [`ParseBoardError`] for the first board that is wrong or cannot be read, or if there is
    /// none, or more than 100,000.
    pub fn read_boards(&self, text: impl AsRef<[u8]>) -> Result<Vec<DynBoard>, ParseBoardError> {
        let text = &decode(text.as_ref());
        parse::all(text, self.settings, |draft, _| DynBoard::from_draft(draft, text))
    }

    /// Reads every board of a text in the [`strict`](Self::strict) format, each with its title.
    ///
    /// A title is the comment on the line just above a board, without its slashes and outer spaces.
    ///
    /// # Errors
    ///
    /// As for [`read_boards`](Self::read_boards), and for a board with no comment just above it, or
    /// with several.
    ///
    /// ```
    /// let text = "// Smallest\nQ\n\n// Knight steps\n.Q..\n...Q\nQ...\n..Q.";
    /// let boards = queens_board::Reader::new().read_titled_boards(text)?;
    /// assert_eq!((boards[1].0, boards[1].1.size()), ("Knight steps", 4));
    /// # Ok::<(), queens_board::ParseBoardError>(())
    /// ```
    #[inline]
    pub fn read_titled_boards<'a>(
        &self,
        text: &'a str,
    ) -> Result<Vec<(&'a str, DynBoard)>, ParseBoardError> {
        parse::all(text, self.titled().settings, |draft, title| {
            Ok((title, DynBoard::from_draft(draft, text)?))
        })
    }

    #[inline]
    pub(crate) fn titled(mut self) -> Self {
        self.settings.is_titled = true;
        self.strict()
    }
}

/// The options that a reader has been given.
#[must_use]
#[inline]
pub fn settings_of(reader: Reader) -> Settings {
    reader.settings
}
