//! A kind of message: stable text with holes in it.

use super::variable::{Kind, Variable};
use crate::signature::{Matcher, Pattern};

/// Shorter text says too little to be worth asking for.
const MIN_PHRASE_BYTES: usize = 8;
const MAIN_PHRASES: usize = 3;
const MAX_CAPTURES: usize = 5;
/// Comparing two templates takes time in proportion to the square of this.
const MAX_TOKENS: usize = 1000;
/// Words that name the value after them even with no `=` or `:` between.
const NOUNS: [&str; 17] = [
    "node",
    "pod",
    "namespace",
    "container",
    "volume",
    "image",
    "device",
    "user",
    "secret",
    "service",
    "webhook",
    "member",
    "interface",
    "port",
    "process",
    "status",
    "code",
];

/// An access log has these words on its healthy lines too.
const IN_EVERY_REQUEST: [&str; 16] = [
    "HTTP",
    "GET",
    "HEAD",
    "POST",
    "PUT",
    "PATCH",
    "DELETE",
    "OPTIONS",
    "Mozilla",
    "compatible",
    "KHTML",
    "like",
    "Gecko",
    "Windows",
    "NT",
    "Linux",
];

#[derive(Clone, Debug, PartialEq, Eq)]
enum Token {
    /// A word, or one other character.
    Text(String),
    Hole(Kind),
}

#[derive(Clone, Debug)]
pub struct Template(Vec<Token>);

/// How much of the stable text a matcher asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Main,
    Full,
}

impl Template {
    pub fn new(message: &str, variables: &[Variable]) -> Self {
        let (mut tokens, mut done) = (Vec::new(), 0);
        for Variable { range, kind } in variables {
            tokens.extend(text_tokens(&message[done..range.start]));
            tokens.push(Token::Hole(*kind));
            done = range.end;
        }
        tokens.extend(text_tokens(&message[done..]));
        tokens.truncate(MAX_TOKENS);
        Self(tokens)
    }

    /// The template of both, if they differ in at most one word in five.
    pub fn merge(&self, other: &Self) -> Option<Self> {
        let mut tokens = Vec::new();
        let mut next = (0, 0);
        let end = (self.0.len(), other.0.len());
        for pair in common_subsequence(&self.0, &other.0).into_iter().chain([end]) {
            if pair != next {
                tokens.push(Token::Hole(if pair.0 > next.0 && pair.1 > next.1 { Kind::Name } else { Kind::Noise }));
            }
            tokens.extend(self.0.get(pair.0).cloned());
            next = (pair.0 + 1, pair.1 + 1);
        }
        let merged = Self(tokens);
        (merged.words() * 5 >= self.words().max(other.words()) * 4 && merged.is_usable()).then_some(merged)
    }

    fn words(&self) -> usize {
        self.0
            .iter()
            .filter(|token| matches!(token, Token::Text(text) if text.starts_with(char::is_alphabetic)))
            .count()
    }

    pub fn is_usable(&self) -> bool {
        let is_telling = |word: &str| {
            let is_status = word.len() == 3 && word.parse::<u16>().is_ok();
            is_status || (word.contains(char::is_alphabetic) && !IN_EVERY_REQUEST.contains(&word))
        };
        self.phrases(Detail::Main).iter().any(|phrase| phrase.split(|c: char| !c.is_alphanumeric()).any(is_telling))
    }

    /// In the order of the message. The main ones are the longest and the last, where a Go error has its root cause.
    pub fn phrases(&self, detail: Detail) -> Vec<String> {
        let mut phrases: Vec<String> = Vec::new();
        for (text, hole) in self.stretches() {
            let phrase = text.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '[');
            let phrase = phrase.trim_end_matches(|c: char| !c.is_alphanumeric());
            // However short, what follows the last colon is the root cause, as in `Get "…": EOF`.
            let root_cause = text.find(": ").filter(|_| hole.is_none() && !phrases.is_empty());
            let phrase = root_cause
                .filter(|_| phrase.len() < MIN_PHRASE_BYTES)
                .map_or(phrase, |at| text[at..].trim_end_matches([' ', '"', '}']));
            let is_telling =
                (phrase.len() >= MIN_PHRASE_BYTES || root_cause.is_some()) && phrase.contains(char::is_alphabetic);
            if is_telling && phrases.iter().all(|known| !known.contains(phrase)) {
                phrases.push(phrase.to_owned());
            }
        }
        if detail == Detail::Main {
            // The rest of an access log's line is about the client, and not about the failure.
            if let Some(request) = phrases.iter().find(|phrase| request_status(phrase).is_some()) {
                return vec![request.clone()];
            }
            let last_prose = phrases.iter().rfind(|phrase| phrase.contains(' ')).cloned();
            let mut best = phrases.clone();
            best.sort_by_key(|phrase| std::cmp::Reverse((phrase.contains(' '), phrase.len())));
            best.truncate(MAIN_PHRASES);
            // A lone word is mostly the name of a field, and fields come and go between versions.
            best.retain(|phrase| last_prose.is_none() || phrase.contains(' '));
            phrases.retain(|phrase| best.contains(phrase) || last_prose.as_ref() == Some(phrase));
        }
        phrases
    }

    /// Each stretch of stable text, and the hole after it.
    fn stretches(&self) -> Vec<(String, Option<Kind>)> {
        let mut stretches = Vec::new();
        let mut text = String::new();
        for token in &self.0 {
            match token {
                Token::Text(more) => text += more,
                Token::Hole(kind) => stretches.push((std::mem::take(&mut text), Some(*kind))),
            }
        }
        stretches.push((text, None));
        stretches
    }

    /// `names` holds the capture names that are taken, and receives the new ones.
    pub fn matcher(&self, detail: Detail, names: &mut Vec<String>) -> Matcher {
        let stretches = self.stretches();
        let mut capture = Vec::new();
        for (place, ((before, hole), (after, _))) in stretches.iter().zip(&stretches[1..]).enumerate() {
            let Some(kind) = hole.filter(|kind| *kind != Kind::Noise && capture.len() < MAX_CAPTURES) else { continue };
            let (lead, trail) = (last_words(before), first_words(after));
            let has_lead = lead.contains(char::is_alphabetic);
            let name = name(lead, kind);
            // A regex finds the first place that fits, which must be this one.
            let landmark = if has_lead { lead } else { trail };
            let is_ambiguous = stretches[..place].iter().any(|(earlier, _)| earlier.contains(landmark));
            let has_start = has_lead || before.is_empty() || before.ends_with([' ', '"']);
            if is_ambiguous || !has_start || !landmark.contains(char::is_alphabetic) || name == Kind::Number.name() {
                continue;
            }
            let value = if has_lead { value(kind, after) } else { r#"[^\s"]+"#.to_owned() };
            let group = format!("(?<{}>{value})", unused(name, names));
            capture.push(if has_lead { escape(lead) + &group } else { group + &escape(trail) });
        }
        let capture = capture.into_iter().map(Pattern::new).collect();
        Matcher { contains: self.phrases(detail), capture, ..Matcher::default() }
    }
}

