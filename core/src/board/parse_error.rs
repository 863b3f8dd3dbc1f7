//! Why a text gave no board at run time.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::{error::Error, fmt};

use crate::{
    check::violation::Violation,
    diagnostic::{
        caller::Caller, complaint::Complaint, heading::Heading, position::Position,
        puzzle_error::PuzzleError, refusal::Refusal,
    },
    notation::{
        fault::{Cause, Fault, Origin},
        settings::{BadOption, Settings},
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
    /// The line and the column, unless the error is about an option.
    place: Option<(usize, usize)>,
    message: String,
    violations: Vec<Violation>,
    puzzle_error: Option<PuzzleError>,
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
        Self { place: Some((line, column)), message, violations, puzzle_error: None }
    }

    /// Reports the first fault that makes the text unreadable, or else the board's shape.
    #[inline]
    pub(crate) fn of_refusal(text: &str, refusal: &Refusal, settings: &Settings) -> Self {
        let is_unreadable = |fault: &&Fault| !matches!(fault.cause, Cause::Shape { .. });
        let fault = refusal.faults.iter().find(is_unreadable).unwrap_or(&refusal.faults[0]);
        let violations = match &fault.cause {
            Cause::Shape { violations, .. } => violations.clone(),
            _ => Vec::new(),
        };
        let Complaint { origin, message, mut advice } =
            refusal.explain(fault, Caller::Reader, settings).swap_remove(0);
        advice.insert(0, message);
        Self::new(text, origin, advice.join("; "), violations)
    }

    #[inline]
    pub(crate) fn of_option(option: BadOption) -> Self {
        Self { place: None, ..Self::new("", 0, option.to_string(), Vec::new()) }
    }

    /// Reports a size other than the type's, which is a fault of the text as a whole.
    #[inline]
    pub(crate) fn of_size(violation: Violation) -> Self {
        Self::new("", 0, violation.to_string(), vec![violation])
    }

    #[inline]
    pub(crate) fn caused_by(self, puzzle_error: PuzzleError) -> Self {
        Self { puzzle_error: Some(puzzle_error), ..self }
    }

    /// Says which board the error is about.
    #[inline]
    pub(crate) fn about(self, heading: Option<Heading>) -> Self {
        let Some(heading) = heading else { return self };
        Self { message: format!("{heading}: {}", self.message), ..self }
    }

    /// The line of the text that the message is about, counted from 1.
    ///
    /// An error in the options of a [`Reader`](crate::Reader) is about no line. Its message names
    /// none, and this and [`column`](Self::column) give 1.
    ///
    /// ```
    /// let error = "Q.\n.Z".parse::<queens_board::DynBoard>().unwrap_err();
    /// assert_eq!(error.line(), 2);
    /// ```
    #[must_use]
    #[inline]
    pub fn line(&self) -> usize {
        self.place.map_or(1, |(line, _)| line)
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
        self.place.map_or(1, |(_, column)| column)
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

    /// Why a puzzle was not accepted, if the text was read as one: it breaks a rule, has no
    /// solution, or is undecided. For any other error, `None`.
    ///
    /// ```
    /// # use queens_board::{DynPuzzle, PuzzleError};
    /// let cause = |text: &str| text.parse::<DynPuzzle>().unwrap_err().puzzle_error();
    ///
    /// assert_eq!(cause("Q...\n....\n....\n...."), Some(PuzzleError::Unsolvable));
    /// assert_eq!(cause("hello"), None);
    /// ```
    #[must_use]
    #[inline]
    pub fn puzzle_error(&self) -> Option<PuzzleError> {
        self.puzzle_error
    }
}

impl fmt::Display for ParseBoardError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl Error for ParseBoardError {}
