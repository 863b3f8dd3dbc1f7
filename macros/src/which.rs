//! The seven macros, and the options that each takes.

/// Which macro was called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Macro {
    QueensBoard,
    InvalidBoard,
    QueensPuzzle,
    AllBoards,
    IncludeBoard,
    IncludeBoards,
    IncludePuzzles,
}

impl Macro {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "queens_board" => Self::QueensBoard,
            "invalid_board" => Self::InvalidBoard,
            "queens_puzzle" => Self::QueensPuzzle,
            "all_boards" => Self::AllBoards,
            "include_board" => Self::IncludeBoard,
            "include_boards" => Self::IncludeBoards,
            "include_puzzles" => Self::IncludePuzzles,
            _ => return None,
        })
    }

    pub fn options(self) -> &'static [&'static str] {
        match self {
            Self::QueensBoard => &["base", "size", "queen"],
            Self::InvalidBoard => &["base", "size", "queen", "breaks"],
            Self::QueensPuzzle => &["base", "size", "queen", "blocked", "solutions"],
            Self::AllBoards => &["distinct"],
            Self::IncludeBoard | Self::IncludeBoards => {
                &["strict", "columns", "rows", "squares", "base", "size", "queen"]
            }
            Self::IncludePuzzles => &[
                "strict",
                "columns",
                "rows",
                "squares",
                "base",
                "size",
                "queen",
                "blocked",
                "solutions",
            ],
        }
    }

    pub fn is_for_puzzles(self) -> bool {
        matches!(self, Self::QueensPuzzle | Self::IncludePuzzles)
    }
}
