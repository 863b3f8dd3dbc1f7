//! A whole board in one quoted string, with `\n` between its rows, as JSON writes it.

use alloc::vec::Vec;

use super::Outline;
use crate::notation::{
    fault::Fault,
    settings::Settings,
    text::{
        field::Field,
        record::{Frame, Kind, NonBlank, Record, Role, has_kind},
    },
};

impl Outline<'_, '_> {
    /// Turns each such string into a list of rows, in the records from `start` on.
    ///
    /// Those are one object, or the whole text. If they hold a board in another form, the string
    /// only illustrates that, and stays a note.
    pub(super) fn split_strings(&mut self, start: usize) -> Result<(), Fault> {
        let (settings, records) = (self.settings, &self.records[start..]);
        let has_board =
            has_kind(records, &[Kind::Row, Kind::Repeated, Kind::Fen, Kind::Names, Kind::Numbers]);
        let is_drawing = |string: &Field<'_>| {
            string.is_quoted && string.text.contains("\\n") && {
                let lines = lines(string, settings);
                2 * lines.count(Field::is_string) > lines.len()
            }
        };
        let is_split = |record: &Record<'_>| {
            (record.role == Role::Element || !has_board)
                && record.value().non_blank().any(is_drawing)
        };
        if !records.iter().any(is_split) {
            return Ok(());
        }
        let (records, gap_after) = (self.records.split_off(start), self.gap);
        self.room += records.len();
        for (index, record) in records.into_iter().enumerate() {
            self.gap = if index == 0 { record.gap } else { self.gap.max(record.gap) };
            if !is_split(&record) {
                self.push(record)?;
                continue;
            }
            self.add_title(record.key().to_vec())?;
            for string in record.value().non_blank() {
                let rows = Record::new(string.origin, lines(string, settings), 0, Frame::Brackets);
                self.add(rows, Role::Element)?;
            }
        }
        self.gap = self.gap.max(gap_after);
        Ok(())
    }
}

fn lines<'a>(string: &Field<'a>, settings: &Settings) -> Vec<Field<'a>> {
    let (mut lines, mut origin) = (Vec::new(), string.origin);
    for line in string.text.split("\\n") {
        let field = Field::new(origin, line.trim_end_matches("\\r"), true, settings);
        if !field.is_blank() {
            lines.push(field);
        }
        origin += line.len() + 2;
    }
    lines
}
