//! Whose lines a signature fires on, and what it tells apart.

use regex_syntax::hir::{Hir, HirKind};

use super::timing::needs_repeats;
use super::wording::Wording;
use crate::authoring::parts::{Alternative, alternatives, texts};
use crate::diagnostic::Diagnostic;
use crate::severity::Severity;
use crate::signature::{Definition, Matcher, Rule, Signature};

/// With this much fixed text, another program is unlikely to log the same words.
const DISTINCT_BYTES: usize = 33;
/// A name from one program's code: `HostSubnet`, `nf_conntrack`, `/var/lib/etcd` or `cluster.x-k8s.io`.
static IDENTIFIER: Wording = Wording::new(
    r"[a-z]{2}[A-Z]+[a-z]{2}|[A-Z]{2,}[a-z]{3,}|[A-Za-z]{2,}_[A-Za-z]{2,}|[\w.-]{3,}/[\w.-]{3,}|\b[a-z]{3,}\.[a-z0-9-]{2,}\b",
);

/// Captures of which each value is a failure of its own.
const THINGS: [&str; 16] = [
    "pod",
    "pod_uid",
    "device",
    "dev",
    "disk",
    "volume",
    "pvc",
    "claim",
    "operator",
    "interface",
    "unit",
    "webhook",
    "pool",
    "mount",
    "image",
    "gpu",
];
/// Captures that are different in nearly every message.
const EVER_NEW: [&str; 6] = ["pid", "request_id", "took", "duration", "time", "timestamp"];

pub fn faults(definition: &Definition) -> Vec<Diagnostic> {
    let mut faults = any_writer(definition);
    faults.extend(forgeable_condition(definition));
    faults.extend(unkeyed(definition));
    faults.extend(definition.signature.key.iter().filter(|name| EVER_NEW.contains(&name.as_str())).map(|name| {
        let message = format!("`{name}` differs from message to message, so each would be an alert of its own");
        definition
            .fault("multiplying-key", "key", name, message)
            .help("key on what is broken, such as a device or a pod")
    }));
    faults
}

fn has_no_origin(alternative: &Alternative) -> bool {
    alternative.iter().all(|one| one.from.is_empty())
}

fn forgeable_condition(definition: &Definition) -> Option<Diagnostic> {
    let condition = definition.signature.condition.as_ref()?;
    definition.signature.rule.steps().iter().all(|step| alternatives(step).iter().any(has_no_origin)).then(|| {
        let message = "any pod that logs this text can raise the node condition".to_owned();
        let help = "say where the line must come from, as in `from: {component: kernel}`";
        definition.fault("condition-without-from", "condition", condition, message).help(help)
    })
}

/// Whether a line from an unrelated program could raise a serious alert.
pub fn fits_any_writer(signature: &Signature) -> bool {
    !vague_alternatives(signature).is_empty()
}

fn vague_alternatives(signature: &Signature) -> Vec<Alternative<'_>> {
    let Rule::Match { matcher, .. } = &signature.rule else { return Vec::new() };
    if signature.severity < Severity::Error || needs_repeats(signature) {
        return Vec::new();
    }
    let is_vague =
        |way: &Alternative| way.iter().map(|one| matcher_weight(one, signature)).sum::<usize>() < DISTINCT_BYTES;
    alternatives(matcher).into_iter().filter(|way| has_no_origin(way) && is_vague(way)).collect()
}

fn any_writer(definition: &Definition) -> Vec<Diagnostic> {
    let signature = &definition.signature;
    let fault = |way: Alternative| {
        let message = format!("one line with this text, from any program, raises this {} alert", signature.severity);
        let help = format!(
            "name the writer with `from`, or ask for more of the message: its program's name, or {DISTINCT_BYTES} bytes of fixed text"
        );
        definition.fault("any-writer", "match", texts(&way).last().unwrap_or_default(), message).help(help)
    };
    vague_alternatives(signature).into_iter().map(fault).collect()
}

/// How much a matcher asks of a message, in bytes of ordinary text.
fn matcher_weight(matcher: &Matcher, signature: &Signature) -> usize {
    let phrases = matcher.contains.iter().map(|phrase| text_weight(phrase, signature));
    let regex = matcher.regex.iter().filter_map(|regex| regex.parse().ok()).map(|hir| regex_weight(&hir, signature));
    let fields = matcher.fields.iter().map(|field| {
        field.path.len() + field.one_of.iter().map(|value| text_weight(value, signature)).min().unwrap_or(0)
    });
    phrases.chain(regex).chain(fields).sum()
}

fn regex_weight(hir: &Hir, signature: &Signature) -> usize {
    let parts = hir.kind().subs().iter().map(|part| regex_weight(part, signature));
    match hir.kind() {
        HirKind::Literal(text) => text_weight(&String::from_utf8_lossy(&text.0), signature),
        HirKind::Class(_) => 1,
        HirKind::Repetition(repetition) if repetition.min == 0 => 0,
        HirKind::Alternation(_) => parts.min().unwrap_or(0),
        _ => parts.sum(),
    }
}

/// Text that names the component, is enough by itself. Its name is the first tag, or a tag that the id starts with.
fn text_weight(text: &str, signature: &Signature) -> usize {
    let lower = text.to_lowercase();
    let prefix = signature.id.split('-').next().filter(|word| signature.tags.iter().any(|tag| tag.contains(word)));
    let names = signature.tags.first().map(String::as_str).into_iter().chain(prefix);
    let names_writer = names.filter(|name| name.len() >= 3).any(|name| lower.contains(&name.to_lowercase()));
    if names_writer || IDENTIFIER.is_in(text) { DISTINCT_BYTES } else { text.len() }
}

/// The name of a capture that says what is broken, and so would make a good key.
pub fn captured_thing(signature: &Signature) -> Option<String> {
    let mut captured = signature.rule.steps().iter().flat_map(Matcher::capture_names);
    captured.find(|name| THINGS.contains(&name.as_str()) && signature.distinct.as_ref() != Some(name))
}

fn unkeyed(definition: &Definition) -> Option<Diagnostic> {
    let signature = &definition.signature;
    if !signature.key.is_empty() || signature.severity == Severity::Info {
        return None;
    }
    let thing = captured_thing(signature)?;
    let message =
        format!("`{}` captures `{thing}` but has no `key`, so two of them on a host share one alert", signature.id);
    let help = format!("add `key: [{thing}]`; or `key: [host]`, if one fault of the host hits them all");
    Some(definition.fault_at_id("unkeyed-capture", message).help(help))
}
