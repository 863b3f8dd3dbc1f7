//! From an origin back to something that rustc can underline.

use proc_macro2::{Group, Span};
use queens_board_core::__private::{Fault, Origin, Position};

use super::tokens;
use crate::{
    advice,
    error::{Error, Place},
};

enum Spot {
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
pub struct Spots(Vec<Spot>);

impl Spots {
    pub fn add(&mut self, place: impl Into<Place>) -> Origin {
        self.push(Spot::Place(place.into()))
    }

    pub fn add_row(&mut self, row: Group) -> Origin {
        self.push(Spot::Row(row))
    }

    /// A cell in a row whose cells are one token each.
    pub fn add_cell(&mut self, row: Origin, column: usize) -> Origin {
        self.push(Spot::Cell { row, column })
    }

    fn push(&mut self, spot: Spot) -> Origin {
        self.0.push(spot);
        self.0.len() - 1
    }

    fn place(&self, origin: Origin) -> Place {
        match &self.0[origin] {
            Spot::Place(place) => *place,
            Spot::Row(row) => row.span().into(),
            &Spot::Cell { row, column } => {
                let Spot::Row(cells) = &self.0[row] else { return self.place(row) };
                let cells = tokens::flatten(cells.stream());
                match tokens::items(&cells).get(column) {
                    Some(cell) => Place::of(cell),
                    None => self.place(row),
                }
            }
        }
    }
}

/// What a board was read from.
pub enum Source {
    Tokens(Spots),
    /// A string, or a file and its path. No span reaches inside either, so messages give a line
    /// and a column.
    Text {
        text: String,
        span: Span,
        path: Option<String>,
    },
}

impl Source {
    pub(super) fn text(&self) -> &str {
        match self {
            Self::Tokens(_) => "",
            Self::Text { text, .. } => text,
        }
    }

    pub fn error(&self, origin: Origin, message: &str) -> Error {
        let (text, span, path) = match self {
            Self::Tokens(spots) => return Error::new(spots.place(origin), message),
            Self::Text { text, span, path } => (text, *span, path),
        };
        let Position { line, column, .. } = Position::new(text, origin);
        match path {
            Some(path) => Error::new(span, &format!("{path}:{line}:{column}: {message}")),
            None => Error::new(span, message)
                .note(&format!("at line {line}, column {column} of the string")),
        }
    }

    pub fn fault(&self, fault: &Fault) -> Error {
        let error = self.error(fault.origin, &fault.cause.to_string());
        if let Some(help) = advice::help(&fault.cause) { error.help(&help) } else { error }
    }
}
