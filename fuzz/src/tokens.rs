//! The token parser never panics, and `queens_board!` agrees with the oracle.
//!
//! `include_board!` is left out, since it would open any file it was given.

#![no_main]

extern crate proc_macro;

// A proc-macro crate cannot be linked, so its modules are compiled again here.
#[path = "../../macros/src"]
mod macros {
    pub mod advice;
    pub mod error;
    pub mod expand;
    pub mod read;
    pub mod report;
    pub mod snippet;
}
#[path = "../../tests/support/oracle.rs"]
mod oracle;

use macros::{advice, error, expand, read, report, snippet};
use proc_macro2::TokenStream;

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

libfuzzer_sys::fuzz_target!(|input: &str| {
    let Ok(tokens) = input.parse::<TokenStream>() else { return };
    let expansion = |name: &str| {
        let mut call: TokenStream = format!("facade {name}").parse().unwrap();
        call.extend(tokens.clone());
        expand::run(call)
    };
    expansion("invalid_board");
    // These two take long by design when a number is large.
    if numbers(input).iter().all(|&number| number < 9) {
        expansion("queens_puzzle");
        expansion("all_boards");
    }

    let output = expansion("queens_board").to_string();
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
