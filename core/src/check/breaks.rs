//! The five rules by the names that the `breaks` option of `invalid_board!` gives them.

use alloc::vec::Vec;

use super::violation::Violation;

/// A rule of N-Queens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    /// No two queens share a row.
    Row,
    /// No two queens share a column.
    Column,
    /// No two queens share a ↘ diagonal.
    Diagonal,
    /// No two queens share a ↙ diagonal.
    AntiDiagonal,
    /// Every row has a queen.
    EmptyRow,
}

impl Rule {
    /// Every rule.
    pub const ALL: [Self; 5] =
        [Self::Row, Self::Column, Self::Diagonal, Self::AntiDiagonal, Self::EmptyRow];

    /// Its name in the `breaks` option.
    #[must_use]
    pub fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "diagonal",
            Self::AntiDiagonal => "anti_diagonal",
            Self::EmptyRow => "empty_row",
        }
    }

    /// The rule that a violation breaks, unless it is about the board's shape, cells or range.
    #[must_use]
    pub fn of(violation: Violation) -> Option<Self> {
        match violation {
            Violation::SharedRow { .. } => Some(Self::Row),
            Violation::SharedColumn { .. } => Some(Self::Column),
            Violation::SharedDiagonal { .. } => Some(Self::Diagonal),
            Violation::SharedAntiDiagonal { .. } => Some(Self::AntiDiagonal),
            Violation::EmptyRow { .. } => Some(Self::EmptyRow),
            _ => None,
        }
    }

    /// The rules that some violations break, each once and in the order of [`ALL`](Self::ALL).
    #[must_use]
    pub fn broken_by(violations: &[Violation]) -> Vec<Self> {
        let mut rules = Self::ALL.to_vec();
        rules.retain(|&rule| violations.iter().any(|&violation| Self::of(violation) == Some(rule)));
        rules
    }
}
