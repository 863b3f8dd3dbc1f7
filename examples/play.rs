//! A puzzle game whose levels are proved, as it compiles, to have one solution each.
//!
//! `cargo run --example play`, then type a row and a column, or `hint`.

use std::io::{self, BufRead, Write};

use queens_board::{DynPuzzle, PuzzleError, include_puzzles};

static LEVELS: &[DynPuzzle] = include_puzzles!("levels.txt", blocked = '#', solutions = 1);

fn main() -> io::Result<()> {
    play(io::stdin().lock(), &mut io::stdout())
}

fn play(input: impl BufRead, output: &mut impl Write) -> io::Result<()> {
    let mut lines = input.lines();
    writeln!(output, "Type a row and a column, counted from 0, or `hint`. `%` is blocked.")?;
    for (level, number) in LEVELS.iter().zip(1..) {
        // The player's queens become givens, so the position is always one that can be won.
        let mut position = level.clone();
        while let Some(hint) = missing_queen(&position) {
            writeln!(output, "\nLevel {number}\n{position}")?;
            let Some(line) = lines.next().transpose()? else { return Ok(()) };
            let Some(square) = (if line.trim() == "hint" { Some(hint) } else { square(&line) })
            else {
                writeln!(output, "Type two numbers, such as `0 2`.")?;
                continue;
            };
            match position.with_givens([square]) {
                Ok(next) => position = next,
                Err(PuzzleError::Unsolvable) => writeln!(output, "That leads nowhere.")?,
                Err(error) => writeln!(output, "Not there: {error}.")?,
            }
        }
        writeln!(output, "\nLevel {number} is solved.\n{position}")?;
    }
    writeln!(output, "\nThat was the last level.")
}

fn missing_queen(position: &DynPuzzle) -> Option<(usize, usize)> {
    position.solution().queens().find(|&queen| position.givens().all(|given| given != queen))
}

fn square(line: &str) -> Option<(usize, usize)> {
    let (row, column) = line.trim().split_once(' ')?;
    Some((row.parse().ok()?, column.trim().parse().ok()?))
}

#[test]
fn wrong_moves_are_turned_down_and_hints_finish_the_game() {
    let moves = format!("0 0\n3 0\nhelp\n0 1\n{}", "hint\n".repeat(40));
    let mut output = Vec::new();
    play(moves.as_bytes(), &mut output).unwrap();
    let output = String::from_utf8(output).unwrap();
    for reply in ["leads nowhere", "blocked square", "Type two numbers", "the last level"] {
        assert_eq!(output.matches(reply).count(), 1, "{reply}\n{output}");
    }
}
