//! Finding the queen in a row of bytes, a word or a vector at a time.

/// How many bytes are tested for zero at once.
const BLOCK: usize = 128;

/// The lowest bit of each byte of a word.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// The position of the only `1`, if every other byte is `0`.
#[inline]
pub(crate) const fn sole_queen(row: &[u8]) -> Option<usize> {
    let (mut start, mut rest) = (0, row);
    while let Some((block, after)) = rest.split_first_chunk::<BLOCK>() {
        if !is_zero(block) {
            return match sole_queen_in_block(block) {
                Some(offset) if is_zero(after) => Some(start + offset),
                _ => None,
            };
        }
        (start, rest) = (start + BLOCK, after);
    }
    match sole_queen_in_block(rest) {
        Some(offset) => Some(start + offset),
        None => None,
    }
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

/// [`sole_queen`] for at most [`BLOCK`] bytes, with no branch that depends on where the queen is.
#[inline]
const fn sole_queen_in_block(block: &[u8]) -> Option<usize> {
    let (words, tail) = block.as_chunks::<8>();
    let mut last = [0; 8];
    last.split_at_mut(tail.len()).0.copy_from_slice(tail);

    // Going backwards, `sums` gains the queen's bit once for each word before the queen's own.
    let mut any = u64::from_le_bytes(last);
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
