//! Finding the queen in a row of numbers, a word or a vector at a time.
//!
//! The processor cannot predict where a queen stands, so almost no branch here depends on it. The
//! position is counted instead: a running sum of the row is 0 before the queen and 1 from there on.
//!
//! Bytes are read as 64-bit words, because the compiler vectorises those loops dependably. Loops
//! over lanes of bytes are several times slower with some versions of it.

#![expect(clippy::inline_always, reason = "a known length picks the scan and unrolls its loops")]

/// The lowest bit of each byte of a word.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// The position of the only `1`, if every other byte is `0`.
#[inline(always)]
pub(crate) const fn sole_queen(row: &[u8]) -> Option<usize> {
    // A larger block is quicker to skip, and slower to search.
    match row.len() {
        ..64 => sole_queen_by_words(row),
        64..256 => sole_queen_by_blocks::<32>(row),
        256.. => sole_queen_by_blocks::<64>(row),
    }
}

/// Tests `BLOCK` bytes for zero at once, and searches only the block that is not.
#[inline(always)]
const fn sole_queen_by_blocks<const BLOCK: usize>(row: &[u8]) -> Option<usize> {
    let (blocks, tail) = row.as_chunks::<BLOCK>();
    let (mut hits, mut blocks_from_hit, mut index) = (0, 0, 0);
    while index < blocks.len() {
        hits += (or_of_words(&blocks[index]) != 0) as usize;
        blocks_from_hit += hits;
        index += 1;
    }
    if hits + (or_of_words(tail) | odd_bytes(row) != 0) as usize != 1 {
        return None;
    }
    // The tail is searched as a block that overlaps the one before it.
    let (start, last_start) = ((blocks.len() - blocks_from_hit) * BLOCK, row.len() - BLOCK);
    let start = if start < last_start { start } else { last_start };
    match sole_queen_by_words(row.split_at(start).1.split_at(BLOCK).0) {
        Some(offset) => Some(start + offset),
        None => None,
    }
}

/// No early exit, so that the loop is vectorised.
#[inline]
const fn or_of_words(bytes: &[u8]) -> u64 {
    let (words, _) = bytes.as_chunks();
    let (mut any, mut index) = (0, 0);
    while index < words.len() {
        any |= u64::from_le_bytes(words[index]);
        index += 1;
    }
    any
}

/// Adds up the words from last to first. `sum` holds the queen's bit once its word is passed, so
/// `sums` gains that bit once for each earlier word. There are fewer than 256 words, so this count
/// fits in a byte.
#[inline]
const fn sole_queen_by_words(bytes: &[u8]) -> Option<usize> {
    let (words, _) = bytes.as_chunks();
    let mut any = odd_bytes(bytes);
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

/// The bytes after the last whole word, as a word.
#[inline]
const fn odd_bytes(bytes: &[u8]) -> u64 {
    if let Some(last) = bytes.last_chunk() {
        // Two shifts, because one of all 64 bits would overflow.
        return u64::from_le_bytes(*last) >> 8 >> (56 - bytes.len() % 8 * 8);
    }
    let (mut word, mut index) = (0, 0);
    while index < bytes.len() {
        word |= (bytes[index] as u64) << (8 * index);
        index += 1;
    }
    word
}

/// [`sole_queen`] for cells of any other type.
#[cfg(feature = "alloc")]
#[inline]
pub(crate) fn sole_one<T>(row: &[T]) -> Option<usize>
where
    T: Copy + Eq + From<bool> + core::ops::BitOr<Output = T>,
{
    const BLOCK: usize = 32;
    let (zero, one) = (T::from(false), T::from(true));
    let is_hit = |cells: &[T]| cells.iter().fold(zero, |any, &cell| any | cell) != zero;
    let search = |cells: &[T]| {
        let (mut hits, mut offset) = (0, 0);
        for (index, &cell) in (0_u32..).zip(cells) {
            hits += u32::from(cell != zero);
            offset |= if cell == zero { 0 } else { index };
        }
        (hits == 1).then_some(offset as usize)
    };

    let (blocks, tail) = row.as_chunks::<BLOCK>();
    let (mut hits, mut blocks_from_hit) = (0, 0);
    for block in blocks {
        hits += usize::from(is_hit(block));
        blocks_from_hit += hits;
    }
    let column = match hits {
        0 => BLOCK * blocks.len() + search(tail)?,
        1 if !is_hit(tail) => {
            let index = blocks.len() - blocks_from_hit;
            BLOCK * index + search(&blocks[index])?
        }
        _ => return None,
    };
    (row[column] == one).then_some(column)
}
