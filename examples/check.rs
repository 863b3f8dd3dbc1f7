//! Checks a board file: `cargo run --example check -- FILE`.
//!
//! Exits with 0 for a solution, 1 for a wrong board, and 2 for a file that is not a board.

use std::{
    env,
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
    process::ExitCode,
};

use queens_board::DynBoard;

/// The limit of `include_board!`.
const MAX_BYTES: u64 = 16 << 20;

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [path] = &arguments[..] else { return unreadable("usage: check FILE") };
    let path = Path::new(path);
    let bytes = match load(path) {
        Ok(bytes) => bytes,
        Err(cause) => return unreadable(&format!("cannot read {}: {cause}", path.display())),
    };

    // The exit code holds the verdict even if the output is cut short, as by `head`.
    let mut out = io::BufWriter::new(io::stdout().lock());
    match DynBoard::parse_bytes(&bytes) {
        Ok(board) => {
            let _ = writeln!(out, "valid: columns = {:?}\n{board}", board.columns());
            ExitCode::SUCCESS
        }
        Err(error) if error.violations().is_empty() => {
            unreadable(&format!("cannot read {} as a board: {error}", path.display()))
        }
        Err(error) => {
            let _ = error.violations().iter().try_for_each(|v| writeln!(out, "invalid: {v}"));
            ExitCode::from(1)
        }
    }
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
