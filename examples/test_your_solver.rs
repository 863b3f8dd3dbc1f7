//! Tests a solver, in one line for each thing that it is asked.

use queens_board::{
    Puzzle, queens_puzzle,
    testing::{assert_all_solutions, assert_solution},
};

const NAUCK: Puzzle<8> = queens_puzzle![squares = [b4, d5], size = 8, solutions = 2];

fn main() {
    for size in 1..=8 {
        assert_solution(size, solve(size, &[]).first());
        assert_all_solutions(size, solve(size, &[]));
    }
    assert_all_solutions(&NAUCK, solve(8, &NAUCK.givens().collect::<Vec<_>>()));
    println!("the solver finds every board up to size 8, and both completions of\n{NAUCK}");
}

/// The code under test: the columns of every way to place `size` queens that keeps the given ones.
fn solve(size: usize, givens: &[(usize, usize)]) -> Vec<Vec<usize>> {
    let mut boards = vec![Vec::new()];
    for row in 0..size {
        let extend = |above: Vec<usize>| {
            let is_allowed = |&column: &usize| {
                givens.iter().all(|&(r, c)| r != row || c == column)
                    && (0..).zip(&above).all(|(r, &c)| c != column && c.abs_diff(column) != row - r)
            };
            let columns = (0..size).filter(is_allowed);
            columns.map(|column| [&above[..], &[column]].concat()).collect::<Vec<_>>()
        };
        boards = boards.into_iter().flat_map(extend).collect();
    }
    boards
}

#[test]
fn the_solver_passes() {
    main();
}
