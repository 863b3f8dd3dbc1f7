//! Boards from text at run time.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::{error::Error, fmt, str::FromStr};

use super::{dynamic::DynBoard, valid::ValidBoard};
use crate::{
    check::violation::Violation,
    notation::{
        draft::Draft,
        fault::{Cause, Fault, Hint},
        text::{self, Position},
        written::{Origin, Settings},
    },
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
    #[inline]
    pub(crate) fn new(
        text: &str,
        origin: Origin,
        message: String,
        violations: Vec<Violation>,
    ) -> Self {
        let Position { line, column, .. } = Position::new(text, origin);
        Self { line, column, message, violations }
    }

    /// Reports the first fault that makes the text unreadable, or else all the faults of shape.
    #[inline]
    pub(crate) fn of_faults(text: &str, faults: &[Fault]) -> Self {
        let shape = |fault: &Fault| match fault.cause {
            Cause::Shape(violation) => Some(violation),
            _ => None,
        };
        let Fault { origin, cause } =
            faults.iter().find(|fault| shape(fault).is_none()).unwrap_or(&faults[0]);
        let message = match advice(cause) {
            Some(help) => format!("{cause}; {help}"),
            None => cause.to_string(),
        };
        let violations: Option<_> = faults.iter().map(shape).collect();
        Self::new(text, *origin, message, violations.unwrap_or_default())
    }

    /// Reports a size other than the type's, which is a fault of the text as a whole.
    #[inline]
    pub(crate) fn of_size(violation: Violation) -> Self {
        Self::new("", 0, violation.to_string(), vec![violation])
    }

    /// Says which of several boards the error is about.
    #[inline]
    pub(crate) fn about(self, board: &str) -> Self {
        Self { message: format!("{board}: {}", self.message), ..self }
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

/// What to do about a fault, in terms of [`Reader`](super::reader::Reader)'s methods.
#[inline]
fn advice(cause: &Cause) -> Option<String> {
    let advice = match (cause, cause.hint()) {
        (Cause::DoubtfulMarks(_), _) => {
            "write queens as `Q`, or name the mark with `Reader::queen`"
        }
        (&Cause::BareList { has_pairs, base }, _) => {
            let methods = if has_pairs { "`.squares()`" } else { "`.columns()` or `.rows()`" };
            let base = if base == 1 { ", and `.base(1)`" } else { "" };
            return Some(format!("read it with a `Reader` that is given {methods}{base}"));
        }
        (_, Some(Hint::OtherBase(0))) => "the list seems to count from 0",
        (_, Some(Hint::OtherBase(_))) => "if the list counts from 1, use `Reader::base`",
        (_, Some(Hint::SizeNotGiven)) => {
            "the size is the number of squares, unless `Reader::size` gives it"
        }
        _ => return cause.help(),
    };
    Some(advice.into())
}

impl DynBoard {
    #[inline]
    pub(crate) fn from_draft(draft: &Draft, text: &str) -> Result<Self, ParseBoardError> {
        match draft.check() {
            Ok(columns) => Ok(Self { columns: columns.into() }),
            Err(first) => {
                let message = draft.naming.violation(first).to_string();
                Err(ParseBoardError::new(text, draft.blame(first), message, draft.violations()))
            }
        }
    }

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
        Self::from_draft(&draft(text, Settings::default())?, text)
    }
}

/// The one board in a text, not yet held to the rules.
#[inline]
pub(crate) fn draft(text: &str, settings: Settings) -> Result<Draft, ParseBoardError> {
    let draft = text::read_one(text, settings)
        .map_err(|fault| vec![fault])
        .and_then(|found| Draft::new(&found.value, found.origin, settings));
    draft.map_err(|faults| ParseBoardError::of_faults(text, &faults))
}

/// Reads a grid, matrix, CSV table, box drawing, FEN or list of chess names. Needs the `alloc`
/// feature.
impl<const N: usize> FromStr for ValidBoard<N> {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        Self::try_from(text.parse::<DynBoard>()?).map_err(ParseBoardError::of_size)
    }
}
