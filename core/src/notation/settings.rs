//! The options that say how to read a board.

use crate::check::mark::{BLOCKED, Mark};

/// What the numbers in a list are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// The column of each row's queen.
    Columns,
    /// The row of each column's queen.
    Rows,
}

/// What the bare lists of a text are declared to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    /// One number for each queen.
    Numbers(Axis),
    /// A row and a column for each queen.
    Squares,
}

/// The options of a macro or of a `Reader`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is an option or a kind of macro")]
pub struct Settings {
    /// What the bare lists of a text hold.
    pub list: Option<List>,
    /// The number of the first row and column.
    pub base: usize,
    /// The size of a board given as squares, and the size that any other must have.
    pub size: Option<usize>,
    /// One more mark for a queen.
    pub queen: Option<char>,
    /// One more mark for a blocked square.
    pub blocked: Option<char>,
    /// Whether puzzles are being read, which may have blocked squares and few queens or none.
    pub is_puzzle: bool,
    /// Whether the board is meant to break a rule, as in `invalid_board!`.
    pub is_invalid: bool,
    /// Whether text is in the strict format.
    pub is_strict: bool,
    /// Whether each board of a pack must have a title.
    pub is_titled: bool,
}

/// An option that cannot be used.
#[derive(Clone, Copy)]
pub enum BadOption {
    /// The base is neither 0 nor 1.
    Base(usize),
    /// The queen's mark always means an empty cell.
    Queen(char),
    /// The mark of a blocked square always means a queen or an empty cell.
    Blocked(char),
    /// The two marks are the same.
    SameMark(char),
    /// The strict format has no lists of squares.
    StrictSquares,
}

impl Settings {
    /// Checks that the options can be used together.
    ///
    /// # Errors
    ///
    /// The first that cannot.
    pub fn check(&self) -> Result<(), BadOption> {
        Err(match (self.queen, self.blocked) {
            _ if self.base > 1 => BadOption::Base(self.base),
            _ if self.is_strict && self.list == Some(List::Squares) => BadOption::StrictSquares,
            (Some(queen), _) if Mark::of_char(queen) == Mark::Empty => BadOption::Queen(queen),
            (_, Some(blocked)) if !matches!(Mark::of_char(blocked), Mark::Other(_)) => {
                BadOption::Blocked(blocked)
            }
            (Some(queen), Some(blocked)) if Mark::of_char(blocked).is(queen) => {
                BadOption::SameMark(blocked)
            }
            _ => return Ok(()),
        })
    }

    /// What the bare lists hold, if it is one number for each queen.
    pub(crate) fn axis(&self) -> Option<Axis> {
        if let Some(List::Numbers(axis)) = self.list { Some(axis) } else { None }
    }

    /// Whether a mark can be a cell.
    #[must_use]
    pub fn knows(&self, mark: Mark) -> bool {
        mark.is_known(self.queen) || self.blocks(mark)
    }

    /// Whether a mark stands for a blocked square.
    #[must_use]
    pub fn blocks(&self, mark: Mark) -> bool {
        self.is_puzzle
            && (self.blocked.is_some_and(|blocked| mark.is(blocked))
                || mark.is(BLOCKED) && self.queen != Some(BLOCKED))
    }
}
