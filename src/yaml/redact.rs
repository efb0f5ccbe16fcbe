//! An error in the config ends up in the journal, so its excerpt must not give away a sink's credentials.

use crate::mask::Masker;

/// The path of a webhook's URL is its secret; and the values of keys whose names suggest one.
const IN_CONFIG: [&str; 2] = [
    r#"://[^/\s]+/([^\s"'`,}\]]+)"#,
    r#"(?i)(?:token|key|secret|password|auth|authorization)["']?: +([^\s,{}][^,}]*)"#,
];

/// The same number of bytes, so that positions still hold.
pub fn redact(line: &str) -> String {
    let patterns = IN_CONFIG.iter().filter_map(|pattern| Masker::compile(pattern).ok()).collect();
    let secrets = Masker::with_patterns(patterns).secrets(line.as_bytes());
    line.char_indices().map(|(at, c)| if secrets.covers(at) { "*".repeat(c.len_utf8()) } else { c.into() }).collect()
}
