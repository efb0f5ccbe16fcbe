//! Faults in a signature's matchers, and in the names that they must capture.

use regex_syntax::hir::HirKind;

use super::logic;
use crate::authoring::parts::{self, Alternative, alternatives, nested, role_name};
use crate::diagnostic::{Diagnostic, did_you_mean};
use crate::search::{MIN_LITERAL_BYTES, Role, required_literals, roles};
use crate::signature::{CONTEXT_NAMES, Definition, Expectation, Matcher, placeholders};
use crate::yaml::{Style, Value};

pub fn faults(definition: &Definition) -> Vec<Diagnostic> {
    let mut faults = unknown_names(definition);
    for (role, matcher) in roles(&definition.signature) {
        let place = Place { definition, role };
        faults.extend(alternatives(matcher).iter().filter_map(|alternative| place.alternative(alternative)));
        faults.extend(nested(matcher).into_iter().flat_map(|one| place.comparisons(one).chain(place.quoting(one))));
        faults.extend(nested(matcher).into_iter().filter_map(|one| place.lookalike(one)));
        faults.extend(place.shadowed(matcher));
        faults.extend(place.cut_by_comment());
    }
    faults.extend(missing_example(definition));
    faults
}

fn unknown_names(definition: &Definition) -> Vec<Diagnostic> {
    let signature = &definition.signature;
    let captured: Vec<String> = signature.rule.steps().iter().flat_map(Matcher::capture_names).collect();
    let known: Vec<&str> = captured.iter().map(String::as_str).chain(CONTEXT_NAMES).collect();
    let names =
        signature.key.iter().map(|name| ("key", name)).chain(signature.distinct.iter().map(|name| ("distinct", name)));
    let keys = names.filter(|(_, name)| !known.contains(&name.as_str()));
    let mut faults: Vec<_> = keys
        .map(|(key, name)| {
            definition.fault("unknown-capture", key, name, nothing_captures(name)).help(capture_help(name, &known))
        })
        .collect();
    let known = [&known[..], &["count"]].concat();
    for (key, prose) in
        [("title", Some(&signature.title)), ("cause", signature.cause.as_ref()), ("remedy", signature.remedy.as_ref())]
    {
        for (_, name) in
            prose.into_iter().flat_map(|prose| placeholders(prose)).filter(|(_, name)| !known.contains(name))
        {
            let fault =
                definition.fault_in_prose("unknown-capture", key, &format!("{{{name}}}"), nothing_captures(name));
            faults.push(fault.help(capture_help(name, &known)));
        }
    }
    faults
}

fn nothing_captures(name: &str) -> String {
    format!("nothing captures `{name}`")
}

fn capture_help(name: &str, known: &[&str]) -> String {
    did_you_mean(name, known.iter().copied())
        .unwrap_or_else(|| format!(r"add a group such as `(?<{name}>\S+)` to `regex` or `capture`"))
}

fn missing_example(definition: &Definition) -> Option<Diagnostic> {
    definition.signature.examples.iter().all(|(expectation, _)| expectation == Expectation::Quiet).then(|| {
        let message = format!("`{}` has no example that fires", definition.signature.id);
        definition.fault_at_id("missing-example", message).help("add `examples: {fires: ['a sample line']}`").warning()
    })
}

/// One of a signature's matchers.
#[derive(Clone, Copy)]
struct Place<'a> {
    definition: &'a Definition,
    role: Role,
}

