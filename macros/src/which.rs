//! The seven macros, and the options that each takes.

use proc_macro2::TokenTree;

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

    pub fn options(self) -> &'static [OptionName] {
        use OptionName::{
            Base, Blocked, Breaks, Columns, Distinct, Queen, Rows, Size, Solutions, Squares,
            Strict, Titled,
        };
        match self {
            Self::QueensBoard => &[Base, Size, Queen],
            Self::InvalidBoard => &[Base, Size, Queen, Breaks],
            Self::QueensPuzzle => &[Base, Size, Queen, Blocked, Solutions],
            Self::AllBoards => &[Distinct],
            Self::IncludeBoard => &[Strict, Columns, Rows, Squares, Base, Size, Queen],
            Self::IncludeBoards => &[Strict, Titled, Columns, Rows, Squares, Base, Size, Queen],
            Self::IncludePuzzles => {
                &[Strict, Titled, Columns, Rows, Squares, Base, Size, Queen, Blocked, Solutions]
            }
        }
    }

    /// The option that a token names, if this macro takes it.
    pub fn option(self, token: &TokenTree) -> Option<OptionName> {
        self.options().iter().copied().find(|option| option.is(token))
    }

    pub fn is_for_puzzles(self) -> bool {
        matches!(self, Self::QueensPuzzle | Self::IncludePuzzles)
    }
}

/// An option of any of the macros.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OptionName {
    Strict,
    Titled,
    Columns,
    Rows,
    Squares,
    Base,
    Size,
    Queen,
    Blocked,
    Solutions,
    Breaks,
    Distinct,
}

impl OptionName {
    /// As users write it.
    pub fn spelling(self) -> &'static str {
        match self {
            Self::Strict => "strict",
            Self::Titled => "titled",
            Self::Columns => "columns",
            Self::Rows => "rows",
            Self::Squares => "squares",
            Self::Base => "base",
            Self::Size => "size",
            Self::Queen => "queen",
            Self::Blocked => "blocked",
            Self::Solutions => "solutions",
            Self::Breaks => "breaks",
            Self::Distinct => "distinct",
        }
    }

    pub fn is(self, token: &TokenTree) -> bool {
        matches!(token, TokenTree::Ident(ident) if ident == self.spelling())
    }

    /// Whether it stands alone, with no `= value`.
    pub fn is_flag(self) -> bool {
        matches!(
            self,
            Self::Strict
                | Self::Titled
                | Self::Columns
                | Self::Rows
                | Self::Squares
                | Self::Distinct
        )
    }
}
