//! One monitor's rules to signatures, with a note on whatever works differently afterwards.

use super::monitor::{Monitor, Rule};
use super::pattern::{self, Ending};
use crate::severity::Severity;
use crate::signature::{self, After, Catalogue, Glob, Matcher, Origin, Pattern, Resolve, Signature, to_yaml};
use crate::time::Period;

/// A diagnostic's code and message.
pub type Note = (&'static str, String);

pub const CHANGED: &str = "changed";
const NOT_IMPORTED: &str = "not-imported";

/// The messages of one multi-line report come together; node-problem-detector bounds them by number instead.
const MULTI_LINE_WINDOW: Period = Period::minutes(1);
const COUNTER_FLAGS: [&str; 7] =
    ["journald-source", "log-path", "lookback", "delay", "pattern", "revert-pattern", "count"];

pub struct Converter<'a> {
    monitor: &'a Monitor,
    notes: Vec<Note>,
}

impl<'a> Converter<'a> {
    pub fn run(monitor: &'a Monitor) -> (Vec<Signature>, Vec<Note>) {
        let mut converter = Self { monitor, notes: Vec::new() };
        let mut signatures = Vec::new();
        for rule in &monitor.rules {
            match converter.rule(rule).and_then(loadable) {
                Ok(signature) => signatures.push(signature),
                Err(why) => converter.notes.push((NOT_IMPORTED, format!("{}: {why}", rule.reason))),
            }
        }
        converter.note_settings();
        (signatures, converter.notes)
    }

