//! How near a message comes to a matcher: the share of the matcher's words that it has.

use aho_corasick::AhoCorasick;
use regex_syntax::hir::HirKind;

use crate::authoring::parts::{self, alternatives};
use crate::signature::{Matcher, Pattern};

const MIN_WORD_BYTES: usize = 2;

pub struct Closeness {
    words: Vec<Vec<u8>>,
    /// For each alternative, places in `words`.
    alternatives: Vec<Vec<usize>>,
    finder: Option<AhoCorasick>,
}

impl Closeness {
    pub fn new(matcher: &Matcher) -> Self {
        let mut words: Vec<Vec<u8>> = Vec::new();
        let mut place = |word: &[u8]| {
            words.iter().position(|known| known == word).unwrap_or_else(|| {
                words.push(word.to_vec());
                words.len() - 1
            })
        };
        let mut places = |texts: Vec<Vec<u8>>| {
            let all = texts.iter().flat_map(|text| text.split(|byte| byte.is_ascii() && !byte.is_ascii_alphanumeric()));
            all.filter(|word| word.len() >= MIN_WORD_BYTES).map(&mut place).collect()
        };
        let alternatives = alternatives(matcher)
            .iter()
            .map(|way| places(way.iter().flat_map(|one| fixed_text(one)).collect()))
            .collect();
        let finder = AhoCorasick::builder().ascii_case_insensitive(true).build(&words).ok();
        Self { words, alternatives, finder }
    }

    /// Per cent, by length, for the nearest alternative.
    pub fn of(&self, text: &[u8]) -> usize {
        let mut present = vec![false; self.words.len()];
        for found in self.finder.iter().flat_map(|finder| finder.find_overlapping_iter(text)) {
            present[found.pattern().as_usize()] = true;
        }
        let length = |place: &usize| self.words[*place].len();
        let share = |places: &Vec<usize>| {
            let found: usize = places.iter().filter(|place| present[**place]).map(length).sum();
            (found * 100).checked_div(places.iter().map(length).sum()).unwrap_or(0)
        };
        self.alternatives.iter().map(share).max().unwrap_or(0)
    }
}

fn fixed_text(matcher: &Matcher) -> Vec<Vec<u8>> {
    let mut texts: Vec<Vec<u8>> = matcher.contains.iter().map(|phrase| phrase.clone().into_bytes()).collect();
    texts.extend(
        matcher
            .fields
            .iter()
            .flat_map(|field| field.one_of.iter().chain([&field.path]))
            .map(|text| text.clone().into_bytes()),
    );
    let exact =
        matcher.regex.as_ref().map(|regex| Pattern { source: regex.source.replace("(?i)", ""), ignore_case: false });
    if let Some(hir) = exact.and_then(|regex| regex.parse().ok()) {
        parts::visit(&hir, &mut |kind| {
            if let HirKind::Literal(literal) = kind {
                texts.push(literal.0.to_vec());
            }
        });
    }
    texts
}
