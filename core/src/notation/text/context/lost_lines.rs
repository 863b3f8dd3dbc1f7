//! The last check: a line that was skipped is an error if it is one character away from the shape
//! of the lines that were read as boards. It does not matter why the line was skipped.
//!
//! The *shape* of a line has `0` for each run of digits and queens, so `3 1 4 2` has the shape
//! `0 0 0 0`. Shapes are compared by their pairs of neighbouring characters, which are the same at
//! any size. One wrong character makes at most two new pairs, and those are next to each other.

use alloc::{vec, vec::Vec};

use crate::{
    check::mark::is_queen_letter,
    notation::{
        fault::{Cause, Fault},
        text::{
            field::{Field, TELLING_LENGTH},
            label::Header,
            lex::Lines,
            record::{Kind, NonBlank, Record},
            segment::Segment,
            spelling::{DIGITS, is_digits, number},
        },
    },
};

pub(super) fn check(
    text: &str,
    records: &[Record<'_>],
    mut boards: &[Segment<'_>],
    is_puzzle: bool,
) -> Result<(), Fault> {
    let mut known = Known {
        pairs: [0; 128],
        other_numbers: usize::MAX,
        shortest: usize::MAX,
        largest_size: 0,
        off_board: 0,
        digit_strings: 0,
    };
    let (mut next, mut skipped) = (0, Vec::new());
    for line in Lines::new(text) {
        // The records of this line are `first..next`.
        let first = next;
        while next < records.len() && records[next].origin <= line.origin + line.text.len() {
            next += 1;
        }
        while let [board, below @ ..] = boards
            && board.records.end <= first
        {
            boards = below;
        }
        match boards {
            [board, ..] if first <= board.records.start && board.records.end <= next => {
                known.add(content(line.text), board.length.unwrap_or(0));
            }
            [board, ..] if board.records.start < next => {}
            _ if first < next => skipped.push((line.text, &records[first])),
            _ => {}
        }
    }
    for &(line, record) in &skipped {
        let line = content(line);
        if known.is_near(line, record, is_puzzle) || known.is_near_digits(line, record) {
            return Err(Cause::LostLine.at(record.start()));
        }
    }
    Ok(())
}

fn content(line: &str) -> &str {
    line.split_once("//").map_or(line, |(content, _)| content).trim()
}

/// The lines that hold a whole board.
struct Known {
    /// For each character of their shapes, a bit for each one that follows it.
    pairs: [u128; 128],
    /// The fewest numbers that any has besides its board, such as an id or a time.
    other_numbers: usize,
    shortest: usize,
    largest_size: usize,
    /// The most that any has of numbers which are on no board.
    off_board: usize,
    /// A bit for the length of each that is like `2413`.
    digit_strings: u16,
}

impl Known {
    fn add(&mut self, line: &str, size: usize) {
        let (shape, numbers) = shape(line);
        for pair in shape.windows(2) {
            self.pairs[pair[0]] |= 1 << pair[1];
        }
        self.other_numbers = self.other_numbers.min(numbers.saturating_sub(size));
        self.shortest = self.shortest.min(line.len());
        self.largest_size = self.largest_size.max(size);
        self.off_board = self.off_board.max(self.count_off_board(line, size));
        if line.len() >= TELLING_LENGTH && line.len() <= 10 && is_digits(line) {
            self.digit_strings |= 1 << line.len();
        }
    }

    /// How many of a line's numbers fit neither this size nor any board so far.
    fn count_off_board(&self, mut line: &str, size: usize) -> usize {
        let (mut count, mut is_id) = (0, self.other_numbers > 0);
        while let Some(start) = line.find(DIGITS) {
            let rest = line[start..].trim_start_matches(DIGITS);
            let value = number(&line[start..line.len() - rest.len()]).unwrap_or(usize::MAX);
            count += usize::from(!is_id && value > size.max(self.largest_size));
            (line, is_id) = (rest, false);
        }
        count
    }

    fn is_near(&self, line: &str, record: &Record<'_>, is_puzzle: bool) -> bool {
        let ((shape, numbers), mut new_pairs) = (shape(line), Vec::new());
        for index in 1..shape.len() {
            if self.pairs[shape[index - 1]] >> shape[index] & 1 == 0 {
                new_pairs.push(index);
            }
        }
        let is_near = match new_pairs[..] {
            // A list that is in perfect shape was read, and found to be a caption.
            [] => matches!(record.kind, Kind::Prose | Kind::Value),
            [_] => true,
            [first, .., last] => last == first + 1,
        };
        // A slip may take one number away, but `1/3/26` and `Solutions: 2` are too short. A puzzle
        // may have few numbers, so its line is also judged by its length.
        let has_enough = numbers.saturating_sub(self.other_numbers) >= TELLING_LENGTH - 1
            || is_puzzle && line.len() + 1 >= self.shortest;
        let is_long = has_enough && shape.len() > 2 * TELLING_LENGTH;
        // `8 92 0.003` is a summary, since its numbers are on no board.
        let is_summary = || self.count_off_board(line, numbers + 1) > self.off_board;
        let is_header =
            || matches!(Header::of(record), Some(Header { width: 3.., is_in_order: true, .. }));
        // `1/2-1/2` is the result of a game in PGN.
        is_near && is_long && !is_summary() && !is_header() && line != "1/2-1/2"
    }

    /// All of `2413` is one run, so it is compared by its length, and by its digits: each fits the
    /// board, and none comes twice.
    fn is_near_digits(&self, line: &str, record: &Record<'_>) -> bool {
        let mut seen = 0_u16;
        for character in line.chars() {
            match character.to_digit(10) {
                Some(digit) if seen >> digit & 1 == 1 || digit as usize > line.len() => {
                    return false;
                }
                Some(digit) => seen |= 1 << digit,
                None => {}
            }
        }
        let digits = seen.count_ones();
        line.len() == digits as usize + 1
            && self.digit_strings >> digits & 0b11 != 0
            && !line.starts_with('#')
            && !record.fields.any(Field::is_time)
    }
}

/// The shape of a line in ASCII codes, with a line end on each side, and how many numbers it has.
fn shape(line: &str) -> (Vec<usize>, usize) {
    const NUMBER: usize = b'0' as usize;
    let (mut shape, mut numbers) = (vec![b'\n'.into()], 0);
    for character in line.chars() {
        if !character.is_ascii_digit() && !is_queen_letter(character) {
            shape.push(usize::min(character as usize, 127));
        } else if shape.last() != Some(&NUMBER) {
            shape.push(NUMBER);
            numbers += 1;
        }
    }
    shape.push(b'\n'.into());
    (shape, numbers)
}
