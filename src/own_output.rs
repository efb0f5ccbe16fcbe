//! How sigtail marks what it writes, and knows it again in a log.
//!
//! An alert quotes the line that raised it. If the alert is then logged and matched, it raises itself again for ever.

use memchr::memmem;

use crate::record::{Record, json_keys};

/// Starts every line and message that sigtail writes for people.
pub const PREFIX: &str = "sigtail: ";
/// The name of sigtail's unit and of its container.
const NAME: &str = "sigtail";
/// Keys that an alert in JSON has, and that no other program's line has all of.
const ALERT_KEYS: [&[u8]; 4] = [b"version", b"id", b"state", b"signature"];

pub fn is_own(record: &Record) -> bool {
    let (context, text) = (record.context, record.text);
    [&context.component, &context.container].into_iter().any(|name| name.as_deref() == Some(NAME))
        || text.starts_with(PREFIX.as_bytes())
        || is_alert(text)
        || quotes_message(text)
}

fn is_alert(text: &[u8]) -> bool {
    json_keys(text).filter(|key| ALERT_KEYS.contains(key)).nth(ALERT_KEYS.len() - 1).is_some()
}

/// An Event or node condition of sigtail's inside another program's line, as when the kubelet logs a failed patch.
fn quotes_message(text: &[u8]) -> bool {
    static FINDER: std::sync::LazyLock<memmem::Finder> = std::sync::LazyLock::new(|| memmem::Finder::new(PREFIX));
    FINDER.find_iter(text).any(|at| text[..at].ends_with(br#""message":""#))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::alert::Alert;

    #[test]
    fn an_alert_is_known_whatever_the_order_of_its_fields() {
        let alert = Alert::default();
        let sorted = serde_json::to_value(&alert).unwrap().to_string();
        assert!(is_alert(serde_json::to_string(&alert).unwrap().as_bytes()) && is_alert(sorted.as_bytes()));
        assert!(!is_alert(br#"{"version":1,"id":"7","msg":"disk full"}"#));
    }
}
