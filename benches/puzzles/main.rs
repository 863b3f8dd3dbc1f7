//! Races `DynBoard::completions` against the SAT solver `cadical`, on one thread each, and times
//! the making of puzzles.
//!
//! `cargo bench --bench puzzles` runs every size, and `-- 28 48` only those. Install the solver
//! with `apt install cadical`; without it, the search runs alone.

mod making;
#[path = "../../tests/support/oracle.rs"]
mod oracle;
mod sat;

use std::{env, time::Instant};

use oracle::Square;
use queens_board::DynBoard;

/// A size, how many squares to block so that about half the instances are solvable, and how many
/// instances to try.
const KINDS: [(usize, usize, usize); 3] = [(28, 595, 100), (48, 1962, 40), (56, 2734, 5)];

fn main() {
    // `cargo test --all-targets` runs this too, but without `--bench`.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    let sizes: Vec<usize> = env::args().filter_map(|argument| argument.parse().ok()).collect();
    let has_rival = sat::is_installed();
    if !has_rival {
        println!("`cadical` is missing, so there is no race. Try `apt install cadical`.\n");
    }
    println!("| Size | Blocked | Instances | Solvable | Search | CaDiCaL | Times as fast |");
    println!("|---|---|---|---|---|---|---|");
    for (size, blocked_count, instances) in KINDS {
        if sizes.is_empty() || sizes.contains(&size) {
            race(size, blocked_count, instances, has_rival);
        }
    }
    making::run(&sizes);
}

fn race(size: usize, blocked_count: usize, instances: usize, has_rival: bool) {
    let mut rng = fastrand::Rng::with_seed(size as u64);
    let (mut solvable, mut ours, mut theirs) = (0, 0.0, 0.0);
    for _ in 0..instances {
        let mut squares: Vec<Square> = (0..size * size).map(|at| (at / size, at % size)).collect();
        rng.shuffle(&mut squares);
        let (blocked, open) = squares.split_at_mut(blocked_count);
        open.sort_unstable();

        let start = Instant::now();
        let found = DynBoard::completions(size, [], blocked.iter().copied()).unwrap().next();
        ours += start.elapsed().as_secs_f64();

        if let Some(board) = &found {
            let queens: Vec<_> = board.queens().collect();
            assert!(oracle::is_solution(size, &queens) && queens.iter().all(|q| open.contains(q)));
            solvable += 1;
        }
        if has_rival {
            let (is_solvable, time) = sat::solve(&sat::encode(size, open));
            assert_eq!(found.is_some(), is_solvable, "the verdicts differ");
            theirs += time.as_secs_f64();
        }
    }
    let rival =
        if has_rival { format!("{theirs:.2} s | {:.0}", theirs / ours) } else { "|".into() };
    println!("| {size} | {blocked_count} | {instances} | {solvable} | {ours:.2} s | {rival} |");
}
