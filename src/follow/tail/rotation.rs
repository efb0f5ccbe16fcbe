//! The names that rotation gives to files.

use super::compression::plain_name;

/// Names of the log that this may be a rotation of: `a.log` for `a.log.1`, `a.log-20260302.gz`, `a.log.old`,
/// `a.log.20260302-100000` (kubelet) and `a-2026-03-02T10-00-00.000.log` (lumberjack).
pub fn possible_logs(name: &str) -> Vec<String> {
    const SHORTEST_DATE: usize = "20260302".len();
    let plain = plain_name(name);
    let mut logs: Vec<String> = before_number(plain, 1).chain(plain.strip_suffix(".old")).map(str::to_owned).collect();
    if let Some((stem, extension)) = plain.rsplit_once('.') {
        logs.extend(before_number(stem, SHORTEST_DATE).map(|stem| format!("{stem}.{extension}")));
    }
    logs.extend((plain != name).then(|| plain.to_owned()));
    logs
}

/// Each start of `name` that is followed by a separator and a number or date of at least this length.
fn before_number(name: &str, shortest: usize) -> impl Iterator<Item = &str> {
    name.match_indices(['.', '-', '_']).filter_map(move |(at, _)| {
        let rest = &name[at + 1..];
        let numeric = rest.starts_with(|c: char| c.is_ascii_digit())
            && rest.chars().all(|c| c.is_ascii_digit() || ".-_:TZ".contains(c));
        (numeric && rest.len() >= shortest).then(|| &name[..at])
    })
}

/// Sorts one log's rotations, oldest first. Their times would not, since compressing a file renews its time.
pub fn age(name: &str) -> impl Ord + use<> {
    let plain = plain_name(name);
    let count = plain.rsplit_once('.').and_then(|(_, count)| count.parse::<u16>().ok());
    (std::cmp::Reverse(count), plain.to_owned())
}

/// A rotation that is still being written, or is compressed in a way that sigtail cannot follow.
pub fn is_unreadable(name: &str) -> bool {
    [".tmp", ".lz4", ".zip"].iter().any(|ending| name.ends_with(ending))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rotations_lead_back_to_their_log() {
        let rotates = |name, log: &str| possible_logs(name).iter().any(|each| each == log);
        for name in
            ["a.log.1", "a.log.2.gz", "a.log-20260302", "a.log.20260302-100000.gz", "a-2026-03-02T10-00-00.000.log"]
        {
            assert!(rotates(name, "a.log"), "{name}");
        }
        for name in ["a.log", "a-1.log", "a-worker.log", "a.logs"] {
            assert!(!rotates(name, "a.log"), "{name}");
        }
    }
}
