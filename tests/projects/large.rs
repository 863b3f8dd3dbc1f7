//! Input at the limits, and past them.

use std::time::Instant;

use crate::project::Project;

#[test]
#[ignore = "slow; CI runs it under a limit on memory"]
fn the_largest_list_builds_without_a_lint() {
    let project = Project::new("largest", 2024);
    let columns = queens_board::DynBoard::construct(65_535).unwrap().columns();
    project.call(&format!("queens_board![columns = {columns:?}]"));
    assert_eq!(project.check(), "");
}

#[test]
#[ignore = "slow; CI runs it under a limit on memory"]
fn hostile_input_gets_a_short_error() {
    const FULL: usize = 16 << 20;
    let project = Project::new("hostile", 2024);
    let assert_error = |name: &str, cause| {
        let start = Instant::now();
        project.assert_error(cause);
        println!("{:5.1} s  {name}", start.elapsed().as_secs_f64());
    };
    let nested = format!("{}1{}", "[".repeat(10_000), "]".repeat(10_000));
    let square = |cell: &str| format!("[{}],\n", cell.repeat(1000)).repeat(1000);

    for (name, input, cause) in [
        ("10,000 brackets", nested.clone(), "expected `0` or `1`"),
        ("65,536 rows", "[1],".repeat(65_536), "over the limit of 65535"),
        ("65,535 columns the same", format!("columns = {:?}", vec![0; 65_535]), "share a column"),
        ("all queens", square("1,"), "990 more mistakes"),
        ("no queens", square("0,"), "990 more mistakes"),
        ("all twos", square("2,"), "999990 more mistakes"),
        ("a huge integer", format!("columns = [{}]", "9".repeat(1 << 20)), "expected a column"),
        ("a huge size", "squares = [a1], size = 4000000000".into(), "expected a size"),
        ("a sparse board", "squares = [(0, 0), (9, 5)], size = 65535".into(), "has no queen"),
    ] {
        project.call(&format!("queens_board![{input}]"));
        assert_error(name, cause);
    }

    let blocked: Vec<_> = (0..1_000_000).map(|index| (index / 1000, index % 1000)).collect();
    project.call(&format!("queens_puzzle![squares = [], size = 64, blocked = {blocked:?}]"));
    assert_error("a million blocked squares", "the list is longer");

    let level = |mark: &str, size| format!("{}\n", mark.repeat(size)).repeat(size) + "\n";
    for (name, options, contents, cause) in [
        ("file of a million blocked squares", "", level("%", 1000), "up to 64"),
        ("undecidable puzzles", "solutions = 4000000000", level(".", 24).repeat(1000), "undecided"),
    ] {
        project.call(&format!("include_puzzles!(\"board.txt\", {options})"));
        project.write("src/board.txt", contents);
        assert_error(name, cause);
    }

    project.call("include_board!(\"board.txt\")");
    let filled = |unit: &str| unit.repeat(FULL / unit.len()).into_bytes();
    let mut rng = fastrand::Rng::with_seed(1);
    for (name, contents, cause) in [
        ("file of 10,000 brackets", nested.into_bytes(), "nested more than"),
        ("file of 65,536 rows", "Q.\n".repeat(65_536).into_bytes(), "limit of 65535"),
        ("file of all queens", square("1,").into_bytes(), "990 more mistakes"),
        ("16 MiB of newlines", filled("\n"), "the text is empty"),
        ("16 MiB of one word", filled("Q"), "limit of 65535"),
        ("16 MiB of one line", filled("0, "), "limit of 65535"),
        ("16 MiB of comments", filled("//\n"), "the text is empty"),
        ("16 MiB of borders", filled("+\n"), "the text is empty"),
        ("16 MiB of hashes", filled("#"), "limit of 65535"),
        (
            "16 MiB of queens",
            filled(&format!("{}\n", "Q".repeat(4095)))[4096..].into(),
            "more mistakes",
        ),
        ("16 MiB of random bytes", (0..FULL).map(|_| rng.u8(..)).collect(), "binary data"),
    ] {
        project.write("src/board.txt", contents);
        assert_error(name, cause);
    }

    if cfg!(unix) {
        project.call("include_board!(\"/dev/zero\")");
        assert_error("an endless device", "not a regular file");
    }
}
