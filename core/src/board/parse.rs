//! Boards from text at run time.

use alloc::{string::ToString, vec, vec::Vec};
use core::str::FromStr;

use super::{
    dynamic::DynBoard,
    pack::{self, Packed, Sole},
    parse_error::ParseBoardError,
    valid::ValidBoard,
};
use crate::{
    diagnostic::blame::Diagnosis,
    notation::{decode::decode, draft::Draft, settings::Settings},
};

impl DynBoard {
    #[inline]
    pub(crate) fn from_draft(draft: &Draft, text: &str) -> Result<Self, ParseBoardError> {
        match draft.check() {
            Ok(columns) => Ok(Self { columns: columns.into() }),
            Err(first) => {
                let mut diagnosis = Diagnosis::of_board(draft);
                let mut message = vec![draft.naming.violation(first).to_string()];
                if diagnosis.doubts_length() {
                    message.append(&mut diagnosis.advice());
                }
                let origin = diagnosis.blame(first);
                Err(ParseBoardError::new(text, origin, message.join("; "), draft.violations()))
            }
        }
    }

    /// Parses the contents of a text file: UTF-8, or UTF-16 with a byte-order mark.
    ///
    /// # Errors
    ///
    /// A [`ParseBoardError`], if the file does not hold exactly one solution.
    ///
    /// ```
    /// let board = queens_board::DynBoard::parse_bytes(b"\xFF\xFEQ\0").unwrap();
    /// assert_eq!(board.columns(), [0]);
    /// ```
    #[inline]
    pub fn parse_bytes(bytes: &[u8]) -> Result<Self, ParseBoardError> {
        decode(bytes).parse()
    }
}

/// Reads a grid, matrix, CSV table, box drawing, FEN or list of chess names.
impl FromStr for DynBoard {
    type Err = ParseBoardError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        one(text, Settings::default(), Self::from_draft)
    }
}

/// What `judge` makes of the one board in a text.
pub(crate) fn one<T>(
    text: &str,
    settings: Settings,
    judge: impl FnOnce(&Draft, &str) -> Result<T, ParseBoardError>,
) -> Result<T, ParseBoardError> {
    settings.check().map_err(ParseBoardError::of_option)?;
    let Sole { heading, draft, .. } = pack::read_one(text, settings);
    draft
        .map_err(|refusal| ParseBoardError::of_refusal(text, &refusal, &settings))
        .and_then(|draft| judge(&draft, text))
        .map_err(|error| error.about(heading))
}

/// What `judge` makes of each board in a text and its title, or the first error.
pub(crate) fn all<'a, T>(
    text: &'a str,
    settings: Settings,
    mut judge: impl FnMut(&Draft, &'a str) -> Result<T, ParseBoardError>,
) -> Result<Vec<T>, ParseBoardError> {
    settings.check().map_err(ParseBoardError::of_option)?;
    let unreadable = |refusal| ParseBoardError::of_refusal(text, &refusal, &settings);
    let boards = pack::read_pack(text, settings).map_err(unreadable)?;
    boards
        .map(|Packed { title, heading, draft }| {
            let judged = draft.map_err(unreadable).and_then(|draft| judge(&draft, title));
            judged.map_err(|error| error.about(Some(heading)))
        })
        .collect()
}

/// Reads a grid, matrix, CSV table, box drawing, FEN or list of chess names. Needs the `alloc`
/// feature.
#[cfg_attr(docsrs, doc(cfg(feature = "alloc")))]
impl<const N: usize> FromStr for ValidBoard<N> {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        Self::try_from(text.parse::<DynBoard>()?).map_err(ParseBoardError::of_size)
    }
}
