//! Finds long literals while looking at only one 8-byte word in every `STRIDE` bytes.
//!
//! Wherever a literal of `STRIDE + 7` bytes lies, it covers a whole word that starts at a multiple of `STRIDE`. So a
//! table with one of its words for each of the `STRIDE` alignments finds every occurrence. Where a longer literal
//! gives a choice, the word least likely to be in ordinary log lines is used.
//!
//! Still, a tenth of a log's words are in some failure's phrase. The literal also covers half a stride more on one
//! side of the word, and that wider text is looked up before any literal is compared.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::literal::Literal;
use super::rarity::Commonness;
use super::word::{WORD, fold, words};

/// Words that go through each step together. What passes a step is listed without a branch, which would be guessed wrong.
const BATCH: usize = 256;

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct WordFilter<const STRIDE: usize> {
    words: BloomFilter,
    /// The same words, each with its neighbour.
    widened: BloomFilter,
    buckets: Buckets,
}

#[derive(Clone, Copy)]
struct Entry {
    literal: u32,
    digest: u16,
    /// Where the word stands in the literal.
    offset: u8,
}

impl Entry {
    fn to_bytes(self) -> [u8; 7] {
        let ([a, b, c, d], [e, f]) = (self.literal.to_le_bytes(), self.digest.to_le_bytes());
        [a, b, c, d, e, f, self.offset]
    }

    #[inline(always)]
    fn from_bytes(&[a, b, c, d, e, f, offset]: &[u8; 7]) -> Self {
        Self { literal: u32::from_le_bytes([a, b, c, d]), digest: u16::from_le_bytes([e, f]), offset }
    }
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
#[derive(PartialEq, Serialize, Deserialize)]
struct BloomFilter(#[serde(borrow)] Cow<'static, [u8]>);

impl BloomFilter {
    fn with_room_for(members: usize) -> Self {
        Self(vec![0; (members * 2).next_power_of_two().clamp(8 << 10, 4 << 20)].into())
    }

    fn insert(&mut self, hash: Hash) {
        let cell = (hash.place() / 8) & (self.0.len() - 1);
        self.0.to_mut()[cell] |= 1 << (hash.place() % 8);
    }

    /// Gives 1 for a likely member and 0 for any other. The bounds are checked once, here.
    #[inline(always)]
    fn test(&self) -> impl Fn(Hash) -> usize {
        let mask = self.0.len() - 1;
        let cells = &self.0[..=mask];
        move |hash| usize::from(cells[(hash.place() / 8) & mask] >> (hash.place() % 8) & 1)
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
        Some(Self { words: firsts, widened, buckets: Buckets::new(&placed) })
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
        let (mut likely, mut likelier) = ([0; BATCH], [(0, Side::Before); 2 * BATCH]);
        for phase in (0..WORD.min(text.len())).step_by(STRIDE) {
            let (aligned, _) = text[phase..].as_chunks::<WORD>();
            for (first, batch) in (phase..).step_by(BATCH * WORD).zip(aligned.chunks(BATCH)) {
                let place = |index: u8| first + usize::from(index) * WORD;
                let (mut passed, mut passed_twice) = (0, 0);
                // The remainders change nothing, and spare a check of the bounds.
                for (index, word) in batch.iter().enumerate() {
                    likely[passed % BATCH] = index as u8;
                    passed += has_word(Hash::of(fold(word)));
                }
                for &index in &likely[..passed] {
                    for side in [Side::Before, Side::After] {
                        likelier[passed_twice % (2 * BATCH)] = (index, side);
                        passed_twice += has_widened(widened_at(place(index), side));
                    }
                }
                for &(index, side) in &likelier[..passed_twice] {
                    self.verify(text, place(index), widened_at(place(index), side), literals, found);
                }
            }
        }
    }

    #[inline(always)]
    fn verify(&self, text: &[u8], at: usize, hash: Hash, literals: &[Literal], found: &mut impl FnMut(usize, usize)) {
        for entry in self.buckets.get(hash) {
            if entry.digest == hash.digest()
                && let Some(start) = at.checked_sub(entry.offset.into())
                && literals[entry.literal as usize].starts(&text[start..])
            {
                found(start, entry.literal as usize);
            }
        }
    }
}

/// The entries by their hash, in a power of two of buckets.
#[derive(PartialEq, Serialize, Deserialize)]
struct Buckets {
    /// In four bytes each: where each bucket's entries start, and after the last bucket where they end.
    #[serde(borrow)]
    starts: Cow<'static, [u8]>,
    #[serde(borrow)]
    entries: Cow<'static, [u8]>,
}

impl Buckets {
    /// A counting sort.
    fn new(placed: &[(Hash, Entry)]) -> Self {
        let buckets = (placed.len() / 2).next_power_of_two();
        let (mut starts, mut entries) = (vec![0_u32; buckets + 1], vec![[0; 7]; placed.len()]);
        placed.iter().for_each(|(hash, _)| starts[hash.place() & (buckets - 1)] += 1);
        (1..=buckets).for_each(|bucket| starts[bucket] += starts[bucket - 1]);
        for (hash, entry) in placed {
            let start = &mut starts[hash.place() & (buckets - 1)];
            *start -= 1;
            entries[*start as usize] = entry.to_bytes();
        }
        Self {
            starts: starts.into_iter().flat_map(u32::to_le_bytes).collect(),
            entries: entries.into_flattened().into(),
        }
    }

    #[inline(always)]
    fn get(&self, hash: Hash) -> impl Iterator<Item = Entry> {
        let (starts, entries) = (self.starts.as_chunks().0, self.entries.as_chunks().0);
        let start = |bucket: usize| u32::from_le_bytes(starts[bucket]) as usize;
        let bucket = hash.place() & (starts.len() - 2);
        entries[start(bucket)..start(bucket + 1)].iter().map(Entry::from_bytes)
    }
}
