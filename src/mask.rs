//! Finds credentials in a message, so that they are masked before anything is stored or sent.

use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};
use regex::bytes::{Regex, RegexBuilder};

pub const MASK: &str = "[masked]";

/// Each rule is tried only on text that holds one of its cues, which is far cheaper than the regex.
/// Where a regex has groups, the one that took part is the secret; otherwise the whole match is.
const RULES: [(&[&str], &str); 8] = [
    (
        &["earer", "EARER"],
        // A plain short word, as in "invalid bearer token", is prose.
        r"(?i:authorization)\W{1,4}(?i:bearer) +([\w.~+/=-]+)|(?i:bearer) +([\w.~+/=-]{16,}|[a-z]*[A-Z\d_~+/=-][\w.~+/=-]{5,})",
    ),
    (&["asic ", "ASIC "], r"(?i:authorization\W{1,4}basic) +([\w+/=]+)"),
    (&["eyJ", "sha256~"], r"\beyJ[\w-]{5,}\.[\w-]{5,}(?:\.[\w-]*)?|sha256~[\w-]{20,}"),
    (&["PRIVATE KEY"], r"(?s)-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----.*?(?:-----END [A-Z ]*-----|\z)"),
    (
        &["assw", "ASSW", "assphrase"],
        r#"(?i)pass(?:word|wd|phrase)["']? ?[=:] ?(?:"([^"]+)|'([^']+)|([^\s"',;&]+))|--password +([^\s-]\S*)"#,
    ),
    (
        &["oken", "OKEN"],
        r#"(?i)token(?:=["']?|["'] ?: ?["'])([\w.~+/=-]{8,})|(?:--token|token:) +(\w{6}\.\w{16}|[\w~+/=-]{32,})"#,
    ),
    (
        &["ecret", "ECRET", "api_key", "api-key", "apikey", "apiKey", "API_KEY", "APIKEY"],
        r#"(?i)(?:client[_-]?secret|secret[_-]?(?:access[_-]?)?key|api[_-]?key)["']? ?[=:] ?["']?([\w.~+/=-]{8,})"#,
    ),
    (&[], r"://[^\s/:@]*:([^\s/]+)@"),
];
/// The rule for `scheme://user:password@host`, whose one-byte cue would slow the search for the others.
const URL_RULE: usize = RULES.len() - 1;

static REGEXES: [std::sync::OnceLock<Option<Regex>>; RULES.len()] = [const { std::sync::OnceLock::new() }; RULES.len()];

static CUES: LazyLock<(Option<AhoCorasick>, Vec<usize>)> = LazyLock::new(|| {
    let cues = RULES.iter().enumerate().flat_map(|(rule, (cues, _))| cues.iter().map(move |cue| (*cue, rule)));
    let (cues, rules): (Vec<_>, Vec<_>) = cues.unzip();
    (AhoCorasick::builder().match_kind(MatchKind::LeftmostFirst).build(cues).ok(), rules)
});

#[derive(Clone, Debug, Default)]
pub struct Masker {
    extra: Vec<Regex>,
}

impl Masker {
    /// With the operator's own patterns beside the built-in ones.
    pub fn with_patterns(extra: Vec<Regex>) -> Self {
        Self { extra }
    }

    pub fn compile(pattern: &str) -> Result<Regex, regex::Error> {
        RegexBuilder::new(pattern).unicode(false).size_limit(1 << 20).build()
    }

    pub fn secrets(&self, text: &[u8]) -> Secrets {
        let (cues, rule_of_cue) = &*CUES;
        let mut cued = [false; RULES.len()];
        cued[URL_RULE] = memchr::memchr(b'@', text).is_some();
        for cue in cues.iter().flat_map(|cues| cues.find_iter(text)) {
            cued[rule_of_cue[cue.pattern().as_usize()]] = true;
        }
        let built_in = (0..RULES.len())
            .filter(|&rule| cued[rule])
            .filter_map(|rule| REGEXES[rule].get_or_init(|| Self::compile(RULES[rule].1).ok()).as_ref());
        let mut spans = Vec::new();
        for regex in built_in.chain(&self.extra).filter(|regex| regex.is_match(text)) {
            let secret = |groups: regex::bytes::Captures| groups.iter().flatten().last().map(|found| found.range());
            spans.extend(regex.captures_iter(text).filter_map(secret).filter(|span| !span.is_empty()));
        }
        spans.sort_unstable_by_key(|span| span.start);
        Secrets(spans)
    }

