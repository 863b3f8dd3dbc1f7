//! The assertions of `queens_board::testing`, on galleries of right and faulty code.
//!
//! After changing a message, run with `SNAPSHOTS=overwrite` and read the diff.

#![expect(clippy::from_iter_instead_of_collect, reason = "it keeps a list to one line")]

#[path = "../support/oracle.rs"]
mod oracle;

mod answers;
mod counts;
mod fitness;
mod following_advice;
mod generated;
mod likely_bugs;
mod local_search;
mod manual;
mod moves;
mod offsets;
mod order;
mod order_advice;
mod own_counts;
mod panics;
mod screen;
mod solvers;
mod trials;
mod validators;

use std::{
    env, fs,
    panic::{self, AssertUnwindSafe},
};

/// The message of an assertion that must fail, and must fit a screen.
#[track_caller]
fn failure(assertion: impl FnOnce()) -> String {
    let payload = panic::catch_unwind(AssertUnwindSafe(assertion)).expect_err("it passed");
    let message = *payload.downcast::<String>().unwrap();
    // The panic adds up to three lines of its own.
    assert!(message.lines().count() <= 37 && message.len() < 3500, "too long:\n{message}");
    message
}

#[track_caller]
fn headline(assertion: impl FnOnce()) -> String {
    failure(assertion).lines().next().unwrap().into()
}

#[track_caller]
fn assert_says(message: &str, expected: &str) {
    assert!(message.contains(expected), "expected {expected:?} in\n{message}");
}

/// Runs a line of code, which the message must show on a line of its own.
macro_rules! assert_offers {
    ($message:expr, $line:expr) => {{
        let squeezed = |text: &str| String::from_iter(text.split_whitespace());
        let is_shown = $message.lines().any(|line| squeezed(line) == squeezed(stringify!($line)));
        assert!(is_shown, "expected {} in\n{}", stringify!($line), $message);
        $line;
    }};
}
use assert_offers;

/// A number that changes if any of the squares does, or their order.
fn digest(size: usize, squares: impl Iterator<Item = oracle::Square>) -> u64 {
    let cells = squares.map(|(row, column)| (row * size + column) as u64);
    cells.fold(0, |digest, cell| digest.wrapping_mul(65_599).wrapping_add(cell))
}

/// Gives the message, for further checks.
#[track_caller]
fn assert_snapshot(name: &str, assertion: impl FnOnce()) -> String {
    let (path, message) =
        (format!("tests/testing/snapshots/{name}.txt"), failure(assertion) + "\n");
    if env::var("SNAPSHOTS").is_ok_and(|mode| mode == "overwrite") {
        fs::write(&path, &message).unwrap();
    }
    assert_eq!(message, fs::read_to_string(path).unwrap());
    message
}