    fn note(&mut self, message: String) {
        let note = (CHANGED, message);
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    fn note_settings(&mut self) {
        let Monitor { pluginconfig, other, rules, conditions, .. } = self.monitor;
        let keys = other.keys().chain(pluginconfig.keys()).chain(rules.iter().flat_map(|rule| rule.other.keys()));
        let mut unused: Vec<&str> =
            keys.map(String::as_str).filter(|key| !["source", "message"].contains(key)).collect();
        unused.sort_unstable();
        unused.dedup();
        unused.extend((!conditions.is_empty()).then_some("the conditions' healthy reasons and messages"));
        if !unused.is_empty() {
            self.notes.push((NOT_IMPORTED, format!("settings with no place in a signature: {}", unused.join(", "))));
        }
    }

    fn rule(&mut self, rule: &Rule) -> Result<Signature, String> {
        let mut signature = Signature {
            id: rule.reason.replace(|c: char| !c.is_ascii_alphanumeric() && !"_.".contains(c), "-"),
            title: rule.reason.clone(),
            tags: ["npd", &self.monitor.source].into_iter().filter(|tag| !tag.is_empty()).map(str::to_owned).collect(),
            cause: Some(rule.patterngeneratedmessagesuffix.clone()).filter(|suffix| !suffix.is_empty()),
            ..Signature::default()
        };
        if !rule.is_temporary() {
            if self.monitor.conditions.iter().all(|known| known.r#type != rule.condition) {
                return Err(format!(
                    "its condition `{}` is not in `conditions`, so it never had an effect",
                    rule.condition
                ));
            }
            signature.severity = Severity::Error;
            signature.condition = Some(rule.condition.clone());
            signature.resolve.after = After::Reboot;
        }
        match &*self.monitor.plugin {
            "custom" => self.counter(rule, signature),
            _ => self.log_rule(rule, signature),
        }
    }

    fn log_rule(&mut self, rule: &Rule, mut signature: Signature) -> Result<Signature, String> {
        let (base, ending) = match &*self.monitor.plugin {
            "kmsg" => (self.journal("kernel")?, Ending::Anchored),
            "journald" => (self.journal(self.monitor.setting("source"))?, Ending::Anchored),
            "filelog" => self.file(),
            other => return Err(format!("`{other}` is not a log plugin")),
        };
        if !self.monitor.skiplist.is_empty() && base.unless.is_none() {
            self.note("`skipList` is left out: it only ever applied to the filelog plugin".into());
        }
        if rule.pattern.starts_with('^') && self.monitor.buffersize != 1 {
            self.note(format!(
                "{}: `^` meant the start of the whole buffer, and now means that of a message",
                rule.reason
            ));
        }
        signature.grace = period("delay", &self.monitor.delay)?;
        let steps = matchers(&rule.pattern, ending, &base)?;
        if steps.len() == 1 {
            return Ok(Signature { rule: signature::Rule::single(Matcher::any_of(steps)), ..signature });
        }
        self.note(format!(
            "{}: its lines must come in order within {MULTI_LINE_WINDOW}, but need not be adjacent",
            rule.reason
        ));
        Ok(Signature { rule: signature::Rule::Sequence(steps), within: MULTI_LINE_WINDOW, ..signature })
    }

    fn counter(&mut self, rule: &Rule, signature: Signature) -> Result<Signature, String> {
        if !rule.path.ends_with("log-counter") {
            return Err(format!("it runs `{}`, and sigtail only reads logs", rule.path));
        }
        let flags = rule.flags();
        let flag = |name| flags.get(name).copied().unwrap_or_default();
        for name in flags.keys().filter(|name| !COUNTER_FLAGS.contains(name)) {
            self.note(format!("{}: the argument `--{name}` is left out", rule.reason));
        }
        let base = self.journal(flag("journald-source"))?;
        let single = |go| match <[Matcher; 1]>::try_from(matchers(go, Ending::Anchored, &base)?) {
            Ok([matcher]) => Ok(matcher),
            Err(_) => Err("`count` cannot count a pattern that spans messages".to_owned()),
        };
        let window = period("--lookback", flag("lookback"))?.ok_or("it has no `--lookback`, so it counts nothing")?;
        let without = flags.get("revert-pattern").filter(|go| !go.is_empty()).map(|go| single(go)).transpose()?;
        if without.is_some() {
            let now = format!("now none may be within {window}, and the alert waits that long");
            self.note(format!("{}: each `--revert-pattern` line took one off the count; {now}", rule.reason));
        }
        let count = flags.get("count").map_or(Ok(1), |count| count.parse()).map_err(|_| "`--count` is not a number")?;
        Ok(Signature {
            rule: signature::Rule::Match {
                matcher: Matcher::any_of(vec![single(flag("pattern"))?]),
                count,
                lasting: None,
            },
            within: window,
            grace: period("--delay", flag("delay"))?,
            without: without.map(Box::new),
            resolve: Resolve { after: After::Quiet(window), recovery: None },
            ..signature
        })
    }

    /// node-problem-detector selects by syslog identifier, while a component is the unit where there is one.
    fn journal(&mut self, identifier: &str) -> Result<Matcher, String> {
        let component = match identifier {
            "" => return Err("it names no journald source".into()),
            "dockerd" => vec!["dockerd".into(), "docker".into()],
            "abrt-notification" => vec!["abrt*".into()],
            "kernel" | "systemd" | "kubelet" | "containerd" | "crio" => vec![identifier.into()],
            _ => {
                self.note(format!("if `{identifier}` runs in a unit of another name, add that to `from.component`"));
                vec![globset::escape(identifier)]
            }
        };
        let component = component.iter().filter_map(|glob: &String| glob.parse().ok()).collect();
        Ok(Matcher { from: vec![Origin { component, ..Origin::default() }], ..Matcher::default() })
    }

    fn file(&mut self) -> (Matcher, Ending) {
        let (message, path) = (self.monitor.setting("message"), &self.monitor.logpath);
        let reaches_end = [".*", ".+"].iter().any(|rest| message.trim_end_matches([')', '$']).ends_with(rest));
        let loosened = if reaches_end { "" } else { ", and a pattern may match anywhere in it" };
        self.note(format!(
            "add {path} to the config's `sources`; sigtail finds the message without `{message}`{loosened}"
        ));
        if !self.monitor.skiplist.is_empty() {
            self.note("`skipList` is now held against the message, which has no syslog header".into());
        }
        let from = match message.contains("kernel:") {
            true => Origin { component: vec![Glob::literal("kernel")], ..Origin::default() },
            false => Origin { path: vec![Glob::literal(&path.replace('\\', "/"))], ..Origin::default() },
        };
        let skipped: Vec<Matcher> = self.monitor.skiplist.iter().map(|text| Matcher::phrase(text)).collect();
        let unless = (!skipped.is_empty()).then(|| Box::new(Matcher::any_of(skipped)));
        let matcher = Matcher { unless, from: vec![from], ..Matcher::default() };
        (matcher, if reaches_end { Ending::Anchored } else { Ending::Open })
    }
}

fn matchers(go: &str, ending: Ending, base: &Matcher) -> Result<Vec<Matcher>, String> {
    if go.is_empty() {
        return Err("it has no pattern".into());
    }
    let regexes = pattern::translate(go, ending).map_err(|why| format!("the pattern `{go}` cannot be used: {why}"))?;
    Ok(regexes.into_iter().map(|regex| Matcher { regex: Some(Pattern::new(regex)), ..base.clone() }).collect())
}

fn period(name: &str, text: &str) -> Result<Option<Period>, String> {
    let period = Some(text).filter(|text| !text.is_empty()).map(str::parse::<Period>).transpose();
    Ok(period.map_err(|error| format!("`{name}`: {error}"))?.filter(|period| *period > Period::ZERO))
}

/// One rule that sigtail would refuse must not spoil the file.
fn loadable(signature: Signature) -> Result<Signature, String> {
    let text = to_yaml(&[], std::slice::from_ref(&signature)).map_err(|error| error.to_string())?;
    match Catalogue::from_yaml("", &text) {
        Ok(_) => Ok(signature),
        Err(faults) => Err(faults.list().iter().map(|fault| &*fault.message).collect::<Vec<_>>().join("; ")),
    }
}
