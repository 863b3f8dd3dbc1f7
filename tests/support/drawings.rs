//! Draws boards as people and programs do, with or without one slip of the hand.

use fastrand::Rng;

/// How the rows of a board are written.
#[derive(Clone, Copy)]
struct Frame {
    /// What stands before a row, between its cells, and after it.
    row: [&'static str; 3],
    /// What stands before the rows, between them, and after them. `~` is a border as wide as a row.
    board: [&'static str; 3],
    /// What stands between a label and its row, if rows can have one.
    label: Option<&'static str>,
    /// The pairs of marks that suit it.
    marks: &'static [[&'static str; 2]],
}

const SPELLED: &[[&str; 2]] = &[
    [".", "Q"],
    ["-", "♛"],
    ["0", "1"],
    ["_", "q"],
    ["#", "Q"],
    [".", "*"],
    ["·", "♕"],
    ["x", "Q"],
];
const WORDS: &[[&str; 2]] = &[["0", "1"], ["False", "True"], ["0.0", "1.0"], ["'.'", "'Q'"]];
const BLANK: &[[&str; 2]] = &[["", "Q"], ["", "1"], ["", "x"], ["0", "1"], [".", "Q"]];
const BOXED: &[[&str; 2]] = &[[" ", "Q"], [" ", "♛"], [".", "Q"], ["_", "Q"]];
const QUOTED: &[[&str; 2]] = &[[".", "Q"], ["0", "1"], ["-", "Q"], [" ", "Q"]];
const LINES: [&str; 3] = ["", "\n", ""];

const FRAMES: &[Frame] = &[
    Frame { row: ["", "", ""], board: LINES, label: Some(" "), marks: SPELLED },
    Frame { row: ["", " ", ""], board: LINES, label: Some(" "), marks: SPELLED },
    Frame { row: ["", " ", " "], board: LINES, label: Some(": "), marks: SPELLED },
    Frame { row: ["  ", "  ", ""], board: ["", "\n\n", ""], label: None, marks: SPELLED },
    Frame { row: ["", " ", ""], board: ["```\n", "\n", "\n```"], label: None, marks: WORDS },
    Frame { row: ["", ",", ""], board: LINES, label: Some(","), marks: BLANK },
    Frame { row: ["", "\t", ""], board: LINES, label: Some("\t"), marks: BLANK },
    Frame {
        row: ["", ";", ""],
        board: LINES,
        label: Some(";"),
        marks: &[["0,0", "1,0"], ["", "Q"]],
    },
    Frame { row: ["|", "|", "|"], board: LINES, label: Some(" "), marks: BOXED },
    Frame {
        row: ["| ", " | ", " |"],
        board: ["~\n", "\n~\n", "\n~"],
        label: Some(" "),
        marks: BOXED,
    },
    Frame { row: ["│", "│", "│"], board: ["~\n", "\n", "\n~"], label: None, marks: BOXED },
    Frame { row: ["| ", " ", " |"], board: ["~\n", "\n", "\n~"], label: Some(" "), marks: SPELLED },
    Frame { row: ["[", "][", "]"], board: LINES, label: None, marks: BOXED },
    Frame { row: ["[", ", ", "]"], board: LINES, label: Some(": "), marks: WORDS },
    Frame { row: ["[", ",", "]"], board: ["[", ",", "]"], label: None, marks: WORDS },
    Frame { row: ["[", " ", "]"], board: ["[", "\n ", "]"], label: None, marks: WORDS },
    Frame {
        row: ["{", ", ", "}"],
        board: ["int b[][] = {\n", ",\n", "\n};"],
        label: None,
        marks: WORDS,
    },
    Frame { row: ["vec![", ", ", "]"], board: ["vec![", ", ", "]"], label: None, marks: WORDS },
    Frame { row: ["  - [", ", ", "]"], board: ["board:\n", "\n", ""], label: None, marks: WORDS },
    Frame { row: ["- - ", "\n  - ", ""], board: LINES, label: None, marks: WORDS },
    Frame {
        row: ["\"", "", "\""],
        board: ["{\"board\": [", ", ", "]}"],
        label: None,
        marks: QUOTED,
    },
    Frame { row: ["'", "", "'"], board: ["", ",\n", ""], label: None, marks: QUOTED },
    Frame { row: ["- \"", "", "\""], board: ["rows:\n", "\n", ""], label: None, marks: QUOTED },
];

