//! Drawing a board inside an error message, since stable Rust gives an error only one underline.

use std::fmt::Write;

use queens_board_core::{
    __private::{Draft, Square, Terms, are_in_line, attackers},
    Violation,
};

/// Larger boards are cropped.
const MAX_WHOLE_SIZE: usize = 16;

/// How many rows or columns a cropped drawing shows on each side of what matters.
const MARGIN: usize = 2;

/// Draws a violation: `Q` for the queens that make it, `q` for the others.
pub fn violation(draft: &Draft, violation: Violation) -> String {
    let has_queen = |square| draft.has_queen(square);
    let Some([first, second]) = attackers(violation) else {
        let Violation::EmptyRow { row } = violation else { return String::new() };
        return board(draft, &[(row, 0)], |square| match square {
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
    board(draft, &[first, second], |square| {
        match (has_queen(square), are_in_line([first, second, square], draft.size)) {
            (true, true) => 'Q',
            (true, false) => 'q',
            (false, true) if (first..second).contains(&square) => stroke,
            (false, _) => '.',
        }
    })
}

/// Draws a board with its labels, cropped around `focus` if it is large.
pub fn board(draft: &Draft, focus: &[Square], mark: impl Fn(Square) -> char) -> String {
    let Draft { size, terms, .. } = *draft;
    let rows = shown(size, focus, |square| square.0);
    let columns = shown(size, focus, |square| square.1);
    let row_labels = labels(&rows, |row| terms.row_label(row).to_string());
    let column_labels = labels(&columns, |column| terms.column_label(column).to_string());
    let (label_width, cell_width) = (width(&row_labels), width(&column_labels));
    let line = |label: &str, cells: &[String]| {
        cells.iter().fold(format!("  {label:>label_width$}"), |mut line, cell| {
            let _ = write!(line, " {cell:>cell_width$}");
            line
        })
    };

    let mut lines = Vec::new();
    for (row, label) in rows.iter().zip(&row_labels) {
        let cells = row.map(|row| labels(&columns, |column| mark((row, column)).into()));
        lines.push(line(label, &cells.unwrap_or_default()));
    }
    let header_at = if matches!(terms, Terms::Chess { .. }) { lines.len() } else { 0 };
    lines.insert(header_at, line("", &column_labels));
    lines.join("\n")
}

/// The rows or columns to draw, with `None` for each run that is left out.
fn shown(size: usize, focus: &[Square], axis: fn(&Square) -> usize) -> Vec<Option<usize>> {
    let is_near = |index| focus.iter().any(|centre| axis(centre).abs_diff(index) <= MARGIN);
    let mut shown: Vec<_> = (0..size)
        .map(|index| (size <= MAX_WHOLE_SIZE || is_near(index)).then_some(index))
        .collect();
    shown.dedup();
    shown
}

fn labels(indices: &[Option<usize>], label: impl Fn(usize) -> String) -> Vec<String> {
    indices.iter().map(|index| index.map_or_else(|| "…".into(), &label)).collect()
}

fn width(labels: &[String]) -> usize {
    labels.iter().map(|label| label.chars().count()).max().unwrap_or(0)
}
