//! The `const fn`s that macro expansions call.
//!
//! Each checks its input again and panics on a wrong one, so none can forge a board.

#[cfg(feature = "alloc")]
use {
    crate::{board::dynamic::DynBoard, puzzle::dynamic::DynPuzzle},
    alloc::borrow::Cow,
    core::mem,
};

use crate::{
    board::valid::ValidBoard,
    check::table,
    puzzle::{constraints, fixed::Puzzle},
};

/// The board with these columns.
///
/// # Panics
///
/// If they are not a solution.
#[must_use]
pub const fn board<const N: usize>(columns: [u16; N]) -> ValidBoard<N> {
    match ValidBoard::checked(&columns) {
        Ok(board) => board,
        Err(_) => rejected(),
    }
}

/// The boards whose columns, one after another, have these low and high bytes.
///
/// # Panics
///
/// If there are too few, or any is not a solution.
#[must_use]
pub const fn boards<const N: usize, const COUNT: usize>(
    low: &[u8],
    high: &[u8],
) -> [ValidBoard<N>; COUNT] {
    let mut boards = [ValidBoard { columns: [0; N] }; COUNT];
    if N == 0 {
        return boards;
    }
    let (low, high) = (low.as_chunks().0, high.as_chunks().0);
    let mut index = 0;
    while index < COUNT {
        boards[index].columns = if N <= table::MAX_SIZE {
            table::require_solution(low[index])
        } else {
            large_board(&low[index], &high[index]).columns
        };
        index += 1;
    }
    boards
}

const fn large_board<const N: usize>(low: &[u8; N], high: &[u8; N]) -> ValidBoard<N> {
    let (mut columns, mut row) = ([0; N], 0);
    while row < N {
        columns[row] = (high[row] as u16) << 8 | low[row] as u16;
        row += 1;
    }
    board(columns)
}

/// What a pack holds: boards or puzzles.
#[cfg(feature = "alloc")]
pub trait PackItem {
    /// What stands in its place until the pack is filled. Size 0 is a solution too.
    const BLANK: Self;
}

#[cfg(feature = "alloc")]
impl PackItem for DynBoard {
    const BLANK: Self = Self { columns: Cow::Borrowed(&[]) };
}

#[cfg(feature = "alloc")]
impl PackItem for DynPuzzle {
    const BLANK: Self =
        Self { given_rows: 0, blocked: Cow::Borrowed(&[]), solution: DynBoard::BLANK };
}

/// An array for [`fill_pack`] or [`fill_puzzle_pack`] to fill.
#[cfg(feature = "alloc")]
#[must_use]
pub const fn blank_pack<T: PackItem, const COUNT: usize>() -> [T; COUNT] {
    [const { T::BLANK }; COUNT]
}

/// Puts each board at its position in a pack, which borrows its columns.
///
/// # Panics
///
/// If a position is past the end of the pack, or holds a board that owns its columns.
#[cfg(feature = "alloc")]
pub const fn fill_pack<const N: usize, const COUNT: usize>(
    pack: &mut [DynBoard],
    boards: &'static [ValidBoard<N>; COUNT],
    positions: [usize; COUNT],
) {
    let mut index = 0;
    while index < COUNT {
        // Replacing the whole board would drop the old one, which a `const fn` may not do.
        let Cow::Borrowed(columns) = &mut pack[positions[index]].columns else { rejected() };
        *columns = &boards[index].columns;
        index += 1;
    }
}

/// The puzzle that gives the queens of `solution` in the rows whose bit is set, and blocks
/// the squares whose bit is set.
///
/// # Panics
///
/// If that is no puzzle, or `solution` does not solve it.
#[must_use]
pub const fn puzzle<const N: usize>(
    solution: ValidBoard<N>,
    given_rows: u64,
    blocked: [u64; N],
) -> Puzzle<N> {
    assert!(constraints::is_puzzle(&solution.columns, given_rows, &blocked));
    Puzzle { given_rows, blocked, solution }
}