/// `{}` stands for the size, and `#` for the board's number.
const TITLES: &[&str] = &[
    "Solution #:",
    "Solution: #",
    "N = {}",
    "{}x{} board",
    "--- Board # ---",
    "* * * * Solution # * * * *",
    "Enter the size: {}",
    "Q = queen, . = empty",
    "Level # (easy)",
    "#)",
    "Solving...",
];
const CAPTIONS: &[&str] =
    &["Time: 0.01 s", "True", "1 solution found", "valid: true", "0.001", "OK"];
const NOTES: &[&str] =
    &[" wrong", "  TODO: remove", "  <- was this one moved here", " ?", " (old)"];
const STRAYS: &[&str] = &["?", "Z", "2", "R", "@"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    RowAdded,
    RowCopied,
    RowCopiedWithNote,
    RowLost,
    RowCutShort,
    CellGarbled,
    LabelsSwapped,
    WrongSize,
}

pub const SLIPS: [Slip; 8] = [
    Slip::RowAdded,
    Slip::RowCopied,
    Slip::RowCopiedWithNote,
    Slip::RowLost,
    Slip::RowCutShort,
    Slip::CellGarbled,
    Slip::LabelsSwapped,
    Slip::WrongSize,
];

/// A puzzle, with its squares in reading order.
#[derive(Debug, PartialEq, Eq)]
pub struct Level {
    pub size: usize,
    pub givens: Vec<(usize, usize)>,
    pub blocked: Vec<(usize, usize)>,
}

/// One way to draw boards.
#[derive(Clone, Copy)]
pub struct Style {
    frame: Frame,
    marks: [&'static str; 2],
    labels: Option<Labels>,
    has_header: bool,
    pub title: Option<&'static str>,
    caption: Option<&'static str>,
}

#[derive(Clone, Copy)]
enum Labels {
    Up(usize),
    Down,
}

struct Row {
    label: usize,
    cells: Vec<&'static str>,
    note: &'static str,
}

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

impl Style {
    pub fn random(rng: &mut Rng) -> Self {
        let frame = pick(rng, FRAMES);
        let labels =
            pick(rng, &[None, None, Some(Labels::Up(0)), Some(Labels::Up(1)), Some(Labels::Down)]);
        Self {
            frame,
            marks: pick(rng, frame.marks),
            labels: labels.filter(|_| frame.label.is_some()),
            has_header: frame.label.is_some() && !frame.row[0].contains('[') && rng.u8(..3) == 0,
            title: rng.bool().then(|| pick(rng, TITLES)),
            caption: (rng.u8(..3) == 0).then(|| pick(rng, CAPTIONS)),
        }
    }

    /// Whether the slip can be made in this style, and leaves a text that is not also a clean one.
    pub fn shows(self, slip: Slip) -> bool {
        // Such a table may have a blank margin, which looks like a row or column with no queen.
        let is_blank = self.marks[0].is_empty() && self.labels.is_none();
        let is_bare = self.title.is_none() && self.caption.is_none() && !self.has_header;
        match slip {
            Slip::LabelsSwapped => self.labels.is_some(),
            Slip::WrongSize => {
                self.title.is_some_and(|title| title.contains("{}") && !title.starts_with("Enter"))
            }
            Slip::RowLost => !(self.marks[0].is_empty() && is_bare),
            Slip::RowAdded => !is_blank,
            _ => true,
        }
    }

    /// Whether a level with no queen can be told from other things. A lone `#` or `x` is a queen.
    pub fn suits_puzzles(self) -> bool {
        !matches!(self.marks[0], "#" | "x")
    }

