//! Judging one answer, and saying what is wrong with it.

use alloc::{
    format,
    string::{String, ToString},
};

use super::{
    answer::Reading,
    problem::{Goal, quote},
};
use crate::{
    board::{dynamic::DynBoard, placement::Placement},
    check::{rules::Square, violation::Violation},
    diagnostic::wording::count,
    notation::naming::Naming,
};

/// Why an answer is wrong.
pub(super) enum Flaw {
    Absent,
    ListLength(usize),
    /// It is no placement of the right size.
    Malformed(Violation),
    Broken(Placement, Violation),
    GivenDropped(Placement, Square),
    OnBlocked(Placement, Square),
}

/// How the numbers of a list are meant.
#[derive(Clone, Copy)]
struct Convention {
    base: i128,
    is_transposed: bool,
}

impl Convention {
    const OURS: Self = Self { base: 0, is_transposed: false };
    const OTHERS: [Self; 3] = [
        Self { base: 1, is_transposed: false },
        Self { base: 0, is_transposed: true },
        Self { base: 1, is_transposed: true },
    ];

    #[inline]
    fn square(self, (row, column): (i128, i128)) -> Square {
        let index =
            |number: i128| number.saturating_sub(self.base).try_into().unwrap_or(usize::MAX);
        if self.is_transposed { (index(column), index(row)) } else { (index(row), index(column)) }
    }
}

impl Reading {
    /// The solution that this is.
    #[inline]
    pub(super) fn judge(&self, goal: &Goal) -> Result<DynBoard, Flaw> {
        self.judge_as(Convention::OURS, goal)
    }

    #[inline]
    fn judge_as(&self, convention: Convention, goal: &Goal) -> Result<DynBoard, Flaw> {
        let board = self.placement(convention, goal.size)?;
        let solution = match DynBoard::try_from(&board) {
            Ok(solution) => solution,
            Err(violation) => return Err(Flaw::Broken(board, violation)),
        };
        if let Some(&given) = goal.givens.iter().find(|&&(r, c)| !board.has_queen(r, c)) {
            return Err(Flaw::GivenDropped(board, given));
        }
        match board.queens.iter().copied().find(|queen| goal.blocked.binary_search(queen).is_ok()) {
            Some(queen) => Err(Flaw::OnBlocked(board, queen)),
            None => Ok(solution),
        }
    }

    #[inline]
    fn placement(&self, convention: Convention, size: usize) -> Result<Placement, Flaw> {
        let square = |pair| convention.square(pair);
        let placement = match *self {
            Self::Absent => return Err(Flaw::Absent),
            Self::Columns(ref list) if list.len() != size => {
                return Err(Flaw::ListLength(list.len()));
            }
            Self::Columns(ref list) => {
                let pairs = (convention.base..).zip(list.iter().copied());
                Placement::from_squares(size, pairs.map(square))
            }
            Self::Pairs(ref list) => {
                Placement::from_squares(size, list.iter().copied().map(square))
            }
            Self::Board(
                Ok(Placement { size: found, .. }) | Err(Violation::WrongRowCount { found, .. }),
            ) if found != size => Err(Violation::WrongRowCount { found, expected: size }),
            // The count is right after all, so it is the rows that are wrong.
            Self::Board(Err(Violation::WrongRowCount { expected: found, .. })) => {
                Err(Violation::WrongRowLength { row: 0, found, expected: size })
            }
            Self::Board(ref board) => board.clone(),
        };
        placement.map_err(Flaw::Malformed)
    }

    /// The flaw in words, then a drawing or the list, then any help.
    #[inline]
    pub(super) fn explain(&self, flaw: &Flaw, goal: &Goal) -> String {
        let name = |square| Naming::FROM_ZERO.square(square);
        let marked = |board: &Placement, focus: Square, mark: char| {
            let queen = |(row, column)| board.has_queen(row, column).then_some('q');
            let marks = |square| if square == focus { Some(mark) } else { queen(square) };
            goal.picture(board).draw(&[focus], &marks)
        };
        let text = match *flaw {
            Flaw::Absent => "it is `None`".into(),
            Flaw::ListLength(found) => {
                let found = count(found, "column");
                format!("the list has {found}, expected {}{}", goal.size, self.quoted())
            }
            Flaw::Malformed(violation) => format!("{violation}{}", self.quoted()),
            Flaw::Broken(ref board, violation) => {
                format!("{violation}\n{}", goal.picture(board).violation(violation))
            }
            Flaw::GivenDropped(ref board, given) => {
                format!("the given queen at {} is gone\n{}", name(given), marked(board, given, '?'))
            }
            Flaw::OnBlocked(ref board, queen) => {
                let drawing = marked(board, queen, 'Q');
                format!("the queen at {} is on a blocked square\n{drawing}", name(queen))
            }
        };
        match self.other_convention(goal) {
            Some(other) => format!("{text}\nhelp: the list would be right {other}"),
            None => text,
        }
    }

    /// The list as the solver gave it, if it gave one.
    #[inline]
    fn quoted(&self) -> String {
        match self {
            Self::Columns(list) => quote(list),
            Self::Pairs(list) => quote(list),
            Self::Absent | Self::Board(_) => String::new(),
        }
    }

    /// Another way to read a wrong list, which makes it right.
    #[inline]
    fn other_convention(&self, goal: &Goal) -> Option<String> {
        let other = Convention::OTHERS.into_iter().find(|&way| self.judge_as(way, goal).is_ok())?;
        let transposed = match self {
            Self::Pairs(_) => "read as (column, row) pairs",
            _ => "read as rows, with one entry for each column",
        };
        Some(match (other.base, other.is_transposed) {
            (0, _) => transposed.to_string(),
            (_, false) => "counted from 1".to_string(),
            (_, true) => format!("counted from 1 and {transposed}"),
        })
    }
}
