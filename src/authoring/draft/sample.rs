//! Sample lines, sorted into kinds of message.

use super::template::Template;
use super::variable::variables;
use crate::authoring::message::{self, Message};
use crate::input::STANDARD_INPUT;
use crate::mask::Masker;
use crate::record::scrub;

/// Messages that differ only in their variable parts.
pub struct Group {
    pub template: Template,
    /// As they were given.
    pub logs: Vec<String>,
    pub first_line: u64,
    pub component: Option<String>,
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
        match groups.iter_mut().find_map(|old| old.template.merge(&new.template).zip(Some(old))) {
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
        Self {
            template: Template::new(&text, &variables(&text, &names)),
            logs: vec![log],
            first_line: *message.lines.start(),
            component: context.component.as_ref().or(context.container.as_ref()).map(ToString::to_string),
            is_routine: is_routine(&text),
        }
    }
}

fn is_routine(message: &str) -> bool {
    const MARKS: [&str; 4] = ["level=info", "level=debug", r#""level":"info""#, r#""level":"debug""#];
    const TROUBLE: [&str; 4] = ["err=", "error", "fail", "unable"];
    let is_klog_info = matches!(message.as_bytes(), [b'I', b'0' | b'1', b'0'..=b'9', ..]);
    let is_info = is_klog_info || message.starts_with("INFO") || MARKS.iter().any(|mark| message.contains(mark));
    is_info && !TROUBLE.iter().any(|word| message.to_lowercase().contains(word))
}
