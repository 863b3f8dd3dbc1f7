//! A puzzle as a formula, and `cadical`'s verdict on it.

use std::{
    io::Write,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use crate::oracle::{self, Square};

pub fn is_installed() -> bool {
    Command::new("cadical").arg("--version").output().is_ok()
}

/// The pairwise encoding, in DIMACS: a variable for each open square, a clause for each row and
/// column, and one for each two squares that attack each other.
pub fn encode(size: usize, open: &[Square]) -> String {
    let variables = || open.iter().copied().zip(1..);
    let any = |is_on_line: &dyn Fn(Square) -> bool| -> Vec<i32> {
        variables().filter(|&(square, _)| is_on_line(square)).map(|(_, number)| number).collect()
    };
    let mut clauses = Vec::new();
    clauses.extend((0..size).map(|line| any(&|(row, _)| row == line)));
    clauses.extend((0..size).map(|line| any(&|(_, column)| column == line)));
    for (one, first) in variables() {
        let attacked = variables().filter(|&(other, _)| one < other && oracle::attack(one, other));
        clauses.extend(attacked.map(|(_, second)| vec![-first, -second]));
    }
    let mut words = vec![format!("p cnf {} {}\n", open.len(), clauses.len())];
    for clause in clauses {
        words.extend(clause.iter().map(|literal| format!("{literal} ")));
        words.push("0\n".into());
    }
    words.concat()
}

/// Whether the formula can be satisfied, and how long the solver ran.
pub fn solve(formula: &str) -> (bool, Duration) {
    let start = Instant::now();
    let mut command = Command::new("cadical");
    let mut solver = command.arg("-q").stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    solver.stdin.take().unwrap().write_all(formula.as_bytes()).unwrap();
    match solver.wait().unwrap().code() {
        Some(10) => (true, start.elapsed()),
        Some(20) => (false, start.elapsed()),
        code => panic!("cadical ended with {code:?}"),
    }
}
