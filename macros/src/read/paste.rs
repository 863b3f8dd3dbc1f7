//! A board that was pasted from another language, such as `{{0, 1}, {1, 0}}`.
//!
//! Its tokens are not rows, but the lenient reader can read their text. That is used only to say
//! what to write: no such call compiles.

use proc_macro2::{TokenStream, TokenTree};
use queens_board_core::__private::{GridRow, Mark, Settings, Written, read_one};

use super::{lookalike::MAX_ECHOED, tokens};
use crate::error::{Error, Underline};

/// The one error for tokens that are not rows, if their text is a board, right or wrong.
pub fn error(input: &[TokenTree], settings: Settings) -> Option<Error> {
    // A call such as `concat!(…)` has an exact error.
    if tokens::macro_call(input).is_some() {
        return None;
    }
    let text = input.iter().cloned().collect::<TokenStream>().to_string();
    let error = Error::new(Underline::of(input), "the macro does not take a board in this form");
    let in_a_string = "put it in a raw string, `r#\"…\"#`, which is read as text";
    let is_known = |row: &GridRow| row.marks.iter().all(|cell| settings.knows(cell.value.1));
    let rows = match read_one(&text, settings).written? {
        Written::Grid(rows) if rows.len() > 1 && rows.iter().all(is_known) => rows,
        // With no option that declares lists, these two are the stored formats.
        Written::List(..) | Written::StoredPuzzle { .. } => return Some(error.help(in_a_string)),
        _ => return None,
    };
    if rows.len() > MAX_ECHOED || rows.iter().any(|row| row.length > MAX_ECHOED) {
        return Some(error.help(in_a_string));
    }
    let mut error = error.help("write only its rows, like this:");
    for row in &rows {
        error = error.with(&format!("    [{}],", cells(row).join(", ")));
    }
    Some(error.help(&format!("or {in_a_string}")))
}

fn cells(row: &GridRow) -> Vec<String> {
    let mut cells = vec![String::from("0"); row.length];
    for cell in &row.marks {
        match cell.value {
            (_, Mark::Empty) => {}
            (column, Mark::Queen) => cells[column] = "1".into(),
            (column, Mark::Other(mark)) => cells[column] = format!("{mark:?}"),
        }
    }
    cells
}
