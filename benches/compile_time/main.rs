//! Times `cargo check` of generated user crates, against the same boards with no check at all.
//!
//! `cargo bench --bench compile_time [-- WORD]` runs the tables whose name has that word in it.

mod meter;
#[path = "../../tests/support/oracle.rs"]
mod oracle;
mod sources;

use std::env;

use meter::{Crate, Usage};
use queens_board::DynBoard;
use sources::Style;

const FACADE: &str = concat!("queens-board = { path = '", env!("CARGO_MANIFEST_DIR"), "/..' }");
const WITHOUT_ALLOC: &str = concat!(
    "queens-board = { path = '",
    env!("CARGO_MANIFEST_DIR"),
    "/..', default-features = false }"
);

/// What most projects with a procedural macro already build.
const SYN: &str = "proc-macro2 = '1'\nquote = '1'\nsyn = '3'";

const ROUNDS: usize = 7;
/// For a ratio near 1, where noise counts for most.
const CLOSE_ROUNDS: usize = 21;

fn main() {
    meter::serve();
    let word = env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let tables: [(&str, fn()); 10] = [
        ("many small boards", || literals(CLOSE_ROUNDS, 1000, 8)),
        ("medium literal", || literals(ROUNDS, 1, 316)),
        ("large literal", || literals(ROUNDS, 1, 1000)),
        ("slips", slips),
        ("packs", packs),
        ("titles", titles),
        ("other work", other_work),
        ("growth", growth),
        ("cold build", cold_build),
        ("release build", release_build),
    ];
    for (name, table) in tables.into_iter().filter(|(name, _)| name.contains(&word)) {
        println!("\n{name}");
        table();
    }
}

fn literals(round_count: usize, count: usize, size: usize) {
    let user = |name, style| {
        Crate::user(
            &format!("{name}, {count} of {size}×{size}"),
            &sources::boards(count, size, style),
        )
    };
    compare_over(
        round_count,
        &[
            user("unchecked", Style::Unchecked),
            user("hand-written check", Style::HandWritten),
            user("queens_board!", Style::Macro),
        ],
    );
}

/// The gap is near the top, where the search for it ends.
fn slips() {
    let (size, right) = (1000, sources::random(1, 1000).remove(0));
    let (mut moved, mut short) = (right.clone(), right.clone());
    moved[0] = moved[size - 1];
    short.remove(1);
    let user = |name, columns| Crate::user(name, &sources::literal(size, columns));
    compare(&[
        user("a right 1000×1000 literal", &right),
        user("with a moved queen", &moved).failing_with("move the queen at (row 0,"),
        user("with a missing row", &short).failing_with("add a row above"),
    ]);
}

fn packs() {
    let all: Vec<_> = DynBoard::all(12).unwrap().map(|board| board.columns()).collect();
    for boards in [sources::random(1000, 8), sources::random(10_000, 8), all] {
        let name = |style| format!("{style}, {} of {1}×{1}", boards.len(), boards[0].len());
        let round_count = if boards.len() == 1000 { CLOSE_ROUNDS } else { ROUNDS };
        compare_over(
            round_count,
            &[
                Crate::user(&name("one unchecked array"), &sources::matrices(&boards)),
                pack(&name("strict"), &boards, "strict"),
                pack(&name("lenient"), &boards, ""),
            ],
        );
    }
}

fn pack(name: &str, boards: &[Vec<usize>], options: &str) -> Crate {
    let call = format!("queens_board::include_boards!(\"boards.txt\", {options})");
    Crate::user(name, &format!("pub static PACK: &[queens_board::DynBoard] = {call};"))
        .with_file("src/boards.txt", &sources::drawings(boards))
}

