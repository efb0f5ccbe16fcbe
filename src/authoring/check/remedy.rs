//! Whether a remedy can be followed as it stands by someone who is tired and in a hurry.

use std::ops::Range;

use super::wording::Wording;
use crate::diagnostic::Diagnostic;
use crate::signature::{Definition, Distribution, Signature, placeholders};

/// What a remedy must say before a step that cannot be taken back.
#[derive(Clone, Copy, PartialEq)]
enum Precaution {
    Copy,
    Check,
    /// Only what is lost, and that may come after the step.
    Warning,
}

static DESTRUCTIVE: [(Precaution, Wording); 3] = [
    (
        Precaution::Copy,
        Wording::new(concat!(
            r"--cluster-reset\b|--force-new-cluster|\b(mkfs|wipefs)\b[^`]*/dev/|\b(e2fsck|fsck(\.\w+)?) -[a-mo-z]*[fyp][a-mo-z]*\b|\bxfs_repair -L",
            r"|(?i:\b(empty|wipe|delete|remove|clear) (\S+ ){0,4}data (directory|folder))",
            r"|(?i:\b(empty|wipe|delete|remove|rm -r?f?r?) `?/var/lib/(docker|etcd|rancher)(/member)?/?([`\s,;]|\.\s|\.?$))",
        )),
    ),
    (
        Precaution::Check,
        Wording::new(concat!(
            r"\brm -[a-z]*r|\b(kubeadm|talosctl|k0s|microk8s|podman system) reset\b|\bdestroy cluster\b|\bcrio wipe\b|\bmember remove\b",
            r"|\b(kubectl|oc)( -n \S+)? delete (pvc?|persistentvolume\w*|namespace|ns|crd|machine)\b|\b(lv|vg|pv)remove\b|\bosd (purge|destroy)\b",
        )),
    ),
    (
        Precaution::Warning,
        Wording::new(
            r"--force\b[^-]|--grace-period[= ]0|\bumount( -\w+)* -\w*[fl]|(?i:\b(remov|clear|strip)\w* (\S+ ){0,2}finalizers?\b)",
        ),
    ),
];
static COPY: Wording =
    Wording::new(r"(?i)\b(cop(y|ies|ied|ying)|back(ed|ing)? ?(\w+ )?ups?|snapshot\w*|save[ds]?|aside|cp|tar)\b");
static CHECK: Wording =
    Wording::new(r"(?i)\b(check\w*|confirm\w*|verify|make sure|only (if|when|once|after)|once|if|shows?|lists?)\b");
static LOSS: Wording = Wording::new(
    r"(?i)\b(los[est]\w*|deletes|destroys|discards?|discarded|erases|wipes|removes|drops|throws away|orphan\w*|overrid\w+|ignor(es|ing)|skips|bypass\w*|corrupts?|behind|gone|undone|for good)\b",
);
/// In the same clause, just before the step.
static NEGATION: Wording =
    Wording::new(r"(?i)\b(do not|don't|never|without|rather than|instead of|avoid|no need to)\b[^.;:]*$");
static DRAIN: Wording = Wording::new(r"^(kubectl|oc adm) drain \S");

/// Programs that only some distributions have.
const OWN_PROGRAMS: [(&str, &[Distribution]); 9] = {
    use Distribution::*;
    [
        ("oc", &[OpenShift, MicroShift]),
        ("kubeadm", &[Kubeadm, Kind, Minikube]),
        ("k3s", &[K3s]),
        ("rke2", &[Rke2]),
        ("k0s", &[K0s]),
        ("talosctl", &[Talos]),
        ("microk8s", &[MicroK8s]),
        ("minikube", &[Minikube]),
        ("eksctl", &[Eks]),
    ]
};
/// Talos has no shell and no systemd.
const NOT_ON_TALOS: [&str; 3] = ["ssh", "systemctl", "journalctl"];

