//! From the faults of a board to what its reader is told.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use super::{caller::Caller, complaint::Complaint, options::RuledOut, shape};
use crate::notation::{
    draft::Draft,
    fault::{Cause, Fault},
    settings::Settings,
    written::Written,
};

/// Why a board cannot be read, with what the text around it shows.
#[derive(Default)]
pub struct Refusal {
    pub(crate) faults: Vec<Fault>,
    /// The size that the line above it states.
    pub(crate) size: Option<usize>,
    /// Its unknown mark, if the `queen` option would make it read.
    pub queen: Option<char>,
    pub(crate) ruled_out: RuledOut,
}

impl From<Vec<Fault>> for Refusal {
    fn from(faults: Vec<Fault>) -> Self {
        Self { faults, ..Self::default() }
    }
}

impl Refusal {
    /// The refusal that offers the `queen` of these settings, if a drawing that was read with them
    /// has that mark once in each row, and no other queen. `text` is empty for tokens.
    #[must_use]
    pub fn offering_queen(written: &Written, text: &str, settings: Settings) -> Option<Self> {
        let (Written::Grid(rows), Some(mark)) = (written, settings.queen) else { return None };
        let queens = Draft::new(written, 0, settings).ok()?.queens;
        if queens.len() != rows.len() || rows.len() < 2 {
            return None;
        }
        for row in rows {
            // The strict reader has turned the mark into a plain queen, so only the text shows it.
            row.marks.iter().find(|cell| {
                cell.value.1.is(mark) || settings.is_strict && text[cell.origin..].starts_with(mark)
            })?;
        }
        let fault = Cause::UnknownMark(mark.into()).at(queens[0].origin);
        Some(Self { queen: Some(mark), ..vec![fault].into() })
    }

    /// Whether the likely fix is an option, so that every board of a pack would be refused.
    #[must_use]
    pub fn asks_for_an_option(&self) -> bool {
        let asks = |fault: &Fault| fault.cause.asks_for_an_option();
        self.queen.is_some() || !self.ruled_out.option && self.faults.iter().any(asks)
    }

    fn advice(&self, fault: &Fault, caller: Caller<'_>, settings: &Settings) -> Vec<String> {
        let mut advice = fault.cause.advice(caller, settings, &self.ruled_out);
        if let Some(mark) = self.queen {
            advice.insert(
                0,
                match caller {
                    Caller::Reader => format!("if it is the queen, use `Reader::queen({mark:?})`"),
                    _ => format!("if it is the queen, give the macro `queen = {mark:?}`"),
                },
            );
        }
        if fault.may_be_note && fault.cause.fix_or_comment(&self.ruled_out).is_none() {
            advice.insert(0, "if this line is a note, put `//` before it".into());
        }
        advice
    }

    /// The errors for one of its faults. There is at least one.
    pub(crate) fn explain(
        &self,
        fault: &Fault,
        caller: Caller<'_>,
        settings: &Settings,
    ) -> Vec<Complaint> {
        let advice = || self.advice(fault, caller, settings);
        match &fault.cause {
            Cause::Shape { lengths, origins, .. } => shape::complaints(
                lengths,
                origins,
                fault.origin,
                settings.size.or(self.size),
                caller,
                &advice,
            ),
            cause => vec![Complaint {
                origin: fault.origin,
                message: cause.to_string(),
                advice: advice(),
            }],
        }
    }

    /// The errors for all its faults.
    #[must_use]
    pub fn complaints(&self, caller: Caller<'_>, settings: &Settings) -> Vec<Complaint> {
        let mut complaints = Vec::new();
        for fault in &self.faults {
            complaints.append(&mut self.explain(fault, caller, settings));
        }
        complaints
    }
}
