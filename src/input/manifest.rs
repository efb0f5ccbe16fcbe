//! Which node each pod ran on, from its manifest or from a list of pods.

use std::io::{self, BufReader, Read};

use memchr::{memmem, memrchr};
use serde::Deserialize;

use super::content::Peeked;
use super::names::NotLog;
use super::{Note, Visitor};

/// A long list is searched this much at a time,
const WINDOW_BYTES: u64 = 4 << 20;
/// and this much is kept for the next round: no object is larger, since etcd would refuse it.
const OBJECT_BYTES: usize = 2 << 20;
/// Of a list in JSON, no more is read.
const JSON_BYTES: u64 = 1 << 30;

#[derive(Clone, Copy)]
pub enum Syntax {
    Yaml,
    Json,
}

impl Syntax {
    /// `None` unless the file is worth searching: most of a bundle's manifests are of other kinds.
    pub fn of(kind: NotLog, path: &str) -> Option<Self> {
        let syntax = match kind {
            NotLog::Yaml => Self::Yaml,
            NotLog::Json => Self::Json,
            NotLog::Metadata | NotLog::Document | NotLog::Binary => return None,
        };
        path.rsplit('/').take(3).any(|part| part.contains("pod")).then_some(syntax)
    }

    pub fn search(self, stream: &mut Peeked<impl Read>, visitor: &mut dyn Visitor) -> io::Result<()> {
        let has_bom = stream.head().first().is_some_and(|byte| !byte.is_ascii());
        let stream: &mut dyn Read = if has_bom { &mut OnlyAscii(stream) } else { stream };
        match self {
            Self::Yaml => yaml(stream, &mut |note| visitor.note(note)),
            Self::Json => json(stream, &mut |note| visitor.note(note)),
        }
    }
}

/// Names are ASCII, so dropping all else is enough to be rid of a BOM and of UTF-16.
struct OnlyAscii<R>(R);

impl<R: Read> Read for OnlyAscii<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.0.read(buffer)?;
            let kept: Vec<u8> = buffer[..length].iter().copied().filter(|byte| (1..0x80).contains(byte)).collect();
            if length == 0 || !kept.is_empty() {
                return kept.as_slice().read(buffer);
            }
        }
    }
}

/// Searches the text, as `kubectl` lays it out, because parsing it would take longer than scanning all the logs.
fn yaml(stream: &mut dyn Read, found: &mut dyn FnMut(Note)) -> io::Result<()> {
    let mut window = Vec::with_capacity(64 << 10);
    loop {
        let ended = (stream.take(WINDOW_BYTES).read_to_end(&mut window)? as u64) < WINDOW_BYTES;
        let whole_lines = if ended { window.len() } else { memrchr(b'\n', &window).unwrap_or(0) };
        let mut done = 0;
        for at in memmem::find_iter(&window[..whole_lines], " nodeName: ") {
            if let Some(note) = placement(&window[done..], at + 1 - done) {
                found(note);
                done = at;
            }
        }
        if ended {
            return Ok(());
        }
        window.drain(..done.max(window.len() - OBJECT_BYTES));
    }
}

/// The pod whose `nodeName` key starts at `at`: its `metadata` is the last one that is indented less.
fn placement(text: &[u8], at: usize) -> Option<Note> {
    let depth = column(text, at)?;
    let metadata = memmem::rfind_iter(&text[..at], "metadata:")
        .find(|&start| column(text, start).is_some_and(|column| column < depth))?;
    let field = |key: &str| {
        let mut starts = memmem::find_iter(&text[metadata..at], key).map(|start| metadata + start);
        value(&text[starts.find(|&start| column(text, start) == Some(depth))? + key.len()..])
    };
    let node = value(&text[at + "nodeName: ".len()..])?;
    Some(Note::Placed { namespace: field("namespace: ")?, pod: field("name: ")?, node })
}

/// How far a key is indented; `None` if it is not the first word on its line.
fn column(text: &[u8], at: usize) -> Option<usize> {
    let indent = text[..at].iter().rev().take_while(|byte| matches!(byte, b' ' | b'-')).count();
    text[..at - indent].last().is_none_or(|&byte| byte == b'\n').then_some(indent)
}

fn value(text: &[u8]) -> Option<String> {
    let word = text.split(u8::is_ascii_whitespace).next()?;
    let name = str::from_utf8(word).ok()?.trim_matches(['"', '\'']);
    (!name.is_empty() && name != "null").then(|| name.to_owned())
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Object {
    metadata: Metadata,
    spec: Spec,
    items: Option<Vec<Object>>,
}

#[derive(Default, Deserialize)]
struct Metadata {
    name: Option<String>,
    namespace: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Spec {
    node_name: Option<String>,
}

fn json(stream: &mut dyn Read, found: &mut dyn FnMut(Note)) -> io::Result<()> {
    let mut top: Object = match serde_json::from_reader(BufReader::new(stream.take(JSON_BYTES))) {
        Ok(top) => top,
        Err(error) if error.is_io() => return Err(error.into()),
        // It is some other kind of document.
        Err(_) => return Ok(()),
    };
    for Object { metadata, spec, .. } in top.items.take().unwrap_or_else(|| vec![top]) {
        if let (Some(namespace), Some(pod), Some(node)) = (metadata.namespace, metadata.name, spec.node_name) {
            found(Note::Placed { namespace, pod, node });
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const POD: &str = "\
- metadata:
    annotations:
      name: no
      applied: '{\"metadata: \", nodeName: no}'
    managedFields:
    - fieldsV1:
        f:metadata:
          f:nodeName: {}
    name: web
    namespace: \"shop\"
  spec:
    containers:
    - name: app
    nodeName: n1
";

    fn placed(text: &str) -> Vec<Note> {
        let mut notes = Vec::new();
        yaml(&mut text.as_bytes(), &mut |note| notes.push(note)).unwrap();
        notes
    }

    fn web() -> Note {
        Note::Placed { namespace: "shop".into(), pod: "web".into(), node: "n1".into() }
    }

    #[test]
    fn only_the_pods_own_keys_count() {
        let unscheduled = POD.replace("name: web", "name: waiting").replace("    nodeName: n1\n", "");
        assert_eq!(placed(&format!("items:\n{unscheduled}{POD}").replace('\n', "\r\n")), [web()]);
    }

    #[test]
    fn a_list_longer_than_the_window_yields_each_pod_once() {
        let pod = format!("{POD}  status: {}\n", "x".repeat(1000));
        let pods = 2 * WINDOW_BYTES as usize / pod.len() + 10;
        assert_eq!(placed(&pod.repeat(pods)), vec![web(); pods]);
    }
}