/// The `502` of an access log's `HTTP/1.1" 502`.
pub fn request_status(phrase: &str) -> Option<u16> {
    phrase.strip_prefix("HTTP/")?.split_once("\" ")?.1.parse().ok()
}

/// Control characters and runs of spaces depend on how a line was wrapped and aligned.
fn text_tokens(mut text: &str) -> impl Iterator<Item = Token> {
    std::iter::from_fn(move || {
        let is_word = |c: char| c.is_alphanumeric() || "_-".contains(c);
        let first = text.chars().next()?;
        let length = match first {
            _ if is_word(first) => text.find(|c| !is_word(c)).unwrap_or(text.len()),
            ' ' => text.len() - text.trim_start_matches(' ').len(),
            _ => first.len_utf8(),
        };
        let (token, rest) = text.split_at(length);
        text = rest;
        let is_layout =
            first.is_control() || token.starts_with("  ") || matches!(first, '\\' | char::REPLACEMENT_CHARACTER);
        Some(if is_layout { Token::Hole(Kind::Noise) } else { Token::Text(token.to_owned()) })
    })
}

/// The places, in each list, of a longest common subsequence.
fn common_subsequence(a: &[Token], b: &[Token]) -> Vec<(usize, usize)> {
    let mut longest = vec![vec![0u16; b.len() + 1]; a.len() + 1];
    for i in (0..a.len()).rev() {
        for j in (0..b.len()).rev() {
            longest[i][j] =
                if a[i] == b[j] { longest[i + 1][j + 1] + 1 } else { longest[i + 1][j].max(longest[i][j + 1]) };
        }
    }
    let (mut pairs, mut i, mut j) = (Vec::new(), 0, 0);
    while i < a.len() && j < b.len() {
        if a[i] == b[j] {
            pairs.push((i, j));
            (i, j) = (i + 1, j + 1);
        } else if longest[i + 1][j] >= longest[i][j + 1] {
            i += 1;
        } else {
            j += 1;
        }
    }
    pairs
}

fn last_words(text: &str) -> &str {
    let spaces = text.trim_end_matches(|c: char| !c.is_alphanumeric()).rmatch_indices([' ', ',']);
    text[spaces.map(|(at, _)| at).nth(1).unwrap_or(0)..].trim_start_matches(|c: char| !c.is_alphanumeric())
}

fn first_words(text: &str) -> &str {
    &text[..text.match_indices(' ').nth(2).map_or(text.len(), |(at, _)| at)]
}

/// The message's own word for the value, or else its kind.
fn name(lead: &str, kind: Kind) -> String {
    let stem = lead.trim_end_matches(|c: char| !c.is_alphanumeric());
    let word = stem.rsplit(|c: char| !c.is_ascii_alphanumeric() && !"_-".contains(c)).next().unwrap_or_default();
    let word = word.to_ascii_lowercase().replace('-', "_");
    let is_key = ["=", "\":"].iter().any(|sign| lead[stem.len()..].starts_with(sign));
    let is_name = word.starts_with(|c: char| c.is_ascii_alphabetic())
        && (is_key || (NOUNS.contains(&&*word) && !lead[stem.len()..].contains(',')));
    // These two would hide the context of the same name, and seldom mean the same thing.
    if is_name && !["host", "component"].contains(&&*word) { word } else { kind.name().to_owned() }
}

fn unused(stem: String, names: &mut Vec<String>) -> String {
    let numbered = (2..).map(|number| format!("{stem}{number}"));
    let name = std::iter::once(stem.clone()).chain(numbered).find(|name| !names.contains(name)).unwrap_or_default();
    names.push(name.clone());
    name
}

/// Escapes no more than it must, since people will read it.
fn escape(text: &str) -> String {
    text.chars().flat_map(|c| r"\.+*?()|[]{}^$".contains(c).then_some('\\').into_iter().chain([c])).collect()
}

/// A regex for the value, which must stop before the text that follows.
fn value(kind: Kind, after: &str) -> String {
    match (kind, after.chars().next()) {
        (Kind::Number, _) => r"[\d.]*\d".into(),
        (_, Some(' ') | None) => r"\S+".into(),
        (_, Some(end @ (':' | '.'))) => format!(r"\S*[^\s{end}]"),
        (_, Some(end)) if end.is_ascii_punctuation() => format!(r"[^\s{}]+", regex_syntax::escape(&end.to_string())),
        _ => r"\S+".into(),
    }
}
