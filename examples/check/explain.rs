//! `--explain`: each line of a file, beside what the reader took it for.
//!
//! It is a tool for debugging the reader, so it uses hidden API that any version may change.

use std::{collections::BTreeMap, fmt::Write};

use queens_board_core::{
    __explain::{self as hidden, Taken},
    __private::{Fault, Settings, decode, escaped},
};

use crate::command::Command;

/// How much of a line is shown.
const MAX_CHARACTERS: usize = 100;

pub fn explain(bytes: &[u8], command: Command) -> String {
    let text = decode(bytes);
    let settings = Settings { is_puzzle: command.is_puzzle, ..hidden::settings_of(command.reader) };
    let found = if settings.is_strict {
        strict_pieces(&text, settings)
    } else {
        hidden::explain(&text, settings, command.is_pack)
    };
    // Where two pieces have one offset, the later one counts.
    let mut pieces = BTreeMap::new();
    match found {
        Ok(found) => pieces.extend(found),
        Err(fault) => return format!("no line was taken for anything: {}\n", fault.cause),
    }

    let mut output = String::new();
    for ((start, line), number) in lines(&text).zip(1..) {
        let mut taken: Vec<_> =
            pieces.range(start..=start + line.len()).map(|(_, &taken)| taken).collect();
        if taken.iter().any(|&taken| taken != Taken::Punctuation) {
            taken.retain(|&taken| taken != Taken::Punctuation);
        }
        // The words of a title may be several records.
        if taken.iter().any(|taken| matches!(taken, Taken::Title(_))) {
            taken.retain(|&taken| taken != Taken::Note);
        }
        taken.dedup();
        let words = match &taken[..] {
            [] if line.trim().is_empty() => String::new(),
            [] => "a comment".into(),
            _ => taken.into_iter().map(describe).collect::<Vec<_>>().join(", "),
        };
        let shown = escaped(line.trim_start_matches('\u{FEFF}'), MAX_CHARACTERS);
        _ = writeln!(output, "{}", format!("{number:>4}  {words:<22} | {shown}").trim_end());
    }
    output
}

fn describe(taken: Taken) -> String {
    match taken {
        Taken::Row(board) => format!("a row of board {board}"),
        Taken::Part(board) => format!("part of board {board}"),
        Taken::Title(board) => format!("the title of board {board}"),
        Taken::Caption => "a header or caption".into(),
        Taken::Note => "a note".into(),
        Taken::Border => "a border".into(),
        Taken::Punctuation => "punctuation".into(),
    }
}

/// Each line and its offset. A line ends in `\n`, `\r\n` or `\r`.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split_inclusive('\n').flat_map(|line| {
        let line = line.trim_end_matches('\n');
        line.strip_suffix('\r').unwrap_or(line).split('\r')
    });
    lines.map(|line| (line.as_ptr().addr() - text.as_ptr().addr(), line))
}

/// In the strict format, a line with more than a comment belongs to the last board that started.
fn strict_pieces(text: &str, settings: Settings) -> Result<Vec<(usize, Taken)>, Fault> {
    let boards = hidden::find_boards(text, settings, true)?;
    let part = if settings.list.is_some() { Taken::Part } else { Taken::Row };
    let mut pieces = Vec::new();
    for (start, line) in lines(text) {
        let content = line.split("//").next().unwrap_or(line).trim_matches([' ', '\t', '\u{FEFF}']);
        if !content.is_empty() {
            pieces.push((
                start,
                part(boards.partition_point(|board| board.origin < start + line.len())),
            ));
        }
    }
    for (board, number) in boards.iter().zip(1..) {
        pieces.extend(
            board
                .title
                .map(|title| (title.as_ptr().addr() - text.as_ptr().addr(), Taken::Title(number))),
        );
    }
    Ok(pieces)
}

/// Each file in `tests/explain/` is some flags, and then what they print for the text on its right.
/// After a change to the reader, run with `SNAPSHOTS=overwrite` and read the diff.
#[test]
fn snapshots() {
    use std::{env, fs};

    let mut count = 0;
    for path in fs::read_dir("../tests/explain").unwrap().map(|file| file.unwrap().path()) {
        let snapshot = fs::read_to_string(&path).unwrap();
        let (flags, expected) = snapshot.split_once('\n').unwrap();
        let command = Command::default().with(&flags.split(' ').collect::<Vec<_>>()).unwrap();
        let right_side =
            |line| str::split_once(line, '|').unwrap().1.strip_prefix(' ').unwrap_or("");
        let text: Vec<_> = expected.lines().map(right_side).collect();
        let output = explain(text.join("\n").as_bytes(), command);
        if env::var("SNAPSHOTS").is_ok_and(|mode| mode == "overwrite") {
            fs::write(&path, format!("{flags}\n{output}")).unwrap();
        } else {
            assert_eq!(output, expected, "{}", path.display());
        }
        count += 1;
    }
    assert!(count >= 10, "found only {count} snapshots");
}
