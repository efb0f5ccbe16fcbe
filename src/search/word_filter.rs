//! Finds long literals while looking at only one 8-byte word in every `STRIDE` bytes.
//!
//! Wherever a literal of `STRIDE + 7` bytes lies, it covers a whole word that starts at a multiple of `STRIDE`. So a
//! table with one of its words for each of the `STRIDE` alignments finds every occurrence. Where a longer literal
//! gives a choice, the word least likely to be in ordinary log lines is used.
//!
//! Still, a tenth of a log's words are in some failure's phrase. The literal also covers half a stride more on one
//! side of the word, and that wider text is looked up before any literal is compared.

use std::num::NonZeroU64;

use super::literal::Literal;
use super::rarity::Commonness;
use super::word::{WORD, fold, words};

/// Words that are looked up before the first branch on a result.
const BATCH: usize = u64::BITS as usize;

pub struct WordFilter<const STRIDE: usize> {
    words: BloomFilter,
    /// The same words, each with its neighbour.
    widened: BloomFilter,
    /// Where each bucket's entries start, and after the last bucket where they end.
    starts: Vec<u32>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    literal: u32,
    digest: u16,
    /// Where the word stands in the literal.
    offset: u8,
}

#[derive(Clone, Copy)]
enum Side {
    Before,
    After,
}

#[derive(Clone, Copy)]
struct Hash(u64);

