//! Tables of lists with an index, as data frames print them, and tables with padded rows.

use fastrand::Rng;
use queens_board::{DynBoard, Reader};

use crate::{
    oracle,
    packs::{A, B, assert_boards, assert_refused, expand},
};

/// What stands before a line's cells, between them and after them, and what stands over the index.
const LAYOUTS: [[&str; 4]; 6] = [
    ["", ",", "", ""],
    ["", "\t", "\t", "id"],
    ["  ", "   ", "", ""],
    ["\"", "\",\"", "\"", ""],
    ["│ ", " │ ", " │", "(index)"],
    ["| ", " | ", " |", " "],
];

fn table(rng: &mut Rng, lists: &[Vec<usize>], base: usize) -> String {
    let [open, gap, close, corner] = LAYOUTS[rng.usize(..LAYOUTS.len())];
    let (prefix, start) = (["", "V", "q"][rng.usize(..3)], rng.usize(..2));
    let line = |first: String, cells: &mut dyn Iterator<Item = String>| {
        format!("{open}{first}{gap}{}{close}\n", cells.collect::<Vec<_>>().join(gap))
    };
    let size = lists[0].len();
    let mut text =
        line(corner.into(), &mut (start..start + size).map(|at| format!("{prefix}{at}")));
    if open == "| " {
        text += &line("--:".into(), &mut (0..size).map(|_| "--:".into()));
    }
    for (list, index) in lists.iter().zip(rng.usize(..2)..) {
        text +=
            &line(index.to_string(), &mut list.iter().map(|column| (column + base).to_string()));
    }
    text
}

#[test]
fn an_indexed_table_gives_the_oracles_verdict() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..600 {
        let (size, base, count) = (rng.usize(4..=12), rng.usize(..2), rng.usize(1..=14));
        let mut lists: Vec<_> =
            (0..count).map(|_| oracle::random_solution(&mut rng, size)).collect();
        let (reader, text) = (Reader::new().columns().base(base), table(&mut rng, &lists, base));
        let boards = reader.read_boards(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(boards.iter().map(DynBoard::columns).collect::<Vec<_>>(), lists, "\n{text}");

        let wrong = rng.usize(..count);
        lists[wrong] = (0..size).map(|_| rng.usize(..size) / rng.usize(1..size)).collect();
        lists[wrong][1] = lists[wrong][0];
        let text = table(&mut rng, &lists, base);
        let error = reader.read_boards(&text).expect_err(&text);
        assert!(error.to_string().contains(&format!("board {} ", wrong + 1)), "{error}\n{text}");
        assert_ne!(error.violations(), [], "{error}\n{text}");
    }
}

#[test]
fn each_table_has_its_own_header() {
    let texts = [
        "  0 1 2 3\n0 2 0 3 1\n  0 1 2 3 4\n0 0 3 1 4 2",
        "|q1|q2|q3|q4|\n|-|-|-|-|\n|2|0|3|1|\n\n||a|b|c|d|e|\n|-|-|-|-|-|-|\n|1|0|3|1|4|2|",
    ];
    assert_boards(Reader::new().columns(), &texts, &[A, B]);
}

#[test]
fn every_line_must_fit_the_header_and_count_on() {
    let cases = [
        // Its index and what is left of its list would be a solution.
        (",a,b,c,d\n0,2,0,3,1\n1,3,0,2", 3, "this list of 3 does not fit the header"),
        (",a,b,c,d\n0,2,0,3,1\n1,0,3,1,4,2", 3, "this list of 5 does not fit the header"),
        ("   a b c d\n0  2 0 3 1\n.. .. .. .. ..\n9  1 3 0 2", 4, "looks shortened"),
        (",a,b,c,d\n1,2,0,3,1\n0,2,0,3,1", 3, "labels are out of order"),
        (",a,b,c,d\n5,2,0,3,1", 2, "does not fit the header"),
        ("|0|1|2|3|\n|-|-|-|-|\n|2|0|3|1|", 1, "a header or a board"),
    ];
    assert_refused(Reader::new().columns(), &cases);
}

#[test]
fn with_no_header_the_first_number_may_be_an_index() {
    let (reader, hint) = (Reader::new().columns(), "the first number, which may be an index");
    assert_refused(reader, &[("0 2 0 3 1\n1 1 3 0 2", 1, hint), ("1,0,3,1,4,2", 1, hint)]);
    assert_refused(reader.base(1), &[("0,3,1,4,2", 1, hint), ("1 3 1 4 2", 1, hint)]);
    assert_refused(reader.size(4), &[("0 2 0 3 1", 1, hint)]);
}

#[test]
fn a_separator_after_each_row_does_not_join_boards() {
    for (empty, gap) in [("x", "\t"), ("O", ","), ("*", ";")] {
        let pack = expand("$A\n\n$A\n\n$B\n").replace('.', empty).replace(' ', gap);
        let padded = pack.lines().map(|row| [row, &gap[..row.len().min(1)], "\n"].concat());
        assert_boards(Reader::new(), &[&padded.collect::<String>()], &[A, A, B]);
    }
}
