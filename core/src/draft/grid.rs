//! Placing the queens of a board that was written cell by cell.

use alloc::{format, string::String, vec, vec::Vec};

use super::{Draft, Entry, GridRow};
use crate::{
    Violation,
    excerpt::excerpt,
    fault::{Fault, Origin},
    marks::{Legend, Mark},
    rules,
};

impl Draft {
    pub(super) fn place_grid(
        &mut self,
        rows: &[GridRow],
        declared_queen: Option<char>,
    ) -> Result<(), Vec<Fault>> {
        let mut legend = Legend::new(declared_queen);
        let mut lengths = Vec::with_capacity(rows.len());
        for row in rows {
            self.rows.push(row.origin);
            lengths.push(row.length);
            if row.marks.len() < row.length {
                legend.note(Mark::Empty);
            }
            for cell in &row.marks {
                legend.note(cell.value.1);
            }
        }

        let mut faults: Vec<Fault> =
            rules::shape_faults(&lengths).into_iter().map(|v| self.shape_fault(v)).collect();
        let mut first_doubtful = None;
        for (row, cells) in rows.iter().enumerate() {
            // One fault a row, or a large board in a foreign notation would make millions.
            let mut first_unknown = None;
            for &Entry { value: (column, mark), origin } in &cells.marks {
                match (legend.is_queen(mark), mark) {
                    (Some(true), _) => self.queens.push(Entry { value: (row, column), origin }),
                    (None, Mark::Other(other)) if !mark.is_known(None) => {
                        first_unknown.get_or_insert((origin, other));
                    }
                    (None, _) => first_doubtful = first_doubtful.or(Some(origin)),
                    (Some(false), _) => {}
                }
            }
            if let Some((origin, mark)) = first_unknown {
                faults.push(Fault::unknown_mark(origin, mark.encode_utf8(&mut [0; 4])));
            }
        }
        faults.extend(first_doubtful.map(|origin| doubt(origin, legend)));

        match declared_queen {
            Some(queen) if !legend.uses_declared_queen() => {
                let mark = String::from(queen);
                let message = format!("the board has no `{}`", excerpt(&mark));
                let help = "correct the `queen` option, or remove it";
                Err(vec![Fault::new(self.origin, message).help(help)])
            }
            _ if faults.is_empty() => Ok(()),
            _ => Err(faults),
        }
    }

    fn shape_fault(&self, violation: Violation) -> Fault {
        let origin = match violation {
            Violation::WrongRowLength { row, .. } => self.rows[row],
            _ => self.origin,
        };
        Fault::of_violation(origin, violation)
            .help("a board has as many cells in each row as it has rows")
    }
}

fn doubt(origin: Origin, legend: Legend) -> Fault {
    let marks: Vec<String> = legend.doubtful_marks().map(|mark| format!("`{mark}`")).collect();
    let options: Vec<String> =
        legend.doubtful_marks().map(|m| format!("`queen = '{m}'`")).collect();
    let message = format!("cannot tell whether {} is the queen", marks.join(" or "));
    let help = format!("write queens as `Q`, or give the macro {}", options.join(" or "));
    Fault::new(origin, message).help(help)
}
