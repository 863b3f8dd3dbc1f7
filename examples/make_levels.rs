//! Prints a pack of levels in the `strict` format, each with exactly one solution.
//!
//! `cargo run --example make_levels > examples/levels.txt` writes the levels of the `play` example.

use queens_board::DynPuzzle;

fn main() {
    print!("{}", pack());
}

fn pack() -> String {
    let levels = [
        ("First steps", DynPuzzle::random_with_blocked(4, 1)),
        ("A helping hand", DynPuzzle::random_with_givens(5, 1)),
        ("Walls", DynPuzzle::random_with_blocked(6, 1)),
        ("The chessboard", DynPuzzle::random_with_givens(8, 1)),
        ("A wider field", DynPuzzle::random_with_givens(10, 1)),
        ("The maze", DynPuzzle::random_with_blocked(12, 1)),
    ];
    let draw = |(title, level): (&str, Option<DynPuzzle>)| {
        format!("// {title}\n{}\n", level.expect("these sizes have puzzles"))
    };
    levels.map(draw).join("\n")
}

#[test]
fn the_games_levels_are_this_output() {
    assert_eq!(pack(), include_str!("levels.txt"));
}
