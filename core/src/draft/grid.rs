//! Placing the queens of a board that was written cell by cell.

use alloc::{format, string::String, vec::Vec};

use super::{Draft, Entry, GridRow};
use crate::{
    Violation,
    excerpt::excerpt,
    fault::{Fault, Origin},
    marks::{DOUBTFUL, Legend, Mark},
    rules,
};

impl Draft {
    pub(super) fn place_grid(
        &mut self,
        rows: &[GridRow],
        declared_queen: Option<char>,
    ) -> Result<(), Vec<Fault>> {
        let mut legend = Legend::new(declared_queen);
        let mut lengths = Vec::new();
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

        let mut faults = Vec::new();
        for &violation in &rules::shape_faults(&lengths) {
            faults.push(self.shape_fault(violation));
        }
        let mut first_doubtful = None;
        for (row, cells) in rows.iter().enumerate() {
            // One fault a row, or a large board in a foreign notation would make millions.
            let mut first_unknown = None;
            for &Entry { value: (column, mark), origin } in &cells.marks {
                match (legend.is_queen(mark), mark) {
                    (Some(true), _) => self.queens.push(Entry { value: (row, column), origin }),
                    (None, Mark::Other(other)) if !mark.is_known(None) => {
                        first_unknown = first_unknown.or(Some((origin, other)));
                    }
                    (None, _) => first_doubtful = first_doubtful.or(Some(origin)),
                    (Some(false), _) => {}
                }
            }
            if let Some((origin, mark)) = first_unknown {
                faults.push(Fault::unknown_mark(origin, mark.encode_utf8(&mut [0; 4])));
            }
        }
        if let Some(origin) = first_doubtful {
            faults.push(doubt(origin, legend));
        }

        match declared_queen {
            Some(queen) if !legend.uses_declared_queen() => {
                let mark = String::from(queen);
                let message = format!("the board has no `{}`", excerpt(&mark));
                let help = "correct the `queen` option, or remove it";
                Err(Fault::new(self.origin, message).help(help).into())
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
    let (mut marks, mut options, mut or) = (String::new(), String::new(), "");
    for (index, mark) in DOUBTFUL.iter().enumerate() {
        if legend.uses_doubtful(index) {
            marks = format!("{marks}{or}`{mark}`");
            options = format!("{options}{or}`queen = '{mark}'`");
            or = " or ";
        }
    }
    let message = format!("cannot tell whether {marks} is the queen");
    let help = format!("write queens as `Q`, or give the macro {options}");
    Fault::new(origin, message).help(help)
}
