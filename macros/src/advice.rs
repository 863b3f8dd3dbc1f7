//! Advice for a fault, in terms of the macros' options.

use queens_board_core::__private::{Cause, Hint, listed};

/// What to do about a fault.
pub fn help(cause: &Cause) -> Option<String> {
    let help = match (cause, cause.hint()) {
        (Cause::DoubtfulMarks(marks), _) => {
            let options = listed(marks.iter().map(|mark| format!("`queen = '{mark}'`")), "or");
            return Some(format!("write queens as `Q`, or give the macro {options}"));
        }
        (Cause::UnusedQueenMark(_), _) => "correct the `queen` option, or remove it",
        (Cause::BareList { has_pairs: true, .. }, _) => {
            "declare it with `squares`, as in `queens_board![squares = [(0, 1), …]]`"
        }
        (Cause::BareList { .. }, _) => {
            "declare it with `columns` or `rows`, as in `queens_board![columns = […]]` or `include_board!(…, columns)`"
        }
        (_, Some(Hint::OtherBase(0))) => "if the list counts from 0, remove `base = 1`",
        (_, Some(Hint::OtherBase(_))) => "if the list counts from 1, add `base = 1`",
        (_, Some(Hint::SizeNotGiven)) => {
            "the size is the number of squares, unless the macro is given `size`"
        }
        _ => return cause.help(),
    };
    Some(help.into())
}
