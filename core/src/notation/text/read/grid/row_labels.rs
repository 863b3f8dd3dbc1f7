//! The labels and keys of a grid's rows, which must agree with the way that it is drawn.

use crate::notation::{
    fault::{Cause, Fault},
    text::{
        field::Field,
        label::{Label, out_of_step},
        record::{NonBlank, Record, Role},
    },
};

/// Whether the first or the last fields of the rows are labels.
///
/// `0` and `1` are also cells, so the smallest boards need a header to show that theirs are labels.
pub(super) fn are_labels(ends: &[Field<'_>], has_header: bool) -> Result<bool, Fault> {
    let certain = ends.count(|field| {
        !field.is_marks() && field.queen_number().is_none() && Label::of(field.text).is_some()
    });
    if ends.is_empty() || !has_header && (certain == 0 || ends.len() < 2) {
        return Ok(false);
    }
    match (out_of_step(ends, 1), out_of_step(ends, -1)) {
        (Some(up), Some(down)) if certain > 1 && 2 * certain >= ends.len() => {
            Err(Cause::RowLabels.at(ends[up.max(down)].origin))
        }
        (Some(_), Some(_)) => Ok(false),
        _ if Label::of(ends[0].text).is_some_and(Label::says_column) => {
            Err(Cause::KeyedAsColumns.at(ends[0].origin))
        }
        _ => Ok(true),
    }
}

pub(super) fn check_keys(block: &[Record<'_>]) -> Result<(), Fault> {
    let keyed = block.iter().filter(|row| row.has_key()).count();
    if keyed == 0 || block.len() == 1 {
        return Ok(());
    }
    // `first` is the first row that has a label. `step` is how many rows later the next label
    // comes, and how much larger it is.
    let (mut first, mut step): (Option<(i64, Label<'_>)>, _) = (None, None);
    for (index, row) in (0..).zip(block) {
        let label = Label::of_key(row);
        // A data frame's JSON has a key for each column, so a key in JSON must say that it is a
        // row's.
        let is_unexplained = row.role == Role::Member && !label.is_some_and(Label::says_row);
        if is_unexplained
            || matches!(label, Some(label) if label.says_column() || label.series == "c")
        {
            return Err(Cause::KeyedAsColumns.at(row.start()));
        }
        // If the rows are labelled `a`, `b`, `c` and so on, the seventeenth label is `q` and no
        // queen.
        let is_letter = keyed == block.len() && row.key_length == 1 && block.len() > 16;
        if let Some(queen) = row.key().iter().find(|field| field.has_queen)
            && !is_letter
        {
            return Err(Cause::QueenInKey.at(queen.origin));
        }
        let Some(label) = label else { continue };
        let (first_index, first) = *first.get_or_insert((index, label));
        let (rows, places) = (index - first_index, label.place - first.place);
        if rows > 0 && label.series == first.series {
            // Labels may go up in even steps, as line numbers do. They may also be all the same, as
            // in a log, unless they say `row`.
            let (step_rows, step_places) = *step.get_or_insert((rows, places));
            if places * step_rows != step_places * rows || places == 0 && label.says_row() {
                return Err(Cause::RowLabels.at(row.start()));
            }
        }
    }
    Ok(())
}
