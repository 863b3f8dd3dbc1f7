//! Finding the boards of a text, with either reader.

use alloc::{vec, vec::Vec};

use crate::{
    diagnostic::slips,
    notation::{draft::Draft, fault::Fault, settings::Settings, strict, text, written::Found},
};

/// The boards of a text as they are written, by the reader that the settings choose.
///
/// # Errors
///
/// A fault of the text as a whole.
pub fn find_boards(text: &str, settings: Settings, is_pack: bool) -> Result<Vec<Found<'_>>, Fault> {
    if settings.is_strict {
        let boards = strict::read(text, &settings).map_err(|fault| slips::of_line(text, &fault))?;
        Ok(slips::with_real_causes(text, boards))
    } else {
        text::read(text, settings, is_pack)
            .map_err(|fault| slips::of_control_character(text, fault))
    }
}

pub(super) fn draft(board: &Found<'_>, settings: Settings) -> Result<Draft, Vec<Fault>> {
    match &board.written {
        Ok(written) => Draft::new(written, board.origin, settings),
        Err(fault) => Err(vec![fault.clone()]),
    }
}
