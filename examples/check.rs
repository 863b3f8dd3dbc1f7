//! Checks a file of boards: `cargo run --example check -- [OPTIONS] FILE`.
//!
//! Exits with 0 for solutions, 1 for a wrong board, and 2 for a file that cannot be read as boards.

use std::{
    env,
    ffi::OsString,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    str::FromStr,
};

use queens_board::{DynBoard, ParseBoardError, Reader};

const USAGE: &str =
    "usage: check [--many] [--columns | --rows | --squares] [--base N] [--size N] [--queen C] FILE";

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

    // The exit code holds the verdict even if the output is cut short, as by `head`.
    let mut out = io::BufWriter::new(io::stdout().lock());
    match command.read(&bytes) {
        Ok(boards) => {
            let mut print =
                |board: &DynBoard| writeln!(out, "valid: columns = {:?}\n{board}", board.columns());
            let _ = boards.iter().try_for_each(&mut print);
            ExitCode::SUCCESS
        }
        Err(error) if error.violations().is_empty() => {
            let advice =
                command.advice(&bytes).map(|flags| format!("\ntry: {flags}")).unwrap_or_default();
            unreadable(&format!("cannot read {} as a board: {error}{advice}", path.display()))
        }
        Err(error) if command.is_many => {
            let _ = writeln!(out, "invalid: {error}");
            ExitCode::from(1)
        }
        Err(error) => {
            let _ = error.violations().iter().try_for_each(|v| writeln!(out, "invalid: {v}"));
            ExitCode::from(1)
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Command {
    reader: Reader,
    is_many: bool,
}

impl Command {
    fn parse(mut arguments: Vec<OsString>) -> Option<(Self, PathBuf)> {
        let path = arguments.pop().filter(|path| !path.to_string_lossy().starts_with("--"))?;
        let flags: Option<Vec<_>> = arguments.iter().map(|flag| flag.to_str()).collect();
        Some((Self::default().with(&flags?)?, path.into()))
    }

    fn with(mut self, flags: &[&str]) -> Option<Self> {
        fn value<T: FromStr>(text: Option<&&str>) -> Option<T> {
            text?.parse().ok()
        }
        let (mut flags, mut lists) = (flags.iter(), 0);
        while let Some(&flag) = flags.next() {
            lists += usize::from(["--columns", "--rows", "--squares"].contains(&flag));
            match flag {
                "--many" => self.is_many = true,
                "--columns" => self.reader = self.reader.columns(),
                "--rows" => self.reader = self.reader.rows(),
                "--squares" => self.reader = self.reader.squares(),
                "--base" => self.reader = self.reader.base(value(flags.next())?),
                "--size" => self.reader = self.reader.size(value(flags.next())?),
                "--queen" => self.reader = self.reader.queen(value(flags.next())?),
                _ => return None,
            }
        }
        (lists < 2).then_some(self)
    }

    fn read(self, bytes: &[u8]) -> Result<Vec<DynBoard>, ParseBoardError> {
        if self.is_many {
            self.reader.read_boards(bytes)
        } else {
            Ok(vec![self.reader.read_board(bytes)?])
        }
    }

    /// The flags that would make the file read, if any do.
    fn advice(self, bytes: &[u8]) -> Option<String> {
        // Each try reads the whole file again.
        if bytes.len() > 1 << 20 {
            return None;
        }
        let lists = ["", "--columns", "--columns --base 1", "--squares", "--squares --base 1"];
        let mut tries =
            ["", "--many"].iter().flat_map(|many| lists.map(|list| format!("{many} {list}")));
        let reads = |flags: &String| {
            let command = self.with(&flags.split_whitespace().collect::<Vec<_>>());
            command.is_some_and(|command| command.read(bytes).is_ok())
        };
        // A transposed solution is a solution too, so only the user knows which was meant.
        Some(tries.find(reads)?.trim().replace("--columns", "--columns (or --rows)"))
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
