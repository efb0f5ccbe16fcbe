//! What people and their tools put before a log's lines: indentation, quoting, `grep`'s file name, a pod or a host.
//!
//! A prefix has up to three parts, in this order: a margin, what `grep` adds, and a label. Ordinary words can look like
//! most labels, so those count only before a line that sigtail knows.

use std::net::IpAddr;

use compact_str::CompactString;

use super::context::Context;
use super::cursor::Cursor;
use super::envelope::{self, Body, Layer};
use super::trace::Trace;

const MAX_NAME: usize = 255;
/// How far into a line another one may start.
const MAX_LEAD: usize = 320;
/// Tags that are known for a program's name without a pid after them.
const PROGRAMS: &str = "kernel systemd kubelet hyperkube containerd crio dockerd etcd k3s rke2 origin-node \
    atomic-openshift-node kube-apiserver kube-controller-manager kube-scheduler kube-proxy";

#[derive(Clone, Copy, Default)]
pub struct Prefix<'a> {
    pub shape: Shape,
    /// The file that `grep` names.
    pub path: Option<&'a str>,
    names: Names<'a>,
    /// The line without the prefix.
    pub rest: &'a [u8],
}

/// Which parts a prefix has. The lines of a stack trace have the same, but nothing after them to know them by.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shape {
    margin: usize,
    has_grep: bool,
    label: Option<Label>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Label {
    /// `[pod/web-0/app] `, from `kubectl logs --prefix`.
    Kubectl,
    /// `[web-0 app] `, from kubetail.
    Bracketed,
    /// `k3s-1  | `, from `docker compose logs`.
    Compose,
    /// `n1 kubelet[900]: ` with or without the host: syslog whose date was cut off.
    Tag,
    /// `10.5.0.2: `, from `talosctl` and `pdsh`.
    HostAndColon,
    /// `shop web-0 app ` or `web-0 app `, from stern, or a node's name alone.
    Words(usize),
}

const LABELS: [Label; 8] = {
    use Label::*;
    [Kubectl, Bracketed, Compose, Tag, HostAndColon, Words(1), Words(2), Words(3)]
};

#[derive(Clone, Copy, Default)]
struct Names<'a> {
    host: Option<&'a [u8]>,
    component: Option<&'a [u8]>,
    namespace: Option<&'a [u8]>,
    pod: Option<&'a [u8]>,
    container: Option<&'a [u8]>,
}

impl<'a> Prefix<'a> {
    /// The prefix of a line that is not known as it stands.
    pub fn of(line: &'a [u8]) -> Option<Self> {
        let margin = margin(line);
        let bare = Self { shape: Shape { margin, ..Shape::default() }, rest: &line[margin..], ..Self::default() };
        let candidates = [bare.with_grep(), Some(bare)];
        let is_prefix = |prefix: &Self| prefix.rest.len() < line.len() && prefix.precedes_known_line();
        if let Some(unlabelled) = candidates.iter().flatten().find(|it| is_prefix(it)) {
            return Some(*unlabelled);
        }
        let mut evident = None;
        for start in candidates.iter().flatten() {
            for label in LABELS {
                match start.with_label(label) {
                    Some(prefix) if is_prefix(&prefix) => return Some(prefix),
                    Some(prefix) if evident.is_none() && prefix.is_evident() => evident = Some(prefix),
                    _ => {}
                }
            }
        }
        evident
    }

    /// Takes off a prefix of the same shape as the line before had.
    pub fn shaped(line: &'a [u8], shape: Shape) -> Option<Self> {
        let bare = Self { rest: &line[margin(line).min(shape.margin)..], ..Self::default() };
        let start = if shape.has_grep { bare.with_grep()? } else { bare };
        let prefix = shape.label.map_or(Some(start), |label| start.with_label(label))?;
        Some(Self { shape, ..prefix })
    }

    pub fn context(&self) -> Context {
        let name = |bytes: Option<&[u8]>| bytes.map(CompactString::from_utf8_lossy);
        let Names { host, component, namespace, pod, container } = self.names;
        let [host, component, namespace, pod, container] = [host, component, namespace, pod, container].map(name);
        Context { host, component, namespace, pod, container, ..Context::default() }
    }

