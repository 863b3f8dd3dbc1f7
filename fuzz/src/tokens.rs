//! No macro panics, and the boards that they accept are solutions to the oracle.
//!
//! The include macros would open any file they were given, so their halves are run apart: the
//! input as a path, and its first line as the options for a file that holds the rest.

#![no_main]

extern crate proc_macro;

// A proc-macro crate cannot be linked, so its modules are compiled again here.
#[path = "../../macros/src"]
mod macros {
    pub mod error;
    pub mod expand;
    pub mod read;
    pub mod report;
    pub mod snippet;
    pub mod which;
}
#[path = "../../tests/support/oracle.rs"]
mod oracle;

use std::rc::Rc;

use macros::{
    error, expand, read, report, snippet,
    which::{self, Macro},
};
use proc_macro2::{TokenStream, TokenTree};
use read::{file::File, options::Options, path::WrittenPath, tokens::flatten};

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

fn include(options: &[TokenTree], text: &str) {
    let underline = error::Underline::of(&[]);
    let file = Rc::new(File { text: text.into(), is_utf8: true, name: "file".into(), underline });
    if let Ok(options) = Options::parse(options, Macro::IncludePuzzles) {
        _ = read::pack(&file, &options, |puzzle| report::attacks(puzzle).finish());
    }
    let Ok(options) = Options::parse(options, Macro::IncludeBoards) else { return };
    let pack =
        read::pack(&file, &options, report::require_solution).map_or(Vec::new(), |pack| pack.items);
    for columns in &pack {
        let columns: Vec<_> = columns.iter().map(|&column| column.into()).collect();
        assert!(oracle::is_solution(columns.len(), &oracle::squares(&columns)));
    }
    // What `include_board!` reads is the only board of a pack, if it reads as a pack at all.
    let one = read::from_file(&file, &options).and_then(|board| report::require_solution(&board));
    if let Ok(columns) = one
        && !pack.is_empty()
    {
        assert_eq!(pack, [columns]);
    }
}

libfuzzer_sys::fuzz_target!(|input: &str| {
    if let Some((options, text)) = input.split_once('\n')
        && let Ok(options) = options.parse()
    {
        include(&flatten(options), text);
    }
    let Ok(tokens) = input.parse::<TokenStream>() else { return };
    _ = WrittenPath::parse(&flatten(tokens.clone()));
    let expansion = |name: &str| {
        let mut call: TokenStream = format!("facade {name}").parse().unwrap();
        call.extend(tokens.clone());
        expand::run(call)
    };
    expansion("invalid_board");
    // These two take long by design on a large board.
    if input.len() < 200 && numbers(input).iter().all(|&number| number < 9) {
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
