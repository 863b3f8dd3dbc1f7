//! From the faults of a board to what its reader is told.

use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use super::{
    caller::Caller,
    complaint::Complaint,
    options::RuledOut,
    repair::{Resize, Rows, to_solve},
    shape,
};
use crate::notation::{
    draft::Draft,
    fault::{Cause, Fault, Hint, Origin},
    settings::Settings,
    written::Written,
};

const IF_A_SEPARATOR: &str = "if it only separates boards, remove it or put `//` before it";
const IF_A_NOTE: &str = "if this line is a note, put `//` before it";

/// Why a board cannot be read, with what the text around it shows.
#[derive(Debug, Default)]
pub struct Refusal {
    pub(crate) faults: Vec<Fault>,
    /// The size that the line above it states.
    pub(crate) size: Option<usize>,
    /// Its unknown mark, if the `queen` option would make it read.
    pub queen: Option<char>,
    pub(crate) ruled_out: RuledOut,
    /// The entry to put in or take out that would solve it, if it is a list.
    resize: Option<Box<Resize>>,
    /// Whether the other `base` would solve that list too.
    suits_other_base: bool,
}

impl From<Vec<Fault>> for Refusal {
    fn from(faults: Vec<Fault>) -> Self {
        Self { faults, ..Self::default() }
    }
}

impl Refusal {
    /// The refusal of a board that `Draft::new` found these faults in.
    #[must_use]
    pub fn new(faults: Vec<Fault>, written: &Written, origin: Origin, settings: Settings) -> Self {
        let cause = &faults[0].cause;
        let may_be_misfit = cause.hint().is_some() || matches!(cause, Cause::WrongSize { .. });
        if !may_be_misfit || settings.is_puzzle || settings.is_invalid {
            return faults.into();
        }
        let (length, base) = (written.length(), settings.base);
        let resize = Resize::of_index(written, base)
            .or_else(|| Resize::of_short_list(written, origin, base))
            .filter(|fix| {
                settings
                    .size
                    .is_none_or(|size| size == if fix.adds { length + 1 } else { length - 1 })
            });
        let rebased = Draft::new(written, origin, Settings { base: 1 - base, ..settings });
        Self {
            resize: resize.map(Box::new),
            suits_other_base: rebased.is_ok_and(|draft| draft.check().is_ok()),
            ..faults.into()
        }
    }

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
        self.queen.is_some()
            || !self.ruled_out.option
                && self.sure_resize().is_none()
                && self.faults.iter().any(asks)
    }

    /// The entry to add or remove, unless the other `base` would solve the list too.
    fn sure_resize(&self) -> Option<&Resize> {
        self.resize.as_deref().filter(|_| !self.suits_other_base)
    }

    fn advice(&self, fault: &Fault, caller: Caller<'_>, settings: &Settings) -> Vec<String> {
        let mut advice = fault.cause.advice(caller, settings, &self.ruled_out);
        if fault.origin == self.faults[0].origin {
            advice.extend(self.resize.as_deref().map(Resize::as_guess));
        }
        if let Some(mark) = self.queen {
            advice.insert(
                0,
                match caller {
                    Caller::Reader => format!("if it is the queen, use `Reader::queen({mark:?})`"),
                    _ => format!("if it is the queen, give the macro `queen = {mark:?}`"),
                },
            );
        }
        match &fault.cause {
            _ if !fault.may_be_note => {}
            // Taking the dots out would hide that boards are lost.
            Cause::Shortened => advice.insert(1, IF_A_SEPARATOR.into()),
            cause if cause.fix_or_comment(&self.ruled_out).is_some() => {}
            _ => advice.insert(0, IF_A_NOTE.into()),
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
        match (&fault.cause, self.sure_resize()) {
            (Cause::Shape { lengths, origins, queens, .. }, _) => {
                let rows = &Rows { lengths, origins, queens };
                let settings = Settings { size: settings.size.or(self.size), ..*settings };
                shape::complaints(rows, fault.origin, &settings, caller, &advice)
            }
            (cause, Some(fix)) => {
                let mut advice = vec![to_solve(&fix.change)];
                // Squares may also be meant for a board of any larger size.
                if matches!(cause.hint(), Some(Hint::SizeNotGiven)) && !self.ruled_out.option {
                    advice.extend(cause.by_option(caller, &self.ruled_out));
                }
                advice.extend(fault.may_be_note.then(|| IF_A_NOTE.into()));
                let message =
                    format!("the list seems one entry too {}: {cause}", fix.short_or_long());
                vec![Complaint { origin: fix.origin, message, advice }]
            }
            (cause, None) => vec![Complaint {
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
        // One square that is left out can put two others off the board.
        let count = if self.sure_resize().is_some() { 1 } else { self.faults.len() };
        for fault in &self.faults[..count] {
            complaints.append(&mut self.explain(fault, caller, settings));
        }
        complaints
    }
}
