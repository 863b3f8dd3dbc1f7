//! Checks a file of boards or puzzles: `cargo run --example check -- [OPTIONS] FILE`.
//!
//! Exits with 0 if all is well, 1 for a wrong board or a puzzle with no solution, and 2 for a file
//! that cannot be read. `--explain` first prints each line beside what it was taken for.

mod command;
mod explain;

use std::{
    env,
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
    process::ExitCode,
};

use command::Command;
use queens_board::{ParseBoardError, PuzzleError};

const USAGE: &str = "usage: check [--explain] [--strict] [--many | --puzzles] \
    [--columns | --rows | --squares] [--base N] [--size N] [--queen C] [--blocked C] FILE";

/// The limit of the include macros.
const MAX_BYTES: u64 = 16 << 20;

fn main() -> ExitCode {
    let Some((command, path)) = Command::parse(env::args_os().skip(1).collect()) else {
        return unreadable(USAGE);
    };
    let bytes = match load(&path) {
        Ok(bytes) => bytes,
        Err(cause) => return unreadable(&format!("cannot read {}: {cause}", path.display())),
    };

    // Write errors are ignored: the exit code holds the verdict even if `head` cuts the output.
    let print = |text: &str| _ = io::stdout().write_all(text.as_bytes());
    if command.explains {
        print(&(explain::explain(&bytes, command) + "\n"));
    }
    match command.read(&bytes) {
        Ok(boards) => {
            print(&boards.concat());
            ExitCode::SUCCESS
        }
        Err(error) if !is_wrong(&error) => {
            let advice =
                command.advice(&bytes).map(|flags| format!("\ntry: {flags}")).unwrap_or_default();
            unreadable(&format!("cannot read {} as a board: {error}{advice}", path.display()))
        }
        Err(error) => {
            print(&format!("invalid: {error}\n"));
            ExitCode::from(1)
        }
    }
}

/// Whether the file was read, and holds something that is known to be wrong.
fn is_wrong(error: &ParseBoardError) -> bool {
    !error.violations().is_empty() || error.puzzle_error() == Some(PuzzleError::Unsolvable)
}

fn unreadable(message: &str) -> ExitCode {
    eprintln!("{message}");
    ExitCode::from(2)
}

fn load(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() || metadata.len() > MAX_BYTES {
        return Err(io::Error::other("it is not a regular file of at most 16 MiB"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(metadata.len()).read_to_end(&mut bytes)?;
    Ok(bytes)
}
