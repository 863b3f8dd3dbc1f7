//! Solutions with one slip in them, and the rows that the oracle finds an error may point at.

#![allow(dead_code, reason = "each user takes only a part")]

use fastrand::Rng;

use super::oracle::{self, Square};

/// The columns of each row's queens.
pub type Rows = Vec<Vec<usize>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    MovedQueen,
    AddedQueen,
    MissingQueen,
    SwappedRows,
    MissingRow,
    RepeatedRow,
    StrayRow,
}

pub fn queens(rows: &Rows) -> Vec<Square> {
    let squares = |(row, columns): (usize, &Vec<_>)| columns.iter().map(|&c| (row, c)).collect();
    rows.iter().enumerate().flat_map::<Vec<_>, _>(squares).collect()
}

pub fn solves(rows: &Rows) -> bool {
    oracle::is_solution(rows.len(), &queens(rows))
}

fn changed(rows: &Rows, change: impl FnOnce(&mut Rows)) -> Rows {
    let mut rows = rows.clone();
    change(&mut rows);
    rows
}

impl Slip {
    pub const ALL: [Self; 7] = [
        Self::MovedQueen,
        Self::AddedQueen,
        Self::MissingQueen,
        Self::SwappedRows,
        Self::MissingRow,
        Self::RepeatedRow,
        Self::StrayRow,
    ];

    /// A solution of this size, made wrong by this slip.
    pub fn make(self, rng: &mut Rng, size: usize) -> Rows {
        let mut rows: Rows = oracle::random_solution(rng, size).iter().map(|&c| vec![c]).collect();
        let at = rng.usize(..size);
        let other = (at + rng.usize(1..size)) % size;
        match self {
            Self::MovedQueen => rows[at] = vec![rows[other][0]],
            Self::AddedQueen => rows[at] = [&rows[at][..], &rows[other]].concat(),
            Self::MissingQueen => rows[at].clear(),
            Self::SwappedRows => rows.swap(at, other),
            Self::MissingRow => drop(rows.remove(at)),
            Self::RepeatedRow => rows.insert(at, rows[at].clone()),
            Self::StrayRow => rows.insert(at, rows[other].clone()),
        }
        if solves(&rows) { self.make(rng, size) } else { rows }
    }

    /// Whether some smallest fix changes this row, or puts a row beside it.
    pub fn may_be_at(self, rows: &Rows, row: usize) -> bool {
        let is_fix = |change: &dyn Fn(&mut Rows)| solves(&changed(rows, change));
        let mut others = 0..=rows.len();
        match self {
            Self::MovedQueen | Self::AddedQueen | Self::MissingQueen => {
                others.any(|column| is_fix(&|rows| rows[row] = vec![column]))
            }
            Self::SwappedRows => (0..rows.len()).any(|other| is_fix(&|rows| rows.swap(row, other))),
            Self::MissingRow => others.any(|column| {
                [row, row + 1].iter().any(|&gap| is_fix(&|rows| rows.insert(gap, vec![column])))
            }),
            Self::RepeatedRow | Self::StrayRow => is_fix(&|rows| drop(rows.remove(row))),
        }
    }
}

/// A line for each row, with these marks for an empty cell and a queen.
pub fn drawn(rows: &Rows, width: usize, [empty, queen]: [&str; 2], gap: &str) -> Vec<String> {
    let line = |row: &Vec<usize>| {
        let mark = |column| if row.contains(&column) { queen } else { empty };
        (0..width).map(mark).collect::<Vec<_>>().join(gap)
    };
    rows.iter().map(line).collect()
}

/// The number that follows some words in a message.
pub fn number_after(words: &str, message: &str) -> usize {
    let (_, rest) = message.split_once(words).unwrap_or_else(|| panic!("{words:?} in {message}"));
    rest.split(|character: char| !character.is_ascii_digit()).next().unwrap().parse().unwrap()
}