/// The puzzles with these solutions. For each, `bytes` has the arguments of [`puzzle`]: the
/// blocked rows and then the given rows, eight bytes each, low byte first.
///
/// # Panics
///
/// If there are too few, or [`puzzle`] does.
#[must_use]
pub const fn puzzles<const N: usize, const COUNT: usize>(
    solutions: [ValidBoard<N>; COUNT],
    mut bytes: &[u8],
) -> [Puzzle<N>; COUNT] {
    const fn word(bytes: &mut &[u8]) -> u64 {
        // A pattern is faster than `split_first_chunk`, whose inner calls `const` evaluation would
        // run.
        let &[b0, b1, b2, b3, b4, b5, b6, b7, ref rest @ ..] = *bytes else { rejected() };
        *bytes = rest;
        u64::from_le_bytes([b0, b1, b2, b3, b4, b5, b6, b7])
    }
    let mut blocked = [0; N];
    let mut puzzles = [Puzzle { given_rows: 0, blocked, solution: solutions[0] }; COUNT];
    let mut index = 0;
    while index < COUNT {
        let mut row = 0;
        while row < N {
            blocked[row] = word(&mut bytes);
            row += 1;
        }
        puzzles[index] = puzzle(solutions[index], word(&mut bytes), blocked);
        index += 1;
    }
    puzzles
}

/// What [`fill_pack`] does, for puzzles.
///
/// # Panics
///
/// As [`fill_pack`] does.
#[cfg(feature = "alloc")]
pub const fn fill_puzzle_pack<const N: usize, const COUNT: usize>(
    pack: &mut [DynPuzzle],
    puzzles: &'static [Puzzle<N>; COUNT],
    positions: [usize; COUNT],
) {
    let mut index = 0;
    while index < COUNT {
        let DynPuzzle {
            given_rows,
            blocked: Cow::Borrowed(blocked),
            solution: DynBoard { columns: Cow::Borrowed(columns) },
        } = &mut pack[positions[index]]
        else {
            rejected()
        };
        let puzzle = &puzzles[index];
        *given_rows = puzzle.given_rows;
        *blocked = &puzzle.blocked;
        *columns = &puzzle.solution.columns;
        index += 1;
    }
}

/// An entry of a pack that was read with `titled`.
pub type Titled<T> = (&'static str, T);

/// The titles of a pack.
pub type Titles = &'static [&'static str];

/// The items of a pack, each with its title.
///
/// # Panics
///
/// If there are too few titles.
#[cfg(feature = "alloc")]
#[must_use]
pub const fn titled_pack<T: PackItem, const COUNT: usize>(
    mut pack: [T; COUNT],
    titles: Titles,
) -> [Titled<T>; COUNT] {
    let mut entries = [const { ("", T::BLANK) }; COUNT];
    let mut index = 0;
    while index < COUNT {
        let item = mem::replace(&mut pack[index], T::BLANK);
        // A `const fn` may not drop the blanks, so it forgets them. They own no memory.
        mem::forget(mem::replace(&mut entries[index], (titles[index], item)));
        index += 1;
    }
    mem::forget(pack);
    entries
}

/// No type implements this. But once an expression has failed to compile, rustc does not check its
/// traits, so a real `compile_error!` can be passed to [`reported`] without a second error.
#[diagnostic::on_unimplemented(
    message = "queens-board rejects this, but cannot say why while `compile_error!` is shadowed",
    label = "rejected"
)]
pub trait CompileError: Copy {}

/// Takes a call of `compile_error!`, and does not compile if that was some other macro.
pub const fn reported(_: impl CompileError) {}

/// Stands in for the value of a wrong macro call. It can have any type, so no type error follows.
///
/// # Panics
///
/// Always.
#[must_use]
pub const fn rejected<T>() -> T {
    panic!("queens-board could not check this board")
}
