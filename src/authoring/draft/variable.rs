//! Finding the parts of a message that will differ the next time it is logged.

use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::{Regex, RegexBuilder};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Headers, times and source positions: never worth capturing.
    Noise,
    Url,
    Address,
    Id,
    Duration,
    Path,
    Number,
    Name,
}

impl Kind {
    /// The capture's name where the message offers none.
    pub fn name(self) -> &'static str {
        match self {
            Self::Url => "url",
            Self::Address => "address",
            Self::Id => "id",
            Self::Duration => "duration",
            Self::Path => "path",
            Self::Number => "number",
            Self::Noise | Self::Name => "name",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    pub range: Range<usize>,
    pub kind: Kind,
}

/// Earlier rows win. Where a row has a group, only the group is variable.
const SHAPES: &[(Kind, &str)] = &[
    (Kind::Noise, r"(?:\b[IWEF]\d{4} [\d:.]+)? +\d+ [\w.-]+:\d+\]"),
    (Kind::Noise, r"^.{0,60}?\b\d\d:\d\d:\d\d\S* \S+ [\w.@/-]+(?:\[\d+\])?: "),
    (Kind::Noise, r#""(?:ts|time|@?timestamp|caller|level|logger|v)": ?(?:"[^"]*"|[\d.e+]+)"#),
    (Kind::Noise, r#"\b(?:msg|err|error)="|"(?:msg|message|err|error)": ?"|\w(\[\d+\]):|\(x\d+ over \w+\)"#),
    (Kind::Noise, r#"\b(?:time|ts|level|caller|file)=(?:"[^"]*"|\S+)"#),
    (Kind::Noise, r"\b\d{4}[-/]\d\d[-/]\d\d(?:[T ]\d\d:\d\d:\d\d[.,\d]*(?:Z| ?[+-]\d\d:?\d\d)?(?: [A-Z]{3,4}\b)?)?"),
    (
        Kind::Noise,
        r"\b(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? )?(?:\d\d? )?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) +\d+\b",
    ),
    (Kind::Address, r"\b(?:[[:xdigit:]]{2}:){5}[[:xdigit:]]{2}\b"),
    (Kind::Noise, r"(?:^|[^:\w])(\d\d?:\d\d:\d\d(?:[.,]\d+)?)(?:[^:\w]|$)"),
    (Kind::Noise, r"[\w./@-]+\.(?:go|py|rs|c|cc|java):\d+|\[masked\]|\S*…\S*|\{[A-Z_]+\}|<[A-Za-z_-]{4,}>"),
    (Kind::Url, r#"\b[a-z][a-z0-9+]*://[^\s"']*[^\s"':,.)\]]"#),
    (Kind::Address, r"\b\d{1,3}(?:\.\d{1,3}){3}(?::\d+|/\d+)?\b"),
    (Kind::Address, r"\[[[:xdigit:]]*:[[:xdigit:]:]+\](?::\d+)?"),
    (
        Kind::Address,
        r"\b[[:xdigit:]]{1,4}(?::[[:xdigit:]]{1,4})*::[[:xdigit:]:]*\b|\b(?:[[:xdigit:]]{1,4}:){7}[[:xdigit:]]{1,4}\b",
    ),
    (Kind::Duration, r#"(?:^|[\s"=:(\[])((?:\d+(?:\.\d+)?(?:ns|us|µs|ms|s|m|h))+)(?:[^\w-]|$)"#),
    (Kind::Name, r#"(?:\w[ =:]|":|": )["']([^\s"']+)["'](?:[^\w]|$)"#),
    (Kind::Path, r#"(?:^|[\s=:("'\[])(/[^\s"':,()\[\]]*[^\s"':,()\[\].])"#),
    (Kind::Id, r"\b[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}\b|\b(?:0x[[:xdigit:]]+|[0-9a-f]{12,})\b"),
    (
        Kind::Name,
        r"(?i)(?:^|[\s,({])(?:node|host|hostname|pod|namespace|container|user|name|device|dev|volume|image)(?:=|:|: )([\w./-]*\w)(?:[,)}\]]|\s\w+[=:]|$)",
    ),
    (
        Kind::Name,
        r"(?i)\b(?:node|host|pod|namespace|container|volume|machine|instance|lookup|service):? (\w+[./-][\w./-]*\w)",
    ),
    (Kind::Name, r"\b(?:[shv]d[a-z]|xvd[a-z]|localhost)\b|\bprocess \d+ \(([^)]+)\)"),
];

/// Words with a digit or a dot that are nevertheless the same on every cluster.
const FIXED: &str = r"^(?:(?i:x509|ipv[46]|ip6tables|ext[234](?:-fs)?|overlay2|http2?/?[\d.]*|k[38]s|rke2|ec2|s3|sha\d+|base64|utf-?8|md5|oauth2|l[2347]|(?:tcp|udp)[46]|nfs[34])|\*?(?:meta)?v\d\w*\.[A-Z]\w+|[A-Za-z]+\.[A-Z][a-z]\w*|[a-z.]+\.(?:k8s|kubernetes|openshift)\.io)$";
/// In an access log, the status is what tells a failed request from any other.
const FAILED_STATUS: &str = r#"HTTP/[\d.]+"? [45]\d\d\b"#;
const WORD: &str = r"\w(?:[\w.@/-]*\w)?";

struct Regexes {
    shapes: Vec<(Kind, Regex)>,
    fixed: Regex,
    failed_status: Regex,
    word: Regex,
}

static REGEXES: LazyLock<Result<Regexes, regex::Error>> = LazyLock::new(|| {
    let compile = |source| RegexBuilder::new(source).unicode(false).build();
    let shapes = SHAPES.iter().map(|(kind, source)| Ok((*kind, compile(source)?))).collect::<Result<_, _>>()?;
    Ok(Regexes { shapes, fixed: compile(FIXED)?, failed_status: compile(FAILED_STATUS)?, word: compile(WORD)? })
});

/// In order, and never overlapping. `names` are known to vary, as the message's host and pod are.
pub fn variables(message: &str, names: &[&str]) -> Vec<Variable> {
    let Ok(Regexes { shapes, fixed, failed_status, word }) = &*REGEXES else { return Vec::new() };
    let words: Vec<Range<usize>> = word.find_iter(message.as_bytes()).map(|word| word.range()).collect();
    let mut found = Vec::new();
    let statuses: Vec<usize> = failed_status.find_iter(message.as_bytes()).map(|status| status.end()).collect();
    for (kind, regex) in shapes {
        for groups in regex.captures_iter(message.as_bytes()) {
            let range = groups.get(1).unwrap_or(groups.get_match()).range();
            let is_part_of_a_name = *kind == Kind::Id && !words.contains(&range);
            if !is_part_of_a_name && !is_wording(message, &range) {
                claim(&mut found, Variable { range, kind: *kind });
            }
        }
    }
    for range in words {
        let text = &message[range.clone()];
        let kind = word_kind(text).filter(|_| !fixed.is_match(text.as_bytes()) && !statuses.contains(&range.end));
        if let Some(kind) = kind.or(names.contains(&text).then_some(Kind::Name)) {
            claim(&mut found, Variable { range, kind });
        }
    }
    found
}

fn claim(found: &mut Vec<Variable>, new: Variable) {
    let place = found.partition_point(|old| old.range.end <= new.range.start);
    if found.get(place).is_none_or(|next| next.range.start >= new.range.end) {
        found.insert(place, new);
    }
}

/// A quoted single word is usually a name, but not where it is what the program has to say.
fn is_wording(message: &str, range: &Range<usize>) -> bool {
    let key = message[..range.start].strip_suffix('"').unwrap_or_default().trim_end_matches(['"', ':', '=', ' ']);
    let is_word = message[range.clone()].bytes().all(|byte| byte.is_ascii_alphabetic());
    is_word
        && ["msg", "message", "err", "error", "reason", "code"].iter().any(|known| key.to_lowercase().ends_with(known))
}

fn word_kind(word: &str) -> Option<Kind> {
    if word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
        return Some(Kind::Number);
    }
    let has_generated_suffix =
        word.rsplit_once('-').is_some_and(|(_, end)| end.len() == 5 && !end.contains(['a', 'e', 'i', 'o', 'u']));
    let is_qualified = word.contains(['.', '@']) || (word.contains('/') && word.contains('-'));
    (word.contains(|c: char| c.is_ascii_digit()) || is_qualified || has_generated_suffix).then_some(Kind::Name)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shape(message: &str) -> String {
        let mut shown = message.to_owned();
        for Variable { range, kind } in variables(message, &["alpha"]).into_iter().rev() {
            shown.replace_range(range, &format!("<{kind:?}>"));
        }
        shown
    }

    #[test]
    fn what_varies_is_told_from_what_stays() {
        for (message, expected) in [
            ("E0302 10:00:01.000001  811 a_b.go:12] x509: bad on alpha", "<Noise> x509: bad on <Name>"),
            (
                "dial tcp 10.0.0.1:443 or [fd00::1]:53 or fd00::2: i/o timeout",
                "dial tcp <Address> or <Address> or <Address>: i/o timeout",
            ),
            (
                r#"Get "https://a.example/x?y=1": took 1m2.5s, 3 tries"#,
                r#"Get "<Url>": took <Duration>, <Number> tries"#,
            ),
            (
                r#""Syncing" node "worker" reason="Evicted" pod="a/b""#,
                r#""Syncing" node "<Name>" reason="Evicted" pod="<Name>""#,
            ),
            (r#"{"level":"warn","msg":"slow","peer":"abc"}"#, r#"{<Noise>,<Noise>slow","peer":"<Name>"}"#),
            ("open /var/lib/x: web-bcdfg on db.example is read-only", "open <Path>: <Name> on <Name> is read-only"),
            ("id 0123456789abcdef of rendered-0123456789abcdef", "id <Id> of <Name>"),
            ("can't list *v1.Pod on node worker-a at 10:00:01", "can't list *v1.Pod on node <Name> at <Noise>"),
        ] {
            assert_eq!(shape(message), expected);
        }
    }
}
