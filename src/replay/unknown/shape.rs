//! Whether a message is an error, and what is left of it without its names and numbers.

use std::sync::LazyLock;

use regex::bytes::{Regex, RegexBuilder};

const VARIES: &str = "<*>";
const TEMPLATE_BYTES: usize = 240;
/// A program states its level before its message.
const HEADER_BYTES: usize = 160;

/// The ways in which programs state a level. The first in a message is its own, and later ones are quoted.
const LEVEL: &str = concat!(
    r"^[IWEF]\d{4} \d|^(?i:panic|fatal|fatal error|error):|",
    r#"(?i:\b(?:level|lvl|severity)"?[=:] ?"?[a-z]+|[\[<](?:info|warn|warning|error|crit|emerg|alert)[\]>])|"#,
    r" [DINWEC] \| |\b(?:DEBUG|DBG|INFO|WARN|WARNING|ERR|ERROR|EMER|CRITICAL|FATAL|PANIC)\b",
);
const ERROR: &str = r"^[EF]\d| [EC] \||(?i:err|eror|crit|emer|alert|fatal|panic)";

const FATAL: &str = r"^F\d| C \||(?i:emer|fata|panic)";
/// How the runtimes of Python, Java, Rust, .NET and C++ announce that a program has died.
const CRASH: &str = r"^(?:Traceback \(|Exception in thread|thread '[^']*' (?:\(\d+\) )?panicked at|Unhandled [Ee]xception|terminate called)";
/// Errors that state no level: exceptions, and the complaints of shells and small tools.
const UNMARKED: &str = concat!(
    r"^(?:[\w$]+\.)*\w*(?:Exception|Error)(?::|\s+at |$)|",
    r"\n\s+at [\w$.]+\(|^(?:[\w./-]+: )*(?i:error|cannot|could not|unable to|failed to)\b|: (?:command )?not found$"
);
const EXIT: &str =
    r"Main process exited|Failed with result|exit(?:ed with)? (?:status|code)[ =:]*[1-9]|(?i:\bexiting\b)";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Error,
    /// The program ends with it.
    Fatal,
}

static PATTERNS: LazyLock<Option<[Regex; 6]>> = LazyLock::new(|| {
    let compile = |pattern| RegexBuilder::new(pattern).unicode(false).build().ok();
    Some([compile(LEVEL)?, compile(ERROR)?, compile(FATAL)?, compile(CRASH)?, compile(UNMARKED)?, compile(EXIT)?])
});

/// `None` for a message that is no error.
pub fn level(message: &[u8]) -> Option<Level> {
    let [level, error, fatal, crash, unmarked, _] = PATTERNS.as_ref()?;
    let has = |key: &str| memchr::memmem::find(message, key.as_bytes()).is_some();
    let header = &message[..message.len().min(HEADER_BYTES)];
    match level.find(header).map(|stated| stated.as_bytes()) {
        _ if crash.is_match(header) => Some(Level::Fatal),
        Some(stated) if fatal.is_match(stated) => Some(Level::Fatal),
        Some(stated) => error.is_match(stated).then_some(Level::Error),
        // In klog's JSON, an error is what has no verbosity.
        None if message.starts_with(b"{\"ts\":") => {
            (has("\"caller\":") && !has("\"v\":") && !has("\"level\":")).then_some(Level::Error)
        }
        None => unmarked.is_match(&message[..message.len().min(4 * HEADER_BYTES)]).then_some(Level::Error),
    }
}

/// Whether a message tells that a program has ended badly.
pub fn is_exit(message: &[u8]) -> bool {
    PATTERNS.as_ref().is_some_and(|[.., exit]| exit.is_match(&message[..message.len().min(HEADER_BYTES)]))
}

/// A message of several lines on one, without the calls of a stack trace: those are indented, or follow `goroutine`.
pub fn headline(message: &str) -> String {
    let lines = message.lines().take_while(|line| !line.starts_with("goroutine ")).enumerate();
    let kept = lines.filter(|(number, line)| *number == 0 || !(line.is_empty() || line.starts_with([' ', '\t'])));
    kept.map(|(_, line)| line).collect::<Vec<_>>().join(" ")
}

