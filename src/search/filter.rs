//! Finds every occurrence of every literal, in tiers by length, so that a short one does not slow the long ones.

use std::hash::BuildHasher;

use aho_corasick::{AhoCorasick, Input, Match, MatchKind, packed};
use foldhash::HashMap;

use super::literal::Literal;
use super::word_filter::WordFilter;

/// The most patterns for which `aho-corasick` has a SIMD search.
const SIMD_PATTERNS: usize = 64;
/// More SIMD searches than this cost as much as one automaton with all their patterns.
const MAX_SIMD_SEARCHES: usize = 6;

/// Literals by number, none of them twice.
#[derive(Default)]
pub struct Literals {
    all: Vec<Literal>,
    by_hash: HashMap<u64, u32>,
}

impl Literals {
    pub fn add(&mut self, literal: Literal) -> u32 {
        self.number(&literal).unwrap_or_else(|| {
            let number = self.all.len() as u32;
            self.by_hash.insert(self.by_hash.hasher().hash_one(&literal), number);
            self.all.push(literal);
            number
        })
    }

    pub fn number(&self, literal: &Literal) -> Option<u32> {
        let number = *self.by_hash.get(&self.by_hash.hasher().hash_one(literal))?;
        (self.all[number as usize] == *literal).then_some(number)
    }
}

pub struct Filter {
    literals: Literals,
    long: Option<WordFilter<8>>,
    medium: Option<WordFilter<4>>,
    short: Vec<Automaton>,
    /// Those that ignore case. The SIMD search cannot, so these are looked for in a lower-case copy of the text.
    short_folded: Vec<Automaton>,
}

impl Filter {
    pub fn new(mut known: Literals) -> Self {
        known.all.shrink_to_fit();
        let literals = &known.all;
        let (mut long, mut medium, mut exact, mut folded) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (number, literal) in (0..).zip(literals) {
            match literal.bytes.len() {
                length if length >= WordFilter::<8>::SHORTEST => long.push(number),
                length if length >= WordFilter::<4>::SHORTEST => medium.push(number),
                _ if literal.ignore_case => folded.push(number),
                _ => exact.push(number),
            }
        }
        // A few more patterns cost the automaton's SIMD search less than two more passes of a word filter would.
        if medium.len() + exact.len() <= SIMD_PATTERNS
            && medium.iter().all(|number| !literals[*number as usize].ignore_case)
        {
            exact.append(&mut medium);
        }
        Self {
            long: WordFilter::new(literals, &long),
            medium: WordFilter::new(literals, &medium),
            short: Automaton::several(literals, exact),
            short_folded: Automaton::several(literals, folded),
            literals: known,
        }
    }

    pub fn literals(&self) -> &Literals {
        &self.literals
    }

    /// Calls `found` with the start and the number of each literal in the text, in no order.
    #[inline]
    pub fn find(&self, text: &[u8], mut found: impl FnMut(usize, usize)) {
        if let Some(tier) = &self.long {
            tier.find(text, &self.literals.all, &mut found);
        }
        if let Some(tier) = &self.medium {
            tier.find(text, &self.literals.all, &mut found);
        }
        for tier in &self.short {
            tier.find(text, &mut found);
        }
        if !self.short_folded.is_empty() {
            let lower = text.to_ascii_lowercase();
            self.short_folded.iter().for_each(|tier| tier.find(&lower, &mut found));
        }
    }
}

/// Only a leftmost search gets `aho-corasick`'s SIMD, and it reports one literal for each place. So it reports the
/// longest, which the others at that place are prefixes of.
struct Automaton {
    search: AhoCorasick,
    /// Asked for by name, as the automaton would rather stop at each first byte, even if that is a space.
    simd: Option<packed::Searcher>,
    /// For each pattern, the literals that are a prefix of it, itself among them.
    prefixes: Vec<Vec<u32>>,
}

impl Automaton {
    fn several(literals: &[Literal], mut members: Vec<u32>) -> Vec<Self> {
        // A SIMD search looks at no more bytes than its shortest pattern has, so the shortest go together.
        members.sort_by_key(|member| literals[*member as usize].bytes.len());
        let searches =
            Some(members.len().div_ceil(SIMD_PATTERNS)).filter(|count| (1..=MAX_SIMD_SEARCHES).contains(count));
        let size = members.len().div_ceil(searches.unwrap_or(1)).max(1);
        members.chunks(size).filter_map(|some| Self::new(literals, some)).collect()
    }

    fn new(literals: &[Literal], members: &[u32]) -> Option<Self> {
        let pattern = |member: &u32| match &literals[*member as usize] {
            Literal { bytes, ignore_case: true } => bytes.to_ascii_lowercase(),
            Literal { bytes, ignore_case: false } => bytes.to_vec(),
        };
        let all: Vec<Vec<u8>> = members.iter().map(pattern).collect();
        let patterns = || all.iter();
        let mut builder = AhoCorasick::builder();
        // Building fails only past two thousand million states.
        let within = builder.build(patterns()).ok()?;
        let prefixes_of = |pattern| {
            let at_start = within.find_overlapping_iter(pattern).filter(|found| found.start() == 0);
            at_start.map(|found| members[found.pattern().as_usize()]).collect()
        };
        let prefixes = patterns().map(prefixes_of).collect();
        let mut simd = packed::Config::new().match_kind(packed::MatchKind::LeftmostLongest).builder();
        let simd = (members.len() > 1).then(|| simd.extend(patterns()).build()).flatten();
        Some(Self { search: builder.match_kind(MatchKind::LeftmostLongest).build(patterns()).ok()?, simd, prefixes })
    }

    fn next(&self, text: &[u8], from: usize) -> Option<Match> {
        match &self.simd {
            Some(simd) => simd.find_in(text, (from..text.len()).into()),
            None => self.search.find(Input::new(text).range(from..)),
        }
    }

    fn find(&self, text: &[u8], found: &mut impl FnMut(usize, usize)) {
        let mut from = 0;
        while let Some(longest) = self.next(text, from) {
            for &literal in &self.prefixes[longest.pattern().as_usize()] {
                found(longest.start(), literal as usize);
            }
            from = longest.start() + 1;
        }
    }
}