fn titles() {
    let levels = sources::levels(1000, 8);
    let boards = sources::drawings(&sources::random(1000, 8));
    for (include, item, text) in
        [("puzzles", "DynPuzzle", &levels), ("boards", "DynBoard", &boards)]
    {
        let user = |options: &str, item: &str| {
            let call = format!("include_{include}!(\"pack.txt\", {options})");
            let source = format!("use queens_board::*;\npub static PACK: &[{item}] = {call};");
            Crate::user(&format!("1,000 {include}, {options}"), &source)
                .with_file("src/pack.txt", text)
        };
        compare_over(
            CLOSE_ROUNDS,
            &[user("strict", item), user("strict, titled", &format!("(&str, {item})"))],
        );
    }
}

fn other_work() {
    compare(&[
        Crate::user("an empty crate", ""),
        Crate::user("65,535 columns", &sources::columns(65_535)),
        Crate::user("all_boards![10]", &sources::item("all_boards![10]")),
        Crate::user("all_boards![12]", &sources::item("all_boards![12]")),
        included("1000×1000 file", 1000),
        Crate::user("rejected 12×12", &sources::rejected(12)).failing_with("help: to solve"),
    ]);
}

/// Each pair differs tenfold in the size of its input.
fn growth() {
    let literal = |name, size| Crate::user(name, &sources::boards(1, size, Style::Macro));
    let many = |name, count| Crate::user(name, &sources::boards(count, 8, Style::Macro));
    compare(&[literal("316×316 literal", 316), literal("1000×1000 literal", 1000)]);
    compare(&[included("632×632 file", 632), included("2000×2000 file", 2000)]);
    compare(&[many("1,000 boards", 1000), many("10,000 boards", 10_000)]);
    compare(&[
        pack("a pack of 1,000", &sources::random(1000, 8), ""),
        pack("a pack of 10,000", &sources::random(10_000, 8), ""),
    ]);
    compare(&[
        Crate::user("6,553 columns", &sources::columns(6553)),
        Crate::user("65,535 columns", &sources::columns(65_535)),
    ]);
}

fn included(name: &str, size: usize) -> Crate {
    Crate::user(name, &sources::item("include_board!(\"board.txt\")"))
        .with_file("src/board.txt", &sources::grid(size))
}

fn cold_build() {
    let baseline = Crate::cold("syn, quote and proc-macro2", SYN, "dev");
    let without_alloc = Crate::cold("no default features", WITHOUT_ALLOC, "dev");
    compare_over(
        CLOSE_ROUNDS,
        &[baseline, Crate::cold("queens-board", FACADE, "dev"), without_alloc],
    );
}

fn release_build() {
    compare(&[
        Crate::cold("queens-board", FACADE, "release"),
        Crate::cold("no default features", WITHOUT_ALLOC, "release"),
    ]);
}

fn compare(crates: &[Crate]) {
    compare_over(ROUNDS, crates);
}

/// Prints medians over interleaved rounds. Each ratio is to the first crate in the same round, so
/// that a host whose speed drifts slows both sides alike.
fn compare_over(round_count: usize, crates: &[Crate]) {
    let round = || crates.iter().map(Crate::measure).collect::<Vec<_>>();
    // The first round builds the dependencies.
    round();
    let rounds: Vec<Vec<Usage>> = (0..round_count).map(|_| round()).collect();
    let median = |figure: &dyn Fn(&[Usage]) -> f64| {
        let mut figures: Vec<f64> = rounds.iter().map(|round| figure(round)).collect();
        figures.sort_by(f64::total_cmp);
        figures[round_count / 2]
    };
    for (index, Crate { name, .. }) in crates.iter().enumerate() {
        let with_ratio = |figure: fn(&Usage) -> f64| {
            let own = |round: &[Usage]| figure(&round[index]);
            (median(&own), median(&|round| own(round) / figure(&round[0])))
        };
        let (wall, wall_ratio) = with_ratio(|usage| usage.seconds);
        let (cpu, cpu_ratio) = with_ratio(|usage| usage.cpu_seconds);
        let (memory, memory_ratio) = with_ratio(|usage| usage.mebibytes);
        println!(
            "  {name:<38} {wall:6.3} s {wall_ratio:5.2}×  {cpu:6.3} s of CPU {cpu_ratio:5.2}×  \
             {memory:4.0} MiB {memory_ratio:5.2}×"
        );
    }
}
