//! Finds the cues in a message, in any case. Every hit passes through here.
//!
//! Each cue has a bit, and a table for each of the first four places says which cues can have which byte there. So a
//! place in the text costs four look-ups that do not wait for each other, as an automaton's steps would.

use std::ops::Range;

const PLACES: usize = 4;
const BITS: usize = u64::BITS as usize;

pub struct Cues<T> {
    tables: [[u64; 256]; PLACES],
    by_bit: [Vec<(&'static [u8], T)>; BITS],
}

impl<T: Copy> Cues<T> {
    pub fn new(mut cues: Vec<(&'static str, T)>) -> Self {
        let mut this = Self { tables: [[0; 256]; PLACES], by_bit: [const { Vec::new() }; BITS] };
        // Cues beyond the number of bits share one. A short cue lets any byte follow, so it is given one of its own.
        cues.sort_by_key(|(word, _)| word.len());
        for (number, (word, meaning)) in cues.into_iter().enumerate() {
            let bit = if number < BITS { number } else { BITS - 1 - number % (BITS / 2) };
            for (place, table) in this.tables.iter_mut().enumerate() {
                let wanted = word.as_bytes().get(place);
                for byte in (0..=u8::MAX).filter(|byte| wanted.is_none_or(|it| it.eq_ignore_ascii_case(byte))) {
                    table[usize::from(byte)] |= 1 << bit;
                }
            }
            this.by_bit[bit].push((word.as_bytes(), meaning));
        }
        this
    }

    /// Calls `found` for each cue, also for those that overlap, in the order of their starts.
    pub fn find(&self, text: &[u8], mut found: impl FnMut(Range<usize>, T)) {
        for (at, bytes) in text.array_windows::<PLACES>().enumerate() {
            let likely = self.likely(bytes);
            if likely != 0 {
                self.verify(text, at, likely, &mut found);
            }
        }
        for at in text.len().saturating_sub(PLACES - 1)..text.len() {
            self.verify(text, at, self.likely(&text[at..]), &mut found);
        }
    }

    #[inline(always)]
    fn likely(&self, start: &[u8]) -> u64 {
        self.tables.iter().zip(start).fold(u64::MAX, |bits, (table, byte)| bits & table[usize::from(*byte)])
    }

    #[inline(never)]
    fn verify(&self, text: &[u8], at: usize, mut likely: u64, found: &mut impl FnMut(Range<usize>, T)) {
        while let Some(cues) = self.by_bit.get(likely.trailing_zeros() as usize) {
            for (word, meaning) in cues {
                if text.get(at..at + word.len()).is_some_and(|there| there.eq_ignore_ascii_case(word)) {
                    found(at..at + word.len(), *meaning);
                }
            }
            likely &= likely - 1;
        }
    }
}
