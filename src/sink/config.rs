//! One entry of the config's `sinks`, as written.

use std::collections::BTreeMap;
use std::num::{NonZeroU32, NonZeroU64};
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::Deserialize;

use super::secret::{self, Secret};
use crate::severity::Severity;
use crate::time::Period;

/// Where alerts go, and which of them.
// One flat struct, because a tagged enum would lose the position of a mistake.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SinkConfig {
    #[serde(rename = "type")]
    pub(super) kind: Kind,
    /// Names the sink's backlog and metrics. Default: the type, then `-2`, `-3` for further ones.
    pub(super) name: Option<String>,
    /// Send only alerts at least this severe. Default: `warning` for Slack, Alertmanager and Events, else `info`.
    pub(super) min_severity: Option<Severity>,
    /// Send only alerts with one of these tags.
    #[serde(default)]
    pub(super) tags: Vec<String>,
    /// Leave out alerts that another alert explains.
    #[serde(default)]
    pub(super) skip_explained: bool,
    /// Keep a new alert back this long, in case its cause follows.
    pub(super) hold: Option<Period>,
    /// The most alerts that may wait; past it the oldest are dropped. Default 100000.
    pub(super) max_backlog: Option<NonZeroU64>,
    /// How long one delivery may take. Default 10s.
    pub(super) timeout: Option<Period>,
    /// `file`: the file to append to. `journal`: journald's socket, if not the usual one.
    pub(super) path: Option<PathBuf>,
    /// `webhook`: where to POST.
    pub(super) url: Option<Secret>,
    /// `webhook`: the shape of the body.
    pub(super) format: Option<Format>,
    /// `alertmanager`: the base URL of every replica.
    #[serde(default, deserialize_with = "secret::list")]
    pub(super) urls: Vec<Secret>,
    /// `alertmanager`: how often firing alerts are sent again. Default 30s.
    pub(super) resend: Option<Period>,
    /// `webhook`, `alertmanager`: further request headers.
    #[serde(default)]
    pub(super) headers: BTreeMap<String, Secret>,
    /// `webhook`, `alertmanager`: sent as `Authorization: Bearer`.
    pub(super) bearer_token: Option<Secret>,
    /// `webhook`, `alertmanager`: sent as `Authorization: Basic`.
    pub(super) basic_auth: Option<BasicAuth>,
    /// `webhook`, `alertmanager`: certificates.
    pub(super) tls: Option<Tls>,
    /// Slack and Kubernetes Events: how many new alerts of one signature are sent.
    pub(super) rate_limit: Option<RateLimit>,
    /// `kubernetes`: the credentials to use. Default: the pod's service account.
    pub(super) kubeconfig: Option<PathBuf>,
    /// `kubernetes`: record Events on the Node. Default true.
    pub(super) events: Option<bool>,
    /// `kubernetes`: raise the node conditions that signatures name. Default false.
    pub(super) conditions: Option<bool>,
}

/// The kind of receiver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "SinkType")]
pub enum Kind {
    Stdout,
    Journal,
    File,
    Webhook,
    Alertmanager,
    Kubernetes,
}

/// The body of a webhook request.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "WebhookFormat")]
pub enum Format {
    /// The alert object.
    #[default]
    Json,
    /// A message for a Slack incoming webhook.
    Slack,
}

/// A user name and password.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BasicAuth {
    pub username: Secret,
    pub password: Secret,
}

/// Certificates, as PEM files.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tls {
    /// Trust these authorities in place of the system's.
    pub ca_file: Option<PathBuf>,
    /// The client certificate, with its key unless `key_file` is given.
    pub cert_file: Option<PathBuf>,
    /// The client certificate's key.
    pub key_file: Option<PathBuf>,
}

/// At most `burst` new alerts of one signature in each period; the rest are summed up at its end.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RateLimit {
    /// Default 20.
    pub burst: NonZeroU32,
    /// Default 1m.
    pub per: Period,
}

impl Default for RateLimit {
    fn default() -> Self {
        Self { burst: NonZeroU32::MIN.saturating_add(19), per: Period::minutes(1) }
    }
}

impl SinkConfig {
    /// Every alert, as JSON lines on standard output.
    pub fn stdout() -> Self {
        Self {
            kind: Kind::Stdout,
            name: None,
            min_severity: None,
            tags: Vec::new(),
            skip_explained: false,
            hold: None,
            max_backlog: None,
            timeout: None,
            path: None,
            url: None,
            format: None,
            urls: Vec::new(),
            resend: None,
            headers: BTreeMap::new(),
            bearer_token: None,
            basic_auth: None,
            tls: None,
            rate_limit: None,
            kubeconfig: None,
            events: None,
            conditions: None,
        }
    }

    /// The file that this sink appends to.
    pub fn written_path(&self) -> Option<&Path> {
        self.path.as_deref().filter(|_| self.kind == Kind::File)
    }

    /// The type, as it is called in names and messages.
    pub(super) fn label(&self) -> &'static str {
        match self.kind {
            Kind::Stdout => "stdout",
            Kind::Journal => "journal",
            Kind::File => "file",
            Kind::Webhook if self.is_slack() => "slack",
            Kind::Webhook => "webhook",
            Kind::Alertmanager => "alertmanager",
            Kind::Kubernetes => "kubernetes",
        }
    }

    pub(super) fn is_slack(&self) -> bool {
        self.format == Some(Format::Slack)
    }

    /// The first key that is set but means nothing to this type of sink.
    pub(super) fn stray_key(&self) -> Option<&'static str> {
        let is = |kind| self.kind == kind;
        let http = is(Kind::Webhook) || is(Kind::Alertmanager);
        [
            ("path", self.path.is_some(), is(Kind::File) || is(Kind::Journal)),
            ("url", self.url.is_some(), is(Kind::Webhook)),
            ("format", self.format.is_some(), is(Kind::Webhook)),
            ("urls", !self.urls.is_empty(), is(Kind::Alertmanager)),
            ("resend", self.resend.is_some(), is(Kind::Alertmanager)),
            ("headers", !self.headers.is_empty(), http),
            ("bearer_token", self.bearer_token.is_some(), http),
            ("basic_auth", self.basic_auth.is_some(), http),
            ("tls", self.tls.is_some(), http),
            ("rate_limit", self.rate_limit.is_some(), self.is_slack() || is(Kind::Kubernetes)),
            ("kubeconfig", self.kubeconfig.is_some(), is(Kind::Kubernetes)),
            ("events", self.events.is_some(), is(Kind::Kubernetes)),
            ("conditions", self.conditions.is_some(), is(Kind::Kubernetes)),
        ]
        .into_iter()
        .find_map(|(key, set, applies)| (set && !applies).then_some(key))
    }
}
