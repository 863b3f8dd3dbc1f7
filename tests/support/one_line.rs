//! Packs that have one board on each line, and slips of one key in them.

use fastrand::Rng;
use queens_board::Reader;

use super::{notations, oracle};

/// A way to write a board on one line.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// What stands before the columns, between them, and after them. `~` is the board's number.
    List([&'static str; 3]),
    Fen(&'static str),
    Stored(&'static str),
    Names(&'static str),
    Pairs,
    Rows,
}

pub const FORMS: &[Form] = &[
    Form::List(["", " ", ""]),
    Form::List(["", ",", ""]),
    Form::List(["", ", ", ""]),
    Form::List(["", "\t", ""]),
    Form::List(["", ";", ""]),
    Form::List(["[", ", ", "]"]),
    Form::List(["(", ",", ")"]),
    Form::List(["~: ", " ", ""]),
    Form::List(["Solution ~: [", ", ", "]"]),
    Form::List(["~. ", " ", ""]),
    Form::List(["  [", ",", "],"]),
    Form::List(["{\"id\": ~, \"queens\": [", ", ", "]}"]),
    Form::Fen(""),
    Form::Fen(" w - - 0 1"),
    Form::Stored(","),
    Form::Stored(", "),
    Form::Names(" "),
    Form::Names(","),
    Form::Pairs,
    Form::Rows,
];

impl Form {
    pub fn reader(self, base: usize) -> Reader {
        match self {
            Self::List(_) => Reader::new().columns().base(base),
            Self::Pairs => Reader::new().squares().base(base),
            _ => Reader::new(),
        }
    }

    pub fn line(self, columns: &[usize], number: usize, base: usize) -> String {
        let (size, queens) = (columns.len(), oracle::squares(columns));
        let list = |base: usize, gap| {
            columns.iter().map(|column| (column + base).to_string()).collect::<Vec<_>>().join(gap)
        };
        match self {
            Self::List([open, gap, close]) => {
                format!("{}{}{close}", open.replace('~', &number.to_string()), list(base, gap))
            }
            Self::Fen(rest) => notations::fen(size, &queens) + rest,
            Self::Stored(gap) => format!("{{\"columns\":[{}]}}", list(0, gap)),
            Self::Names(gap) => notations::chess_names(size, &queens).join(gap),
            Self::Pairs => {
                format!(
                    "{:?}",
                    queens.iter().map(|(r, c)| (r + base, c + base)).collect::<Vec<_>>()
                )
            }
            Self::Rows => format!(
                "{:?}",
                notations::cells(size, &queens, [".", "Q"])
                    .iter()
                    .map(|row| row.concat())
                    .collect::<Vec<_>>()
            ),
        }
    }
}

/// Every character that a keyboard types, but for the line end.
pub fn keys() -> impl Iterator<Item = char> {
    (' '..='~').chain(['\t'])
}

/// The line with one character replaced, inserted or removed.
pub fn slipped(rng: &mut Rng, line: &str, key: char) -> String {
    let at = rng.usize(..line.len());
    match rng.u8(..8) {
        0 => format!("{}{}", &line[..at], &line[at + 1..]),
        1..=3 => format!("{}{key}{}", &line[..at], &line[at..]),
        _ => format!("{}{key}{}", &line[..at], &line[at + 1..]),
    }
}
