//! Tests three validators against every 8×8 solution and its near misses. Two are well known, and
//! wrong.

use std::collections::HashSet;

use queens_board::all_boards;

type Matrix = [[u8; 8]; 8];
type Square = (usize, usize);

fn queens(matrix: &Matrix) -> Vec<Square> {
    let squares = (0..8).flat_map(|row| (0..8).map(move |column| (row, column)));
    squares.filter(|&(row, column)| matrix[row][column] == 1).collect()
}

/// Checks the rows and diagonals, and never compares columns.
fn row_scan(matrix: &Matrix) -> bool {
    let queens = queens(matrix);
    let is_clear = |i: usize, j: usize| queens[i].1.abs_diff(queens[j].1) != i - j;
    queens.iter().map(|queen| queen.0).eq(0..8) && (0..8).all(|i| (0..i).all(|j| is_clear(i, j)))
}

/// Asks for 8 distinct rows, columns, differences and sums, and never counts the queens.
fn four_sets(matrix: &Matrix) -> bool {
    let queens = queens(matrix);
    let lines: [fn(&Square) -> usize; 4] = [|q| q.0, |q| q.1, |q| 8 + q.0 - q.1, |q| q.0 + q.1];
    lines.iter().all(|line| queens.iter().map(line).collect::<HashSet<_>>().len() == 8)
}

fn four_sets_and_a_count(matrix: &Matrix) -> bool {
    four_sets(matrix) && queens(matrix).len() == 8
}

/// How many of the 92 solutions have a near miss that the validator accepts.
fn boards_that_expose(validator: fn(&Matrix) -> bool) -> usize {
    let boards = all_boards![8];
    assert!(boards.iter().all(|board| validator(&board.to_matrix())), "it rejects a solution");
    boards.iter().filter(|board| board.near_misses().any(|miss| validator(&miss))).count()
}

fn main() {
    println!("solutions whose near misses expose a fault, out of 92:");
    println!("  row scan              {}", boards_that_expose(row_scan));
    println!("  four sets             {}", boards_that_expose(four_sets));
    println!("  four sets and a count {}", boards_that_expose(four_sets_and_a_count));
}

#[test]
fn every_board_exposes_both_faults() {
    assert_eq!([row_scan, four_sets, four_sets_and_a_count].map(boards_that_expose), [92, 92, 0]);
}
