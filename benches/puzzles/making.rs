//! Times the seeded puzzles against the plain method: start with every clue, try them in a uniform
//! random order, and drop each if the solution stays unique.

use std::time::Instant;

use queens_board::{DynBoard, DynPuzzle};

use crate::oracle::Square;

type Make = fn(usize, u64) -> Option<DynPuzzle>;

/// The kind of clue, the size, and how many seeds to try.
const KINDS: [(&str, usize, u32); 3] =
    [("givens", 64, 200), ("blocked", 16, 200), ("blocked", 32, 20)];

/// Runs the kinds of these sizes, or all of them if there are none.
pub fn run(sizes: &[usize]) {
    println!(
        "\n| Clues | Size | Making | Faster than the plain method | Proving | Faster to prove |"
    );
    println!("|---|---|---|---|---|---|");
    for (clues, size, seeds) in KINDS {
        if !sizes.is_empty() && !sizes.contains(&size) {
            continue;
        }
        let methods: [Make; 2] = match clues {
            "givens" => [DynPuzzle::random_with_givens, plain_with_givens],
            _ => [DynPuzzle::random_with_blocked, plain_with_blocked],
        };
        let mut totals = [[0.0; 2]; 2];
        for seed in 0..seeds {
            for (make, [making, proving]) in methods.iter().zip(&mut totals) {
                let start = Instant::now();
                let puzzle = make(size, seed.into()).unwrap();
                *making += start.elapsed().as_secs_f64();

                let start = Instant::now();
                assert_eq!(puzzle.solutions().count(), 1);
                *proving += start.elapsed().as_secs_f64();
            }
        }
        let [making, proving] = [0, 1].map(|stage| {
            let (ours, plain) = (totals[0][stage], totals[1][stage]);
            format!("{:.2} ms | {:.1}×", 1e3 * ours / f64::from(seeds), plain / ours)
        });
        println!("| {clues} | {size} | {making} | {proving} |");
    }
}

fn plain_with_givens(size: usize, seed: u64) -> Option<DynPuzzle> {
    let queens = DynBoard::random(size, seed)?.queens().collect();
    let givens = needed(queens, seed, |queen, others| is_solvable(size, others, &[queen]));
    DynPuzzle::from_givens(size, givens).ok()
}

fn plain_with_blocked(size: usize, seed: u64) -> Option<DynPuzzle> {
    let solution = DynBoard::random(size, seed)?;
    let squares = (0..size * size).map(|at| (at / size, at % size));
    let empty = squares.filter(|&(row, column)| !solution.has_queen(row, column)).collect();
    let blocked = needed(empty, seed, |square, others| is_solvable(size, &[square], others));
    DynPuzzle::from_givens(size, []).ok()?.with_blocked(blocked).ok()
}

fn needed(
    mut clues: Vec<Square>,
    seed: u64,
    is_needed: impl Fn(Square, &[Square]) -> bool,
) -> Vec<Square> {
    fastrand::Rng::with_seed(seed).shuffle(&mut clues);
    for index in (0..clues.len()).rev() {
        let clue = clues.swap_remove(index);
        if is_needed(clue, &clues) {
            clues.push(clue);
        }
    }
    clues
}

fn is_solvable(size: usize, givens: &[Square], blocked: &[Square]) -> bool {
    let found = DynBoard::completions(size, givens.iter().copied(), blocked.iter().copied());
    found.unwrap().next().is_some()
}
