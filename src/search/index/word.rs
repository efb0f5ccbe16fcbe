//! Eight bytes of text as one number, which is the unit that the filter looks up.

pub const WORD: usize = 8;
/// From this length on, a literal is in the cheapest tier.
pub const LONG: usize = 2 * WORD - 1;
/// Makes letters lower case, so that one table serves literals that ignore case. It also merges a few other bytes.
const FOLD: u64 = u64::from_ne_bytes([0x20; WORD]);

#[inline(always)]
pub fn fold(word: &[u8; WORD]) -> u64 {
    u64::from_le_bytes(*word) | FOLD
}

/// The word that starts at each byte.
pub fn words(text: &[u8]) -> impl Iterator<Item = u64> {
    text.array_windows().map(fold)
}
