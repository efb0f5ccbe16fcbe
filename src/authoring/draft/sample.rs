//! Sample lines, sorted into kinds of message.

use super::template::{Detail, Template};
use super::variable::variables;
use crate::authoring::message::{self, Message};
use crate::input::STANDARD_INPUT;
use crate::mask::Masker;
use crate::record::{field_values, scrub};
use crate::signature::{Field, Glob, Matcher, Origin};

/// Where structured logs put the status of an HTTP request.
const STATUS_FIELDS: [&str; 6] =
    ["status", "code", "status_code", "statusCode", "response_code", "responseStatus.code"];

/// Messages that differ only in their variable parts.
pub struct Group {
    pub template: Template,
    /// As they were given.
    pub logs: Vec<String>,
    pub first_line: u64,
    pub component: Option<String>,
    /// Who wrote the first sample, if that is known.
    pub origin: Option<Origin>,
    /// A failed request's status. It looks like any number, but is the very thing that the sample shows.
    status: Option<Field>,
    /// Logged at the info or debug level.
    pub is_routine: bool,
}

/// The samples end up in a file that will be shared.
pub fn masked_lines(text: &str) -> Vec<String> {
    Masker::default().mask_lines(&Vec::from_iter(text.lines().map(|line| scrub(line.as_bytes()))))
}

/// In the order of their first messages; `None` if there are more than `limit` kinds.
pub fn groups(lines: &[String], limit: usize) -> Option<Vec<Group>> {
    let mut groups: Vec<Group> = Vec::new();
    for message in message::decode(STANDARD_INPUT, &lines.join("\n")) {
        if message.text.trim_ascii().is_empty() {
            continue;
        }
        let own = lines.get(*message.lines.start() as usize - 1..*message.lines.end() as usize).unwrap_or_default();
        let new = Group::new(&message, own.join("\n"));
        match groups
            .iter_mut()
            .filter(|old| old.status == new.status)
            .find_map(|old| old.template.merge(&new.template).zip(Some(old)))
        {
            Some((merged, old)) => {
                old.template = merged;
                old.logs.extend(new.logs);
            }
            None => groups.push(new),
        }
        if groups.len() > limit {
            return None;
        }
    }
    Some(groups)
}

impl Group {
    fn new(message: &Message, log: String) -> Self {
        let (text, context) = (String::from_utf8_lossy(&message.text), &message.context);
        let names: Vec<&str> = [&context.host, &context.pod].into_iter().flatten().map(|name| name.as_str()).collect();
        let status = failed_status(message);
        Self {
            template: Template::new(&text, &variables(&text, &names)),
            logs: vec![log],
            first_line: *message.lines.start(),
            component: context.component.as_ref().or(context.container.as_ref()).map(ToString::to_string),
            origin: match (&context.component, &context.container) {
                (Some(name), _) => Some(Origin { component: vec![Glob::literal(name)], ..Origin::default() }),
                (_, Some(name)) => Some(Origin { container: vec![Glob::literal(name)], ..Origin::default() }),
                _ => None,
            },
            is_routine: is_routine(&text) && status.is_none(),
            status,
        }
    }

    pub fn is_usable(&self) -> bool {
        self.status.is_some() || self.template.is_usable()
    }

    /// `names` holds the capture names that are taken, and receives the new ones.
    pub fn matcher(&self, detail: Detail, names: &mut Vec<String>) -> Matcher {
        Matcher { fields: Vec::from_iter(self.status.clone()), ..self.template.matcher(detail, names) }
    }
}

fn failed_status(message: &Message) -> Option<Field> {
    STATUS_FIELDS.into_iter().find_map(|path| {
        let value = String::from_utf8_lossy(field_values(message.borrowed().written, path).first()?).into_owned();
        matches!(value.parse(), Ok(400..=599_u16)).then(|| Field {
            path: path.to_owned(),
            one_of: vec![value],
            ..Field::default()
        })
    })
}

fn is_routine(message: &str) -> bool {
    const MARKS: [&str; 4] = ["level=info", "level=debug", r#""level":"info""#, r#""level":"debug""#];
    const TROUBLE: [&str; 4] = ["err=", "error", "fail", "unable"];
    let is_klog_info = matches!(message.as_bytes(), [b'I', b'0' | b'1', b'0'..=b'9', ..]);
    let is_info = is_klog_info || message.starts_with("INFO") || MARKS.iter().any(|mark| message.contains(mark));
    is_info && !TROUBLE.iter().any(|word| message.to_lowercase().contains(word))
}
