//! Tests three validators, in one line each. Two are well known, and wrong: run this to see their
//! failures.

use std::{collections::HashSet, panic};

use queens_board::{Placement, testing::assert_validator};

fn main() {
    assert_validator(6, |p: &Placement| four_sets_and_a_count(&p.to_matrix()));
    println!("four sets and a count pass; the other two fail like this:");

    let failures = [
        panic::catch_unwind(|| assert_validator(6, |p: &Placement| four_sets(&p.to_matrix()))),
        panic::catch_unwind(|| {
            assert_validator(6, |p: &Placement| p.columns().map(|c| row_scan(&c)));
        }),
    ];
    assert!(failures.iter().all(Result::is_err));
}

/// Takes each row's column and checks the diagonals, but never compares the columns.
fn row_scan(columns: &[usize]) -> bool {
    (0..columns.len()).all(|i| (0..i).all(|j| columns[i].abs_diff(columns[j]) != i - j))
}

/// Asks for N distinct rows, columns, differences and sums, but never counts the queens.
fn four_sets(matrix: &[Vec<u8>]) -> bool {
    let size = matrix.len();
    let mut sets = [(); 4].map(|()| HashSet::new());
    for (row, cells) in matrix.iter().enumerate() {
        for column in (0..size).filter(|&column| cells[column] == 1) {
            let lines = [row, column, size + row - column, row + column];
            for (set, line) in sets.iter_mut().zip(lines) {
                set.insert(line);
            }
        }
    }
    sets.iter().all(|set| set.len() == size)
}

fn four_sets_and_a_count(matrix: &[Vec<u8>]) -> bool {
    matrix.iter().flatten().filter(|&&cell| cell == 1).count() == matrix.len() && four_sets(matrix)
}

#[test]
fn only_the_right_validator_passes() {
    main();
}
