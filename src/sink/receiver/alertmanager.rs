//! One Alertmanager replica. It keeps alerts only in memory and only until their `endsAt`, so they are sent again.

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

use serde::Serialize;

use super::http::Client;
use super::{Body, Failure, Firing, Receiver, parse, wording};
use crate::alert::{Alert, State};
use crate::text::{clip, printable};
use crate::time::{Period, Time};

const PATH: &str = "/api/v2/alerts";
const BATCH: usize = 64;
const MAX_LABEL_BYTES: usize = 256;
/// An alert outlives its last refresh by four of them or by this, which carries it across a restart of the daemon.
const LEAST_LIFETIME: Period = Period::minutes(5);
/// As Alertmanager asks of its clients, an ended alert is repeated for this long.
const REPEAT_RESOLVED: Duration = Duration::from_mins(5);
const MAX_REPEATED: usize = 256;

pub struct Alertmanager {
    client: Client,
    lifetime: Period,
    resolved: VecDeque<(Instant, Posted)>,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
struct Posted {
    labels: BTreeMap<String, String>,
    annotations: BTreeMap<&'static str, String>,
    starts_at: Time,
    ends_at: Time,
}

impl Alertmanager {
    pub fn new(client: Client, resend: Period) -> Self {
        Self { client, lifetime: LEAST_LIFETIME.max((4 * resend.duration()).into()), resolved: VecDeque::new() }
    }

    fn send(&mut self, bodies: &[Body]) -> Result<(), Failure> {
        let now = Time::now();
        let mut batch: Vec<Posted> = Vec::new();
        for alert in bodies.iter().filter_map(|body| parse(body).ok()) {
            let posted = posted(&alert, now, self.lifetime);
            // Alertmanager identifies an alert by its labels, so only the latest state of each set of labels is sent.
            batch.retain(|earlier| earlier.labels != posted.labels);
            self.resolved.retain(|(_, earlier)| earlier.labels != posted.labels);
            if alert.state == State::Resolved {
                self.resolved.push_front((Instant::now(), posted.clone()));
                self.resolved.truncate(MAX_REPEATED);
            }
            batch.push(posted);
        }
        self.post(&batch)
    }

    /// For a batch on which the receiver failed. Fails only if the first few all fail too.
    fn send_one_by_one(&mut self, bodies: &[Body]) -> Result<(), Failure> {
        const TRIES: usize = 8;
        let mut has_worked = false;
        for (tried, body) in (1..).zip(bodies) {
            match self.send(std::slice::from_ref(body)) {
                Ok(()) => has_worked = true,
                Err(Failure::Refused(_)) => {}
                Err(Failure::Ambiguous(_)) if has_worked || tried < TRIES.min(bodies.len()) => {}
                Err(failure) => return Err(failure),
            }
        }
        Ok(())
    }

    fn post(&mut self, batch: &[Posted]) -> Result<(), Failure> {
        self.client.post(PATH, serde_json::json!(batch).to_string())
    }
}

impl Receiver for Alertmanager {
    fn prepare(&mut self) -> Result<(), Failure> {
        self.client.prepare()
    }

    fn batch_size(&self) -> usize {
        BATCH
    }

    fn deliver(&mut self, alerts: &[Body], _: Firing) -> Result<(), Failure> {
        self.send(alerts)
    }

