//! Finds every occurrence of every literal of an index.

use aho_corasick::{AhoCorasick, AhoCorasickKind, Input, Match, MatchKind, packed};

use super::index::{Index, Literal, SIMD_PATTERNS};

/// More SIMD searches than this cost as much as one automaton with all their patterns.
const MAX_SIMD_SEARCHES: usize = 6;

pub struct Filter {
    pub index: Index,
    short: Vec<Automaton>,
    /// The SIMD search cannot ignore case, so these are looked for in a lower-case copy of the text.
    short_folded: Vec<Automaton>,
}

impl Filter {
    pub fn new(index: Index) -> Self {
        let automata = |members: &[u32]| Automaton::several(&index.literals, members.to_vec());
        Self { short: automata(&index.tiers.short), short_folded: automata(&index.tiers.short_folded), index }
    }

    /// Calls `found` with the start and the number of each literal in the text, in no order.
    #[inline]
    pub fn find(&self, text: &[u8], mut found: impl FnMut(usize, usize)) {
        if let Some(tier) = &self.index.tiers.long {
            tier.find(text, &self.index.literals, &mut found);
        }
        if let Some(tier) = &self.index.tiers.medium {
            tier.find(text, &self.index.literals, &mut found);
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
    search: Search,
    /// For each pattern, the literals that are a prefix of it, itself among them.
    prefixes: Vec<Vec<u32>>,
}

enum Search {
    /// Asked for by name, as the automaton would rather stop at each first byte, even if that is a space.
    Simd(packed::Searcher),
    Stepwise(AhoCorasick),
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
        // Building fails only past two thousand million states.
        let within = AhoCorasick::builder()
            .kind(Some(AhoCorasickKind::NoncontiguousNFA))
            .prefilter(false)
            .build(patterns())
            .ok()?;
        let prefixes_of = |pattern| {
            let at_start = within.find_overlapping_iter(pattern).filter(|found| found.start() == 0);
            at_start.map(|found| members[found.pattern().as_usize()]).collect()
        };
        let prefixes = patterns().map(prefixes_of).collect();
        let mut simd = packed::Config::new().match_kind(packed::MatchKind::LeftmostLongest).builder();
        let search = match (members.len() > 1).then(|| simd.extend(patterns()).build()).flatten() {
            Some(simd) => Search::Simd(simd),
            None => {
                Search::Stepwise(AhoCorasick::builder().match_kind(MatchKind::LeftmostLongest).build(patterns()).ok()?)
            }
        };
        Some(Self { search, prefixes })
    }

    fn next(&self, text: &[u8], from: usize) -> Option<Match> {
        match &self.search {
            Search::Simd(simd) => simd.find_in(text, (from..text.len()).into()),
            Search::Stepwise(automaton) => automaton.find(Input::new(text).range(from..)),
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
