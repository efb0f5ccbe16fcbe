//! Objects in JSON and YAML.
//!
//! A list may be of any length, so [`json`] and [`yaml`] cut it into its items as it streams by, and give each to a
//! parser. [`fields`] then takes what matters from the parsed [`value`].

mod fields;
mod json;
mod reader;
mod value;
mod yaml;
mod yaml_parser;

pub use json::JsonCutter;
pub use reader::JsonReader;
pub use yaml::YamlCutter;

/// Whether an object or a list can have this key. Keys that log lines start with too, such as `error`, are left out.
#[rustfmt::skip]
pub fn is_top_level_key(key: &[u8]) -> bool {
    starts_object(key) || matches!(
        key,
        b"spec" | b"status" | b"data" | b"stringData" | b"binaryData" | b"immutable" | b"type" | b"reason" | b"message"
        | b"note" | b"action" | b"count" | b"firstTimestamp" | b"lastTimestamp" | b"series" | b"source" | b"related"
        | b"reportingComponent" | b"reportingController" | b"reportingInstance" | b"deprecatedFirstTimestamp"
        | b"deprecatedLastTimestamp" | b"deprecatedSource" | b"code" | b"details"
    )
}

/// Whether only an object or a list would start with this key.
pub fn starts_object(key: &[u8]) -> bool {
    matches!(
        key,
        b"apiVersion"
            | b"kind"
            | b"metadata"
            | b"items"
            | b"involvedObject"
            | b"regarding"
            | b"deprecatedCount"
            | b"eventTime"
    )
}

/// The key that a line of JSON or YAML starts with, and what follows its colon.
pub fn key_of(line: &[u8]) -> Option<(&[u8], &[u8])> {
    let (is_quoted, line) = line.strip_prefix(b"\"").map_or((false, line), |rest| (true, rest));
    let (key, rest) = line.split_at(line.iter().position(|byte| !byte.is_ascii_alphanumeric())?);
    let rest = if is_quoted { rest.strip_prefix(b"\"")?.trim_ascii_start() } else { rest }.strip_prefix(b":")?;
    (!key.is_empty() && (is_quoted || rest.first().is_none_or(u8::is_ascii_whitespace)))
        .then(|| (key, rest.trim_ascii()))
}

pub fn opens_json(key: &[u8]) -> bool {
    // The keys of an Event without a kind come sorted.
    starts_object(key) || key == b"count"
}

/// Whether JSON that starts like this is an object or a list of them. The API server's audit log is neither.
pub fn is_json_object(start: &[u8]) -> bool {
    let start = start.trim_ascii_start();
    let start = start.strip_prefix(b"[").unwrap_or(start).trim_ascii_start();
    let first_key = start.strip_prefix(b"{").and_then(|rest| key_of(rest.trim_ascii_start()));
    first_key.is_some_and(|(key, _)| opens_json(key))
        && memchr::memmem::find(&start[..start.len().min(200)], b"audit.k8s.io/").is_none()
}

/// Whether a line is the first of an object, a list or an item of one, in YAML.
pub fn starts_yaml(line: &[u8]) -> bool {
    let item = line.strip_prefix(b"- ");
    let Some((key, value)) = key_of(item.unwrap_or(line)).filter(|_| !line.starts_with(b"\"")) else { return false };
    // A log line that starts with such a word goes on with a sentence.
    starts_object(key) && !value.contains(&b' ') || item.is_some() && key == b"count"
}
