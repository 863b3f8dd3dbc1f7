//! A whole backtracking solver, with one line of test for each of its functions.

use queens_board::{
    Placement, Puzzle, queens_puzzle,
    testing::{
        MoveOrder::RowByRow, assert_all_solutions, assert_conflicts, assert_count, assert_is_safe,
        assert_solution, assert_validator,
    },
};

const NAUCK: Puzzle<8> = queens_puzzle![squares = [b4, d5], size = 8, solutions = 2];

fn main() {
    assert_is_safe(8, RowByRow, |p: &Placement, row, column| is_safe(&cells(p), row, column));
    assert_conflicts(6, |p: &Placement| attacking_pairs(&cells(p)));
    assert_validator(6, |p: &Placement| is_solved(&cells(p)));
    // Several sizes, to catch state that is left over from an earlier call.
    for n in 1..=8 {
        assert_solution(n, solve_one(n));
        assert_all_solutions(n, solve(vec![vec!['.'; n]; n], 0));
        assert_count(n, count_solutions(n));
    }
    assert_all_solutions(&NAUCK, complete(8, NAUCK.givens()));
    println!("every function of the solver passes");
}

/// The only glue: a board as this solver stores it.
fn cells(placement: &Placement) -> Board {
    placement.to_cells('Q', '.')
}

type Board = Vec<Vec<char>>;

/// Looks up the column and the two diagonals, since the rows below are still empty.
fn is_safe(board: &Board, row: usize, column: usize) -> bool {
    (1..=row).all(|up| {
        let columns = [Some(column), column.checked_sub(up), Some(column + up)];
        columns.into_iter().flatten().all(|column| board[row - up].get(column) != Some(&'Q'))
    })
}

/// Every way to fill the rows from `row` down.
fn solve(mut board: Board, row: usize) -> Vec<Board> {
    if row == board.len() {
        return vec![board];
    }
    let mut solutions = Vec::new();
    for column in 0..board.len() {
        if is_safe(&board, row, column) {
            board[row][column] = 'Q';
            solutions.extend(solve(board.clone(), row + 1));
            board[row][column] = '.';
        }
    }
    solutions
}

fn solve_one(size: usize) -> Result<Board, String> {
    complete(size, []).pop().ok_or(format!("size {size} has no solution"))
}

fn count_solutions(size: usize) -> usize {
    complete(size, []).len()
}

/// The solutions that have a queen on each of the given squares.
fn complete(size: usize, givens: impl IntoIterator<Item = (usize, usize)>) -> Vec<Board> {
    let mut solutions = solve(vec![vec!['.'; size]; size], 0);
    for (row, column) in givens {
        solutions.retain(|board| board[row][column] == 'Q');
    }
    solutions
}

fn queens(board: &Board) -> Vec<(usize, usize)> {
    let squares =
        (0..board.len()).flat_map(|row| (0..board.len()).map(move |column| (row, column)));
    squares.filter(|&(row, column)| board[row][column] == 'Q').collect()
}

fn attacking_pairs(board: &Board) -> usize {
    let queens = queens(board);
    let pairs =
        queens.iter().flat_map(|a| queens.iter().filter(move |&b| a < b).map(move |b| (a, b)));
    pairs.filter(|(a, b)| a.0 == b.0 || a.1 == b.1 || b.0 - a.0 == a.1.abs_diff(b.1)).count()
}

fn is_solved(board: &Board) -> bool {
    queens(board).len() == board.len() && attacking_pairs(board) == 0
}

#[test]
fn the_solver_passes() {
    main();
}
