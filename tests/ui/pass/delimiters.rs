//! Every macro with each kind of delimiter, wherever an expression may stand.

#![forbid(warnings)]

use queens_board::*;

trait StartsAStatement {
    fn needs_no_parentheses(&self) {}
}

impl<T> StartsAStatement for T {}

macro_rules! everywhere {
    ($type:ty = $($call:tt)*) => {{
        const CONSTANT: $type = $($call)*;
        static STATIC: $type = $($call)*;
        const fn tail<T>() -> $type {
            $($call)*
        }
        let arm = match () {
            () => $($call)*,
        };
        let closure = || $($call)*;
        let borrowed: &'static $type = &$($call)*;
        $($call)*.needs_no_parentheses();
        if STATIC != $($call)* {
            panic!("a condition");
        }
        assert_eq!([STATIC, tail::<u8>(), arm, closure(), *borrowed], [CONSTANT; 5]);
    }};
}

macro_rules! delimited {
    ($type:ty = $name:ident $($input:tt)*) => {
        everywhere!($type = $name![$($input)*]);
        everywhere!($type = $name!($($input)*));
        everywhere!($type = $name! { $($input)* });
    };
}

const FOUR: ValidBoard<4> = queens_board! {
    [0, 1, 0, 0],
    [0, 0, 0, 1],
    [1, 0, 0, 0],
    [0, 0, 1, 0],
};

fn main() {
    assert_eq!(FOUR.columns(), [1, 3, 0, 2]);
    delimited!(ValidBoard<4> = queens_board ".Q..", "...Q", "Q...", "..Q.",);
    delimited!(ValidBoard<4> = include_board "../../../docs/boards/rows.txt", rows, base = 1);
    delimited!(&'static [DynBoard] = include_boards "../../../docs/boards/four.txt");
    delimited!([[u8; 1]; 1] = invalid_board [0], breaks = empty_row);
    delimited!([ValidBoard<4>; 2] = all_boards 4);
    delimited!(Puzzle<4> = queens_puzzle squares = [b4], size = 4);
    delimited!(&'static [DynPuzzle] = include_puzzles "../../../docs/boards/four.txt");
}