impl Hash {
    #[inline(always)]
    fn of(word: u64) -> Self {
        Self(word.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    #[inline(always)]
    fn widened(word: u64, side: Side, neighbour: u64) -> Self {
        Self::of(Self::of(word).0.rotate_left(31 + side as u32) ^ neighbour)
    }

    #[inline(always)]
    fn place(self) -> usize {
        (self.0 >> 38) as usize
    }

    #[inline(always)]
    fn digest(self) -> u16 {
        (self.0 >> 22) as u16
    }
}

/// A Bloom filter with one bit for each member. Its length is a power of two.
struct BloomFilter(Vec<u32>);

impl BloomFilter {
    fn with_room_for(members: usize) -> Self {
        Self(vec![0; (members / 2).next_power_of_two().clamp(2048, 1 << 20)])
    }

    fn insert(&mut self, hash: Hash) {
        let cell = (hash.place() / 32) & (self.0.len() - 1);
        self.0[cell] |= 1 << (hash.place() % 32);
    }

    /// Gives 1 for a likely member and 0 for any other. The bounds are checked once, here.
    #[inline(always)]
    fn test(&self) -> impl Fn(Hash) -> u64 {
        let mask = self.0.len() - 1;
        let cells = &self.0[..=mask];
        move |hash| u64::from(cells[(hash.place() / 32) & mask] >> (hash.place() % 32) & 1)
    }
}

impl<const STRIDE: usize> WordFilter<STRIDE> {
    pub const SHORTEST: usize = STRIDE + WORD - 1;

    /// `members` are places in `literals`, of those with at least [`Self::SHORTEST`] bytes.
    pub fn new(literals: &[Literal], members: &[u32]) -> Option<Self> {
        if members.is_empty() {
            return None;
        }
        let bytes = |member: &u32| &literals[*member as usize].bytes[..];
        let commonness = Commonness::among(members.iter().map(bytes));
        let count = members.len() * STRIDE;
        let (mut firsts, mut widened) = (BloomFilter::with_room_for(count), BloomFilter::with_room_for(count));
        let (mut placed, mut own, mut costs) = (Vec::with_capacity(count), Vec::new(), Vec::new());
        for member in members {
            own.clear();
            own.extend(words(bytes(member)).take(u8::MAX.into()));
            costs.clear();
            costs.extend(own.iter().map(|word| commonness.of(*word)));
            for (offset, side) in (0..STRIDE).map(|alignment| Self::rarest(&costs, alignment)) {
                let hash = Hash::widened(own[offset], side, own[Self::neighbour(offset, side)]);
                firsts.insert(Hash::of(own[offset]));
                widened.insert(hash);
                placed.push((hash, Entry { literal: *member, digest: hash.digest(), offset: offset as u8 }));
            }
        }
        let (starts, entries) = group(&placed);
        Some(Self { words: firsts, widened, starts, entries })
    }

    /// Before the start it wraps, to a place that no text has.
    #[inline(always)]
    fn neighbour(at: usize, side: Side) -> usize {
        match side {
            Side::Before => at.wrapping_sub(STRIDE / 2),
            Side::After => at + STRIDE / 2,
        }
    }

    /// The best word and side for one alignment. With `STRIDE` words or more, each has a neighbour.
    fn rarest(costs: &[u32], alignment: usize) -> (usize, Side) {
        let mut best = (u32::MAX, (alignment, Side::After));
        for offset in (alignment..costs.len()).step_by(STRIDE) {
            for side in [Side::After, Side::Before] {
                let Some(&beside) = costs.get(Self::neighbour(offset, side)) else { continue };
                // The wider text is no commoner than the rarer of its words.
                let cost = 2 * (costs[offset] + costs[offset].min(beside)) + beside;
                if cost < best.0 {
                    best = (cost, (offset, side));
                }
            }
        }
        best.1
    }

    /// Calls `found` with the start and the literal of each occurrence.
    #[inline(never)]
    pub fn find(&self, text: &[u8], literals: &[Literal], found: &mut impl FnMut(usize, usize)) {
        let (has_word, has_widened) = (self.words.test(), self.widened.test());
        let word_at = |at: usize| text.get(at..).and_then(<[u8]>::first_chunk).map_or(0, fold);
        let widened_at = |at: usize, side| Hash::widened(word_at(at), side, word_at(Self::neighbour(at, side)));
        for phase in (0..WORD.min(text.len())).step_by(STRIDE) {
            let (aligned, _) = text[phase..].as_chunks::<WORD>();
            for (first, batch) in (phase..).step_by(BATCH * WORD).zip(aligned.chunks(BATCH)) {
                // A whole batch has a length that the compiler knows, and is unrolled.
                let likely = match batch.first_chunk::<BATCH>() {
                    Some(whole) => likely_words(whole, &has_word),
                    None => likely_words(batch, &has_word),
                };
                let (mut before, mut after) = (0, 0);
                for index in ones(likely) {
                    before |= has_widened(widened_at(first + index * WORD, Side::Before)) << index;
                    after |= has_widened(widened_at(first + index * WORD, Side::After)) << index;
                }
                for (likelier, side) in [(before, Side::Before), (after, Side::After)] {
                    for at in ones(likelier).map(|index| first + index * WORD) {
                        self.verify(text, at, widened_at(at, side), literals, found);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn verify(&self, text: &[u8], at: usize, hash: Hash, literals: &[Literal], found: &mut impl FnMut(usize, usize)) {
        let bucket = hash.place() & (self.starts.len() - 2);
        for entry in &self.entries[self.starts[bucket] as usize..self.starts[bucket + 1] as usize] {
            if entry.digest == hash.digest()
                && let Some(start) = at.checked_sub(entry.offset.into())
                && literals[entry.literal as usize].starts(&text[start..])
            {
                found(start, entry.literal as usize);
            }
        }
    }
}

/// A bit for each word that the Bloom filter lets through.
#[inline(always)]
fn likely_words(batch: &[[u8; WORD]], has_word: impl Fn(Hash) -> u64) -> u64 {
    batch.iter().rev().fold(0, |likely, word| likely << 1 | has_word(Hash::of(fold(word))))
}

/// The places of the bits that are set.
#[inline(always)]
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = NonZeroU64::new(bits)?.trailing_zeros();
        bits &= bits - 1;
        Some(index as usize)
    })
}

/// A counting sort into a power of two of buckets: where each bucket's entries start, and the entries.
fn group(placed: &[(Hash, Entry)]) -> (Vec<u32>, Vec<Entry>) {
    let buckets = (placed.len() / 2).next_power_of_two();
    let (mut starts, mut entries) = (vec![0; buckets + 1], vec![Entry::default(); placed.len()]);
    placed.iter().for_each(|(hash, _)| starts[hash.place() & (buckets - 1)] += 1);
    (1..=buckets).for_each(|bucket| starts[bucket] += starts[bucket - 1]);
    for (hash, entry) in placed {
        let start = &mut starts[hash.place() & (buckets - 1)];
        *start -= 1;
        entries[*start as usize] = *entry;
    }
    (starts, entries)
}
