//! Boards from text at run time.

use alloc::{format, string::String, vec, vec::Vec};
use core::{error::Error, fmt, str::FromStr};

use crate::{
    DynBoard, ValidBoard, Violation,
    draft::{Draft, Entry, Settings},
    fault::Fault,
    rules::narrow,
    text,
};

/// Why some text is not a solution. Needs the `alloc` feature.
///
/// Either the text holds a wrong board, which has [`violations`](Self::violations), or it could
/// not be read as a board at all.
///
/// ```
/// let error = "Q.\n.Q".parse::<queens_board::DynBoard>().unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "line 2, column 2: queens at (row 0, column 0) and (row 1, column 1) share a diagonal",
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseBoardError {
    line: usize,
    column: usize,
    message: String,
    violations: Vec<Violation>,
}

impl ParseBoardError {
    fn new(text: &str, fault: &Fault, violations: Vec<Violation>) -> Self {
        let (line, column) = text::position(text, fault.origin);
        let message = match &fault.help {
            Some(help) => format!("{}; {help}", fault.message),
            None => fault.message.clone(),
        };
        Self { line, column, message, violations }
    }

    /// Reports the first fault that makes the text unreadable, or else all the violations.
    fn of_faults(text: &str, faults: &[Fault]) -> Self {
        let mut violations = Vec::new();
        for fault in faults {
            let Some(violation) = fault.violation else {
                return Self::new(text, fault, Vec::new());
            };
            violations.push(violation);
        }
        Self::new(text, &faults[0], violations)
    }

    /// The line of the text that the message is about, counted from 1.
    ///
    /// ```
    /// let error = "Q.\n.Z".parse::<queens_board::DynBoard>().unwrap_err();
    /// assert_eq!(error.line(), 2);
    /// ```
    #[must_use]
    #[inline]
    pub fn line(&self) -> usize {
        self.line
    }

    /// The character of that line that the message is about, counted from 1.
    ///
    /// ```
    /// let error = "Q . .\n. . Z\n. . .".parse::<queens_board::DynBoard>().unwrap_err();
    /// assert_eq!(error.column(), 5);
    /// ```
    #[must_use]
    #[inline]
    pub fn column(&self) -> usize {
        self.column
    }

    /// Everything wrong with the board, or nothing if the text could not be read as one.
    ///
    /// ```
    /// # use queens_board::{DynBoard, Violation};
    /// let error = "Q.\n..".parse::<DynBoard>().unwrap_err();
    /// assert_eq!(error.violations(), [Violation::EmptyRow { row: 1 }]);
    /// ```
    #[must_use]
    #[inline]
    pub fn violations(&self) -> &[Violation] {
        &self.violations
    }
}

impl fmt::Display for ParseBoardError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.message)
    }
}

impl Error for ParseBoardError {}

impl DynBoard {
    /// Parses the contents of a text file: UTF-8, or UTF-16 with a byte-order mark.
    ///
    /// # Errors
    ///
    /// A [`ParseBoardError`], if the file does not hold exactly one solution.
    ///
    /// ```
    /// let board = queens_board::DynBoard::parse_bytes(b"\xFF\xFEQ\0").unwrap();
    /// assert_eq!(board.columns(), [0]);
    /// ```
    #[inline]
    pub fn parse_bytes(bytes: &[u8]) -> Result<Self, ParseBoardError> {
        text::decode(bytes).parse()
    }
}

/// Reads a grid, matrix, CSV table, box drawing, FEN or list of chess names.
impl FromStr for DynBoard {
    type Err = ParseBoardError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        let draft = draft(text).map_err(|faults| ParseBoardError::of_faults(text, &faults))?;
        let violations = draft.violations();
        if let [first, ..] = violations[..] {
            let fault = Fault::new(draft.blame(first), format!("{}", draft.terms.violation(first)));
            return Err(ParseBoardError::new(text, &fault, violations));
        }
        let mut columns = vec![0; draft.size].into_boxed_slice();
        for &Entry { value: (row, column), .. } in &draft.queens {
            columns[row] = narrow(column);
        }
        Ok(Self { columns })
    }
}

fn draft(text: &str) -> Result<Draft, Vec<Fault>> {
    let board = text::read(text, None, None)?;
    Draft::new(board.value, board.origin, Settings::default())
}

/// Reads a grid, matrix, CSV table, box drawing, FEN or list of chess names. Needs the `alloc`
/// feature.
impl<const N: usize> FromStr for ValidBoard<N> {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        Self::try_from(text.parse::<DynBoard>()?).map_err(|violation| {
            ParseBoardError::of_faults(text, &[Fault::of_violation(0, violation)])
        })
    }
}
