//! What only a real `cargo check` of a user's project can show.

#[path = "../support/oracle.rs"]
mod oracle;
#[path = "../support/slips.rs"]
mod slips;

mod advice;
mod large;
mod project;
mod puzzles;

use std::fs;

use project::Project;

/// The macros that read a file.
const INCLUDES: [&str; 3] = ["include_board", "include_boards", "include_puzzles"];

const RIGHT: &str = ".Q..\n...Q\nQ...\n..Q.\n";
const WRONG: &str = ".Q..\n...Q\nQ...\n...Q\n";

#[test]
fn editing_or_deleting_an_included_file_rebuilds() {
    let project = Project::new("rebuild", 2024);
    for name in INCLUDES {
        project.call(&format!("{name}!(\"board.txt\")"));
        project.write("src/board.txt", RIGHT);
        assert_eq!(project.check(), "");
        project.write("src/board.txt", WRONG);
        project.assert_error("board.txt:4:4: ");
        project.write("src/board.txt", RIGHT);
        assert_eq!(project.check(), "");
        fs::remove_file(project.directory.join("src/board.txt")).unwrap();
        project.assert_error("board.txt: there is no such file");
    }
}

#[test]
fn changing_a_variable_in_a_path_rebuilds() {
    let mut project = Project::new("variable", 2024);
    project.write("right.txt", RIGHT);
    project.write("wrong.txt", WRONG);
    let path = r#"concat!(env!("CARGO_MANIFEST_DIR"), "/", env!("BOARD"), ".txt")"#;
    for name in INCLUDES {
        project.call(&format!("{name}!({path})"));
        project.variables = vec![("BOARD", "right".into())];
        assert_eq!(project.check(), "");
        project.variables = vec![("BOARD", "wrong".into())];
        project.assert_error("wrong.txt:4:4: ");
    }
}

#[test]
fn a_build_script_can_write_the_file() {
    let project = Project::new("generated", 2024);
    project.write("build.rs", include_str!("sources/copy_board.rs"));
    for name in INCLUDES {
        project.call(&format!(r#"{name}!(concat!(env!("OUT_DIR"), "/board.txt"))"#));
        project.write("board.txt", RIGHT);
        assert_eq!(project.check(), "");
        project.write("board.txt", WRONG);
        project.assert_error("board.txt:4:4: ");
    }
}

#[test]
fn a_path_in_another_crates_macro_is_relative_to_that_crate_and_always_checked() {
    for (name, flags, cause) in [
        ("wrapped", "[]", "board.txt:4:4: "),
        ("remapped", "['--remap-path-prefix', '=/elsewhere']", "cannot find the source file"),
    ] {
        let project = Project::with_manifest(name, 2024, "[dependencies.inner]\npath = 'inner'");
        project.write("inner/Cargo.toml", "[package]\nname = 'inner'\nedition = '2024'");
        project.write("inner/src/lib.rs", include_str!("sources/wrapper.rs"));
        project.write("inner/src/board.txt", WRONG);
        project.write("src/board.txt", RIGHT);
        project.write(".cargo/config.toml", format!("build.rustflags = {flags}"));
        for name in INCLUDES {
            let call = format!("inner::wrapped!({name})");
            project.write("src/lib.rs", format!("pub fn never_called<T>() {{ _ = {call}; }}"));
            project.assert_error(cause);
        }
    }
}

#[test]
fn shadowing_compile_error_lets_nothing_through() {
    let project = Project::new("shadowed", 2024);
    project.write("src/board.txt", WRONG);
    let mut calls = INCLUDES.map(|name| format!("{name}!(\"board.txt\")")).to_vec();
    calls.extend(
        ["queens_board![[0]]", "invalid_board![[1]]", "all_boards![13]", "queens_puzzle![x]"]
            .map(String::from),
    );
    let body = calls.iter().map(|call| format!("let _: u8 = queens_board::{call};\n"));
    let function = format!("pub fn never_called<T>() {{\n{}}}", body.collect::<Vec<_>>().concat());
    for expansion in ["()", "panic!($message)"] {
        let shadow = format!("macro_rules! compile_error {{ ($message:tt) => {{ {expansion} }} }}");
        project.write("src/lib.rs", format!("{shadow}\n{function}"));
        let errors = project.check();
        assert!(errors.contains("while `compile_error!` is shadowed"), "{errors}");
        assert!(errors.contains(&format!("due to {} previous errors", calls.len())), "{errors}");
    }
}

#[test]
fn a_macro_that_needs_an_allocator_says_so() {
    let project = Project::with_manifest("no_alloc", 2024, "default-features = false");
    project.write("src/board.txt", RIGHT);
    for (name, instead, call) in [
        ("include_boards", "`include_board!`", "include_board!(\"board.txt\")"),
        ("include_puzzles", "`queens_puzzle!`", "queens_puzzle![\"%Q%%/4/4/4\"]"),
    ] {
        project.call(&format!("{name}!(\"board.txt\")"));
        project.assert_error(&format!("`{name}!` needs the `alloc` feature"));
        project.assert_error(instead);
        project.call(call);
        assert_eq!(project.check(), "");
    }
}

#[test]
#[ignore = "needs clippy; CI runs it"]
fn clippy_takes_no_long_pack_for_an_array_on_the_stack() {
    let project = Project::new("long_pack", 2024);
    project.write("src/pack.txt", "// Level\nQ\n".repeat(3000));
    let calls = ["boards", "puzzles"].map(|items| {
        ["", "titled"].map(|option| {
            format!("let _ = queens_board::include_{items}!(\"pack.txt\", strict, {option});")
        })
    });
    let calls = calls.as_flattened().concat();
    project.write("src/main.rs", format!("#![deny(clippy::pedantic)]\nfn main() {{ {calls} }}"));
    let output = project.cargo("clippy");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn the_file_limit_is_exact() {
    let project = Project::new("limit", 2024);
    project.call("include_board!(\"board.txt\")");
    project.write("src/board.txt", vec![0; 16 << 20]);
    project.assert_error("binary data");
    project.write("src/board.txt", vec![0; (16 << 20) + 1]);
    project.assert_error("over the limit of 16 MiB");
}

#[test]
fn errors_reach_the_oldest_edition() {
    let project = Project::new("oldest", 2015);
    project.call("queens_board![[0]]");
    project.assert_error("row 0 has no queen");
}
