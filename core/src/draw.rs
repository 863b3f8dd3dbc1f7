//! Drawing a board inside an error message, since stable Rust gives an error only one underline.

use alloc::{format, string::String, vec::Vec};
use core::fmt::Write;

use crate::{
    Violation,
    draft::Draft,
    rules::{Square, are_in_line, attackers},
    terms::Terms,
};

/// Larger boards are cropped.
const MAX_WHOLE_SIZE: usize = 16;

/// How many rows or columns a cropped drawing shows on each side of what matters.
const MARGIN: usize = 2;

/// Draws a violation: `Q` for the queens that make it, `q` for the others.
#[must_use]
pub fn draw_violation(draft: &Draft, violation: Violation) -> String {
    let has_queen = |square| draft.has_queen(square);
    let Some([first, second]) = attackers(violation) else {
        let Violation::EmptyRow { row } = violation else { return String::new() };
        return board(draft, &[(row, 0)], &|square| match square {
            _ if has_queen(square) => 'q',
            (other, _) if other == row => '?',
            _ => '.',
        });
    };
    let stroke = match violation {
        Violation::SharedRow { .. } => '-',
        Violation::SharedColumn { .. } => '|',
        Violation::SharedDiagonal { .. } => '\\',
        _ => '/',
    };
    let in_line = |square| are_in_line([first, second, square], draft.size);
    board(draft, &[first, second], &|square| match (has_queen(square), in_line(square)) {
        (true, true) => 'Q',
        (true, false) => 'q',
        (false, true) if first < square && square < second => stroke,
        (false, _) => '.',
    })
}

/// Draws queens that complete a puzzle: `Q` for the given ones, `q` for the others.
#[must_use]
pub fn draw_completion(puzzle: &Draft, queens: &[Square]) -> String {
    board(puzzle, queens, &|square| match square {
        _ if puzzle.has_queen(square) => 'Q',
        _ if queens.contains(&square) => 'q',
        _ => '.',
    })
}

/// Draws a board with its labels, cropped around `focus` if it is large.
fn board(draft: &Draft, focus: &[Square], mark: &dyn Fn(Square) -> char) -> String {
    let Draft { size, terms, .. } = *draft;
    let rows =
        Lines::new(size, focus, |square| square.0, &|row| format!("{}", terms.row_label(row)));
    let columns = Lines::new(size, focus, |square| square.1, &|column| {
        format!("{}", terms.column_label(column))
    });
    let (label_width, cell_width) = (rows.width, columns.width);

    let mut header = format!("  {:label_width$}", "");
    for (_, label) in &columns.shown {
        let _ = write!(header, " {label:>cell_width$}");
    }
    let (mut body, mut line_break) = (String::new(), "");
    for (row, label) in &rows.shown {
        let _ = write!(body, "{line_break}  {label:>label_width$}");
        line_break = "\n";
        let Some(row) = *row else { continue };
        for (column, _) in &columns.shown {
            let cell = column.map_or('…', |column| mark((row, column)));
            let _ = write!(body, " {cell:>cell_width$}");
        }
    }
    match terms {
        Terms::Numbers { .. } => format!("{header}\n{body}"),
        Terms::Chess { .. } => format!("{body}\n{header}"),
    }
}

/// The rows or the columns of a drawing.
struct Lines {
    /// Each one's index and label, with `None` for each run that is left out.
    shown: Vec<(Option<usize>, String)>,
    /// The width of the longest label.
    width: usize,
}

impl Lines {
    fn new(
        size: usize,
        focus: &[Square],
        axis: fn(&Square) -> usize,
        label: &dyn Fn(usize) -> String,
    ) -> Self {
        let (mut shown, mut width) = (Vec::new(), 1);
        for index in 0..size {
            let is_near = focus.iter().any(|centre| axis(centre).abs_diff(index) <= MARGIN);
            if size <= MAX_WHOLE_SIZE || is_near {
                let label = label(index);
                width = width.max(label.len());
                shown.push((Some(index), label));
            } else if !matches!(shown[..], [.., (None, _)]) {
                shown.push((None, "…".into()));
            }
        }
        Self { shown, width }
    }
}
