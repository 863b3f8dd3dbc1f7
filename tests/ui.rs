//! Whole programs that must compile, and ones that must fail with exactly our message.
//!
//! After changing a message, run with `TRYBUILD=overwrite` and read the diff.

use std::fs;

fn cases(directory: &str) -> String {
    // trybuild passes when a pattern matches nothing.
    assert!(fs::read_dir(directory).unwrap().next().is_some(), "{directory} is empty");
    format!("{directory}/*.rs")
}

// Two tests, because one passing case would make trybuild build every failing case on its own.

#[test]
fn mistakes_are_compile_errors() {
    let ui = trybuild::TestCases::new();
    for group in ["matrix", "list", "option", "text", "include", "attempt", "fixture"] {
        ui.compile_fail(cases(&format!("tests/ui/{group}")));
    }
}

#[test]
fn valid_programs_compile_and_run() {
    trybuild::TestCases::new().pass(cases("tests/ui/pass"));
}
