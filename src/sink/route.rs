//! From the config's sinks to named, checked routes. No I/O, so it works off the node.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::config::{Kind, SinkConfig};
use super::delivery::Policy;
use super::receiver::{Endpoint, JOURNAL_SOCKET, Target};
use super::secret::Secret;
use crate::severity::Severity;
use crate::time::Period;

const MAX_BACKLOG: u64 = 100_000;
/// For all queues together. Each has an equal share, so that a sink which is down cannot crowd out another.
const MAX_QUEUED_BYTES: u64 = 128 << 20;
/// The same for memory, while the state cannot be written.
const MAX_UNSAVED_BYTES: usize = 16 << 20;
const MAX_NAME_BYTES: usize = 63;
const TIMEOUT: Period = Period::seconds(10);
const RESEND: Period = Period::seconds(30);

/// One queue and the receiver at its end.
pub struct Route {
    pub name: String,
    pub policy: Policy,
    pub target: Target,
}

/// A mistake in one entry of `sinks`.
#[derive(Debug, thiserror::Error)]
#[error("sinks[{index}]: {problem}")]
pub struct ConfigError {
    /// The entry, counted from 0.
    pub index: usize,
    pub problem: String,
}

/// Checks all that can be checked without reading a file or the environment.
pub fn validate(configs: &[SinkConfig]) -> Result<(), ConfigError> {
    routes(configs).map(drop)
}

pub fn routes(configs: &[SinkConfig]) -> Result<Vec<Route>, ConfigError> {
    let mut unnamed = HashMap::new();
    let mut names = HashSet::new();
    let mut routes = Vec::new();
    for (index, config) in configs.iter().enumerate() {
        let fault = |problem| ConfigError { index, problem };
        let name = config.name.clone().unwrap_or_else(|| {
            match *unnamed.entry(config.label()).and_modify(|count| *count += 1).or_insert(1) {
                1 => config.label().to_owned(),
                count => format!("{}-{count}", config.label()),
            }
        });
        check(config, &name).map_err(fault)?;
        if !names.insert(name.clone()) {
            return Err(fault(format!("another sink is called `{name}`; give this one a different `name`")));
        }
        for (suffix, target) in targets(config).map_err(fault)? {
            routes.push(Route { name: format!("{name}{suffix}"), policy: policy(config, &target), target });
        }
    }
    let shares = routes.len();
    for Route { policy, .. } in &mut routes {
        policy.max_bytes /= shares as u64;
        policy.max_unsaved_bytes /= shares;
    }
    Ok(routes)
}

fn check(config: &SinkConfig, name: &str) -> Result<(), String> {
    let plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    if !plain || !(1..=MAX_NAME_BYTES).contains(&name.len()) {
        return Err(format!("`name` must be 1 to {MAX_NAME_BYTES} letters, digits, `-`, `_` or `.`"));
    }
    if let Some(key) = config.stray_key() {
        let cure = match (key, config.kind) {
            ("url", Kind::Alertmanager) => "list the replicas under `urls`",
            ("urls", Kind::Webhook) => "give one `url`",
            _ => "remove it",
        };
        return Err(format!("`{key}` is not a key of {} sinks; {cure}", config.label()));
    }
    let per = config.rate_limit.map(|limit| limit.per);
    for (key, period) in [("timeout", config.timeout), ("resend", config.resend), ("rate_limit.per", per)] {
        if period.is_some_and(|period| period <= Period::ZERO || period > Period::days(1)) {
            return Err(format!("`{key}` must be more than 0s and at most 1d"));
        }
    }
    Ok(())
}

/// Each receiver of the sink, with what its route adds to the sink's name.
fn targets(config: &SinkConfig) -> Result<Vec<(String, Target)>, String> {
    let missing = |key| format!("{} sinks need `{key}`", config.label());
    let only = |target| Ok(vec![(String::new(), target)]);
    match config.kind {
        Kind::Stdout => only(Target::Stdout),
        Kind::Journal => only(Target::Journal(config.path.clone().unwrap_or_else(|| JOURNAL_SOCKET.into()))),
        Kind::File => only(Target::File(config.path.clone().ok_or_else(|| missing("path"))?)),
        Kind::Webhook => {
            let url = config.url.as_ref().ok_or_else(|| missing("url"))?;
            only(Target::Webhook(endpoint(config, url)?, config.format.unwrap_or_default()))
        }
        Kind::Alertmanager if config.urls.is_empty() => Err(missing("urls")),
        Kind::Alertmanager => replicas(config),
        Kind::Kubernetes => kubernetes(config),
    }
}

