//! Times the run-time checks and searches, and prints each as a ratio to its baselines.
//!
//! `cargo bench --bench run_time`, or with `-- random` for the cases whose names hold that word.

mod cases;
#[path = "../../tests/support/oracle.rs"]
mod oracle;

use std::{env, process::Command};

use cases::{RANDOM_SIZES, SIZES};

/// Tells a copy of this program to time one case. Divan gives its figures only as text.
const TIMER: &str = "QUEENS_BOARD_TIMER";

fn main() {
    if env::var_os(TIMER).is_some() {
        return divan::main();
    }
    for size in SIZES {
        compare(
            &["from_matrix", "plain_or", "row_scan", "four_sets"].map(|f| format!("{f}::{size}")),
        );
    }
    for cell in ["u8", "i32"] {
        for size in SIZES {
            compare(&["is_valid", "nested_or"].map(|f| format!("{f}::{cell}::{size}")));
        }
    }
    compare(&["count_all", "count_recursive"].map(String::from));
    for size in RANDOM_SIZES {
        compare(&["random", "shuffle"].map(|f| format!("{f}::{size}")));
    }
}

/// Prints how the first case stands to each of the others. A ratio is taken within a round, so
/// that a machine whose speed drifts slows both sides alike.
fn compare(cases: &[String]) {
    const ROUNDS: usize = 11;
    if env::args().skip(1).any(|word| !word.starts_with('-') && !cases[0].contains(&word)) {
        return;
    }
    let round = || cases.iter().map(|case| nanoseconds(case)).collect();
    let rounds: [Vec<f64>; ROUNDS] = std::array::from_fn(|_| round());
    let quartiles = |figure: &dyn Fn(&Vec<f64>) -> f64| {
        let mut figures = rounds.each_ref().map(figure);
        figures.sort_by(f64::total_cmp);
        [1, 2, 3].map(|quarter| figures[ROUNDS * quarter / 4])
    };

    let [_, time, _] = quartiles(&|round| round[0]);
    println!("{}: {time:.1} ns", cases[0]);
    for (index, baseline) in cases.iter().enumerate().skip(1) {
        let ([low, ratio, high], relation) = match quartiles(&|round| round[index] / round[0]) {
            speedups @ [_, median, _] if median >= 2.0 => (speedups, "as fast as"),
            _ => (quartiles(&|round| round[0] / round[index]), "the time of"),
        };
        println!("  {ratio:6.2}× {relation:<11} {baseline:<22} quartiles {low:.2} to {high:.2}");
    }
}

/// Divan's median time for one case.
fn nanoseconds(case: &str) -> f64 {
    let output = Command::new(env::current_exe().unwrap())
        .args(["--bench", "--color=never", "--min-time=0.1", "--sample-count=20", "--exact"])
        .arg(format!("run_time::cases::{case}"))
        .env(TIMER, "")
        .output()
        .unwrap();
    let table = String::from_utf8(output.stdout).unwrap();
    // The last line gives the fastest, slowest and median times, in that order.
    let median = table.trim_end().lines().last().and_then(|line| line.split('│').nth(2));
    let Some((number, unit)) = median.and_then(|median| median.trim().split_once(' ')) else {
        panic!("{case} was not timed: {}", String::from_utf8_lossy(&output.stderr));
    };
    let scale = match unit {
        "ps" => 1e-3,
        "ns" => 1.0,
        "µs" => 1e3,
        "ms" => 1e6,
        "s" => 1e9,
        _ => panic!("{case} took {number} {unit}"),
    };
    number.parse::<f64>().unwrap() * scale
}
