//! Guesses which text is common in logs, so that the filter can look for the rest. Only speed depends on it.

use std::sync::LazyLock;

use super::word::words;

/// Phrases that Kubernetes logs are full of.
const COMMON_TEXT: &[u8] = include_bytes!("common.txt");
const TABLE_BITS: u32 = 18;

/// For each word, or rather each hash of one, how common it is likely to be.
pub struct Commonness(Vec<u8>);

impl Commonness {
    /// A word that many literals share is everyday language.
    pub fn among<'a>(literals: impl Iterator<Item = &'a [u8]>) -> Self {
        const KNOWN_COMMON: u8 = 60;
        let mut table = Self(vec![0; 1 << TABLE_BITS]);
        literals.for_each(|literal| table.add(literal, 1));
        table.add(COMMON_TEXT, KNOWN_COMMON);
        table
    }

    pub fn of(&self, word: u64) -> u32 {
        self.0[place(word)].into()
    }

    fn add(&mut self, text: &[u8], weight: u8) {
        for word in words(text) {
            let count = &mut self.0[place(word)];
            *count = count.saturating_add(weight);
        }
    }
}

fn place(word: u64) -> usize {
    (word.wrapping_mul(0xd6e8_feb8_6659_fd93) >> (u64::BITS - TABLE_BITS)) as usize
}

/// Whether nearly all of a literal is known to be common, so that another beside it is the better one to look for.
pub fn is_everyday(literal: &[u8]) -> bool {
    static KNOWN: LazyLock<foldhash::HashSet<u64>> = LazyLock::new(|| words(COMMON_TEXT).collect());
    words(literal).filter(|word| !KNOWN.contains(word)).nth(3).is_none()
}
