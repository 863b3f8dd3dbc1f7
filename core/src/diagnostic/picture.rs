//! Drawing a board inside a message, since stable Rust gives an error only one underline.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::wording::display;
use crate::{
    check::{
        line::{Direction, Square},
        mark::BLOCKED,
        violation::Violation,
    },
    notation::{draft::Draft, naming::Naming},
};

/// Larger boards are cropped.
pub(crate) const MAX_WHOLE_SIZE: usize = 16;

/// How many rows or columns a cropped drawing shows on each side of what matters.
const MARGIN: usize = 2;

/// What draws a line of attack.
fn stroke(direction: Direction) -> char {
    match direction {
        Direction::Row => '-',
        Direction::Column => '|',
        Direction::Diagonal => '\\',
        Direction::AntiDiagonal => '/',
    }
}

/// A board to draw, with its labels.
pub struct Picture {
    /// The number of rows and of columns.
    pub size: usize,
    /// How to label them.
    pub naming: Naming,
    /// The queens, in reading order.
    pub queens: Vec<Square>,
    /// The blocked squares, in reading order.
    pub blocked: Vec<Square>,
}

impl From<&Draft> for Picture {
    fn from(draft: &Draft) -> Self {
        let (queens, blocked) = (draft.squares(), draft.blocked_squares());
        Self { size: draft.size, naming: draft.naming, queens, blocked }
    }
}

impl Picture {
    /// Draws a violation: `Q` for the queens that make it, `q` for the others.
    #[must_use]
    pub fn violation(&self, violation: Violation) -> String {
        let Some([first, second]) = violation.attackers() else {
            let Violation::EmptyRow { row } = violation else { return String::new() };
            return self.draw(&[(row, 0)], &|square| match square {
                _ if self.has_queen(square) => Some('q'),
                (other, _) => (other == row).then_some('?'),
            });
        };
        self.attack(first, second)
    }

    /// Draws the line between two squares that share one. An end with no queen is drawn as `?`.
    pub(crate) fn attack(&self, one: Square, other: Square) -> String {
        let (first, last) = (one.min(other), one.max(other));
        let direction = Direction::between(first, last);
        self.draw(&[first, last], &|square| {
            let is_on_line = square == first || Direction::between(first, square) == direction;
            match (self.has_queen(square), is_on_line) {
                (true, true) => Some('Q'),
                (true, false) => Some('q'),
                (false, _) if square == first || square == last => Some('?'),
                (false, true) if first < square && square < last => direction.map(stroke),
                (false, _) => None,
            }
        })
    }

    /// Draws queens that complete a puzzle: `Q` for the given ones, `q` for the others.
    #[must_use]
    pub fn completion(&self, queens: &[Square]) -> String {
        self.draw(queens, &|square| match square {
            _ if self.has_queen(square) => Some('Q'),
            _ => queens.contains(&square).then_some('q'),
        })
    }

    fn has_queen(&self, square: Square) -> bool {
        self.queens.binary_search(&square).is_ok()
    }

    /// Draws these marks on the board, which is cropped around `focus` if it is large.
    pub fn draw(&self, focus: &[Square], mark: &dyn Fn(Square) -> Option<char>) -> String {
        let Self { size, naming, .. } = *self;
        let rows =
            Lines::new(size, focus, |square| square.0, &|row| naming.row_label(row).to_string());
        let columns = Lines::new(size, focus, |square| square.1, &|column| {
            naming.column_label(column).to_string()
        });
        let (margin, width) = (2 + rows.width, 1 + columns.width);

        let header = display(|f| {
            write!(f, "{:margin$}", "")?;
            for (_, label) in &columns.shown {
                write!(f, "{label:>width$}")?;
            }
            Ok(())
        });
        let body = display(|f| {
            for (row, label) in &rows.shown {
                write!(f, "{label:>margin$}")?;
                for &(column, _) in &columns.shown {
                    let cell = match (*row, column) {
                        (Some(row), Some(column)) => {
                            mark((row, column)).unwrap_or(self.floor((row, column)))
                        }
                        (Some(_), None) => '…',
                        (None, _) => break,
                    };
                    write!(f, "{cell:>width$}")?;
                }
                writeln!(f)?;
            }
            Ok(())
        });
        match naming {
            Naming::Numbers { .. } => format!("{header}\n{body}").trim_end().into(),
            Naming::Chess { .. } => format!("{body}{header}"),
        }
    }

    fn floor(&self, square: Square) -> char {
        if self.blocked.binary_search(&square).is_ok() { BLOCKED } else { '.' }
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