    fn refresh(&mut self, firing: Firing) -> Result<(), Failure> {
        let mut refusal = Ok(());
        for batch in firing().chunks(BATCH) {
            match self.send(batch) {
                // One bad alert must not let those in later batches expire.
                Err(failure @ Failure::Refused(_)) => refusal = Err(failure),
                Err(Failure::Ambiguous(_)) if batch.len() > 1 => self.send_one_by_one(batch)?,
                outcome => outcome?,
            }
        }
        self.resolved.retain(|(since, _)| since.elapsed() < REPEAT_RESOLVED);
        let resolved: Vec<_> = self.resolved.iter().map(|(_, posted)| posted.clone()).collect();
        resolved.chunks(BATCH).try_for_each(|batch| self.post(batch)).and(refusal)
    }
}

/// The end comes from the clock and never from the log, whose times may be absent, long past or in the future.
fn posted(alert: &Alert, now: Time, lifetime: Period) -> Posted {
    Posted {
        labels: labels(alert),
        annotations: annotations(alert),
        starts_at: alert.first_seen.filter(|time| (Time::default()..now).contains(time)).unwrap_or(now),
        ends_at: if alert.state == State::Resolved { now } else { now + lifetime },
    }
}

fn labels(alert: &Alert) -> BTreeMap<String, String> {
    let configured = alert.labels.iter().map(|(name, value)| (label_name(name), value.as_str()));
    let keys =
        alert.key.iter().filter_map(|(name, value)| Some((label_name(&format!("key_{name}")), value.as_deref()?)));
    let own = [
        ("alertname", alert.signature.as_str()),
        ("severity", alert.severity.as_str()),
        ("node", alert.host.as_deref().unwrap_or_default()),
    ];
    let subject = wording::subject_labels(alert).map(|(name, value)| (name.to_owned(), value));
    // Of two labels with one name the later stands, so a `namespace` that the operator routes by is kept.
    let all = subject.chain(configured).chain(keys).chain(own.map(|(name, value)| (name.to_owned(), value)));
    all.filter(|(_, value)| !value.is_empty()).map(|(name, value)| (name, label_value(value))).collect()
}

fn label_name(name: &str) -> String {
    let plain = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    if plain.starts_with(|c: char| !c.is_ascii_digit()) { plain } else { format!("_{plain}") }
}

/// A value that is cut ends in a hash of the whole, so that different keys stay different alerts.
fn label_value(value: &str) -> String {
    let shown = printable(value);
    if shown.len() <= MAX_LABEL_BYTES {
        return shown.into_owned();
    }
    format!("{}{:016x}", clip(&shown, MAX_LABEL_BYTES - 16), xxhash_rust::xxh3::xxh3_64(value.as_bytes()))
}

fn annotations(alert: &Alert) -> BTreeMap<&'static str, String> {
    let evidence: Vec<_> = alert.evidence.iter().map(wording::evidence).collect();
    [
        ("summary", Some(printable(&alert.title).into_owned())),
        ("subject", wording::subject(alert)),
        ("count", Some(alert.count.to_string())),
        ("last_seen", alert.last_seen.map(|time| time.to_string())),
        ("latest_evidence", evidence.last().cloned()),
        ("cause", alert.cause.clone()),
        ("remedy", alert.remedy.clone()),
        ("evidence", Some(evidence.join("\n"))),
        ("fixed_in", alert.fixed_in.clone()),
        ("references", Some(alert.references.join("\n"))),
        ("explained_by", alert.explained_by.clone()),
        ("resolved_by", alert.resolved_by.map(|resolution| resolution.as_str().into())),
        ("sigtail_id", Some(alert.id.clone())),
    ]
    .into_iter()
    .filter_map(|(name, value)| Some((name, value.filter(|value| !value.is_empty())?)))
    .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alert_is_active_whatever_its_log_says_the_time_is() {
        let now = Time::now();
        for first_seen in
            [None, Some(now - Period::days(900)), Some(now + Period::days(900)), Some(Time::from_micros(i64::MIN))]
        {
            let posted = posted(&Alert { first_seen, ..Alert::default() }, now, LEAST_LIFETIME);
            assert!(Time::default() <= posted.starts_at && posted.starts_at <= now && now < posted.ends_at);
        }
    }

    #[test]
    fn labels_are_legal_and_the_configured_ones_cannot_replace_ours() {
        let alert = Alert {
            signature: "s".into(),
            key: [("pod".into(), Some("a\nb".into())), ("unknown".into(), None)].into(),
            labels: [
                ("topology.io/zone".into(), "z".into()),
                ("1".into(), "y".into()),
                ("alertname".into(), "x".into()),
            ]
            .into(),
            ..Alert::default()
        };
        let expected = r#"{"_1":"y","alertname":"s","key_pod":"a\\nb","severity":"warning","topology_io_zone":"z"}"#;
        assert_eq!(serde_json::to_string(&labels(&alert)).unwrap(), expected);
    }

    #[test]
    fn long_values_stay_distinct() {
        let [a, b] = ["a", "b"].map(|end| label_value(&("x".repeat(999) + end)));
        assert!(a != b && a.len() == MAX_LABEL_BYTES);
    }
}
