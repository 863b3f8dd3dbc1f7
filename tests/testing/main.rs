//! The assertions of `queens_board::testing`, on galleries of right and faulty code.
//!
//! After changing a message, run with `SNAPSHOTS=overwrite` and read the diff.

#![expect(clippy::from_iter_instead_of_collect, reason = "it keeps a list to one line")]

#[path = "../support/oracle.rs"]
mod oracle;

mod answers;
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
    assert!(message.lines().count() <= 37 && message.len() < 2500, "too long:\n{message}");
    message
}

#[track_caller]
fn headline(assertion: impl FnOnce()) -> String {
    failure(assertion).lines().next().unwrap().into()
}

#[track_caller]
fn assert_snapshot(name: &str, assertion: impl FnOnce()) {
    let (path, message) =
        (format!("tests/testing/snapshots/{name}.txt"), failure(assertion) + "\n");
    if env::var("SNAPSHOTS").is_ok_and(|mode| mode == "overwrite") {
        fs::write(&path, &message).unwrap();
    }
    assert_eq!(message, fs::read_to_string(path).unwrap().replace("\r\n", "\n"));
}

#[test]
fn failures_in_the_manual_are_real() {
    let snapshots = fs::read_dir("tests/testing/snapshots").unwrap();
    let real =
        Vec::from_iter(snapshots.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()));
    let page = fs::read_to_string("docs/fixtures.md").unwrap();
    let shown = page.split("```text\n").skip(1).map(|block| block.split_once("```").unwrap().0);
    let shown = Vec::from_iter(shown.filter(|block| !block.starts_with("error")));
    assert!(shown.len() >= 3, "found only {shown:?}");
    for block in shown {
        assert!(real.iter().any(|real| real == block), "{block}");
    }
}
