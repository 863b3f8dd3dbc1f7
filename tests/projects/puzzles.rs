//! The puzzle macros at their limits, and past them.

use std::time::Instant;

use queens_board::DynPuzzle;

use crate::project::Project;

const FULL: usize = 16 << 20;

/// Givens packed so that the search reaches its bound.
const UNDECIDED: &str = r#"{"size":32,"blocked":[],"givens":
    [[11,14],[12,21],[13,17],[14,13],[15,20],[16,16],[17,19],[19,15]]}
"#;

/// Has 73,712 solutions, and counting them takes a fraction of the bound.
const SLOW: &str = "{\"size\":13,\"givens\":[],\"blocked\":[]}\n";

#[test]
#[ignore = "slow; CI runs it under a limit on memory"]
fn a_large_pack_builds_without_a_lint() {
    let project = Project::new("large_puzzles", 2024);
    project.call("include_puzzles!(\"levels.json\")");
    let empty = |size| format!("{{\"size\":{size},\"givens\":[],\"blocked\":[]}}\n");
    project.write("src/levels.json", empty(1).repeat(10_000) + &empty(64).repeat(300));
    assert_eq!(project.check(), "");
}

#[test]
#[ignore = "slow; CI runs it under a limit on memory"]
fn the_largest_seeded_puzzles_load_again_and_compile() {
    let with_givens = (0..100).map(|seed| DynPuzzle::random_with_givens(64, seed));
    let with_blocked = (0..10).map(|seed| DynPuzzle::random_with_blocked(32, seed));
    let levels: Vec<_> = with_givens.chain(with_blocked).map(Option::unwrap).collect();
    let stored = serde_json::to_string(&levels).unwrap();
    assert_eq!(serde_json::from_str::<Vec<DynPuzzle>>(&stored).unwrap(), levels);

    let project = Project::new("seeded_puzzles", 2024);
    let drawings: Vec<_> = levels.iter().map(DynPuzzle::to_string).collect();
    project.write("src/levels.txt", drawings.join("\n\n"));
    project.call("include_puzzles!(\"levels.txt\", strict, solutions = 1)");
    assert_eq!(project.check(), "");
}

#[test]
#[ignore = "slow; CI runs it under a limit on memory"]
fn hostile_puzzles_get_a_short_error() {
    let project = Project::new("hostile_puzzles", 2024);
    let assert_error = |name: &str, cause| {
        let start = Instant::now();
        project.assert_error(cause);
        println!("{:5.1} s  {name}", start.elapsed().as_secs_f64());
    };
    let squares: Vec<_> = (0..1_000_000).map(|at| (at / 1000, at % 1000)).collect();
    let square = |size| format!("{}\n", "#".repeat(size)).repeat(size) + "\n";

    project.call(&format!("queens_puzzle![squares = [], size = 64, blocked = {squares:?}]"));
    assert_error("a million blocked squares in a list", "longer than the 4096 squares");

    let pairs = format!("{squares:?}").replace('(', "[").replace(')', "]");
    let stored = format!(r#"{{"size":1000,"givens":[],"blocked":{pairs}}}"#);
    for (name, contents, solutions, cause) in [
        ("a million blocked squares, drawn", square(1000), 1, "sizes up to 64, not 1000"),
        ("a million blocked squares, stored", stored, 1, "over the size limit"),
        ("16 MiB of unsolvable puzzles", square(64).repeat(FULL / 4161), 1, "has no solution"),
        ("undecidable puzzles", UNDECIDED.repeat(10_000), 1, "the puzzle is undecided"),
        ("slow puzzles", SLOW.repeat(10_000), 73_712, "the pack is undecided"),
    ] {
        project.write("src/levels.txt", contents);
        let options = format!("blocked = '#', solutions = {solutions}");
        project.call(&format!("include_puzzles!(\"levels.txt\", {options})"));
        assert_error(name, cause);
    }
}
