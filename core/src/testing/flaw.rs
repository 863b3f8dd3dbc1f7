//! Judging one answer, and saying what is wrong with it.

use alloc::{
    format,
    string::{String, ToString},
};

use super::{
    answer::{Absence, Reading},
    problem::{Goal, quote},
};
use crate::{
    board::{dynamic::DynBoard, placement::Placement},
    check::{line::Square, violation::Violation},
    diagnostic::wording::count,
    notation::naming::Naming,
};

/// Why an answer is wrong.
pub(super) enum Flaw {
    Absent(Absence),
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
            Self::Absent(absence) => return Err(Flaw::Absent(absence)),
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
            Self::Board(Placement { size: found, .. })
            | Self::Rows(
                Violation::WrongRowCount { found, .. }
                | Violation::WrongRowLength { expected: found, .. },
                _,
            ) if found != size => Err(Violation::WrongRowCount { found, expected: size }),
            // There are as many rows as were asked for, so it is their length that is wrong.
            Self::Rows(Violation::WrongRowCount { expected: found, .. }, _) => {
                Err(Violation::WrongRowLength { row: 0, found, expected: size })
            }
            Self::Rows(violation, _) => Err(violation),
            Self::Board(ref board) => Ok(board.clone()),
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
            Flaw::Absent(Absence::None) => "it is `None`".into(),
            // The error cannot be printed here, since its type need not implement `Debug`.
            Flaw::Absent(Absence::Err) => {
                "it is `Err`\nhelp: to see the error, call `.unwrap()` on the answer".into()
            }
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
        match (self.other_convention(goal), self.other_form(goal)) {
            (Some(other), _) => format!(
                "{text}\nhelp: if the solver has another convention, convert its answer: the list \
                 would be right {other}"
            ),
            (_, Some(help)) => format!("{text}\nhelp: {help}"),
            (None, None) => text,
        }
    }

    /// Its size, if that is not the goal's, and whether it is a solution of that size.
    #[inline]
    pub(super) fn other_size(&self, goal: &Goal) -> Option<(usize, bool)> {
        let size = match self {
            Self::Board(board) => board.size,
            Self::Columns(list) => list.len(),
            Self::Pairs(list) => list.len(),
            Self::Absent(_) | Self::Rows(..) => return None,
        };
        if size == goal.size || size == 0 {
            return None;
        }
        let is_solution = self.judge(&Goal::of_size(size).ok()?).is_ok();
        // Pairs do not say what board they are on, so others may just be too few or too many.
        (is_solution || !matches!(self, Self::Pairs(_))).then_some((size, is_solution))
    }

    /// The list as the solver gave it, if it gave one.
    #[inline]
    fn quoted(&self) -> String {
        match self {
            Self::Columns(list) => quote(list),
            Self::Pairs(list) => quote(list),
            Self::Absent(_) | Self::Board(_) | Self::Rows(..) => String::new(),
        }
    }

    /// What to do, if this looks like an answer in a form that the assertions do not take.
    #[inline]
    fn other_form(&self, goal: &Goal) -> Option<&'static str> {
        let size = goal.size;
        let rows = match self {
            Self::Columns(cells) if size > 1 && cells.len() == size * size => {
                return Some(
                    "if these are the cells of the board, cut them into rows with `chunks`",
                );
            }
            Self::Rows(_, rows) if !rows.is_empty() => rows,
            _ => return None,
        };
        let each_list = |test: fn(&[i128]) -> bool| {
            rows.iter().all(|row| matches!(row, Self::Columns(numbers) if test(numbers)))
        };
        let is_text = |numbers: &[i128]| {
            !numbers.is_empty()
                && numbers.iter().all(|byte| (b' '.into()..=b'~'.into()).contains(byte))
        };
        if rows.iter().any(|row| row.judge(goal).is_ok() || row.other_convention(goal).is_some()) {
            Some(
                "this looks like a list of solutions; pass it, unwrapped, to `assert_all_solutions`",
            )
        } else if size > 2 && each_list(|numbers| numbers.len() == 2) {
            Some("if these are `[row, column]` pairs, give them as `(row, column)` tuples")
        } else if each_list(is_text) {
            Some("if the cells are bytes such as `b'Q'`, turn each row into a `String`")
        } else {
            None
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
