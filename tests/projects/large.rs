//! Input at the limits, and past them.

use std::time::Instant;

use queens_board::DynBoard;

use crate::project::Project;

#[test]
#[ignore = "slow; CI runs it under a limit on memory"]
fn the_largest_list_builds_without_a_lint() {
    let project = Project::new("largest", 2024);
    let columns = DynBoard::construct(65_535).unwrap().columns();
    project.call(&format!("queens_board![columns = {columns:?}]"));
    assert_eq!(project.check(), "");
}

/// Too many queens for one constant, in sizes that take turns.
#[test]
#[ignore = "slow; CI runs it under a limit on memory"]
fn the_largest_pack_builds_without_a_lint_and_keeps_its_order() {
    let project = Project::new("largest_pack", 2024);
    let of_size = |size| DynBoard::all(size).unwrap().cycle();
    let pairs = of_size(12).zip(of_size(11)).take(49_999);
    let largest = [65_535, 64].map(|size| DynBoard::construct(size).unwrap());
    let boards = pairs.flat_map(<[_; 2]>::from).chain(largest);
    let lines: Vec<_> = boards.map(|board| format!("{:?}\n", board.columns())).collect();
    project.write("src/pack.txt", lines.concat());
    project.write("src/lib.rs", "");
    project.write("src/main.rs", include_str!("sources/print_pack.rs"));
    let output = project.cargo("run");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.stdout == lines.concat().into_bytes());

    project.write("src/pack.txt", lines.concat() + &lines[0]);
    project.assert_error("over the limit of 100000 boards");
}

#[test]
#[ignore = "slow; CI runs it under a limit on memory"]
fn the_largest_titled_pack_builds_without_a_lint() {
    let project = Project::new("largest_titled_pack", 2024);
    project.write("src/pack.txt", "// Level\nQ\n".repeat(100_000));
    for name in ["include_boards", "include_puzzles"] {
        project.call(&format!("{name}!(\"pack.txt\", strict, titled)"));
        assert_eq!(project.check(), "");
    }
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
        ("a huge repeat", "[[1; 65535]; 65535]".into(), "a length up to 64"),
        ("a huge integer", format!("columns = [{}]", "9".repeat(1 << 20)), "expected a column"),
        ("a huge size", "squares = [a1], size = 4000000000".into(), "expected a size"),
        ("a sparse board", "squares = [(0, 0), (9, 5)], size = 65535".into(), "has no queen"),
    ] {
        project.call(&format!("queens_board![{input}]"));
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
        ("16 MiB of comments", filled("//\n"), "has no board"),
        ("16 MiB of borders", filled("+\n"), "has no board"),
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

    let wrong = ".Q..\n...Q\nQ...\n...Q\n\n";
    for (name, options, contents, cause) in [
        ("16 MiB of tiny boards", "", filled(".Q..\n...Q\nQ...\n..Q.\n\n"), "over the limit"),
        ("16 MiB of boards of size 1", "", filled("Q\n\n"), "over the limit"),
        ("16 MiB of tiny lists", "columns", filled("1302\n"), "over the limit"),
        ("16 MiB of tiny boards in a line", "", filled("[[1]] "), "over the limit"),
        ("100,000 wrong boards", "", wrong.repeat(100_000).into_bytes(), "99990 boards to go"),
    ] {
        project.call(&format!("include_boards!(\"board.txt\", {options})"));
        project.write("src/board.txt", contents);
        assert_error(name, cause);
    }

    if cfg!(unix) {
        project.call("include_board!(\"/dev/zero\")");
        assert_error("an endless device", "not a regular file");
    }
}

/// Each takes seconds. If reading it were quadratic, it would take from minutes to hours.
#[test]
#[ignore = "slow; CI runs it under a limit on memory"]
fn long_lines_are_read_in_linear_time() {
    let project = Project::new("long_lines", 2024);
    let many = |unit: &str| unit.repeat(60_000);
    let labels: Vec<_> = (1..=60_000).map(|number| format!("r{number}")).collect();
    for (name, part, times, cause) in [
        ("three-digit words", many("123 seen ")[..270_000].to_owned(), 10, "share a column"),
        (
            "a key and many notes",
            many("key ") + ": 1 3 0 2\n" + &many("a: no\n"),
            2,
            "share a column",
        ),
        (
            "a header and many lists",
            labels.join(",") + "\n" + &many("1,3,0,2\n"),
            1,
            "does not fit",
        ),
        ("a key and many entries", many("key ") + ": a1\n" + &many("b2\n"), 1, "chess names take"),
        ("many small brackets", many("[no]"), 15, "share a column"),
    ] {
        project.call("include_boards!(\"board.txt\", columns)");
        project.write("src/board.txt", (part + "\n\n").repeat(times) + &"Q . . .\n".repeat(4));
        let start = Instant::now();
        project.assert_error(cause);
        println!("{:5.1} s  {name}", start.elapsed().as_secs_f64());
    }
}