    fn precedes_known_line(&self) -> bool {
        let is_prose = |layer: &Layer| match (self.shape.label, self.rest) {
            // As in `update-alternatives 2026-03-02 10:00:01: …`, which a program may well write itself.
            (Some(Label::Words(1)), [b'0'..=b'9', ..]) if matches!(layer.body, Body::Header) => true,
            // In `tls-cert expires 2026-03-02T10:00:00Z`, nothing follows the stamp.
            (Some(Label::Words(_)), [b'0'..=b'9', ..]) => !self.rest.contains(&b' '),
            _ => false,
        };
        let opens_trace =
            || !matches!(self.shape.label, Some(Label::Words(1))) && Trace::opened_by(self.rest).is_some();
        envelope::outermost(self.rest).is_some_and(|layer| !is_prose(&layer))
            || envelope::starts_like_json_envelope(self.rest)
            || opens_trace()
    }

    /// Whether the label is one that no ordinary line starts with.
    fn is_evident(&self) -> bool {
        let host = self.names.host.unwrap_or_default();
        match self.shape.label {
            Some(Label::Kubectl | Label::Tag) => true,
            Some(Label::Compose) => matches!(host, [.., b'-' | b'_', b'0'..=b'9']),
            _ => false,
        }
    }

    /// `FILE:12:`, `FILE:` or `12:`. A line of context has dashes for the colons. `cat -n` and Grafana put a tab after
    /// their number.
    fn with_grep(self) -> Option<Self> {
        let word = Cursor(self.rest).run(4096, |byte| !matches!(byte, b' ' | b'\t' | b'"'));
        let is_known = |at: usize| self.rest.get(at..).and_then(envelope::outermost).is_some();
        let after_number = |at: usize| {
            // A date starts with a number and a dash too.
            let mut cursor = Cursor(self.rest.get(at..).filter(|_| !is_known(at))?);
            cursor.run(20, |byte| byte.is_ascii_digit()).first()?;
            cursor.byte().filter(|byte| b":-\t".contains(byte)).map(|_| self.rest.len() - cursor.0.len())
        };
        // File names have dashes of their own, so this one must follow the name's extension.
        let is_context = |&at: &usize| {
            let file = word[..at].rsplit(|&byte| byte == b'/').next().unwrap_or_default();
            let ends_name =
                |end: usize| word.get(end - 1) == Some(&b'-') && (is_known(end) || !word[end..].contains(&b'/'));
            file.contains(&b'.')
                && !word[..at].contains(&b':')
                && (is_known(at + 1) || after_number(at + 1).is_some_and(ends_name))
        };
        let (path, end) = match after_number(0) {
            Some(end) => (None, end),
            None => {
                let at = memchr::memchr_iter(b'-', word).find(is_context).or(memchr::memchr(b':', word))?;
                // After `error: `, the colon is not grep's.
                let unnumbered = (self.rest.get(at + 1) != Some(&b' ')).then_some(at + 1);
                (str::from_utf8(&word[..at]).ok(), after_number(at + 1).or(unnumbered)?)
            }
        };
        Some(Self { shape: Shape { has_grep: true, ..self.shape }, path, rest: &self.rest[end..], ..self })
    }

    fn with_label(&self, label: Label) -> Option<Self> {
        let mut cursor = Cursor(self.rest);
        let names = label.parse(&mut cursor)?;
        // A blank line keeps its label, but may have lost the space after it.
        if !cursor.skip(b" ") && !cursor.0.is_empty() {
            return None;
        }
        Some(Self { shape: Shape { label: Some(label), ..self.shape }, names, rest: cursor.0, ..*self })
    }
}

