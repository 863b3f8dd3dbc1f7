//! Tests a solver against fixtures that the compiler has proved.

use std::collections::BTreeSet;

use queens_board::{Puzzle, ValidBoard, Violation, all_boards, queens_puzzle};

/// The code under test: every way to place `size` queens that keeps the given ones.
fn solve(size: i32, givens: &[(i32, i32)]) -> Vec<Vec<i32>> {
    let mut boards = vec![Vec::new()];
    for row in 0..size {
        let extend = |above: Vec<i32>| {
            let is_allowed = |&column: &i32| {
                givens.iter().all(|&(r, c)| r != row || c == column)
                    && (0..).zip(&above).all(|(r, &c)| c != column && (c - column).abs() != row - r)
            };
            let columns = (0..size).filter(is_allowed);
            columns.map(|column| [&above[..], &[column]].concat()).collect::<Vec<_>>()
        };
        boards = boards.into_iter().flat_map(extend).collect();
    }
    boards
}

/// Converting an answer checks it, and says what is wrong if it fails.
fn checked(answers: Vec<Vec<i32>>) -> Result<BTreeSet<ValidBoard<8>>, Violation> {
    answers.into_iter().map(ValidBoard::try_from).collect()
}

fn main() -> Result<(), Violation> {
    const NAUCK: Puzzle<8> = queens_puzzle![squares = [(4, 1), (3, 3)], size = 8, solutions = 2];

    let found = checked(solve(8, &[]))?;
    assert_eq!(found, BTreeSet::from(all_boards![8]));
    println!("the solver finds all {} boards", found.len());

    let classes: BTreeSet<_> = found.iter().map(ValidBoard::canonical).collect();
    assert_eq!(classes, BTreeSet::from(all_boards![8, distinct]));
    println!("they fall into the {} symmetry classes", classes.len());

    let completions = checked(solve(8, &[(4, 1), (3, 3)]))?;
    assert_eq!(completions, NAUCK.solutions().collect());
    println!("it finds the {} completions of\n{NAUCK}", completions.len());
    Ok(())
}

#[test]
fn the_solver_passes() {
    assert_eq!(main(), Ok(()));
}