    pub fn mask(&self, text: &[u8]) -> String {
        self.secrets(text).masked(text, 0..text.len())
    }

    /// Masks text that is not yet whole, and may end in the middle of a character.
    pub fn mask_in_place(&self, text: &mut Vec<u8>) {
        *text = self.secrets(text).masked_bytes(text, 0..text.len());
    }
}

/// Where the credentials in one text are, by their start.
pub struct Secrets(Vec<Range<usize>>);

impl Secrets {
    /// A part of the text. A secret that only reaches into the part is masked too.
    pub fn masked(&self, text: &[u8], part: Range<usize>) -> String {
        String::from_utf8(self.masked_bytes(text, part))
            .unwrap_or_else(|e| String::from_utf8_lossy(e.as_bytes()).into())
    }

    fn masked_bytes(&self, text: &[u8], part: Range<usize>) -> Vec<u8> {
        let mut masked = Vec::with_capacity(part.len());
        let mut at = part.start;
        for secret in self.0.iter().take_while(|secret| secret.start < part.end) {
            if secret.end > at && at < part.end {
                masked.extend_from_slice(&text[at..secret.start.max(at)]);
                if secret.start > at || masked.is_empty() {
                    masked.extend_from_slice(MASK.as_bytes());
                }
                at = secret.end.min(part.end);
            }
        }
        masked.extend_from_slice(&text[at..part.end]);
        masked
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn credentials_are_masked() {
        for (text, masked) in [
            ("Authorization: Bearer abc next", "Authorization: Bearer [masked] next"),
            ("sent bearer s3cr3tvalue.", "sent bearer [masked]"),
            ("Authorization: Basic dTpw", "Authorization: Basic [masked]"),
            ("t eyJhbGciOiJ9.eyJzdWIiOiJ4In0.c2ln end", "t [masked] end"),
            ("Bearer eyJhbGciOiJ9.eyJzdWIiOiJ4In0.c2ln end", "Bearer [masked] end"),
            ("k -----BEGIN EC PRIVATE KEY-----\nMHc\n-----END EC PRIVATE KEY----- z", "k [masked] z"),
            ("k -----BEGIN PRIVATE KEY-----\nMHc", "k [masked]"),
            (r#"{"password":"two words","user":"u"}"#, r#"{"password":"[masked]","user":"u"}"#),
            ("mount -o username=u,PASSWORD=p4ss,vers=3", "mount -o username=u,PASSWORD=[masked],vers=3"),
            ("pull https://u:p@ss@registry.example/x", "pull https://u:[masked]@registry.example/x"),
            ("join --token abcdef.0123456789abcdef now", "join --token [masked] now"),
            ("client_secret=Zx8~abcdefgh&scope=a", "client_secret=[masked]&scope=a"),
        ] {
            assert_eq!(Masker::default().mask(text.as_bytes()), masked);
        }
    }

    #[test]
    fn prose_about_credentials_stays() {
        for text in [
            "invalid bearer token, service account token has expired",
            r#"failed to fetch token: Post "https://api:6443/x": secret "pull-secret" not found"#,
            "Node password rejected, duplicate hostname",
            "pulling https://registry.example:5000/app@sha256:abcd",
        ] {
            assert_eq!(Masker::default().mask(text.as_bytes()), text);
        }
    }

    #[test]
    fn every_built_in_rule_compiles() {
        assert!(RULES.iter().all(|(_, pattern)| Masker::compile(pattern).is_ok()) && CUES.0.is_some());
    }

    #[test]
    fn part_of_a_secret_is_masked_and_extra_patterns_apply() {
        let text = b"id=ACME-123456 ok";
        let masker = Masker::with_patterns(vec![Masker::compile(r"ACME-\d+").unwrap()]);
        assert_eq!(masker.secrets(text).masked(text, 9..17), "[masked] ok");
        assert_eq!(
            Masker::with_patterns(vec![Masker::compile(r"ACME-(\d+)").unwrap()]).mask(text),
            "id=ACME-[masked] ok"
        );
    }
}