pub fn faults(definition: &Definition) -> Vec<Diagnostic> {
    let signature = &definition.signature;
    let Some(remedy) = &signature.remedy else { return Vec::new() };
    let at = |code, text: &str, message: String| definition.fault_in_prose(code, "remedy", text, message);
    let mut faults = Vec::new();
    if let Some((step, lacks)) = unsafe_step(remedy) {
        let help = "say first how to check that it is needed and what to copy, and say what will be lost";
        faults.push(
            at("unsafe-remedy", step, format!("`{step}` cannot be taken back, and the remedy {lacks}")).help(help),
        );
    }
    let commands = || remedy.split('`').skip(1).step_by(2);
    if let Some((command, message)) =
        commands().find_map(|command| Some((command, foreign_program(signature, remedy, command)?)))
    {
        let help = "use a command that works there, or say where this one does: with a tag, `applies_to`, or words such as \"On OpenShift, run\"";
        faults.push(at("foreign-command", command, message).help(help));
    }
    for command in commands() {
        if let Some(name) = quoted_placeholder(command) {
            let message =
                format!("`{{{name}}}` is filled with a quoted shell word, and here it is inside quotes already");
            faults.push(at("quoted-placeholder", command, message).help("close the quotes before the placeholder"));
        }
        if DRAIN.is_in(command) && !command.contains("--ignore-daemonsets") && !command.contains("--dry-run") {
            let message = "this is refused on any node that runs a DaemonSet".to_owned();
            faults.push(at("broken-command", command, message).help("add `--ignore-daemonsets`"));
        }
    }
    faults
}

/// The first destructive step that comes unprepared, and what the remedy fails to say.
fn unsafe_step(remedy: &str) -> Option<(&str, &'static str)> {
    let lacks = |precaution: Precaution, step: &Range<usize>| {
        let before = &remedy[..step.start];
        match precaution {
            _ if NEGATION.is_in(before) => None,
            Precaution::Copy if !COPY.is_in(before) => Some("names nothing to copy before it"),
            Precaution::Check if !COPY.is_in(before) && !CHECK.is_in(before) => Some("has no check before it"),
            _ => (!LOSS.is_in(remedy)).then_some("does not say what is lost"),
        }
    };
    DESTRUCTIVE.iter().find_map(|(precaution, wording)| {
        let mut steps = wording.places(remedy).into_iter();
        steps.find_map(|step| {
            Some(remedy[step.clone()].trim_matches([' ', '`', ',', '.', ';'])).zip(lacks(*precaution, &step))
        })
    })
}

fn quoted_placeholder(command: &str) -> Option<&str> {
    let open_quote = |text: &str| {
        text.chars()
            .filter(|c| "'\"".contains(*c))
            .fold(None, |open, c| if open == Some(c) { None } else { open.or(Some(c)) })
    };
    placeholders(command).find(|(place, _)| open_quote(&command[..place.start]).is_some()).map(|(_, name)| name)
}

/// Why the command's program is not there, on a distribution that the signature is for.
fn foreign_program(signature: &Signature, remedy: &str, command: &str) -> Option<String> {
    let (program, _) = command.trim_start_matches("sudo ").split_once(' ')?;
    let targets = distributions(signature);
    if targets == [Distribution::Talos] && NOT_ON_TALOS.contains(&program) {
        return Some(format!("Talos has no `{program}`"));
    }
    let (_, homes) = OWN_PROGRAMS.iter().find(|(name, _)| *name == program)?;
    let prose = remedy.split('`').step_by(2).collect::<String>().to_lowercase();
    if homes.iter().any(|home| prose.contains(home.as_str()) || targets.contains(home)) {
        return None;
    }
    Some(match targets.first() {
        Some(target) => format!("`{}` is for {target}, which has no `{program}`", signature.id),
        None => format!("only {} has `{program}`, and no tag or `applies_to` ties `{}` to it", homes[0], signature.id),
    })
}

/// Those that `applies_to` lists, or else those that the id and the tags name.
fn distributions(signature: &Signature) -> Vec<Distribution> {
    let mut all: Vec<_> = signature.applies_to.iter().flat_map(|affected| affected.distributions.clone()).collect();
    if all.is_empty() {
        all.extend(
            signature
                .tags
                .iter()
                .chain([&signature.id])
                .flat_map(|name| name.split('-'))
                .filter_map(Distribution::from_word),
        );
    }
    all.sort();
    all.dedup();
    all
}
