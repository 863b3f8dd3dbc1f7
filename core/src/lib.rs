//! The rules, board types, text reader and searches behind `queens-board`.
//!
//! Depend on `queens-board`, which re-exports everything here and adds the macros.

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// Each module uses only those above it.
mod check;

mod search;

mod notation;

mod diagnostic;

mod board;

mod puzzle;

#[cfg(feature = "alloc")]
pub mod testing;

mod constructors;

#[cfg(feature = "alloc")]
pub use crate::board::{
    dynamic::DynBoard, parse_error::ParseBoardError, placement::Placement, reader::Reader,
};
#[cfg(feature = "alloc")]
pub use crate::check::{
    matrix::{is_valid, validate, violations},
    row::Row,
};
#[cfg(feature = "alloc")]
pub use crate::puzzle::dynamic::DynPuzzle;
pub use crate::{
    board::valid::ValidBoard, check::violation::Violation, diagnostic::puzzle_error::PuzzleError,
    puzzle::fixed::Puzzle,
};

/// What only the macros need. Not public API: any version may change it.
#[doc(hidden)]
pub mod __private {
    #[cfg(feature = "alloc")]
    pub use crate::{
        board::pack::{Packed, Sole, read_one, read_pack},
        check::{
            breaks::Rule,
            mark::{Mark, row_string},
        },
        diagnostic::{
            blame::{Diagnosis, Mistake},
            caller::Caller,
            complaint::Complaint,
            heading::Heading,
            options::RuledOut,
            picture::Picture,
            position::Position,
            refusal::Refusal,
            shape::likely_size,
            wording::breaks_option,
        },
        notation::{
            decode::decode,
            draft::Draft,
            fault::{Cause, Fault, Origin},
            settings::{Axis, List, Settings},
            written::{Entry, GridRow, Written, chess_name},
        },
        puzzle::{
            constraints::Constraints,
            counting::{Bound, Budget, End, SolutionCount},
        },
    };
    pub use crate::{
        board::symmetry::minimise,
        check::{
            line::Square,
            rules::{MAX_SEARCH_SIZE, MAX_SIZE},
        },
        constructors::*,
        diagnostic::{
            excerpt::{escaped, excerpt},
            wording::{count, listed},
        },
        search::{complete::MAX_PUZZLE_SIZE, construct::has_solution, enumerate::Enumeration},
    };
}

/// What only the `check` example needs. Not public API: any version may change it.
#[cfg(feature = "alloc")]
#[doc(hidden)]
pub mod __explain {
    pub use crate::{
        board::{find::find_boards, reader::settings_of},
        notation::{
            text::explain::{Taken, explain},
            written::Found,
        },
    };
}
