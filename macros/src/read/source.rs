//! From an origin back to something that rustc can underline.

use std::{
    fmt::{self, Display, Formatter},
    rc::Rc,
};

use proc_macro2::{Group, Span};
use queens_board_core::__private::{Fault, Origin, Position, escaped};

use super::{file::File, tokens};
use crate::{
    advice,
    error::{Error, Errors, Place},
    snippet::snippet,
};

const MAX_TITLE_SHOWN: usize = 40;

/// The tokens behind an origin.
enum Site {
    Place(Place),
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
    pub fn add(&mut self, place: impl Into<Place>) -> Origin {
        self.push(Site::Place(place.into()))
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

    fn place(&self, origin: Origin) -> Place {
        match &self.0[origin] {
            Site::Place(place) => *place,
            Site::Row(row) => row.span().into(),
            &Site::Cell { row, column } => {
                let Site::Row(cells) = &self.0[row] else { return self.place(row) };
                let cells = tokens::flatten(cells.stream());
                match tokens::items(&cells).get(column) {
                    Some(cell) => Place::of(cell),
                    None => self.place(row),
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
        /// Which of the file's boards this is, if it is a pack.
        label: Option<Label>,
    },
}

/// Names one board of a pack.
pub struct Label {
    pub noun: &'static str,
    pub number: usize,
    pub title: Option<String>,
}

impl Display for Label {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.noun, self.number)?;
        let Some(title) = &self.title else { return Ok(()) };
        write!(f, " (`{}`)", escaped(title.trim(), MAX_TITLE_SHOWN))
    }
}

impl Source {
    pub(super) fn text(&self) -> &str {
        match self {
            Self::Tokens(_) => "",
            Self::String { text, .. } => text,
            Self::File { file, .. } => &file.text,
        }
    }

    /// An empty list for the board's errors. In a pack it shows one, to leave room for the others.
    pub fn errors(&self) -> Errors {
        match self {
            Self::File { label: Some(_), .. } => Errors::showing(1),
            _ => Errors::default(),
        }
    }

    pub fn error(&self, origin: Origin, message: &str) -> Error {
        match self {
            Self::Tokens(origins) => Error::new(origins.place(origin), message),
            Self::String { text, span } => {
                let Position { line, column, .. } = Position::new(text, origin);
                Error::new(*span, message)
                    .note(&format!("at line {line}, column {column} of the string"))
            }
            Self::File { file, label } => {
                let position = Position::new(&file.text, origin);
                let at = format!("{}:{}:{}", file.name, position.line, position.column);
                let message = match label {
                    Some(label) => format!("{at}: {label}: {message}"),
                    None => format!("{at}: {message}"),
                };
                Error::new(file.place, &message).with(&snippet(&position))
            }
        }
    }

    /// The errors for faults. In a pack, one that asks for an option would recur in every board.
    pub fn faults(&self, faults: &[Fault]) -> Errors {
        let (mut errors, mut would_recur) = (self.errors(), false);
        for fault in faults {
            errors.push(|| self.fault(fault));
            would_recur |= advice::asks_for_an_option(&fault.cause);
        }
        if would_recur && matches!(self, Self::File { label: Some(_), .. }) {
            errors.last()
        } else {
            errors
        }
    }

    pub fn fault(&self, fault: &Fault) -> Error {
        let error = self.error(fault.origin, &fault.cause.to_string());
        advice::add_help(error, &fault.cause, matches!(self, Self::File { .. }))
    }
}
