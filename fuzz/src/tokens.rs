//! The token parser never panics, and `queens_board!` agrees with the oracle.

#![no_main]

extern crate proc_macro;

// A proc-macro crate cannot be linked, so its modules are compiled again here.
#[path = "../../macros/src"]
#[allow(dead_code, unused_imports, reason = "`include_board!` would open any file it was given")]
mod macros {
    pub mod draw;
    pub mod error;
    pub mod expand;
    pub mod read;
    pub mod report;
}
#[path = "../../tests/support/oracle.rs"]
mod oracle;

use macros::{draw, error, expand, read, report};
use proc_macro2::TokenStream;

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

libfuzzer_sys::fuzz_target!(|input: &str| {
    let Ok(tokens) = format!("facade {input}").parse::<TokenStream>() else { return };
    expand::run(tokens.clone(), expand::invalid_board);
    // These two take long by design when a number is large.
    if numbers(input).iter().all(|&number| number < 9) {
        expand::run(tokens.clone(), expand::queens_puzzle);
        expand::run(tokens.clone(), expand::all_boards);
    }

    let output = expand::run(tokens, expand::queens_board).to_string();
    let columns = (!output.contains("compile_error")).then(|| numbers(&output).split_off(1));
    if let Some(columns) = &columns {
        assert!(oracle::is_solution(columns.len(), &oracle::squares(columns)));
    }
    // A plain list is simple enough to read a second way.
    let list = numbers(input);
    if !list.is_empty() && input == format!("columns = {list:?}") {
        let is_solution = oracle::is_solution(list.len(), &oracle::squares(&list));
        assert_eq!(columns, is_solution.then_some(list));
    }
});