pub fn template(message: &str) -> String {
    let in_word = |c: char| c.is_alphanumeric() || "._/:@+%?&-".contains(c);
    let mut template = String::new();
    let mut rest = message;
    while let Some(start) = rest.find(char::is_alphanumeric).filter(|_| template.len() < TEMPLATE_BYTES) {
        let (gap, tail) = rest.split_at(start);
        let word = tail[..tail.find(|c| !in_word(c)).unwrap_or(tail.len())].trim_end_matches(['.', ':']);
        rest = &tail[word.len()..];
        let is_quoted_name = is_quoted(gap, rest) && !template.ends_with("level");
        if !is_quoted_name && !varies(word) {
            push_gap(&mut template, gap);
            template.push_str(word);
        } else if !(template.ends_with(VARIES) && gap.trim_matches([' ', ',', '\t']).is_empty()) {
            push_gap(&mut template, gap.trim_end_matches('/'));
            template.push_str(VARIES);
        }
    }
    push_gap(&mut template, if rest.contains(char::is_alphanumeric) { " …" } else { rest });
    let template = template.trim_start_matches(VARIES).trim_start_matches([']', ' ']).trim_end();
    crate::text::clip(template, 2 * TEMPLATE_BYTES).into_owned()
}

/// As in `node "a"` and `pod="a"`, but not the keys of JSON.
fn is_quoted(before: &str, after: &str) -> bool {
    (before.ends_with(" \"") || before.ends_with("=\"")) && after.starts_with('"')
}

fn push_gap(template: &mut String, gap: &str) {
    for c in gap.chars() {
        if !c.is_whitespace() {
            template.push(c);
        } else if !template.ends_with(' ') {
            template.push(' ');
        }
    }
}

fn varies(word: &str) -> bool {
    let is_term = matches!(word, "x509" | "http2" | "ipv4" | "ipv6" | "IPv4" | "IPv6" | "ext4" | "k8s" | "i/o" | "I/O");
    let is_generated =
        word.rsplit_once('-').is_some_and(|(_, end)| end.len() == 5 && !end.contains(['a', 'e', 'i', 'o', 'u']));
    !is_term && (is_generated || word.contains(|c: char| c.is_ascii_digit() || c == '/'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_is_an_error_by_its_own_level() {
        let errors = [
            "E0302 10:00:01.000001 811 a.go:1] failed",
            r#"time="2026-03-02 10:00:01Z" level=error msg="x""#,
            r#"{"level":"fatal","msg":"x"}"#,
            r#"{"ts":1.5,"caller":"a.go:1","msg":"x","err":"y"}"#,
            "2026-03-02T10:00:01Z\tERROR\tsetup\tx",
            "2026-03-02T10:00:01.000Z|00016|netdev|ERR|x",
            "2026-03-02 10:00:01.721975 E | etcdmain: x",
            "[ERROR] plugin/errors: x",
            "<error> [1627982227.6190] x",
            "panic: x",
            "java.io.IOException: x\n\tat a.B.c(B.java:1)",
            "/start.sh: line 4: serve: command not found",
        ];
        let others = [
            "I0302 10:00:01.000001 811 a.go:1] the child said ERROR",
            r#"level=info msg="level=error is off""#,
            r#"{"ts":1.5,"caller":"a.go:1","msg":"x","v":0,"err":"y"}"#,
            "no errors so far",
        ];
        errors.iter().for_each(|message| assert!(level(message.as_bytes()).is_some(), "{message}"));
        others.iter().for_each(|message| assert!(level(message.as_bytes()).is_none(), "{message}"));
    }

    #[test]
    fn names_and_numbers_go() {
        for (message, expected) in [
            (r#"E0302 10:00:01.000001    811 a.go:1] node "web" not found"#, r#"node "<*>" not found"#),
            ("dial tcp 10.0.0.1:443: i/o timeout", "dial tcp <*>: i/o timeout"),
            ("x509: open /etc/ca.pem for dns-bcdfg, try 3.", "x509: open <*> for <*>, try <*>."),
            (
                r#"{"level":"error","ts":"2026-03-02T10:00:01Z","msg":"lost"}"#,
                r#"{"level":"error","ts":"<*>","msg":"lost"}"#,
            ),
        ] {
            assert_eq!(template(message), expected);
        }
    }
}
