//! An alert as a message for a Slack incoming webhook.
//!
//! Any part of an alert can hold log text. So every block is `plain_text`, in which Slack finds no markup, link or
//! mention, and the one field that cannot be is escaped.

use serde_json::{Value, json};

use super::wording;
use crate::alert::{Alert, State};
use crate::text::{clip, printable};

/// Slack rejects a section of more than 3,000 characters.
const MAX_TEXT_BYTES: usize = 2900;
const MAX_HEADER_BYTES: usize = 150;

pub fn message(alert: &Alert) -> Value {
    let resolved = alert.state == State::Resolved;
    let state = if resolved { wording::resolved(alert) } else { alert.severity.as_str().to_uppercase() };
    let host = alert.host.as_ref().map(|host| format!(" on {host}")).unwrap_or_default();
    let headline = printable(&format!("{state}{host}: {}", alert.title)).into_owned();

    let mut blocks = vec![json!({"type": "header", "text": plain(&headline, MAX_HEADER_BYTES)})];
    let shown = details(alert).filter(|(label, _)| !resolved || matches!(*label, "Hits" | "Latest"));
    blocks.extend(shown.map(|(label, text)| {
        json!({"type": "section", "text": plain(&format!("{label}: {}", text.trim_end()), MAX_TEXT_BYTES)})
    }));
    blocks.push(json!({"type": "context", "elements": [plain(&footer(alert), MAX_TEXT_BYTES)]}));
    json!({
        "text": escape(&headline, MAX_TEXT_BYTES),
        "mrkdwn": false,
        "unfurl_links": false,
        "unfurl_media": false,
        "blocks": blocks,
    })
}

fn details(alert: &Alert) -> impl Iterator<Item = (&'static str, String)> {
    [
        ("Hits", wording::subject(alert)),
        ("Explained by", alert.explained_by.clone()),
        ("Cause", alert.cause.clone()),
        ("Remedy", alert.remedy.clone()),
        ("Fixed in", alert.fixed_in.clone()),
        ("Latest", alert.evidence.last().map(wording::evidence)),
        ("See", (!alert.references.is_empty()).then(|| alert.references.join(" "))),
    ]
    .into_iter()
    .filter_map(|(label, text)| Some((label, text?)))
}

fn footer(alert: &Alert) -> String {
    let mut parts = vec![alert.signature.clone(), wording::count(alert)];
    parts.extend(wording::key(alert));
    parts.extend(alert.labels.iter().map(|(name, value)| format!("{name}={value}")));
    parts.push(alert.id.clone());
    parts.join(" · ")
}

fn plain(text: &str, bytes: usize) -> Value {
    json!({"type": "plain_text", "text": escape(text, bytes), "emoji": false})
}

fn escape(text: &str, bytes: usize) -> String {
    clip(&text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"), bytes).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::alert::Evidence;

    #[test]
    fn log_text_pings_nobody_and_fits() {
        let text = format!("<!channel> & {}", "<".repeat(5000));
        let evidence = vec![Evidence { text: text.clone(), ..Evidence::default() }];
        let message = message(&Alert { title: text.clone(), cause: Some(text), evidence, ..Alert::default() });
        assert!(!message.to_string().contains(['<', '>']));
        assert!(message["text"].as_str().unwrap().starts_with("WARNING: &lt;!channel&gt; &amp; "));
        for (index, limit) in [(0, 150), (1, 3000), (2, 3000)] {
            let text = &message["blocks"][index]["text"];
            assert!(text["type"] == "plain_text" && text["text"].as_str().unwrap().len() <= limit);
        }
    }
}
