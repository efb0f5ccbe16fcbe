//! Which of a row's fields are its message, its time and its writer. Every service has names of its own for them.

use compact_str::CompactString;

use crate::record::{Context, Stamp};

/// Each list is in order of preference, and spelt as [`plain_name`] leaves a name.
const MESSAGE: &str =
    "textpayload log message line raw logmessage logentry logs syslogmessage shortmessage msg body content";
const TIME: &str =
    "timestamp time timegenerated timegeneratedutc tsns ts datetime eventtime timestamputc messagetimems date";
const HOST: &str = "nodename node hostname host sourcehost computer computegoogleapiscomresourcename";
const COMPONENT: &str = "syslogidentifier systemdunit unit processname";
const NAMESPACE: &str = "namespacename namespace podnamespace kubenamespace";
const POD: &str = "podname pod";
const CONTAINER: &str = "containername container";
/// Where a managed control plane says which of its programs wrote a row.
const STREAM: &str = "logstreamname logstream componentname category";

/// What services nest the fields in.
const GROUPS: &str = "_source source result fields labels stream resource kubernetes k8s attributes jsonpayload \
    properties systemd";

#[derive(Debug, Default)]
pub struct Row {
    fields: Vec<(String, String)>,
    /// Whether a time with no zone is known to be in UTC.
    is_utc: bool,
}

/// `resource.labels.Pod_Name` becomes `podname`.
fn plain_name(name: &str) -> String {
    let name = name.trim().to_ascii_lowercase();
    let mut rest = name.as_str();
    while let Some((_, inner)) = rest.split_once('.').filter(|(group, _)| is_listed(GROUPS, group)) {
        rest = inner;
    }
    rest.chars().filter(char::is_ascii_alphanumeric).collect()
}

fn is_listed(list: &str, name: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == name)
}

pub fn is_message(name: &str) -> bool {
    is_listed(MESSAGE, &plain_name(name))
}

pub fn is_time(name: &str) -> bool {
    is_listed(TIME, &plain_name(name))
}

/// Whether the row has a use for a field of this name.
pub fn is_used(name: &str) -> bool {
    let name = plain_name(name);
    [MESSAGE, TIME, HOST, COMPONENT, NAMESPACE, POD, CONTAINER, STREAM].iter().any(|list| is_listed(list, &name))
}

impl Row {
    pub fn add(&mut self, name: &str, value: &str) {
        // CloudWatch Logs Insights, and Azure's column `TimeGenerated [UTC]`.
        self.is_utc |= name == "@message" || name.ends_with("[UTC]") || name.ends_with("(UTC)");
        // Kibana writes a dash for a field that a row does not have.
        if !matches!(value.trim(), "" | "-") {
            self.fields.push((plain_name(name), value.to_owned()));
        }
    }

    fn values(&self, names: &'static str) -> impl Iterator<Item = &str> {
        let named = |name| self.fields.iter().filter(move |(field, _)| field == name).map(|(_, value)| value.as_str());
        names.split_ascii_whitespace().flat_map(named)
    }

    pub fn message(&self) -> Option<&str> {
        self.values(MESSAGE).next()
    }

    pub fn time(&self) -> Option<&str> {
        self.values(TIME).next()
    }

    pub fn stamp(&self) -> Option<Stamp> {
        match self.values(TIME).find_map(Stamp::parse)? {
            Stamp::Local(time) if self.is_utc => Some(Stamp::Exact { time, offset: None }),
            stamp => Some(stamp),
        }
    }

    /// Graylog calls the host `source`. Others mean a file, a stream or a program by that, so the value must look like
    /// a machine's name, or stand beside a field of Graylog's own.
    fn graylog_host(&self) -> Option<&str> {
        let source = self.values("source").next()?.trim();
        let is_name =
            source.chars().all(|c| c.is_ascii_alphanumeric() || ".-".contains(c)) && !source.ends_with(".log");
        let is_numbered = source.contains(|c: char| c.is_ascii_digit()) && !matches!(source, "k3s" | "k0s" | "rke2");
        (is_name && (is_numbered || self.fields.iter().any(|(name, _)| name.starts_with("gl2")))).then_some(source)
    }

    pub fn context(&self) -> Context {
        let name = |names| self.values(names).next().map(|name| CompactString::from(name.trim()));
        let mut context = Context {
            host: name(HOST).or_else(|| self.graylog_host().map(Into::into)),
            namespace: name(NAMESPACE),
            pod: name(POD),
            container: name(CONTAINER),
            ..Context::default()
        };
        if !context.is_pod() {
            context.component =
                self.values(COMPONENT).next().map(|unit| unit.trim().trim_end_matches(".service").into());
        }
        if !context.names_writer() {
            context.program = self.values(STREAM).find_map(control_plane_program).map(Into::into);
        }
        context
    }
}

/// EKS names a stream `kube-apiserver-ID`, AKS a category `kube-apiserver`, and GKE a component `apiserver`.
fn control_plane_program(stream: &str) -> Option<&'static str> {
    ["kube-apiserver", "kube-controller-manager", "kube-scheduler", "cloud-controller-manager"]
        .into_iter()
        .find(|program| stream.starts_with(program) || program.strip_prefix("kube-") == Some(stream))
}
