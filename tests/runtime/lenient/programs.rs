//! Logs in which one board went wrong as a program's output does.

use fastrand::Rng;
use queens_board::{DynBoard, Reader};

use crate::{drawings::pick, oracle};

const MISSING: &[&str] = &["nan", "NaN", "NA", "None", "null", "inf", "-inf", "?", "-1", "#N/A"];
const MESSAGES: &[&str] = &[
    "",
    "Killed",
    " Killed",
    "Segmentation fault (core dumped)",
    "^C",
    " TODO",
    " <- wrong",
    "thread 'main' panicked at src/main.rs:4:5",
];
const TITLES: &[&str] = &["", "", "Solution ~\n", "--- Board ~ ---\n", "Run ~, 0 conflicts\n"];
/// What stands before a line's values, between them, and after them.
const FRAMES: &[[&str; 3]] = &[
    ["", " ", ""],
    ["", ",", ""],
    ["", "\t", ""],
    ["", "; ", ""],
    ["[", ", ", "]"],
    ["[", " ", "]"],
    ["(", ",", ")"],
];
const PREFIXES: &[&str] = &["", "", "~: ", "Solution ~: ", "[INFO] ", "[thread 2] "];
const FRACTIONS: &[&str] = &["", "", ".0", ".", ".00e+00"];
const MARKS: &[[&str; 2]] = &[[".", "Q"], ["0", "1"], ["0.0", "1.0"], ["False", "True"]];

/// How one program prints its boards.
struct Program {
    title: &'static str,
    frame: [&'static str; 3],
    /// The marks of a drawing, or `None` for a list.
    marks: Option<[&'static str; 2]>,
    prefix: &'static str,
    fraction: &'static str,
}

#[derive(Clone, Copy, Debug)]
enum Damage {
    SomeMissing,
    AllMissing,
    /// The output stops within a line, after two values or more.
    CutOff,
    /// Two queens share a column, and words follow the line.
    Noted,
}

impl Program {
    fn random(rng: &mut Rng) -> Self {
        let marks = rng.bool().then(|| pick(rng, MARKS));
        Self {
            title: pick(rng, TITLES),
            frame: pick(rng, FRAMES),
            marks,
            prefix: if marks.is_some() { "" } else { pick(rng, PREFIXES) },
            fraction: pick(rng, FRACTIONS),
        }
    }

    fn values(&self, columns: &[usize]) -> Vec<Vec<String>> {
        let Some(marks) = self.marks else {
            return vec![
                columns.iter().map(|column| format!("{column}{}", self.fraction)).collect(),
            ];
        };
        let row = |&queen| (0..columns.len()).map(move |at| marks[usize::from(at == queen)].into());
        columns.iter().map(|queen| row(queen).collect()).collect()
    }

    fn print(&self, rng: &mut Rng, columns: &[usize], damage: Option<Damage>) -> String {
        let (size, [open, gap, close]) = (columns.len(), self.frame);
        let mut lines = self.values(columns);
        let (missing, mut end) = (pick(rng, MISSING), close.to_owned());
        match damage {
            None => {}
            Some(Damage::AllMissing) => lines.iter_mut().for_each(|line| line.fill(missing.into())),
            Some(Damage::SomeMissing) => {
                for line in &mut lines {
                    for _ in 0..rng.usize(1..size) {
                        line[rng.usize(..size)] = missing.into();
                    }
                }
            }
            Some(Damage::CutOff) => {
                // A first row is the hardest to notice. A list cut to four or more may be a solution.
                lines.truncate(if rng.bool() { 1 } else { rng.usize(1..=lines.len()) });
                lines.last_mut().unwrap().truncate(rng.usize(2..4));
                end = pick(rng, MESSAGES).into();
            }
            Some(Damage::Noted) => {
                lines = self.values(&[&columns[1..2], &columns[1..]].concat());
                end = format!("{close} {}", pick(rng, MESSAGES));
            }
        }
        let lines = lines.iter().map(|line| format!("{}{open}{}", self.prefix, line.join(gap)));
        format!("{}{}{end}", self.title, lines.collect::<Vec<_>>().join(&format!("{close}\n")))
    }
}

fn assert_no_board_is_lost(logs: usize) {
    let mut rng = Rng::with_seed(9);
    let solutions: Vec<_> =
        (4..=9).map(|size| [(); 4].map(|()| oracle::random_solution(&mut rng, size))).collect();
    for _ in 0..logs {
        let program = Program::random(&mut rng);
        let reader = if program.marks.is_some() { Reader::new() } else { Reader::new().columns() };
        let boards = &solutions[rng.usize(..solutions.len())][..rng.usize(2..=4)];
        let victim = rng.usize(1..=boards.len());
        let mut log = |damage: Option<Damage>| {
            let print = |(number, columns): (usize, &Vec<_>)| {
                let board = program.print(&mut rng, columns, damage.filter(|_| number == victim));
                board.replace('~', &number.to_string())
            };
            (1..).zip(boards).map(print).collect::<Vec<_>>().join("\n\n")
        };
        let text = log(None);
        let read = reader.read_boards(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert!(read.iter().map(DynBoard::columns).eq(boards.iter().cloned()), "\n{text}");

        for damage in [Damage::SomeMissing, Damage::AllMissing, Damage::CutOff, Damage::Noted] {
            let text = log(Some(damage));
            assert!(reader.read_boards(&text).is_err(), "{damage:?}\n{text}");
        }
    }
}

#[test]
fn a_board_that_a_program_got_wrong_is_never_skipped() {
    assert_no_board_is_lost(500);
}

#[test]
#[ignore = "slow; CI runs it"]
fn nor_in_twenty_thousand_faulty_logs() {
    assert_no_board_is_lost(5000);
}
