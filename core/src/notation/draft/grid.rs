//! Placing the queens of a board that was written cell by cell.

use alloc::{vec, vec::Vec};

use super::Draft;
use crate::{
    check::{
        mark::{Legend, Mark},
        rules,
    },
    notation::{
        fault::{Cause, Fault},
        settings::Settings,
        written::{Entry, GridRow},
    },
};

impl Draft {
    pub(super) fn place_grid(
        &mut self,
        rows: &[GridRow],
        settings: Settings,
    ) -> Result<(), Vec<Fault>> {
        // The strict reader has already turned each of these marks into a plain queen.
        let declared_queen = settings.queen.filter(|_| !settings.is_strict);
        let mut legend = Legend::new(declared_queen);
        let mut lengths = Vec::with_capacity(rows.len());
        for row in rows {
            self.rows.push(row.origin);
            lengths.push(row.length);
            if row.marks.len() < row.length {
                legend.note(Mark::Empty);
            }
            for &Entry { value: (_, mark), .. } in &row.marks {
                legend.note(if settings.blocks(mark) { Mark::Empty } else { mark });
            }
        }

        let walls =
            if settings.is_puzzle { possible_walls(rows, legend, settings) } else { Vec::new() };

        let (mut faults, mut first_doubtful) = (Vec::new(), None);
        for (row, cells) in rows.iter().enumerate() {
            // Report one unknown mark in each row. A large board in other marks would give
            // millions.
            let mut first_unknown = None;
            for &Entry { value: (column, mark), origin } in &cells.marks {
                let square = Entry { value: (row, column), origin };
                let is_queen = match mark {
                    Mark::Other(_) if settings.is_puzzle && legend.is_doubtful(mark) => {
                        (!walls.iter().any(|&wall| mark.is(wall))).then_some(false)
                    }
                    _ => legend.is_queen(mark),
                };
                match (is_queen, mark) {
                    _ if settings.blocks(mark) => self.blocked.push(square),
                    (Some(true), _) => self.queens.push(square),
                    (None, Mark::Other(other)) if !mark.is_known(None) => {
                        first_unknown = first_unknown.or(Some((origin, other)));
                    }
                    (None, _) => first_doubtful = first_doubtful.or(Some(origin)),
                    (Some(false), _) => {}
                }
            }
            if let Some((origin, mark)) = first_unknown {
                faults.push(Cause::UnknownMark(mark.into()).at(origin));
            }
        }
        // These come second, since an unknown mark is certain and may be why a row is too short.
        let violations = rules::shape_faults(&lengths);
        if !violations.is_empty() {
            let (origins, queens) = (self.rows.clone(), self.squares());
            faults.push(Cause::Shape { violations, lengths, origins, queens }.at(self.origin));
        }
        if let Some(origin) = first_doubtful {
            let cause = if settings.is_puzzle {
                Cause::WallOrNot(walls)
            } else {
                Cause::DoubtfulMarks(legend.doubtful_marks())
            };
            faults.push(cause.at(origin));
        }

        // The mark that `queen` names must be on the board, except in a puzzle that gives no queen
        // at all.
        let needs_queen = !settings.is_puzzle || !self.queens.is_empty();
        match declared_queen {
            Some(queen) if needs_queen && !legend.uses_declared_queen() => {
                Err(vec![Cause::UnusedQueenMark(queen).at(self.origin)])
            }
            _ if faults.is_empty() => Ok(()),
            _ => Err(faults),
        }
    }
}

/// Which of `#`, `X`, `*` and `O` could be a puzzle's blocked squares, although no option says so.
///
/// A mark cannot be if it is on all the free squares, or on just those of one colour.
fn possible_walls(rows: &[GridRow], legend: Legend, settings: Settings) -> Vec<char> {
    let mut walls = legend.doubtful_marks();
    walls.retain(|&wall| {
        if !legend.is_doubtful(Mark::Other(wall)) {
            return false;
        }
        // For each colour: its squares with this mark, and those with no queen and no block.
        let (mut marked, mut free, mut has_clue) = ([0; 2], [0; 2], false);
        for (row, cells) in rows.iter().enumerate() {
            free[row % 2] += cells.length.div_ceil(2);
            free[1 - row % 2] += cells.length / 2;
            for &Entry { value: (column, mark), .. } in &cells.marks {
                let is_clue = settings.blocks(mark) || !legend.is_doubtful(mark);
                marked[(row + column) % 2] += usize::from(mark.is(wall));
                free[(row + column) % 2] -= usize::from(is_clue);
                has_clue |= is_clue;
            }
        }
        let is_shading = rows.len() > 3 && (marked == [free[0], 0] || marked == [0, free[1]]);
        if marked == free { !has_clue } else { !is_shading }
    });
    walls
}
