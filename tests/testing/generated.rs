//! The kit itself, measured on validators that are made by small changes to right ones.

use std::collections::BTreeSet;

use fastrand::Rng;
use queens_board::testing::test_boards;

use crate::oracle::{self, Square};

const SIZE: usize = 8;

/// Which of the board's queens the validator looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Read {
    All,
    FirstInRow,
    FirstInRowOrLeftEdge,
    LastInRowOrRightEdge,
    FirstInColumnOrTopEdge,
    SumOfRow,
}

/// How it counts the board's queens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Count {
    Exactly,
    OneInEachRow,
    AtLeast,
    AtMost,
    OddInEachRow,
    Never,
}

/// How it checks that the queens that it looks at have lines of their own, in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Lines {
    Distinct,
    FullSet,
    FullXorMask,
    Sum,
    Xor,
    SumAndXor,
    SumAndSquares,
    Product,
    Neighbours,
    AllButFirst,
    AllButLast,
    NoThree,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Validator {
    read: Read,
    count: Count,
    /// Rows, columns, diagonals and anti-diagonals.
    lines: [Lines; 4],
}

impl Read {
    fn queens(self, all: &[Square]) -> Vec<Square> {
        let in_row = |row| all.iter().filter(move |queen| queen.0 == row).map(|queen| queen.1);
        let each_row = |column: &dyn Fn(usize) -> Option<usize>| {
            (0..SIZE).filter_map(|row| Some((row, column(row)?))).collect()
        };
        match self {
            Self::All => all.to_vec(),
            Self::FirstInRow => each_row(&|row| in_row(row).next()),
            Self::FirstInRowOrLeftEdge => each_row(&|row| in_row(row).next().or(Some(0))),
            Self::LastInRowOrRightEdge => {
                each_row(&|row| in_row(row).next_back().or(Some(SIZE - 1)))
            }
            Self::SumOfRow => each_row(&|row| Some(in_row(row).sum::<usize>() % SIZE)),
            Self::FirstInColumnOrTopEdge => {
                let first = |column| all.iter().copied().find(|queen| queen.1 == column);
                (0..SIZE).map(|column| first(column).unwrap_or((0, column))).collect()
            }
        }
    }
}

impl Count {
    fn accepts(self, all: &[Square]) -> bool {
        let in_row = |row| all.iter().filter(|queen| queen.0 == row).count();
        match self {
            Self::Exactly => all.len() == SIZE,
            Self::OneInEachRow => (0..SIZE).all(|row| in_row(row) == 1),
            Self::AtLeast => all.len() >= SIZE,
            Self::AtMost => all.len() <= SIZE,
            Self::OddInEachRow => (0..SIZE).all(|row| in_row(row) % 2 == 1),
            Self::Never => true,
        }
    }
}

impl Lines {
    fn accepts(self, lines: &[usize]) -> bool {
        let mask = |lines: &[usize]| lines.iter().fold(0_u32, |mask, line| mask | 1 << line);
        let are_distinct = |lines: &[usize]| mask(lines).count_ones() as usize == lines.len();
        let agrees = |add: fn(usize, usize) -> usize| {
            lines.iter().copied().fold(1, add) == (0..SIZE).fold(1, add)
        };
        match self {
            Self::Distinct => are_distinct(lines),
            Self::FullSet => mask(lines).count_ones() as usize == SIZE,
            Self::FullXorMask => {
                lines.iter().fold(0_u32, |mask, line| mask ^ 1 << line).count_ones() as usize
                    == SIZE
            }
            Self::Sum => agrees(|sum, line| sum + line),
            Self::Xor => agrees(|xor, line| xor ^ line),
            Self::SumAndXor => Self::Sum.accepts(lines) && Self::Xor.accepts(lines),
            Self::SumAndSquares => {
                Self::Sum.accepts(lines) && agrees(|sum, line| sum + line * line)
            }
            Self::Product => agrees(|product, line| product.wrapping_mul(line + 1)),
            Self::Neighbours => lines.windows(2).all(|pair| pair[0] != pair[1]),
            Self::AllButFirst => lines.split_first().is_none_or(|(_, rest)| are_distinct(rest)),
            Self::AllButLast => lines.split_last().is_none_or(|(_, rest)| are_distinct(rest)),
            Self::NoThree => lines.iter().all(|a| lines.iter().filter(|&b| a == b).count() < 3),
            Self::Never => true,
        }
    }
}

