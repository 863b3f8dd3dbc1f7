//! The forms in which a solver may give its answer.

use alloc::{boxed::Box, vec::Vec};

use crate::{
    board::{dynamic::DynBoard, placement::Placement, valid::ValidBoard},
    check::{
        row::{Content, Row},
        violation::Violation,
    },
};

/// A board in the form that a solver returns it.
///
/// | Form | For example |
/// |---|---|
/// | any kind of [`Row`] | `Vec<String>`, `[[bool; 8]; 8]`, `Vec<Vec<char>>` |
/// | the column of each row's queen, in any integer type | `Vec<i32>`, `[usize; 8]` |
/// | `(row, column)` pairs of any integer types, in any order | `Vec<(u8, u8)>` |
/// | a board | [`ValidBoard`], [`DynBoard`], [`Placement`] |
///
/// A list is an array, a slice or a `Vec`, and counts from 0. A reference to an answer is an
/// answer, as is a `Box` of one. So is an `Option` or a `Result`, where `None` or `Err` means that
/// there is no solution. The trait is sealed, and is there to be named in bounds.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an answer to N-Queens",
    note = "an answer is an array, slice or `Vec` of rows, of columns or of `(row, column)` pairs, \
            or a board, or an `Option` or `Result` of one of these",
    note = "for a whole set of solutions, use `assert_all_solutions`",
    note = "for a board in one string, write `text.parse::<queens_board::Placement>().unwrap()`",
    note = "for a flat list of cells, cut it into rows with `chunks`"
)]
pub trait Answer {
    /// Not public API. No other crate can name the result, which seals the trait.
    #[doc(hidden)]
    fn to_reading(&self) -> Reading;
}

/// An answer, in the few forms that are judged differently.
pub enum Reading {
    Absent(Absence),
    Board(Placement),
    /// Rows that do not make a board. Each row is also read as an answer of its own, in case the
    /// user passed a list of answers.
    Rows(Violation, Vec<Reading>),
    Columns(Vec<i128>),
    Pairs(Vec<(i128, i128)>),
}

/// How a solver said that there is no solution.
#[derive(Clone, Copy)]
pub enum Absence {
    None,
    Err,
}

/// What a list that is an answer may hold.
pub trait Entry: Sized {
    fn read(list: &[Self]) -> Reading;
}

impl<R: Row> Entry for R {
    fn read(rows: &[R]) -> Reading {
        let row_as_answer = |row: &R| match row.content() {
            Content::Numbers(numbers) => Some(Reading::Columns(numbers)),
            Content::Strings(strings) => Placement::from_matrix(&strings).ok().map(Reading::Board),
            Content::Other => None,
        };
        Placement::from_matrix(rows).map_or_else(
            |violation| Reading::Rows(violation, rows.iter().filter_map(row_as_answer).collect()),
            Reading::Board,
        )
    }
}

impl<R: Copy + TryInto<i128>, C: Copy + TryInto<i128>> Entry for (R, C) {
    fn read(pairs: &[Self]) -> Reading {
        Reading::Pairs(pairs.iter().map(|&(row, column)| (widen(row), widen(column))).collect())
    }
}

macro_rules! columns {
    ($($integer:ty)*) => {$(
        impl Entry for $integer {
            #[inline]
            fn read(columns: &[Self]) -> Reading {
                read_columns(columns)
            }
        }
    )*};
}

columns!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

fn read_columns(columns: &[impl Copy + TryInto<i128>]) -> Reading {
    Reading::Columns(columns.iter().copied().map(widen).collect())
}

/// Only the upper half of `u128` does not fit, and that is off any board either way.
pub(super) fn widen(number: impl TryInto<i128>) -> i128 {
    number.try_into().unwrap_or(i128::MAX)
}

macro_rules! answers {
    ($([$($generics:tt)*] $answer:ty: |$this:ident| $reading:expr;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<$($generics)*> Answer for $answer {
            #[inline]
            fn to_reading(&self) -> Reading {
                let $this = self;
                $reading
            }
        }
    )*};
}

answers! {
    [E: Entry] [E]: |list| E::read(list);
    [E: Entry, const N: usize] [E; N]: |list| E::read(list);
    [E: Entry] Vec<E>: |list| E::read(list);
    [const N: usize] ValidBoard<N>: |board| Reading::Board(board.into());
    [] DynBoard: |board| Reading::Board(board.into());
    [] Placement: |board| Reading::Board(board.clone());
    [A: Answer + ?Sized] &A: |answer| A::to_reading(answer);
    [A: Answer + ?Sized] &mut A: |answer| A::to_reading(answer);
    [A: Answer + ?Sized] Box<A>: |answer| A::to_reading(answer);
    [A: Answer] Option<A>: |answer| answer.as_ref().map_or(Reading::Absent(Absence::None), A::to_reading);
    [A: Answer, E] Result<A, E>: |answer| answer.as_ref().map_or(Reading::Absent(Absence::Err), A::to_reading);
}
