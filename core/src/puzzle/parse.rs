//! Puzzles from text at run time.

use alloc::{string::ToString, vec, vec::Vec};
use core::str::FromStr;

use super::{
    constraints::Constraints,
    counting::{Budget, End, SolutionCount},
    dynamic::DynPuzzle,
    fixed::Puzzle,
};
use crate::{
    board::{parse, parse_error::ParseBoardError, reader::Reader},
    check::violation::Violation,
    diagnostic::{blame::Diagnosis, puzzle_error::PuzzleError},
    notation::{decode::decode, draft::Draft, settings::Settings},
};

impl Reader {
    /// Takes one more mark for a blocked square in a puzzle. `%` always is one. A `#`, `X`, `*` or
    /// `O` that could be one is an error until this or [`queen`](Self::queen) names it.
    ///
    /// With the queen's mark, or one that always means an empty cell, reading fails.
    #[inline]
    pub fn blocked(mut self, mark: char) -> Self {
        self.settings.blocked = Some(mark);
        self
    }

    /// Reads the one puzzle of a text.
    ///
    /// # Errors
    ///
    /// A [`ParseBoardError`], unless the text holds exactly one puzzle, and the bounded search
    /// finds a solution to it.
    ///
    /// ```
    /// let level = ".#..\n....\n....\n....";
    /// let puzzle = queens_board::Reader::new().blocked('#').read_puzzle(level)?;
    /// assert!(puzzle.blocked().eq([(0, 1)]));
    /// # Ok::<(), queens_board::ParseBoardError>(())
    /// ```
    pub fn read_puzzle(&self, text: impl AsRef<[u8]>) -> Result<DynPuzzle, ParseBoardError> {
        parse::one(&decode(text.as_ref()), self.for_puzzles(), judge_one)
    }

    /// Reads every puzzle of a text, in order.
    ///
    /// # Errors
    ///
    /// A [`ParseBoardError`] for the first puzzle that cannot be read or to which the bounded
    /// search finds no solution, or if there is none, or more than 100,000. The text as a whole
    /// gets five times the steps of one puzzle.
    ///
    /// ```
    /// let levels = queens_board::Reader::new().read_puzzles("1Q2/4/4/4\nQ4/5/5/5/5")?;
    /// assert_eq!((levels[0].size(), levels[1].size()), (4, 5));
    /// # Ok::<(), queens_board::ParseBoardError>(())
    /// ```
    pub fn read_puzzles(&self, text: impl AsRef<[u8]>) -> Result<Vec<DynPuzzle>, ParseBoardError> {
        let (text, budget) = (&decode(text.as_ref()), &mut Budget::default());
        parse::all(text, self.for_puzzles(), |draft, _| judge(draft, text, budget))
    }

    /// Reads every puzzle of a text in the [`strict`](Self::strict) format, each with its title.
    ///
    /// A title is the comment on the line just above a puzzle, without its slashes and outer spaces.
    ///
    /// # Errors
    ///
    /// As for [`read_puzzles`](Self::read_puzzles), and for a puzzle with no comment just above it,
    /// or with several.
    ///
    /// ```
    /// let text = "// Corner\n.%..\n....\n....\n....";
    /// let levels = queens_board::Reader::new().read_titled_puzzles(text)?;
    /// assert_eq!((levels[0].0, levels[0].1.size()), ("Corner", 4));
    /// # Ok::<(), queens_board::ParseBoardError>(())
    /// ```
    #[inline]
    pub fn read_titled_puzzles<'a>(
        &self,
        text: &'a str,
    ) -> Result<Vec<(&'a str, DynPuzzle)>, ParseBoardError> {
        let budget = &mut Budget::default();
        parse::all(text, self.titled().for_puzzles(), |draft, title| {
            Ok((title, judge(draft, text, budget)?))
        })
    }

    #[inline]
    fn for_puzzles(self) -> Settings {
        Settings { is_puzzle: true, ..self.settings }
    }
}

impl Constraints {
    /// Checks a draft against the rules of a puzzle.
    ///
    /// # Errors
    ///
    /// The first violation.
    pub fn from_draft(draft: &Draft) -> Result<Self, Violation> {
        Self::of_squares(draft.size, draft.squares(), draft.blocked_squares())
    }
}

#[inline]
fn judge_one(draft: &Draft, text: &str) -> Result<DynPuzzle, ParseBoardError> {
    judge(draft, text, &mut Budget::default())
}

#[inline]
fn judge(draft: &Draft, text: &str, budget: &mut Budget) -> Result<DynPuzzle, ParseBoardError> {
    let error = |cause, origin, message, violations| {
        ParseBoardError::new(text, origin, message, violations).caused_by(cause)
    };
    let constraints = Constraints::from_draft(draft).map_err(|first| {
        let message = draft.naming.violation(first).to_string();
        let violations = match first {
            Violation::TooLarge { .. } => vec![first],
            _ => draft.puzzle_violations(),
        };
        error(first.into(), Diagnosis::of_puzzle(draft).blame(first), message, violations)
    })?;
    let found = SolutionCount::new(&constraints, 1, budget);
    let (cause, message) = match (found.examples.first(), found.end) {
        (Some(solution), _) => return Ok(DynPuzzle::new(&constraints, solution)),
        (None, End::OutOfSteps(bound)) => (PuzzleError::Undecided, bound.message()),
        (None, _) => (PuzzleError::Unsolvable, PuzzleError::Unsolvable.to_string()),
    };
    Err(error(cause, draft.origin, message, Vec::new()))
}

impl Draft {
    /// The attacks among the givens, and then each given on a blocked square.
    #[inline]
    fn puzzle_violations(&self) -> Vec<Violation> {
        let mut violations = self.violations();
        violations.retain(|violation| violation.attackers().is_some());
        for square in self.squares() {
            if self.blocked.binary_search_by_key(&square, |entry| entry.value).is_ok() {
                violations.push(Violation::BlockedSquare { square });
            }
        }
        violations
    }
}

/// Reads what a board's `FromStr` does, with `%` for a blocked square, and stored format 2. To
/// name another mark, such as `#`, use a [`Reader`].
impl FromStr for DynPuzzle {
    type Err = ParseBoardError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        parse::one(text, Reader::new().for_puzzles(), judge_one)
    }
}

/// Reads what [`DynPuzzle`] does. Needs the `alloc` feature.
#[cfg_attr(docsrs, doc(cfg(feature = "alloc")))]
impl<const N: usize> FromStr for Puzzle<N> {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        Self::try_from(text.parse::<DynPuzzle>()?).map_err(ParseBoardError::of_size)
    }
}
