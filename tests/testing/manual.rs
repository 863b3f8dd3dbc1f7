//! The lines and the failures that `docs/fixtures.md` shows are real.

use std::fs;

use queens_board::{Placement, testing::*};

use crate::oracle::{self, attack as can_attack};

pub const PAGE: &str = include_str!("../../docs/fixtures.md");

#[test]
fn the_failures_are_snapshots() {
    let snapshots = fs::read_dir("tests/testing/snapshots").unwrap();
    let real =
        Vec::from_iter(snapshots.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()));
    let shown = PAGE.split("```text\n").skip(1).map(|block| block.split_once("```").unwrap().0);
    let shown = Vec::from_iter(shown.filter(|block| !block.starts_with("error")));
    assert!(shown.len() >= 3, "found only {shown:?}");
    for block in shown {
        assert!(real.iter().any(|real| real == block), "{block}");
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn the_lines_in_the_tables_pass() {
    const GOAL: f64 = 1.0;
    fn pairs(queens: &[oracle::Square]) -> usize {
        (0..queens.len())
            .map(|i| (0..i).filter(|&j| can_attack(queens[i], queens[j])).count())
            .sum()
    }
    let solve_all = oracle::solutions;
    let solve = |size| solve_all(size).pop();
    let count = |size| solve_all(size).len();
    let is_solution = |board: &[Vec<u8>]| oracle::is_solution(board.len(), &oracle::queens(board));
    let is_safe = |board: &[Vec<u8>], row, column| {
        !oracle::queens(board).iter().any(|&queen| can_attack(queen, (row, column)))
    };
    let has_conflict = |board: &[Vec<u8>]| pairs(&oracle::queens(board)) > 0;
    let fitness = |columns: &[usize]| pairs(&oracle::squares(columns));

    let peaceful = |columns: [u8; 8]| 28 - pairs(&oracle::squares(&columns.map(usize::from)));
    let score = |columns: &[usize]| 1.0 / f64::from(1 + u8::try_from(fitness(columns)).unwrap());
    let solve_text = |size| {
        let rows = oracle::matrix(size, &oracle::squares(&solve(size).unwrap()));
        Vec::from_iter(rows.iter().map(|row| format!("{row:?}"))).join("\n")
    };

    macro_rules! run {
        ($($line:expr;)*) => { [$({ $line; stringify!($line) }),*] };
    }
    let lines = run! {
        for n in 1..=10 { assert_solution(n, solve(n)) };
        for n in 4..=10 { assert_solution(n, solve_text(n).parse::<Placement>().unwrap()) };
        for n in 1..=10 { assert_all_solutions(n, solve_all(n)) };
        for n in 1..=10 { assert_count(n, count(n)) };
        assert_validator(8, |p| is_solution(&p.to_matrix()));
        assert_is_safe(8, MoveOrder::RowByRow, |p, r, c| is_safe(&p.to_matrix(), r, c));
        assert_is_safe(8, MoveOrder::Any, |p, r, c| !p.queens().any(|q| can_attack(q, (r, c))));
        assert_conflicts(8, |p| has_conflict(&p.to_matrix()));
        assert_fitness(8, FitnessMeasure::AttackingPairs, |p| p.columns().map(|c| fitness(&c)));
        assert_fitness(8, FitnessMeasure::PeacefulPairs, |p| p.columns_as().map(|c| peaceful(c.try_into().unwrap())));
        assert_fitness_order(8, FitnessMeasure::PeacefulPairs, |p| p.columns().map(|c| score(&c)));
        assert_validator(8, |p| p.columns().map(|c| score(&c) == GOAL));
    };
    let squeezed = |text: &str| text.replace([' ', '\n', '\\'], "");
    let tables = PAGE.lines().filter(|line| line.starts_with('|')).flat_map(|line| line.split('`'));
    let shown = tables.filter(|code| code.contains("assert_") && code.contains('('));
    assert_eq!(Vec::from_iter(shown.map(squeezed)), lines.map(squeezed));
}
