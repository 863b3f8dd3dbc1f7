//! A puzzle game whose levels are proved, as it compiles, to have one solution each.
//!
//! `cargo run --example play`, then type a row and a column, or `hint`.

use std::io::{self, BufRead, Write};

use queens_board::{DynPuzzle, Placement, include_puzzles};

static LEVELS: &[(&str, DynPuzzle)] = include_puzzles!("levels.txt", strict, titled, solutions = 1);

fn main() -> io::Result<()> {
    play(io::stdin().lock(), &mut io::stdout())
}

fn play(input: impl BufRead, output: &mut impl Write) -> io::Result<()> {
    let mut lines = input.lines();
    writeln!(output, "Type a row and a column, counted from 0, or `hint`. `%` is blocked.")?;
    for ((title, level), number) in LEVELS.iter().zip(1..) {
        // The player's queens become givens, so the position is always one that can be won.
        let mut position = level.clone();
        while let Some(hint) = missing_queen(&position) {
            writeln!(output, "\nLevel {number}: {title}\n{position}")?;
            let Some(line) = lines.next().transpose()? else { return Ok(()) };
            let Some(square) = (if line.trim() == "hint" { Some(hint) } else { square(&line) })
            else {
                writeln!(output, "Type two numbers, such as `0 2`.")?;
                continue;
            };
            match place(&position, square) {
                Ok(next) => position = next,
                Err(reason) => writeln!(output, "{reason}")?,
            }
        }
        writeln!(output, "\nLevel {number} is solved.\n{position}")?;
    }
    writeln!(output, "\nThat was the last level.")
}

/// The position after a move, or why the move is not allowed.
fn place(position: &DynPuzzle, (row, column): (usize, usize)) -> Result<DynPuzzle, &'static str> {
    let queens = Placement::from_squares(position.size(), position.givens());
    if row.max(column) >= position.size() {
        Err("That square is off the board.")
    } else if position.is_given(row, column) {
        Err("A queen stands there already.")
    } else if position.is_blocked(row, column) {
        Err("That square is blocked.")
    } else if queens.is_ok_and(|queens| queens.is_attacked(row, column)) {
        Err("That square is attacked.")
    } else {
        position.with_givens([(row, column)]).or(Err("That leads nowhere."))
    }
}

fn missing_queen(position: &DynPuzzle) -> Option<(usize, usize)> {
    position.solution().queens().find(|&(row, column)| !position.is_given(row, column))
}

fn square(line: &str) -> Option<(usize, usize)> {
    let (row, column) = line.trim().split_once(' ')?;
    Some((row.parse().ok()?, column.trim().parse().ok()?))
}

#[test]
fn wrong_moves_are_turned_down_and_hints_finish_the_game() {
    let moves = format!("4 0\n1 3\n0 0\nhelp\n0 2\n0 2\n1 1\n{}", "hint\n".repeat(45));
    let mut output = Vec::new();
    play(moves.as_bytes(), &mut output).unwrap();
    let output = String::from_utf8(output).unwrap();
    let replies =
        ["off the", "square is blocked", "nowhere", "two numbers", "already", "attacked", "last"];
    assert!(output.contains("Level 3: Walls\n"), "{output}");
    for reply in replies {
        assert_eq!(output.matches(reply).count(), 1, "{reply}\n{output}");
    }
}
