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
    let (mut next, mut read, mut skipped) = (0, Vec::new(), Vec::new());
    for line in Lines::new(text) {
        let (first, end) = (next, line.origin + line.text.len());
        next += records[first..].iter().take_while(|record| record.origin <= end).count();
        boards = &boards[boards.iter().take_while(|board| board.records.end <= first).count()..];
        let content = || line.text.split("//").next().unwrap_or_default().trim();
        match boards.first().filter(|board| board.records.start < next) {
            Some(board) if first <= board.records.start && board.records.end <= next => {
                read.push((content(), board.length.unwrap_or(0)));
            }
            None if first < next => skipped.push((content(), &records[first])),
            _ => {}
        }
    }
    if skipped.is_empty() {
        return Ok(());
    }
    let mut known = Known {
        pairs: [0; 128],
        other_numbers: usize::MAX,
        shortest_puzzle: read.iter().map(|(line, _)| line.len()).min().filter(|_| is_puzzle),
        largest_size: 0,
        off_board: 0,
        digit_strings: 0,
    };
    for &(line, size) in &read {
        known.add(line, size);
    }
    let lost = skipped
        .iter()
        .find(|(line, record)| known.is_near(line, record) || known.is_near_digits(line, record));
    lost.map_or(Ok(()), |(_, record)| Err(Cause::LostLine.at(record.start())))
}

/// The lines that hold a whole board.
struct Known {
    /// For each character of their shapes, a bit for each one that follows it.
    pairs: [u128; 128],
    /// The fewest numbers that any has besides its board, such as an id or a time.
    other_numbers: usize,
    /// A puzzle may have few numbers, so its line is also judged by its length.
    shortest_puzzle: Option<usize>,
    largest_size: usize,
    /// The most that any has of numbers which are on no board.
    off_board: usize,
    /// A bit for the length of each that is like `2413`.
    digit_strings: u16,
}

impl Known {
    fn add(&mut self, line: &str, size: usize) {
        let (shape, numbers) = shape(line);
        shape.windows(2).for_each(|pair| self.pairs[pair[0]] |= 1 << pair[1]);
        self.other_numbers = self.other_numbers.min(numbers.saturating_sub(size));
        self.largest_size = self.largest_size.max(size);
        self.off_board = self.off_board.max(self.count_off_board(line, size));
        if (TELLING_LENGTH..=10).contains(&line.len()) && is_digits(line) {
            self.digit_strings |= 1 << line.len();
        }
    }

    /// How many of a line's numbers fit neither this size nor any board so far. The first may be
    /// an id.
    fn count_off_board(&self, line: &str, size: usize) -> usize {
        let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
        let fits = |digits| number(digits).is_some_and(|n| n <= size.max(self.largest_size));
        numbers.skip(self.other_numbers.min(1)).filter(|&digits| !fits(digits)).count()
    }

    fn is_near(&self, line: &str, record: &Record<'_>) -> bool {
        let (shape, numbers) = shape(line);
        let is_new = |pair: &[usize]| self.pairs[pair[0]] >> pair[1] & 1 == 0;
        let is_near = match (shape.windows(2).position(is_new), shape.windows(2).rposition(is_new))
        {
            (Some(first), Some(last)) => last - first < 2,
            // A list that is in perfect shape was read, and found to be a caption.
            _ => matches!(record.kind, Kind::Prose | Kind::Value),
        };
        // A slip may take one number away, but `1/3/26` and `Solutions: 2` are too short.
        let has_enough = numbers.saturating_sub(self.other_numbers) >= TELLING_LENGTH - 1
            || self.shortest_puzzle.is_some_and(|length| line.len() + 1 >= length);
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
        let digits = line.matches(DIGITS).count();
        let fits = |digit| line.matches(digit).count() == 1 && number(digit) <= Some(line.len());
        line.len() == digits + 1
            && self.digit_strings >> digits.min(11) & 0b11 != 0
            && line.matches(DIGITS).all(fits)
            && !line.starts_with('#')
            && !record.fields.any(Field::is_time)
    }
}

/// The shape of a line in ASCII codes, with a line end on each side, and how many numbers it has.
fn shape(line: &str) -> (Vec<usize>, usize) {
    const NUMBER: usize = b'0' as usize;
    let (mut shape, mut numbers) = (vec![b'\n'.into()], 0);
    for character in line.chars().chain(['\n']) {
        if !character.is_ascii_digit() && !is_queen_letter(character) {
            shape.push(usize::min(character as usize, 127));
        } else if shape.last() != Some(&NUMBER) {
            shape.push(NUMBER);
            numbers += 1;
        }
    }
    (shape, numbers)
}
