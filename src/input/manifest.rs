//! Which node each pod ran on, from its manifest or from a list of pods.

use std::io::{self, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memmem, memrchr};
use serde::Deserialize;

use super::format::{Format, PlainFile};
use super::names::NotLog;
use super::visitor::{Note, Visitor};

/// A long list is searched this much at a time,
const WINDOW_BYTES: u64 = 4 << 20;
/// and this much is kept for the next round: no object is larger, since etcd would refuse it.
const OBJECT_BYTES: usize = 2 << 20;
/// Of a list in JSON, no more is read.
const JSON_BYTES: u64 = 1 << 30;
/// A manifest that is also read as a log is searched only this far, since that takes a copy.
const KEPT_BYTES: u64 = 16 << 20;

pub struct PodManifests;

impl Format for PodManifests {
    /// Most of a bundle's manifests are of other kinds, and not worth searching.
    fn wants_opened(&self, path: &str, kind: NotLog) -> bool {
        matches!(kind, NotLog::Yaml | NotLog::Json) && path.rsplit('/').take(3).any(|part| part.contains("pod"))
    }

    fn claims(&self, file: &PlainFile, _head: &[u8]) -> bool {
        file.not_log.is_some_and(|kind| self.wants_opened(file.path, kind))
    }

    fn read(&self, file: PlainFile, bytes: &mut dyn Read, visitor: &mut dyn Visitor) -> io::Result<()> {
        let kind = file.not_log.unwrap_or(NotLog::Yaml);
        if !file.all_files {
            visitor.note(Note::skipped(&file.log.name, kind.reason()));
            return search(kind, bytes, visitor);
        }
        let mut start = Vec::new();
        let outcome = bytes.take(KEPT_BYTES).read_to_end(&mut start);
        search(kind, &mut start.as_slice(), visitor)?;
        visitor.log(file.log, &mut start.chain(bytes)).and(outcome.map(drop))
    }
}

fn search(kind: NotLog, bytes: &mut dyn Read, visitor: &mut dyn Visitor) -> io::Result<()> {
    let mut text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    let search = if kind == NotLog::Json { json } else { yaml };
    search(&mut text, &mut |note| visitor.note(note))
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
