//! Files of Kubernetes objects, which a folder's other YAML and JSON are not.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytes;

use super::format::{Format, PlainFile};
use super::names::NotLog;
use super::visitor::{Form, Log, Visitor};
use crate::objects::{self, Found, JsonReader};

/// Files and folders of these names hold nothing that is read, and are most of a must-gather's YAML.
const NEVER_OPENED: [&str; 5] =
    ["secrets", "configmaps", "customresourcedefinitions", "rbac.authorization.k8s.io", "imagestreams"];
/// A start that is as long as this is not the whole file.
const LONG_HEAD: usize = 2000;

pub struct ObjectFiles;

impl Format for ObjectFiles {
    fn wants_opened(&self, path: &str, kind: NotLog) -> bool {
        let is_ruled_out =
            |part: &str| NEVER_OPENED.contains(&part.trim_end_matches(".yaml").trim_end_matches(".json"));
        match kind {
            NotLog::Yaml | NotLog::Json => !path.rsplit('/').take(3).any(is_ruled_out),
            NotLog::Metadata => is_kubectl_output(path),
            _ => false,
        }
    }

    fn claims(&self, file: &PlainFile, head: &[u8]) -> bool {
        let head = encoding_rs::UTF_8.decode(head).0;
        match file.not_log {
            _ if is_unbroken_json(&head) => true,
            Some(NotLog::Metadata) => is_kubectl_output(file.path),
            Some(kind @ (NotLog::Yaml | NotLog::Json)) => self.wants_opened(file.path, kind) && may_hold_status(&head),
            _ => false,
        }
    }

    fn read(&self, file: PlainFile, bytes: &mut dyn Read, visitor: &mut dyn Visitor) -> io::Result<()> {
        let mut bytes = super::peek::Peeked::new(bytes);
        if is_unbroken_json(&encoding_rs::UTF_8.decode(bytes.head()).0) {
            let (mut found, mut text) = (Found::default(), DecodeReaderBytes::new(bytes).take(u64::MAX));
            let outcome = JsonReader::read_all(&mut text, &mut found);
            visitor.objects(file.log, found, u64::MAX - text.limit());
            return outcome;
        }
        let is_data = !file.all_files && file.not_log != Some(NotLog::Metadata);
        visitor.log(Log { form: if is_data { Form::Objects } else { Form::Text }, ..file.log }, &mut bytes)
    }
}

/// A list as the API server sends it: on one line, which may be longer than any line of a log is allowed to be.
fn is_unbroken_json(head: &str) -> bool {
    let is_list = head.contains("\"items\":") || head.starts_with('[');
    is_list && !head.trim_end().contains('\n') && objects::is_json_object(head.as_bytes())
}

fn may_hold_status(head: &str) -> bool {
    let first = head.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#') && *line != "---");
    let json = head.trim_start().trim_start_matches("---");
    let is_object =
        first.is_some_and(|line| objects::starts_yaml(line.as_bytes())) || objects::is_json_object(json.as_bytes());
    is_object
        && (head.len() > LONG_HEAD
            || ["status", "items", "nodeName", "involvedObject", "regarding"].iter().any(|key| head.contains(key)))
}

/// sos names the output of a command after its arguments.
fn is_kubectl_output(path: &str) -> bool {
    let file = path.rsplit('/').next().unwrap_or(path);
    let words = || file.split(['_', '.']);
    words().any(|word| matches!(word, "kubectl" | "oc"))
        && words().any(|word| matches!(word, "get" | "describe"))
        && words().any(|word| {
            matches!(
                word.trim_end_matches('s'),
                "pod" | "node" | "event" | "clusteroperator" | "clusterversion" | "deployment" | "pvc"
            )
        })
}
