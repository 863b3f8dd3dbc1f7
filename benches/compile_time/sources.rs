//! The source of the user crates.

use std::fmt::Write;

use fastrand::Rng;
use queens_board::{DynBoard, DynPuzzle};

use crate::oracle;

#[derive(Clone, Copy)]
pub enum Style {
    Unchecked,
    HandWritten,
    Macro,
}

/// What people would write instead of using the crate.
const HAND_WRITTEN_CHECK: &str = "
#![allow(long_running_const_eval)]
const fn is_solution<const N: usize>(board: &[[u8; N]; N]) -> bool {
    let mut columns = [0; N];
    let mut row = 0;
    while row < N {
        let (mut queens, mut column) = (0, 0);
        while column < N {
            if board[row][column] != 0 {
                queens += board[row][column];
                columns[row] = column;
            }
            column += 1;
        }
        let mut earlier = 0;
        while earlier < row {
            let across = columns[row].abs_diff(columns[earlier]);
            if across == 0 || across == row - earlier {
                return false;
            }
            earlier += 1;
        }
        if queens != 1 {
            return false;
        }
        row += 1;
    }
    true
}
";

/// The columns of some solutions.
pub fn random(count: usize, size: usize) -> Vec<Vec<usize>> {
    let mut rng = Rng::with_seed(1);
    (0..count).map(|_| oracle::random_solution(&mut rng, size)).collect()
}

/// A constant for each board.
pub fn boards(count: usize, size: usize, style: Style) -> String {
    let mut source = String::from(match style {
        Style::Unchecked => "",
        Style::HandWritten => HAND_WRITTEN_CHECK,
        Style::Macro => "use queens_board::{ValidBoard, queens_board};\n",
    });
    for (index, columns) in random(count, size).iter().enumerate() {
        let rows = rows(size, columns);
        let plain = format!("pub const B{index}: [[u8; {size}]; {size}] = [\n{rows}];");
        match style {
            Style::Unchecked => writeln!(source, "{plain}"),
            Style::HandWritten => {
                writeln!(source, "{plain}\nconst _: () = assert!(is_solution(&B{index}));")
            }
            Style::Macro => {
                writeln!(
                    source,
                    "pub const B{index}: ValidBoard<{size}> = queens_board![\n{rows}];"
                )
            }
        }
        .unwrap();
    }
    source
}

/// One array of matrices, with no check.
pub fn matrices(boards: &[Vec<usize>]) -> String {
    let size = boards[0].len();
    let matrices: Vec<_> =
        boards.iter().map(|columns| format!("[\n{}]", rows(size, columns))).collect();
    format!("pub static PACK: &[[[u8; {size}]; {size}]] = &[{}];", matrices.join(",\n"))
}

/// A file of drawings, each under a title, which both readers accept.
pub fn drawings(boards: &[Vec<usize>]) -> String {
    let drawing = |(columns, number)| {
        format!("// Solution {number}\n{}\n", DynBoard::from_columns(columns).unwrap())
    };
    boards.iter().zip(1..).map(drawing).collect::<Vec<_>>().join("\n")
}

/// A file of puzzles, each under a title.
pub fn levels(count: u64, size: usize) -> String {
    let level =
        |seed| format!("// Level {seed}\n{}\n", DynPuzzle::random_with_givens(size, seed).unwrap());
    (1..=count).map(level).collect::<Vec<_>>().join("\n")
}

fn rows(size: usize, columns: &[usize]) -> String {
    let matrix = oracle::matrix(size, &oracle::squares(columns));
    matrix[..columns.len()].iter().map(|row| format!("    {row:?},\n")).collect::<Vec<_>>().concat()
}

/// A crate that makes one call, in a constant so that `cargo check` evaluates it.
pub fn item(call: &str) -> String {
    format!("pub const WORK: usize = size_of_val(&queens_board::{call});")
}

pub fn columns(size: usize) -> String {
    item(&format!("queens_board![columns = {:?}]", DynBoard::construct(size).unwrap().columns()))
}

pub fn grid(size: usize) -> String {
    DynBoard::construct(size).unwrap().to_string()
}

/// A solution with three of its queens moved, so that the fix is the longest that is searched for.
pub fn rejected(size: usize) -> String {
    let mut columns = random(1, size).remove(0);
    columns[..3].rotate_left(1);
    literal(size, &columns)
}

/// One call with a row of `size` cells for each column, right or wrong.
pub fn literal(size: usize, columns: &[usize]) -> String {
    item(&format!("queens_board![\n{}]", rows(size, columns)))
}
