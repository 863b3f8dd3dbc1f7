//! A table of lists, as data frames print it: a header with a label for each queen, and then lines
//! that each start with an index.

use crate::notation::{
    fault::{Cause, Fault},
    text::{
        field::{Field, TELLING_LENGTH},
        label::Header,
        record::{Frame, Kind, NonBlank, Record},
    },
};

/// Makes each index the key of its list, and the header a note.
pub(super) fn settle(mut records: &mut [Record<'_>]) -> Result<(), Fault> {
    while let [header, below @ ..] = records {
        if let Some((index, size)) = below.first().and_then(index_and_size) {
            if index < 2 && labels(header) == Some(size) {
                (header.kind, header.is_checked) = (Kind::Prose, true);
                take_indices(below, index, size)?;
            } else if header.kind == Kind::Row && labels(header) == Some(size + 1) {
                // Between walls, `q0 q1 q2 q3` looked like a row of numbered queens.
                header.kind = Kind::Prose;
            }
        }
        records = below;
    }
    Ok(())
}

/// How many queens a line labels, if it is a header.
fn labels(line: &Record<'_>) -> Option<usize> {
    let Header { width, is_in_order, .. } = Header::of(line).filter(|_| !line.has_key())?;
    (is_in_order && (TELLING_LENGTH..=line.value().len()).contains(&width)).then_some(width)
}

/// The first number of a line of numbers, and how many entries follow it.
fn index_and_size(line: &Record<'_>) -> Option<(usize, usize)> {
    let fields = line.value().trimmed();
    let is_numbers =
        line.kind == Kind::Numbers || line.kind == Kind::Row && fields.iter().all(Field::is_digits);
    let index = fields.first().filter(|_| is_numbers && line.frame != Frame::Brackets)?.number()?;
    (!line.has_key()).then_some((index, fields.len() - 1))
}

/// Every line must fit, or a list that has lost a number could be read with its index instead.
fn take_indices(lines: &mut [Record<'_>], first: usize, labels: usize) -> Result<(), Fault> {
    for (expected, line) in (first..).zip(lines) {
        match index_and_size(line) {
            Some(found) if found == (expected, labels) => {}
            Some((index, size)) if self::labels(line).is_none() => {
                let out_of_step =
                    if index > expected { Cause::Shortened } else { Cause::RowLabels };
                let misfit = Cause::ListHeader { labels, size };
                return Err(if size == labels { out_of_step } else { misfit }.at(line.origin));
            }
            _ => break,
        }
        line.key_length = 1 + line.fields.iter().take_while(|field| field.is_blank()).count();
        line.fields[line.key_length - 1].is_key = true;
        (line.origin, line.kind) = (line.value()[0].origin, Kind::Numbers);
    }
    Ok(())
}
