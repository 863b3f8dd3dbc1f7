//! Advice for a fault, in terms of the macros' options.

use queens_board_core::__private::{Cause, Hint, listed};

use crate::error::Error;

/// Says what to do about a fault, on a line for each choice.
pub fn add_help(error: Error, cause: &Cause, is_file: bool) -> Error {
    let help = match (cause, cause.hint()) {
        (&Cause::BareList { has_pairs, base }, _) => {
            return add_declarations(error, has_pairs, base, is_file);
        }
        (Cause::DoubtfulMarks(marks), _) => {
            let options = listed(marks, "or", |mark, f| write!(f, "`queen = {mark:?}`"));
            return error.help(&format!("write queens as `Q`, or give the macro {options}"));
        }
        (Cause::UnusedQueenMark(_), _) => "correct the `queen` option, or remove it",
        (Cause::SecondBoard, _) if is_file => {
            "read a file of several boards with `include_boards!`"
        }
        (Cause::NotAPuzzle, _) if is_file => "read it with `include_puzzles!`",
        (_, Some(Hint::OtherBase(0))) => "if the list counts from 0, remove `base = 1`",
        (_, Some(Hint::OtherBase(_))) => "if the list counts from 1, add `base = 1`",
        (_, Some(Hint::SizeNotGiven)) => {
            "the size is the number of squares, unless the macro is given `size`"
        }
        _ => return if let Some(help) = cause.help() { error.help(&help) } else { error },
    };
    error.help(help)
}

/// Whether the likely fix is in the macro's options rather than in the board.
pub fn asks_for_an_option(cause: &Cause) -> bool {
    matches!(cause, Cause::BareList { .. } | Cause::DoubtfulMarks(_))
        || matches!(cause.hint(), Some(Hint::OtherBase(_)))
}

/// The ways to say what a bare list holds.
fn add_declarations(error: Error, has_pairs: bool, base: usize, is_file: bool) -> Error {
    let base = if base == 1 { ", base = 1" } else { "" };
    let declare = |option, meaning| {
        if is_file {
            format!("add `{option}{base}` after the path if it is {meaning}")
        } else {
            format!("write `{option} = […]{base}`, with no quotes, if it is {meaning}")
        }
    };
    if has_pairs {
        return error.help(&declare("squares", "the row and column of each queen"));
    }
    error
        .help(&declare("columns", "the column of each row's queen"))
        .help(&declare("rows", "the row of each column's queen"))
}