impl Place<'_> {
    fn key(self) -> &'static str {
        match (self.role, &self.definition.signature.rule) {
            (Role::Without, _) => "without",
            (Role::Recovery, _) => "resolve",
            (_, rule) => rule.key(),
        }
    }

    fn fault(self, code: &'static str, text: &str, message: impl Into<String>) -> Diagnostic {
        self.definition.fault(code, self.key(), text, message.into())
    }

    fn alternative(self, alternative: &Alternative) -> Option<Diagnostic> {
        let text = parts::texts(alternative).last().unwrap_or_default();
        if let Some(why) = logic::impossibility(alternative) {
            return Some(self.fault("never-fires", text, format!("this can never match: {why}")));
        }
        if logic::matches_empty_line(alternative) {
            let help = "require some text; look for a stray `|`, or a `*` or `?` on the whole pattern";
            return Some(self.fault("matches-empty", text, "this matches the empty line").help(help));
        }
        let has_literal = |one: &&Matcher| {
            let own = Matcher {
                contains: one.contains.clone(),
                regex: one.regex.clone(),
                fields: one.fields.clone(),
                ..Matcher::default()
            };
            required_literals(&own)
                .is_some_and(|set| set.iter().all(|literal| literal.bytes.len() >= MIN_LITERAL_BYTES))
        };
        (!alternative.iter().any(has_literal)).then(|| {
            let help = "add `contains` with a phrase that is always in the message";
            self.fault("no-literal", text, "this has no fixed text to search for, which slows every scan")
                .help(help)
                .warning()
        })
    }

    fn comparisons(self, matcher: &Matcher) -> impl Iterator<Item = Diagnostic> {
        let captured = if matcher.comparisons.is_empty() { Vec::new() } else { matcher.capture_names() };
        matcher.comparisons.iter().filter_map(move |comparison| {
            let (name, known) = (&*comparison.capture, captured.iter().map(String::as_str).collect::<Vec<_>>());
            let message = format!("nothing in this matcher captures `{name}`, so the comparison never holds");
            (!known.contains(&name))
                .then(|| self.fault("unknown-capture", name, message).help(capture_help(name, &known)))
        })
    }

    fn quoting(self, matcher: &Matcher) -> impl Iterator<Item = Diagnostic> {
        matcher.regex.iter().chain(&matcher.capture).filter_map(move |pattern| {
            let mut expects_quoting = false;
            parts::visit(&pattern.parse().ok()?, &mut |kind| {
                expects_quoting |=
                    matches!(kind, HirKind::Literal(text) if text.0.windows(2).any(|pair| pair == br#"\""#));
            });
            let message = r#"this asks for `\"`, which no message holds once its quoting is undone"#;
            expects_quoting
                .then(|| self.fault("quoting-undone", &pattern.source, message).help(r#"write a plain `"`"#).warning())
        })
    }

    fn lookalike(self, matcher: &Matcher) -> Option<Diagnostic> {
        let find =
            |text: &str| text.chars().find(|c| matches!(c, '\u{a0}' | '\u{200b}' | '\u{feff}' | '“' | '”' | '–'));
        let (text, c) = parts::texts(&[matcher]).find_map(|text| Some((text, find(text)?)))?;
        let message =
            format!("this holds U+{:04X}, which web pages and word processors put in but logs seldom do", u32::from(c));
        Some(self.fault("lookalike", text, message).help("type the spaces, quotes and dashes again").warning())
    }

    /// A message that matches a step counts as that step and as nothing else.
    fn shadowed(self, matcher: &Matcher) -> Option<Diagnostic> {
        let (signature, ways) = (&self.definition.signature, alternatives(matcher));
        let is_step = |way: &Alternative| signature.rule.steps().iter().any(|step| logic::implies(way, step));
        let way = ways.iter().find(|way| !matches!(self.role, Role::Step(_)) && is_step(way))?;
        let message = format!(
            "every message that this matches also shows the failure, so {} has no effect",
            role_name(signature, self.role)
        );
        let text = parts::texts(way).last().unwrap_or_default();
        Some(self.fault("no-effect", text, message).help("keep such messages out of the rule with `unless`").warning())
    }

    fn cut_by_comment(self) -> Vec<Diagnostic> {
        let Definition { node, source, .. } = self.definition;
        let is_first_of_its_key = !matches!(self.role, Role::Step(1..));
        let values =
            node.get(self.key()).filter(|_| is_first_of_its_key).into_iter().flat_map(|value| value.descendants());
        let cut = values.filter(|value| {
            let comment = source.text.get(value.span.end as usize..).and_then(|rest| rest.strip_prefix(" #"));
            matches!(value.value, Value::Scalar(_, Style::Plain))
                && comment.is_some_and(|text| !text.starts_with([' ', '\n']))
        });
        let message = "YAML ends this text at ` #`, and takes the rest as a comment";
        cut.map(|value| {
            source.error("cut-by-comment", value.span, message).help("put single quotes around it").warning()
        })
        .collect()
    }
}