    /// Draws the board with this number, counted from 1. Takes sizes from 4 to 26.
    pub fn draw(
        self,
        rng: &mut Rng,
        columns: &[usize],
        number: usize,
        slip: Option<Slip>,
    ) -> String {
        let level = Level {
            size: columns.len(),
            givens: (0..).zip(columns.to_vec()).collect(),
            blocked: vec![],
        };
        self.draw_level(rng, &level, number, slip)
    }

    pub fn draw_level(
        self,
        rng: &mut Rng,
        level: &Level,
        number: usize,
        slip: Option<Slip>,
    ) -> String {
        let size = level.size;
        let blocked = if self.marks[0].starts_with('\'') { "'%'" } else { "%" };
        let cell = |square| {
            let mark = self.marks[usize::from(level.givens.contains(&square))];
            if level.blocked.contains(&square) { blocked } else { mark }
        };
        let cells = |row| (0..size).map(|column| cell((row, column))).collect();
        let mut rows: Vec<_> =
            (0..size).map(|row| Row { label: 0, cells: cells(row), note: "" }).collect();
        let (at, other, column) = (rng.usize(..size), rng.usize(..=size), rng.usize(..size));
        let copy = Row { label: 0, cells: rows[at].cells.clone(), note: "" };
        match slip {
            Some(Slip::RowAdded) => {
                rows.insert(other, Row { cells: vec![pick(rng, &self.marks); size], ..copy });
            }
            Some(Slip::RowCopied) => rows.insert(other, copy),
            Some(Slip::RowCopiedWithNote) => {
                rows.insert(other, Row { note: pick(rng, NOTES), ..copy });
            }
            Some(Slip::RowLost) => drop(rows.remove(at)),
            Some(Slip::RowCutShort) => {
                let queen = copy.cells.iter().position(|&cell| cell == self.marks[1]);
                rows[at].cells.truncate(queen.unwrap_or(size).clamp(1, size - 2));
            }
            Some(Slip::CellGarbled) => rows[at].cells[column] = pick(rng, STRAYS),
            _ => {}
        }
        let count = rows.len();
        for (index, row) in rows.iter_mut().enumerate() {
            row.label = if let Some(Labels::Up(first)) = self.labels {
                first + index
            } else {
                count - index
            };
        }
        if slip == Some(Slip::LabelsSwapped) {
            let other = (at + 1 + rng.usize(..size - 1)) % size;
            (rows[at].label, rows[other].label) = (rows[other].label, rows[at].label);
        }
        let stated = if slip == Some(Slip::WrongSize) { size + 1 } else { size };
        let title = self.title.map(|title| {
            title.replace("{}", &stated.to_string()).replace('#', &number.to_string())
        });
        let parts = [
            title,
            self.has_header.then(|| self.header(size)),
            Some(self.table(&rows, size)),
            self.caption.map(Into::into),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    fn header(self, size: usize) -> String {
        let letters: Vec<_> = ('a'..='z').take(size).map(String::from).collect();
        let corner = self.labels.and(self.frame.label).filter(|gap| !gap.contains(':'));
        format!("{}{}", corner.unwrap_or_default(), self.line(&letters.join(self.frame.row[1])))
    }

    fn line(self, cells: &str) -> String {
        format!("{}{cells}{}", self.frame.row[0], self.frame.row[2])
    }

    fn table(self, rows: &[Row], size: usize) -> String {
        let line = |row: &Row| {
            let label = self.labels.and(self.frame.label).map(|gap| format!("{}{gap}", row.label));
            label.unwrap_or_default() + &self.line(&row.cells.join(self.frame.row[1])) + row.note
        };
        let [open, between, close] =
            self.frame.board.map(|part| part.replace('~', &format!("+{}", "---+".repeat(size))));
        format!("{open}{}{close}", rows.iter().map(line).collect::<Vec<_>>().join(&between))
    }

    /// What may stand between two boards.
    pub fn gap(self, rng: &mut Rng) -> &'static str {
        let gap =
            pick(rng, &["\n\n\n", "\n==========\n", "\n\n-------------------------------\n\n"]);
        if self.title.is_some() && rng.bool() { "\n" } else { gap }
    }
}
