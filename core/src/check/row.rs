//! The kinds of row that a run-time matrix may be made of.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::ops::BitOr;

use super::{
    mark::{self, Legend, Mark},
    scan,
};

/// One row of a matrix whose size is known at run time. Needs the `alloc` feature.
///
/// A row is a string, or an array, slice or `Vec` of any integer type, `bool`, `char`, `String` or
/// `&str`, or a reference to or `Box` of one of these. Characters and strings mean what they do in
/// text: `Q` is a queen and `.` is empty, among others. The trait is sealed, and is there to be
/// named in bounds.
///
/// ```
/// use queens_board::{Row, is_valid};
///
/// fn count_valid<R: Row>(answers: &[Vec<R>]) -> usize {
///     answers.iter().filter(|answer| is_valid(answer)).count()
/// }
///
/// assert_eq!(count_valid(&[vec![[1]], vec![[0]]]), 1);
/// assert_eq!(count_valid(&[vec!["Q"], vec!["Q.", ".Q"]]), 1);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a row of a board",
    label = "expected a matrix",
    note = "a row is a string, or an array, slice or `Vec` of integers, `bool`s, `char`s or strings",
    note = "to check a list of columns, use `DynBoard::from_columns`",
    note = "to check `(row, column)` pairs, use `Placement::from_squares`"
)]
pub trait Row: Cells {}

/// The private half of [`Row`]. Not public API: any version may change it.
#[doc(hidden)]
pub trait Cells {
    /// Whether the meaning of a cell can depend on the rest of the board.
    const IS_TEXT: bool;

    fn marks(&self, size: usize) -> impl Iterator<Item = Mark>;

    /// The queen's column, if the row is one queen and `size - 1` empty cells.
    fn sole_queen(&self, size: usize, legend: Legend) -> Option<usize>;

    fn content(&self) -> Content<'_>;
}

/// What a row holds, so that a failed assertion can guess what else it was meant to be.
pub enum Content<'a> {
    Numbers(Vec<i128>),
    Strings(Vec<&'a str>),
    Other,
}

fn numbers(cells: &[impl Copy + TryInto<i128>]) -> Content<'_> {
    let numbers: Option<_> = cells.iter().map(|&cell| cell.try_into().ok()).collect();
    numbers.map_or(Content::Other, Content::Numbers)
}

/// A cell that is neither a queen nor empty on any board.
const INVALID: Mark = Mark::Other(char::REPLACEMENT_CHARACTER);

pub trait Cell: Sized {
    const IS_TEXT: bool = false;

    fn mark(&self) -> Mark;

    fn content(cells: &[Self]) -> Content<'_>;

    #[inline]
    fn sole_queen(cells: &[Self], legend: Legend) -> Option<usize> {
        sole_queen_of_marks(cells.iter().map(Self::mark), cells.len(), legend)
    }
}

fn sole_queen_of_marks(
    marks: impl Iterator<Item = Mark>,
    size: usize,
    legend: Legend,
) -> Option<usize> {
    let (mut queen, mut length) = (None, 0);
    for mark in marks {
        if legend.is_queen(mark)? && queen.replace(length).is_some() {
            return None;
        }
        length += 1;
    }
    queen.filter(|_| length == size)
}

/// A cell that is 1 for a queen and 0 if it is empty, and has no scan of its own.
pub trait Number: Copy + Eq + From<bool> + BitOr<Output = Self> + TryInto<i128> {}

macro_rules! numbers {
    ($($number:ty)*) => { $(impl Number for $number {})* };
}

numbers!(bool u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

#[diagnostic::do_not_recommend]
impl<N: Number> Cell for N {
    #[inline]
    fn mark(&self) -> Mark {
        if *self == Self::from(false) {
            Mark::Empty
        } else if *self == Self::from(true) {
            Mark::Queen
        } else {
            INVALID
        }
    }

    #[inline]
    fn sole_queen(cells: &[Self], _: Legend) -> Option<usize> {
        scan::sole_one(cells)
    }

    #[inline]
    fn content(cells: &[Self]) -> Content<'_> {
        numbers(cells)
    }
}

impl Cell for u8 {
    #[inline]
    fn mark(&self) -> Mark {
        u16::from(*self).mark()
    }

    #[inline]
    fn sole_queen(cells: &[Self], _: Legend) -> Option<usize> {
        scan::sole_queen(cells)
    }

    #[inline]
    fn content(cells: &[Self]) -> Content<'_> {
        numbers(cells)
    }
}

impl Cell for char {
    const IS_TEXT: bool = true;

    #[inline]
    fn mark(&self) -> Mark {
        Mark::of_char(*self)
    }

    #[inline]
    fn content(_: &[Self]) -> Content<'_> {
        Content::Other
    }
}

impl Cell for &str {
    const IS_TEXT: bool = true;

    #[inline]
    fn mark(&self) -> Mark {
        Mark::of_word(self.trim()).unwrap_or(INVALID)
    }

    #[inline]
    fn content(cells: &[Self]) -> Content<'_> {
        Content::Strings(cells.to_vec())
    }
}

impl Cell for String {
    const IS_TEXT: bool = true;

    #[inline]
    fn mark(&self) -> Mark {
        self.as_str().mark()
    }

    #[inline]
    fn content(cells: &[Self]) -> Content<'_> {
        Content::Strings(cells.iter().map(Self::as_str).collect())
    }
}

#[diagnostic::do_not_recommend]
impl<C: Cell> Row for [C] {}
impl<C: Cell> Cells for [C] {
    const IS_TEXT: bool = C::IS_TEXT;

    fn marks(&self, _: usize) -> impl Iterator<Item = Mark> {
        self.iter().map(C::mark)
    }

    #[inline]
    fn sole_queen(&self, size: usize, legend: Legend) -> Option<usize> {
        if self.len() == size { C::sole_queen(self, legend) } else { None }
    }

    fn content(&self) -> Content<'_> {
        C::content(self)
    }
}

#[diagnostic::do_not_recommend]
impl Row for str {}
impl Cells for str {
    const IS_TEXT: bool = true;

    fn marks(&self, size: usize) -> impl Iterator<Item = Mark> {
        mark::row_string(self, size).map(|(_, mark)| mark)
    }

    #[inline]
    fn sole_queen(&self, size: usize, legend: Legend) -> Option<usize> {
        sole_queen_of_marks(self.marks(size), size, legend)
    }

    #[inline]
    fn content(&self) -> Content<'_> {
        Content::Other
    }
}

macro_rules! rows_that_borrow_as {
    ($([$($generics:tt)*] $row:ty => $target:ty;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<$($generics)*> Row for $row {}
        impl<$($generics)*> Cells for $row {
            const IS_TEXT: bool = <$target>::IS_TEXT;

            fn marks(&self, size: usize) -> impl Iterator<Item = Mark> {
                <$target>::marks(self, size)
            }

            #[inline]
            fn sole_queen(&self, size: usize, legend: Legend) -> Option<usize> {
                <$target>::sole_queen(self, size, legend)
            }

            #[inline]
            fn content(&self) -> Content<'_> {
                <$target>::content(self)
            }
        }
    )*};
}

rows_that_borrow_as! {
    [C: Cell, const N: usize] [C; N] => [C];
    [C: Cell] Vec<C> => [C];
    [] String => str;
    [R: Row + ?Sized] &R => R;
    [R: Row + ?Sized] Box<R> => R;
}
