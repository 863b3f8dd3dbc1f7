//! Writes a board in each notation that the text reader takes.

use super::oracle::{self, Square};

/// The rows of a board, with these two marks in its cells.
pub fn cells<'a>(size: usize, queens: &[Square], marks: [&'a str; 2]) -> Vec<Vec<&'a str>> {
    let row = |row: Vec<u8>| row.into_iter().map(|cell| marks[usize::from(cell)]).collect();
    oracle::matrix(size, queens).into_iter().map(row).collect()
}

pub fn chess_names(size: usize, queens: &[Square]) -> Vec<String> {
    let name = |&(row, column): &Square| format!("{}{}", file(column), size - row);
    queens.iter().map(name).collect()
}

pub fn fen(size: usize, queens: &[Square]) -> String {
    let rank = |row: &Vec<&str>| -> String {
        let runs = row.chunk_by(|a, b| (*a, *b) == (".", "."));
        runs.map(|run| if run == ["Q"] { "Q".into() } else { run.len().to_string() }).collect()
    };
    cells(size, queens, [".", "Q"]).iter().map(rank).collect::<Vec<_>>().join("/")
}

fn file(column: usize) -> char {
    ('a'..='z').nth(column).unwrap()
}

/// Takes sizes from 3 to 26.
pub fn texts(size: usize, queens: &[Square]) -> Vec<String> {
    let lines = |marks, line: &dyn Fn(usize, &[&str]) -> String| {
        let rows = cells(size, queens, marks);
        rows.iter().enumerate().map(|(index, row)| line(index, row)).collect::<Vec<_>>().join("\n")
    };
    let joined = |marks, gap| lines(marks, &|_, row| row.join(gap));
    let numbers: Vec<String> = (0..size).map(|column| column.to_string()).collect();
    let files: Vec<String> = (0..size).map(|column| file(column).into()).collect();
    let rule = format!("   +{}", "---+".repeat(size));
    let boxed = |index, row: &[&str]| format!("{:2} | {} |\n{rule}", size - index, row.join(" | "));
    vec![
        joined([".", "Q"], ""),
        joined(["-", "♛"], " "),
        joined(["0", "1"], ""),
        joined(["#", "q"], " "),
        joined(["_", "*"], ""),
        joined(["0.0", "1.0"], ";"),
        joined(["FALSE", "TRUE"], ","),
        joined(["", "x"], "\t"),
        format!("matrix = {:?}", oracle::matrix(size, queens)),
        format!("{:#?}", cells(size, queens, [".", "Q"])),
        format!("[{}]", lines([" ", "Q"], &|_, row| format!("'{}',", row.concat()))),
        format!("[{}]", lines(["0.", "1."], &|_, row| format!("[{}]", row.join(" ")))),
        format!(
            ",{}\n{}",
            numbers.join(","),
            lines(["0", "1"], &|i, row| format!("{i},{}", row.join(",")))
        ),
        format!("{rule}\n{}\n     {}", lines([" ", "Q"], &boxed), files.join("   ")),
        lines([" ", "♕"], &|_, row| format!("│{}│", row.join("│"))),
        fen(size, queens),
    ]
}
