//! Which plain files in a folder or archive are not logs. Any other file is taken for a log.

use super::content::is_binary;
use crate::layout::unpacked;
use crate::record::json_keys;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotLog {
    Yaml,
    Json,
    Metadata,
    Document,
    Binary,
}

impl NotLog {
    pub const fn reason(self) -> &'static str {
        match self {
            Self::Yaml | Self::Json => "manifest or data",
            Self::Metadata => "metadata",
            Self::Document => "configuration or document",
            Self::Binary => "binary",
        }
    }
}

const METADATA: &str = "timestamp version version.txt hostname uname date uptime lscpu lspci sysinfo.log images.log \
    docker-info.txt podman-info.txt kind-version.txt kubernetes-version.txt cilium-sysdump.log LICENSE README";
const BINARIES: &str = "wtmp btmp lastlog faillog tallylog";
const DOCUMENTS: &str = "cfg conf crt css dot go h htm html ign ini inspect js key kubeconfig md pem prom py repo rs \
    rst rules sh svg tf tfstate toml xml";
/// What a sosreport copies of the host's own file system, `var` aside.
const SYSTEM_FOLDERS: &str = "boot dev etc lib proc run sos_logs sos_reports sys usr";

/// What the path alone settles, so that the file need not be opened.
pub fn by_path(path: &str) -> Option<NotLog> {
    let file = file_name(path);
    let extension = extension(file);
    if matches!(extension, "yaml" | "yml") {
        Some(NotLog::Yaml)
    } else if listed(METADATA, file)
        || file.starts_with("._")
        || is_talos_state(path, file)
        || is_system_state(path, file)
    {
        Some(NotLog::Metadata)
    } else if listed(BINARIES, file) {
        Some(NotLog::Binary)
    } else {
        // sos and cilium name the output of a command after its arguments, which may end in anything.
        let is_output = file.starts_with("journalctl") || file.starts_with("dmesg");
        (listed(DOCUMENTS, extension) && !is_output).then_some(NotLog::Document)
    }
}

pub fn by_content(path: &str, head: &[u8]) -> Option<NotLog> {
    let file = file_name(path);
    let text = encoding_rs::UTF_8.decode(head).0;
    let document = text.strip_prefix("---").unwrap_or(&text).trim_ascii_start();
    if is_binary(head) {
        Some(NotLog::Binary)
    } else if extension(file) == "json" {
        (!is_json_log(&text)).then_some(NotLog::Json)
    } else if !file.contains("log") && (document.starts_with("apiVersion:") || document.starts_with("signatures:")) {
        Some(NotLog::Yaml)
    } else {
        None
    }
}

/// Beside each service's log, Talos puts its state.
fn is_talos_state(path: &str, file: &str) -> bool {
    file.ends_with(".state") && path.contains("/service-logs/")
}

fn is_system_state(path: &str, file: &str) -> bool {
    if !path.contains("sos") {
        return false;
    }
    let mut folders = path.split('/').zip(path.split('/').skip(1));
    let is_log = file.starts_with("journalctl") || file.starts_with("dmesg") || file.contains("log");
    let is_packed = unpacked(path) != path;
    folders.any(|(folder, below)| match folder {
        "sos_commands" => !is_log && !is_packed,
        _ => folder.starts_with("sosreport-") && listed(SYSTEM_FOLDERS, below),
    })
}

/// One record a line, rather than one document.
fn is_json_log(head: &str) -> bool {
    let first = head.lines().next().unwrap_or_default();
    let has = |key: &&str| json_keys(first.as_bytes()).any(|found| found == key.as_bytes());
    let is_object = ["apiVersion", "metadata", "items"].iter().any(has);
    ["auditID", "__CURSOR", "MESSAGE"].iter().any(has) || (!is_object && ["log", "msg", "message"].iter().any(has))
}

fn file_name(path: &str) -> &str {
    unpacked(path.rsplit('/').next().unwrap_or(path))
}

fn extension(file: &str) -> &str {
    file.rsplit_once('.').map_or("", |(_, extension)| extension)
}

fn listed(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|entry| entry == word)
}