impl Validator {
    fn accepts(self, all: &[Square]) -> bool {
        let ways: [fn(&Square) -> usize; 4] =
            [|q| q.0, |q| q.1, |q| SIZE + q.0 - q.1, |q| q.0 + q.1];
        self.count.accepts(all) && {
            let queens = self.read.queens(all);
            (0..4).all(|way| self.lines[way].accepts(&Vec::from_iter(queens.iter().map(ways[way]))))
        }
    }
}

/// Right validators with one to three parts changed. Some of the changes do no harm.
fn validators(count: usize, rng: &mut Rng) -> BTreeSet<Validator> {
    use Lines::{Distinct, FullSet};
    const READS: [Read; 5] = [
        Read::FirstInRow,
        Read::FirstInRowOrLeftEdge,
        Read::LastInRowOrRightEdge,
        Read::FirstInColumnOrTopEdge,
        Read::SumOfRow,
    ];
    const COUNTS: [Count; 4] = [Count::AtLeast, Count::AtMost, Count::OddInEachRow, Count::Never];
    // The last five make sense only for rows and columns.
    const LINES: [Lines; 12] = [
        FullSet,
        Lines::FullXorMask,
        Lines::Neighbours,
        Lines::AllButFirst,
        Lines::AllButLast,
        Lines::NoThree,
        Lines::Never,
        Lines::Sum,
        Lines::Xor,
        Lines::SumAndXor,
        Lines::SumAndSquares,
        Lines::Product,
    ];
    let right = [
        (Count::Exactly, [Distinct; 4]),
        (Count::Exactly, [FullSet; 4]),
        (Count::Exactly, [Lines::FullXorMask; 4]),
        (Count::OneInEachRow, [Lines::Never, Distinct, Distinct, Distinct]),
    ];
    let mut validators = BTreeSet::new();
    while validators.len() < count {
        let (count, lines) = right[rng.usize(..right.len())];
        let mut validator = Validator { read: Read::All, count, lines };
        for _ in 0..rng.usize(1..=3) {
            match rng.usize(..6) {
                way @ (0 | 1) => validator.lines[way] = LINES[rng.usize(..LINES.len())],
                way @ (2 | 3) => validator.lines[way] = LINES[rng.usize(..LINES.len() - 5)],
                4 => validator.read = READS[rng.usize(..READS.len())],
                _ => validator.count = COUNTS[rng.usize(..COUNTS.len())],
            }
        }
        validators.insert(validator);
    }
    validators
}

/// Wrong boards that the kit had no part in choosing: every list of columns or of rows that shares
/// no diagonal, and solutions with up to three queens removed and four added.
fn other_wrong_boards(rng: &mut Rng) -> Vec<Vec<Square>> {
    let extend = |above: &Vec<Square>| {
        let row = above.len();
        let is_free = |&column: &usize| above.iter().all(|q| q.1.abs_diff(column) != row - q.0);
        Vec::from_iter((0..SIZE).filter(is_free).map(|c| [&above[..], &[(row, c)]].concat()))
    };
    let lists =
        (0..SIZE).fold(vec![vec![]], |lists, _| Vec::from_iter(lists.iter().flat_map(extend)));
    let transposed = |queens: &Vec<Square>| Vec::from_iter(queens.iter().map(|q| (q.1, q.0)));
    let mut boards = Vec::from_iter(lists.iter().flat_map(|list| [list.clone(), transposed(list)]));
    for columns in oracle::solutions(SIZE).iter().cycle().take(60_000) {
        let mut queens = oracle::squares(columns);
        rng.shuffle(&mut queens);
        queens.truncate(SIZE - rng.usize(..4));
        queens.extend((0..rng.usize(..5)).map(|_| (rng.usize(..SIZE), rng.usize(..SIZE))));
        boards.push(queens);
    }
    for queens in &mut boards {
        queens.sort_unstable();
        queens.dedup();
    }
    boards.retain(|queens| !oracle::is_solution(SIZE, queens));
    boards
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_generated_validator_passes_only_if_no_other_board_shows_it_wrong() {
    let rng = &mut Rng::with_seed(1);
    let boards = test_boards(SIZE).map(|board| Vec::from_iter(board.queens()));
    let boards = Vec::from_iter(boards.map(|queens| (oracle::is_solution(SIZE, &queens), queens)));
    let mut passing = validators(400, rng);
    passing.retain(|validator| {
        boards.iter().all(|(is_solution, queens)| validator.accepts(queens) == *is_solution)
    });
    println!("{} of 400 pass", passing.len());
    assert!((40..200).contains(&passing.len()), "both right and wrong validators are needed");

    for queens in other_wrong_boards(rng) {
        for validator in &passing {
            assert!(!validator.accepts(&queens), "{validator:?} passes, but accepts {queens:?}");
        }
    }
}