fn replicas(config: &SinkConfig) -> Result<Vec<(String, Target)>, String> {
    let resend = config.resend.unwrap_or(RESEND);
    let replica = |(number, url)| {
        let suffix = if number == 1 { String::new() } else { format!("/{number}") };
        Ok((suffix, Target::Alertmanager(endpoint(config, url)?, resend)))
    };
    (1..).zip(&config.urls).map(replica).collect()
}

fn kubernetes(config: &SinkConfig) -> Result<Vec<(String, Target)>, String> {
    let mut targets = Vec::new();
    if config.events.unwrap_or(true) {
        targets.push((String::new(), Target::Events(config.kubeconfig.clone())));
    }
    if config.conditions.unwrap_or(false) {
        targets.push(("/conditions".to_owned(), Target::Conditions(config.kubeconfig.clone())));
    }
    if targets.is_empty() { Err("it would send nothing; turn on `events` or `conditions`".into()) } else { Ok(targets) }
}

fn endpoint(config: &SinkConfig, url: &Secret) -> Result<Box<Endpoint>, String> {
    let endpoint = Endpoint {
        url: url.clone(),
        headers: config.headers.clone(),
        bearer_token: config.bearer_token.clone(),
        basic_auth: config.basic_auth.clone(),
        tls: config.tls.clone().unwrap_or_default(),
    };
    endpoint.validate()?;
    Ok(Box::new(endpoint))
}

fn policy(config: &SinkConfig, target: &Target) -> Policy {
    let limited = config.is_slack() || matches!(target, Target::Events(_));
    let is_alertmanager = matches!(target, Target::Alertmanager(..));
    // `info` says that an alarming line is harmless, which is worth a record but nobody's attention.
    let least_severity = if limited || is_alertmanager { Severity::Warning } else { Severity::Info };
    Policy {
        min_severity: config.min_severity.unwrap_or(least_severity),
        tags: config.tags.clone(),
        needs_condition: matches!(target, Target::Conditions(_)),
        skip_explained: config.skip_explained,
        hold: config.hold.unwrap_or_default(),
        rate_limit: limited.then(|| config.rate_limit.unwrap_or_default()),
        max_backlog: config.max_backlog.map_or(MAX_BACKLOG, Into::into),
        max_bytes: MAX_QUEUED_BYTES,
        max_unsaved_bytes: MAX_UNSAVED_BYTES,
        keeps_identity: is_alertmanager,
        timeout: config.timeout.unwrap_or(TIMEOUT).duration(),
        refresh: match target {
            Target::Alertmanager(_, resend) => Some(resend.duration()),
            Target::Conditions(_) => Some(Duration::from_mins(5)),
            _ => None,
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(yaml: &str) -> Vec<SinkConfig> {
        serde_yaml::from_str(yaml).unwrap()
    }

    #[test]
    fn names_come_from_the_type_and_never_from_a_url() {
        let configs = parse(
            "[{type: webhook, url: 'http://a/s3cret'}, {type: webhook, name: pager, url: {env: U}},
              {type: webhook, url: 'http://b'}, {type: webhook, format: slack, url: {file: /u}},
              {type: alertmanager, urls: ['http://a', 'http://u:s3cret@b']}, {type: kubernetes, conditions: true}]",
        );
        let names: Vec<_> = routes(&configs).unwrap().into_iter().map(|route| route.name).collect();
        let expected = "webhook pager webhook-2 slack alertmanager alertmanager/2 kubernetes kubernetes/conditions";
        assert_eq!(names.join(" "), expected);
        assert!(!format!("{configs:?}").contains("s3cret"));
    }

    #[test]
    fn mistakes_name_the_entry_and_the_cure() {
        for (yaml, expected) in [
            ("{type: file}", "file sinks need `path`"),
            ("{type: stdout, path: x}", "`path` is not a key of stdout sinks"),
            ("{type: alertmanager, url: 'http://s3cret'}", "list the replicas under `urls`"),
            ("{type: webhook, url: hooks/s3cret}", "must start with http:// or https://"),
            ("{type: webhook, url: 'http://a', headers: {'a b': s3cret}}", "not a header name"),
            ("{type: webhook, url: 'http://a', tls: {key_file: k}}", "needs `tls.cert_file`"),
            ("{type: webhook, url: 'http://a', timeout: 0s}", "`timeout` must be more than 0s"),
            ("{type: kubernetes, events: false}", "would send nothing"),
            ("{type: journal, name: stdout}", "another sink is called `stdout`"),
            ("{type: journal, name: 'a/b'}", "`name` must be"),
        ] {
            let error = validate(&parse(&format!("[{{type: stdout}}, {yaml}]"))).unwrap_err().to_string();
            assert!(error.starts_with("sinks[1]: ") && error.contains(expected), "{error}");
            assert!(!error.contains("s3cret"), "{error}");
        }
    }
}
