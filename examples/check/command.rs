//! The flags, and reading a file as they say.

use std::{collections::HashSet, ffi::OsString, mem, path::PathBuf, str::FromStr};

use queens_board::{DynBoard, DynPuzzle, ParseBoardError, Reader};
use queens_board_core::{
    __explain::{find_boards, settings_of},
    __private::{Settings, decode, read_pack},
};

#[derive(Clone, Copy, Default)]
pub struct Command {
    pub reader: Reader,
    pub is_pack: bool,
    pub is_puzzle: bool,
    pub explains: bool,
}

impl Command {
    pub fn parse(mut arguments: Vec<OsString>) -> Option<(Self, PathBuf)> {
        let path = arguments.pop().filter(|path| !path.to_string_lossy().starts_with("--"))?;
        let flags: Option<Vec<_>> = arguments.iter().map(|flag| flag.to_str()).collect();
        Some((Self::default().with(&flags?)?, path.into()))
    }

    pub fn with(mut self, flags: &[&str]) -> Option<Self> {
        fn value<T: FromStr>(text: Option<&&str>) -> Option<T> {
            text?.parse().ok()
        }
        let (mut flags, mut lists) = (flags.iter(), 0);
        while let Some(&flag) = flags.next() {
            lists += usize::from(["--columns", "--rows", "--squares"].contains(&flag));
            match flag {
                "--explain" => self.explains = true,
                "--many" => self.is_pack = true,
                "--puzzles" => (self.is_pack, self.is_puzzle) = (true, true),
                "--strict" => self.reader = self.reader.strict(),
                "--columns" => self.reader = self.reader.columns(),
                "--rows" => self.reader = self.reader.rows(),
                "--squares" => self.reader = self.reader.squares(),
                "--base" => self.reader = self.reader.base(value(flags.next())?),
                "--size" => self.reader = self.reader.size(value(flags.next())?),
                "--queen" => self.reader = self.reader.queen(value(flags.next())?),
                "--blocked" => self.reader = self.reader.blocked(value(flags.next())?),
                _ => return None,
            }
        }
        (lists < 2).then_some(self)
    }

    /// A report on each board or puzzle.
    pub fn read(self, bytes: &[u8]) -> Result<Vec<String>, ParseBoardError> {
        let board = |board: &DynBoard| format!("valid: columns = {:?}\n{board}\n", board.columns());
        let puzzle = |puzzle: &DynPuzzle| {
            format!("solvable: columns = {:?}\n{puzzle}\n", puzzle.solution().columns())
        };
        Ok(if self.is_puzzle {
            self.reader.read_puzzles(bytes)?.iter().map(puzzle).collect()
        } else if self.is_pack {
            self.reader.read_boards(bytes)?.iter().map(board).collect()
        } else {
            vec![board(&self.reader.read_board(bytes)?)]
        })
    }

    /// The flags that would make the file read, if any do.
    pub fn advice(self, bytes: &[u8]) -> Option<String> {
        // Each try reads the whole file again, and a puzzle may take a long search.
        if bytes.len() > 1 << 20 {
            return None;
        } else if let Some(flags) = self.own_queen(bytes) {
            return Some(flags);
        } else if self.is_puzzle {
            return None;
        }
        let lists = ["", "--columns", "--columns --base 1", "--squares", "--squares --base 1"];
        let mut tries =
            ["", "--many"].iter().flat_map(|many| lists.map(|list| format!("{many} {list}")));
        let reads = |flags: &String| {
            let command = self.with(&flags.split_whitespace().collect::<Vec<_>>());
            command
                .is_some_and(|command| command.read(bytes).is_ok() && command.is_of_one_kind(bytes))
        };
        // A transposed solution is a solution too, so only the user knows which was meant.
        Some(tries.find(reads)?.trim().replace("--columns", "--columns (or --rows)"))
    }

    /// The flags for a file whose first unreadable board has an unknown mark once in each row.
    fn own_queen(self, bytes: &[u8]) -> Option<String> {
        let settings = Settings { is_puzzle: self.is_puzzle, ..settings_of(self.reader) };
        let text = decode(bytes);
        let mark = match read_pack(&text, settings) {
            Ok(mut boards) => boards.find_map(|board| board.draft.err())?.queen?,
            Err(refusal) => refusal.queen?,
        };
        let boards = find_boards(&text, Settings { queen: Some(mark), ..settings }, true).ok()?;
        let many = if boards.len() > 1 && !self.is_pack { "--many " } else { "" };
        // A shell has its own use for most punctuation.
        Some(match mark {
            '\'' => format!("{many}--queen \"'\""),
            _ if mark.is_ascii_punctuation() => format!("{many}--queen '{mark}'"),
            _ => format!("{many}--queen {mark}"),
        })
    }

    /// Whether the boards are all drawings or all lists of one kind. If they are not, a list that
    /// contradicts the drawing beside it may have been taken for one more board.
    fn is_of_one_kind(self, bytes: &[u8]) -> bool {
        let text = decode(bytes);
        let boards = find_boards(&text, settings_of(self.reader), self.is_pack).unwrap_or_default();
        let kinds = boards.iter().filter_map(|board| board.written.as_ref().ok());
        kinds.map(mem::discriminant).collect::<HashSet<_>>().len() == 1
    }
}

#[test]
fn advice_never_turns_a_wrong_caption_into_a_board() {
    let advice = |text: &str| Command::default().advice(text.as_bytes());
    let drawing = ".Q..\n...Q\nQ...\n..Q.";
    assert_eq!(advice("2 4 1 3").as_deref(), Some("--columns (or --rows) --base 1"));
    assert_eq!(advice(&format!("{drawing}\n\n{drawing}")).as_deref(), Some("--many"));
    for list in ["0 2 4 1 3", "[1, 3, 5, 0, 2, 4]", "c4 a3 d2 b1"] {
        assert_eq!(advice(&format!("{drawing}\n\n{list}")), None, "{list}");
    }
}

#[test]
fn an_unknown_mark_in_each_row_is_offered_as_the_queen() {
    let advice = |text: &str| Command::default().advice(text.as_bytes());
    let drawing = "..D.\nD...\n...D\n.D..";
    assert_eq!(advice(drawing).as_deref(), Some("--queen D"));
    assert!(Command::default().with(&["--queen", "D"]).unwrap().read(drawing.as_bytes()).is_ok());
    assert_eq!(advice(&format!("{drawing}\n\n{drawing}")).as_deref(), Some("--many --queen D"));
    assert_eq!(advice(&drawing.replace('D', "&")).as_deref(), Some("--queen '&'"));
    assert_eq!(advice(&drawing.replacen('D', "Q", 1)), None);
}
