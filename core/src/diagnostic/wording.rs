//! The wording of squares and violations, in the terms the user wrote the board in.

use core::{
    error::Error,
    fmt::{self, Display, Formatter},
};

#[cfg(feature = "alloc")]
use crate::check::breaks::Rule;
use crate::{
    check::{line::Square, violation::Violation},
    notation::naming::{FILES, Naming},
};

impl Display for Violation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Naming::FROM_ZERO.write_violation(*self, f)
    }
}

impl Error for Violation {}

impl Naming {
    /// The label beside a row.
    #[must_use]
    pub fn row_label(self, row: usize) -> usize {
        match self {
            Self::Numbers { base } => row + base,
            Self::Chess { size } => size - row,
        }
    }

    /// The label above a column.
    #[must_use]
    pub fn column_label(self, column: usize) -> impl Display {
        display(move |f| match self {
            Self::Numbers { base } => write!(f, "{}", column + base),
            Self::Chess { .. } => write!(f, "{}", char::from(FILES[column])),
        })
    }

    /// The words for a row and for a column.
    #[must_use]
    pub fn nouns(self) -> (&'static str, &'static str) {
        match self {
            Self::Numbers { .. } => ("row", "column"),
            Self::Chess { .. } => ("rank", "file"),
        }
    }

    /// The name of a square.
    #[must_use]
    pub fn square(self, (row, column): Square) -> impl Display {
        let (row, column) = (self.row_label(row), self.column_label(column));
        display(move |f| match self {
            Self::Numbers { .. } => write!(f, "(row {row}, column {column})"),
            Self::Chess { .. } => write!(f, "{column}{row}"),
        })
    }

    /// The message for a violation.
    #[cfg(feature = "alloc")]
    #[must_use]
    pub fn violation(self, violation: Violation) -> impl Display {
        display(move |f| self.write_violation(violation, f))
    }

    fn write_violation(self, violation: Violation, f: &mut Formatter<'_>) -> fmt::Result {
        let (row_noun, column_noun) = self.nouns();
        let mut share = |first, second, article, line| {
            let (first, second) = (self.square(first), self.square(second));
            write!(f, "queens at {first} and {second} share {article} {line}")
        };
        match violation {
            Violation::SharedRow { first, second } if first == second => {
                write!(f, "{} is given twice", self.square(first))
            }
            Violation::SharedRow { first, second } => share(first, second, "a", row_noun),
            Violation::SharedColumn { first, second } => share(first, second, "a", column_noun),
            Violation::SharedDiagonal { first, second } => share(first, second, "a", "diagonal"),
            Violation::SharedAntiDiagonal { first, second } => {
                share(first, second, "an", "anti-diagonal")
            }
            Violation::EmptyRow { row } => {
                write!(f, "{row_noun} {} has no queen", self.row_label(row))
            }
            Violation::BlockedSquare { square } => {
                write!(f, "the queen at {} stands on a blocked square", self.square(square))
            }
            Violation::TooLarge { size, limit } => {
                write!(f, "a board of size {size} is over the limit of {limit}")
            }
            Violation::WrongRowCount { found, expected } => {
                write!(f, "the board has {}, expected {expected}", count(found, "row"))
            }
            Violation::WrongRowLength { row, found, expected } => {
                write!(f, "row {row} has {}, expected {expected}", count(found, "cell"))
            }
            Violation::InvalidCell { row, column } => {
                let square = self.square((row, column));
                write!(f, "the cell at {square} is neither a queen nor empty")
            }
            Violation::OutOfRange { index, size } => {
                write!(f, "entry {index} of the list is off the {size}×{size} board")
            }
        }
    }
}

/// The option of `invalid_board!` that names one or more rules.
#[cfg(feature = "alloc")]
#[must_use]
pub fn breaks_option(rules: &[Rule]) -> impl Display {
    display(move |f| {
        if let [rule] = rules {
            return write!(f, "breaks = {}", rule.name());
        }
        let mut before = "breaks = [";
        for rule in rules {
            write!(f, "{before}{}", rule.name())?;
            before = ", ";
        }
        f.write_str("]")
    })
}

/// A number and its noun: "1 row", "2 rows".
#[must_use]
pub fn count(number: usize, noun: &str) -> impl Display {
    let plural = if number == 1 { "" } else { "s" };
    display(move |f| write!(f, "{number} {noun}{plural}"))
}

/// A list in prose: "a", "a or b", "a, b or c".
pub fn listed<T>(
    items: &[T],
    conjunction: &str,
    write: impl Fn(&T, &mut Formatter<'_>) -> fmt::Result,
) -> impl Display {
    display(move |f| {
        let mut items = items;
        while let [item, rest @ ..] = items {
            write(item, f)?;
            match rest {
                [] => {}
                [_] => write!(f, " {conjunction} ")?,
                _ => f.write_str(", ")?,
            }
            items = rest;
        }
        Ok(())
    })
}

// `fmt::from_fn` is newer than the oldest supported Rust.
pub(crate) fn display(write: impl Fn(&mut Formatter<'_>) -> fmt::Result) -> impl Display {
    struct Displayed<F>(F);
    impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for Displayed<F> {
        fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
            self.0(f)
        }
    }
    Displayed(write)
}