impl Label {
    fn parse<'a>(self, cursor: &mut Cursor<'a>) -> Option<Names<'a>> {
        let none = Names::default();
        Some(match self {
            Self::Kubectl => {
                cursor.expect(b"[pod/")?;
                let (pod, (), container, ()) =
                    (name(cursor)?, cursor.expect(b"/")?, name(cursor)?, cursor.expect(b"]")?);
                Names { pod: Some(pod), container: Some(container), ..none }
            }
            Self::Bracketed => {
                cursor.expect(b"[")?;
                let pod = name(cursor).filter(|pod| is_pod_name(pod))?;
                let container = cursor.skip(b" ").then(|| name(cursor)).flatten();
                cursor.expect(b"]")?;
                Names { pod: Some(pod), container, ..none }
            }
            Self::Compose => {
                let host = name(cursor)?;
                cursor.spaces();
                cursor.expect(b"|")?;
                Names { host: Some(host), ..none }
            }
            Self::Tag => {
                let first = name(cursor)?;
                let (host, tag) = if cursor.skip(b" ") { (Some(first), name(cursor)?) } else { (None, first) };
                let has_pid = cursor.skip(b"[");
                if has_pid {
                    // Not an index, as in `containers[0]: `, nor the number of an API server's `Trace[…]: `.
                    cursor.number(7).filter(|&pid| pid > 9 || (pid > 0 && is_program(tag)))?;
                    cursor.expect(b"]").filter(|()| tag != b"Trace")?;
                }
                cursor.expect(b":").filter(|()| has_pid || is_program(tag))?;
                host.is_none_or(|host| has_pid || is_host_name(host)).then_some(())?;
                Names { host, component: Some(tag), ..none }
            }
            Self::HostAndColon => {
                let word = cursor.run(MAX_NAME, |byte| byte != b' ').strip_suffix(b":")?;
                Names { host: Some(word).filter(|word| is_address(word) || is_host_name(word)).map(Some)?, ..none }
            }
            Self::Words(1) => Names { host: Some(name(cursor).filter(|host| is_host_name(host))?), ..none },
            Self::Words(count) => {
                let namespace = if count == 3 { Some((name(cursor)?, cursor.expect(b" ")?).0) } else { None };
                let pod = name(cursor).filter(|pod| is_pod_name(pod))?;
                cursor.expect(b" ")?;
                Names { namespace, pod: Some(pod), container: Some(name(cursor)?), ..none }
            }
        })
    }
}

/// The length of the indentation, and of the marks with which mail and Markdown quote or list a line.
/// `journalctl`'s `json-seq` and `json-sse` add marks of their own.
fn margin(line: &[u8]) -> usize {
    let mut cursor = Cursor(line);
    loop {
        cursor.run(usize::MAX, |byte| b" \t>`\"\x1e".contains(&byte));
        if !["- ", "* ", "| ", "│ ", "data: "].iter().any(|mark| cursor.skip(mark.as_bytes())) {
            return line.len() - cursor.0.len();
        }
    }
}

fn name<'a>(cursor: &mut Cursor<'a>) -> Option<&'a [u8]> {
    let name = cursor.run(MAX_NAME, |byte| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-' | b'_'));
    name.first().is_some_and(u8::is_ascii_alphanumeric).then_some(name)
}

fn is_program(tag: &[u8]) -> bool {
    PROGRAMS.split_ascii_whitespace().any(|program| program.as_bytes() == tag)
}

fn is_pod_name(name: &[u8]) -> bool {
    name.contains(&b'-') && name[0].is_ascii_lowercase() && !name.iter().any(u8::is_ascii_uppercase)
}

/// Lower case, with a digit or a dash that tells it from a word.
fn is_host_name(name: &[u8]) -> bool {
    let is_plain = name.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'-'));
    let has_sign = name.iter().any(|byte| byte.is_ascii_digit() || *byte == b'-');
    is_address(name) || (is_plain && has_sign && name.first().is_some_and(u8::is_ascii_lowercase) && !is_program(name))
}

fn is_address(name: &[u8]) -> bool {
    str::from_utf8(name).is_ok_and(|name| name.parse::<IpAddr>().is_ok())
}

/// A line that stands after words of any other kind, and is unmistakable. Those words may matter, so they stay in the
/// message, and the line only lends it a time and a sender.
pub fn embedded_line(line: &[u8]) -> Option<Layer<'_>> {
    let colons = memchr::memchr_iter(b':', &line[..line.len().min(MAX_LEAD)]);
    let mut clocks =
        colons.filter_map(|at| at.checked_sub(2)).filter(|&at| Cursor(&line[at..]).shaped(b"00:00:00").is_some());
    let layer = clocks.find_map(|clock| {
        // How far before its clock each of these starts.
        let [klog, syslog, dated] = ["E0302 ", "Mar 02 ", "2026-03-02T"].map(|lead| clock.checked_sub(lead.len()));
        let parsed = |start: Option<usize>| envelope::outermost(&line[start?..]).filter(|layer| layer.stamp.is_some());
        let is_field = |&start: &usize| {
            ["time=\"", "time=", "\"ts\":\""].iter().any(|key| line[..start].ends_with(key.as_bytes()))
        };
        parsed(klog.filter(|&start| envelope::starts_like_klog(&line[start..])))
            .or_else(|| parsed(syslog).filter(|layer| layer.host.is_some()))
            .or_else(|| parsed(dated).filter(|layer| layer.host.is_some() || dated.is_some_and(|it| is_field(&it))))
    })?;
    Some(Layer { body: Body::Header, ..layer })
}
