//! Finding the queen in a row of bytes, a word or a vector at a time.
//!
//! Hardly a branch here depends on where the queen stands, since none could be predicted.

/// The lowest bit of each byte of a word.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// The position of the only `1`, if every other byte is `0`.
#[inline(always)]
#[expect(clippy::inline_always, reason = "a known length picks the arm and unrolls its loops")]
pub(crate) const fn sole_queen(row: &[u8]) -> Option<usize> {
    // A larger block is quicker to skip, and slower to search.
    match row.len() {
        ..128 => sole_queen_by_words(row),
        128..2048 => sole_queen_by_blocks::<64>(row),
        2048.. => sole_queen_by_blocks::<128>(row),
    }
}

/// Tests `BLOCK` bytes for zero at once, and searches only the block that is not.
#[inline]
const fn sole_queen_by_blocks<const BLOCK: usize>(row: &[u8]) -> Option<usize> {
    let (blocks, tail) = row.as_chunks::<BLOCK>();
    // A last block that overlaps the others is quicker to read than a tail of odd length.
    let last_start = row.len() - BLOCK;
    let (mut hits, mut start) = (0, last_start);
    let mut index = 0;
    while index < blocks.len() {
        if !is_zero(&blocks[index]) {
            (hits, start) = (hits + 1, index * BLOCK);
        }
        index += 1;
    }
    if hits > 1 || (hits == 1) & !is_zero(part(row, last_start, BLOCK)) && !is_zero(tail) {
        return None;
    }
    match sole_queen_by_words(part(row, start, BLOCK)) {
        Some(offset) => Some(start + offset),
        None => None,
    }
}

#[inline]
const fn part(row: &[u8], start: usize, length: usize) -> &[u8] {
    row.split_at(start).1.split_at(length).0
}

/// No early exit, so that the loop is vectorised.
#[inline]
const fn is_zero(bytes: &[u8]) -> bool {
    let (mut any, mut index) = (0, 0);
    while index < bytes.len() {
        any |= bytes[index];
        index += 1;
    }
    any == 0
}

/// Takes fewer than 256 words, so that a count of them fits a byte.
#[inline]
const fn sole_queen_by_words(bytes: &[u8]) -> Option<usize> {
    let (words, tail) = bytes.as_chunks::<8>();
    let (mut any, mut index) = (0, 0);
    while index < tail.len() {
        any |= (tail[index] as u64) << (8 * index);
        index += 1;
    }

    // Going backwards, `sums` gains the queen's bit once for each word before the queen's own.
    let (mut sum, mut sums) = (any, 0_u64);
    let mut index = words.len();
    while index > 0 {
        index -= 1;
        let word = u64::from_le_bytes(words[index]);
        sums = sums.wrapping_add(sum);
        sum = sum.wrapping_add(word);
        any |= word;
    }

    // One bit in all, in one word only, and the lowest of its byte.
    if !any.is_power_of_two() || sum != any || any & LOW_BITS == 0 {
        return None;
    }
    let bit = any.trailing_zeros();
    let words_before = (sums >> bit).to_le_bytes()[0];
    Some(8 * words_before as usize + bit as usize / 8)
}
