//! From an origin back to something that rustc can underline.

use std::rc::Rc;

use proc_macro2::{Group, Span};
use queens_board_core::__private::{
    Caller, Complaint, Heading, Origin, Position, Refusal, Settings,
};

use super::{file::File, tokens};
use crate::{
    error::{Error, Errors, Underline},
    snippet::snippet,
};

/// The tokens behind an origin.
enum Site {
    Underline(Underline),
    Row(Group),
    /// A cell whose span is looked up only for an error, as fetching spans is slow.
    Cell {
        row: Origin,
        column: usize,
    },
}

/// The origins of a board written as tokens, numbered in the order they were read.
#[derive(Default)]
pub struct Origins(Vec<Site>);

impl Origins {
    pub fn add(&mut self, underline: impl Into<Underline>) -> Origin {
        self.push(Site::Underline(underline.into()))
    }

    pub fn add_row(&mut self, row: Group) -> Origin {
        self.push(Site::Row(row))
    }

    /// A cell in a row whose cells are one token each.
    pub fn add_cell(&mut self, row: Origin, column: usize) -> Origin {
        self.push(Site::Cell { row, column })
    }

    fn push(&mut self, site: Site) -> Origin {
        self.0.push(site);
        self.0.len() - 1
    }

    fn underline(&self, origin: Origin) -> Underline {
        match &self.0[origin] {
            Site::Underline(underline) => *underline,
            Site::Row(row) => row.span().into(),
            &Site::Cell { row, column } => {
                let Site::Row(cells) = &self.0[row] else { return self.underline(row) };
                let cells = tokens::flatten(cells.stream());
                match tokens::items(&cells).get(column) {
                    Some(cell) => Underline::of(cell),
                    None => self.underline(row),
                }
            }
        }
    }
}

/// What a board was read from. No span reaches inside a string or a file, so messages about those
/// give a line and a column.
pub enum Source {
    Tokens(Origins),
    String {
        text: String,
        span: Span,
    },
    File {
        file: Rc<File>,
        /// Which of the file's boards this is.
        heading: Option<Heading>,
    },
}

impl Source {
    pub(super) fn text(&self) -> &str {
        match self {
            Self::Tokens(_) => "",
            Self::String { text, .. } => text,
            Self::File { file, .. } => &file.text,
        }
    }

    /// An empty list for this board's errors. In a pack it shows only one, to leave room for the
    /// other boards.
    pub fn errors(&self) -> Errors {
        if self.is_in_pack() { Errors::showing(1) } else { Errors::default() }
    }

    fn is_in_pack(&self) -> bool {
        matches!(self, Self::File { heading: Some(Heading { number: Some(_), .. }), .. })
    }

    pub fn error(&self, origin: Origin, message: &str) -> Error {
        match self {
            Self::Tokens(origins) => Error::new(origins.underline(origin), message),
            Self::String { text, span } => {
                let Position { line, column, .. } = Position::new(text, origin);
                Error::new(*span, message)
                    .note(&format!("at line {line}, column {column} of the string"))
            }
            Self::File { file, heading } => {
                let position = Position::new(&file.text, origin);
                let at = format!("{}:{}:{}", file.name, position.line, position.column);
                let message = match heading {
                    Some(heading) => format!("{at}: {heading}: {message}"),
                    None => format!("{at}: {message}"),
                };
                Error::new(file.underline, &message).with(&snippet(&position))
            }
        }
    }

    /// An error for each mistake, with advice.
    pub fn refuse(&self, refusal: &Refusal, settings: &Settings) -> Errors {
        let caller = match self {
            Self::Tokens(_) => Caller::Tokens("[…]"),
            Self::String { .. } => Caller::String,
            Self::File { .. } => Caller::Include,
        };
        let mut errors = self.errors();
        for Complaint { origin, message, advice } in &refusal.complaints(caller, settings) {
            errors.push(|| self.error(*origin, message).helps(advice));
        }
        // If an option is missing, every further board of a pack would have the same error.
        if refusal.asks_for_an_option() && self.is_in_pack() { errors.last() } else { errors }
    }
}
