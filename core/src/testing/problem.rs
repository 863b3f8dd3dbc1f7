//! What a solver is asked.

use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::{Debug, Display};

use crate::{
    board::{dynamic::DynBoard, placement::Placement},
    check::{
        line::Square,
        rules::{self, MAX_SIZE},
    },
    diagnostic::{
        excerpt::escaped,
        picture::{MAX_WHOLE_SIZE, Picture},
    },
    notation::naming::Naming,
    puzzle::{dynamic::DynPuzzle, fixed::Puzzle},
};

/// How much of a list a message quotes: all the columns of the largest puzzle.
const MAX_LIST_CHARACTERS: usize = 250;

/// What a solver is asked: a size in any integer type, or a reference to a [`Puzzle`] or a
/// [`DynPuzzle`].
///
/// The trait is sealed, and is there to be named in bounds.
#[diagnostic::on_unimplemented(message = "`{Self}` is neither a size nor a reference to a puzzle")]
pub trait Problem {
    /// Not public API. No other crate can name the result, which seals the trait.
    #[doc(hidden)]
    fn to_goal(&self) -> Result<Goal, String>;
}

macro_rules! sizes {
    ($($integer:ty)*) => {$(
        impl Problem for $integer {
            #[inline]
            fn to_goal(&self) -> Result<Goal, String> {
                Goal::of_size(*self)
            }
        }
    )*};
}

sizes!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

impl<const N: usize> Problem for &Puzzle<N> {
    fn to_goal(&self) -> Result<Goal, String> {
        (&DynPuzzle::from(**self)).to_goal()
    }
}

impl Problem for &DynPuzzle {
    #[inline]
    fn to_goal(&self) -> Result<Goal, String> {
        let (givens, blocked) = (self.givens().collect(), self.blocked().collect());
        Ok(Goal { size: self.size(), givens, blocked })
    }
}

/// A size, or a puzzle that has a solution.
pub struct Goal {
    pub(super) size: usize,
    pub(super) givens: Vec<Square>,
    /// In reading order.
    pub(super) blocked: Vec<Square>,
}

impl Goal {
    pub(super) fn of_size(size: impl Copy + TryInto<usize> + Display) -> Result<Self, String> {
        let Ok(size) = size.try_into() else { return Err(format!("{size} is not a size")) };
        rules::check_size(size, MAX_SIZE).map_err(|violation| violation.to_string())?;
        Ok(Self { size, givens: Vec::new(), blocked: Vec::new() })
    }

    #[inline]
    pub(super) fn is_puzzle(&self) -> bool {
        !(self.givens.is_empty() && self.blocked.is_empty())
    }

    #[inline]
    pub(super) fn name(&self) -> String {
        if self.is_puzzle() { "the puzzle".into() } else { format!("size {}", self.size) }
    }

    /// Every solution, lazily.
    #[inline]
    pub(super) fn solutions(&self) -> Result<Box<dyn Iterator<Item = DynBoard>>, String> {
        let solutions = if self.is_puzzle() {
            let (givens, blocked) = (self.givens.clone(), self.blocked.clone());
            DynBoard::completions(self.size, givens, blocked).map(|all| Box::new(all) as _)
        } else {
            DynBoard::all(self.size).map(|all| Box::new(all) as _)
        };
        solutions.map_err(|violation| violation.to_string())
    }

    #[inline]
    pub(super) fn picture(&self, board: &Placement) -> Picture {
        let (queens, blocked) = (board.queens.clone(), self.blocked.clone());
        Picture { size: self.size, naming: Naming::FROM_ZERO, queens, blocked }
    }

    /// Draws a solution. Little of a large one fits, so its columns are listed too.
    #[inline]
    pub(super) fn draw(&self, board: &Placement) -> String {
        let first = Vec::from_iter(board.queens().next());
        let marks = |(row, column)| board.has_queen(row, column).then_some('Q');
        let list = board.columns().filter(|_| self.size > MAX_WHOLE_SIZE);
        self.picture(board).draw(&first, &marks)
            + &list.map(|list| quote(&list)).unwrap_or_default()
    }
}

/// The start of a list, on a line of its own.
#[inline]
pub(super) fn quote(list: &dyn Debug) -> String {
    format!("\n  {}", escaped(&format!("{list:?}"), MAX_LIST_CHARACTERS))
}
